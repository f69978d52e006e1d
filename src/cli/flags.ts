import { parseCount, parseFraction } from "../library/shell.ts";
import { InputError } from "../results/problems.ts";
import { quote } from "../results/spelling.ts";

/** Each flag's help. One that starts with a word in capitals takes a value, of which that word is the name. */
export type Flags = Readonly<Record<string, string>>;

export const OUTPUT_FLAGS: Flags = {
  format: "FORMAT table, json, csv, md or html",
  out: "FILE Write to this file too; the extension gives the format. Repeatable",
  "csv-locale": "LOCALE Write CSV for this locale's spreadsheets, such as de",
  histograms: "Make CSV hold histograms instead of means",
};

export const SIMULATION_FLAGS: Flags = {
  battles: "N How many to fight, such as 20000, 500k, 2M or 1e6",
  precision: "P Fight until win rates are known to within this, such as 0.1%",
  seed: "N Which dice to roll",
  confidence: "P The confidence of the intervals. The default is 95%",
  variant: "NAME Start from one of the scenario's variants",
  set: "PATH=VALUE Change a value of the scenario. Repeatable",
  threads: "N The default is every core that the process may use",
  timeout: "SECONDS Give up if one battle computes for this long. By default, only an endless loop is stopped",
  wasm: "WHEN auto, always or never: translate battles to WebAssembly. It changes only their speed",
  ...OUTPUT_FLAGS,
};

/** For a study that can't stop when it is precise enough. */
export const FIXED_SIZE_FLAGS: Flags = Object.fromEntries(
  Object.entries(SIMULATION_FLAGS).filter(([name]) => name !== "precision"),
);

export const BUDGET_FLAG: Flags = {
  budget: "N The battles that a search may fight. The default is larger where battles are short",
};

export const EXPERT_FLAG: Flags = { play: "HOW expert: seat that policy for every side that names none" };

export const PLAY_FLAGS: Flags = {
  play: `${EXPERT_FLAG.play}. strong: first search for the best way that both sides can play each variant`,
  ...BUDGET_FLAG,
};

export const SPLIT_FLAGS: Flags = {
  shard: "I/N Fight only the I-th of N shares, for merge to join",
  checkpoint: "FILE Save progress here, and go on from it",
};

/** A script may set these and its caller set them again. Any other flag says what to study, so a second would be lost. */
const OVERRIDABLE = [
  ...["battles", "max-battles", "budget", "precision", "confidence", "seed", "drift", "tolerance", "play"],
  ...["threads", "timeout", "wasm", "format", "csv-locale"],
];

/** What was typed. Every value is still text, since yargs would turn a mistyped number into NaN. */
export class Arguments {
  private readonly parsed: Readonly<Record<string, unknown>>;
  private readonly warn: (message: string) => void;
  private readonly warnedOf = new Set<string>();

  constructor(parsed: Readonly<Record<string, unknown>>, warn: (message: string) => void = () => {}) {
    this.parsed = parsed;
    this.warn = warn;
  }

  list(name: string): string[] {
    const values = [this.parsed[name] ?? []].flat().map(String);
    if (values.includes("")) throw new InputError(`--${name} needs a value.`);
    return values;
  }

  /** Repeated, or joined by commas. */
  names(name: string): string[] | undefined {
    const names = this.list(name).flatMap((value) => value.split(",").map((item) => item.trim()));
    return names.length === 0 ? undefined : names;
  }

  /** For a flag that takes one value. Saying the same again does no harm. */
  text(name: string): string | undefined {
    const values = [...new Set(this.list(name))];
    const last = this.list(name).at(-1);
    if (values.length <= 1) return last;
    const message = `This command takes one --${name}, but it was given ${values.map(quote).join(" and ")}.`;
    if (!OVERRIDABLE.includes(name)) throw new InputError(message);
    if (!this.warnedOf.has(name)) this.warn(`${message} It uses the last.`);
    this.warnedOf.add(name);
    return last;
  }

  required(name: string): string {
    const value = this.text(name);
    if (value === undefined) throw new InputError(`This command needs --${name}.`);
    return value;
  }

  flag(name: string): boolean {
    return this.parsed[name] === true;
  }

  count(name: string): number | undefined {
    return this.number(name, parseCount, "a whole number, such as 20000, 500k, 2M or 1e6");
  }

  fraction(name: string): number | undefined {
    return this.number(name, parseFraction, "a number or a percentage, such as 0.02 or 2%");
  }

  /** For a command that can't be run under strong play. */
  expert(): "expert" | undefined {
    const play = this.text("play");
    if (play === undefined || play === "expert") return play;
    throw new InputError(`This command takes only "expert" for --play, but it is ${quote(play)}.`);
  }

  shard(): { index: number; of: number } | undefined {
    const text = this.text("shard");
    const [, index, of] = /^(\d+)\/(\d+)$/.exec(text ?? "") ?? [];
    if (text !== undefined && of === undefined)
      throw new InputError(`--shard takes i/n, such as 1/4, but it is ${quote(text)}.`);
    return text === undefined ? undefined : { index: Number(index), of: Number(of) };
  }

  private number(name: string, parse: (text: string) => number | undefined, wanted: string): number | undefined {
    const text = this.text(name);
    const value = text === undefined ? undefined : parse(text);
    if (text !== undefined && value === undefined)
      throw new InputError(`--${name} takes ${wanted}, but it is ${quote(text)}.`);
    return value;
  }
}

export interface Command {
  /** Its name, then its positional arguments in yargs' notation. */
  usage: string;
  about: string;
  flags: Flags;
  examples: [command: string, about: string][];
  /** Gives the exit status, if it is not 0. */
  act(args: Arguments): Promise<number> | Promise<void>;
}

export const Exit = { done: 0, checkFailed: 1, badInput: 2, fault: 3, interrupted: 130 } as const;
