// Commands that go on from a result: on the same scenario, with the same variant, settings and play.
import type { Result } from "../../results/results.ts";
import { shellWords } from "../../results/spelling.ts";
import type { Command, CommandOptions, NextStep } from "../page.ts";
import { listed, plural } from "../text.ts";

/** What the user called the files that a result came from. A result holds no path. */
export interface Origin {
  /** Files or bundled names, in the order given. */
  scenarios?: readonly string[];
  /** The file of `check --baseline`. */
  baseline?: string;
}

const SWITCHES = ["swap", "update", "chances"];
const JOINED_BY_COMMAS = ["policies", "classes", "metrics"];
const NUMBERS = ["battle", "battles", "maxBattles", "budget", "confidence", "drift", "target", "tolerance"];
/** Those that can be fought under `--play strong`. */
const TAKE_STRONG_PLAY = ["run", "compare", "weights", "sweep", "balance", "check", "replay"];

/** The names that stand in for files that are not known. */
export function standIns(count: number): string[] {
  return Array.from({ length: count }, (_, i) => (count > 1 ? `scenario-${i + 1}.yaml` : "scenario.yaml"));
}

/** A result's `flags`, as the options that gave them. */
export function optionsOf({ kind, flags }: Result): CommandOptions {
  const repeatable = ["variants", "set", "ban", ...(kind === "sweep" ? ["vary", "metric"] : [])];
  const options: CommandOptions = {};
  const left = [...flags];
  for (let word = left.shift(); word !== undefined; word = left.shift()) {
    const [, flag, attached] = /^--([\w-]+)(?:=(.*))?$/s.exec(word) ?? [word, "variants", word];
    const name = (flag as string).replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
    if (SWITCHES.includes(name)) {
      options[name] = true;
      continue;
    }
    const value = attached ?? left.shift() ?? "";
    if (repeatable.includes(name)) options[name] = [...((options[name] as string[] | undefined) ?? []), value];
    else if (JOINED_BY_COMMAS.includes(name)) options[name] = value.split(",");
    else options[name] = NUMBERS.includes(name) ? Number(value) : value;
  }
  return options;
}

/** What a result's flags spell out although the user need not. */
function defaultsOf(result: Result): CommandOptions {
  if (result.kind === "check") return { confidence: 0.99 };
  if (result.kind !== "balance") return {};
  const isUsual = result.metric === `edge.${result.scenario.sides[0].name}`;
  return { tolerance: 0.01, ...(isUsual && { metric: result.metric, target: 0 }) };
}

function wordsOf({ variants = [], ...options }: CommandOptions): string[] {
  const flags = Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    if (typeof value === "boolean") return value ? [flag] : [];
    const values = JOINED_BY_COMMAS.includes(name) ? [String(value)] : [value].flat().map(String);
    // A value that starts with a dash would be taken for a flag.
    return values.flatMap((one) => (one.startsWith("-") ? [`${flag}=${one}`] : [flag, one]));
  });
  return [...(variants as string[]), ...flags];
}

export function commandText({ kind, words }: Command): string {
  return shellWords(["broadside", kind, ...words]);
}

/** One sentence, if the commands don't name the user's own scenario. */
export function standInNote(steps: readonly NextStep[]): string[] {
  const names = [...new Set(steps.flatMap(({ command }) => (command?.hasStandIns ? command.scenarios : [])))];
  if (names.length === 0) return [];
  return [
    `A saved result holds no path, so put your own ${plural(names.length, "file")} in place of ${listed(names)}.`,
  ];
}

export class Commands {
  /** Those that the result was made with. */
  readonly asked: CommandOptions;
  private readonly result: Result;
  private readonly scenarios: readonly string[];
  private readonly hasStandIns: boolean;

  constructor(result: Result, { scenarios, baseline }: Origin) {
    this.result = result;
    this.hasStandIns = scenarios === undefined;
    this.scenarios = scenarios ?? standIns(result.kind === "check" ? result.scenarios.length : 1);
    // A result names its record of real games by a stand-in.
    const { observed: _, ...asked } = optionsOf(result);
    for (const [name, value] of Object.entries(defaultsOf(result))) if (asked[name] === value) delete asked[name];
    this.asked = { ...asked, ...(asked.baseline !== undefined && baseline !== undefined && { baseline }) };
  }

  /** Another command. Its own `set` comes after the user's. `scenario` counts among those of a check. */
  start(kind: Command["kind"], own: CommandOptions = {}, scenario = 0): Command {
    const { variant, set = [], play, budget } = this.asked;
    const strong = play === "strong" && TAKE_STRONG_PLAY.includes(kind) ? { play, budget } : {};
    const kept = { variant, ...(play === "expert" && kind !== "sheet" ? { play } : strong) };
    const { set: more = [], ...rest } = own;
    const options = { ...rest, ...kept, set: [set, more].flat() as string[], ...definedIn(rest) };
    return this.command(kind, this.scenarios.slice(scenario, scenario + 1), options);
  }

  /** The result's own command, with some options changed. */
  repeat(changes: CommandOptions = {}): Command {
    return this.command(this.result.kind, this.scenarios, { ...this.asked, ...changes });
  }

  /** The seed makes it the battle that the result counted. */
  replay(battle: number, own: CommandOptions = {}): Command {
    return this.start("replay", { battle, ...own, seed: this.result.seed });
  }

  private command(kind: Command["kind"], scenarios: readonly string[], given: CommandOptions): Command {
    const options = definedIn(given);
    const { hasStandIns } = this;
    return { kind, scenarios: [...scenarios], hasStandIns, options, words: [...scenarios, ...wordsOf(options)] };
  }
}

function definedIn(options: CommandOptions): CommandOptions {
  return Object.fromEntries(
    Object.entries(options).filter(([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0)),
  );
}
