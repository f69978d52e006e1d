import { clearFaces, isDouble } from "../../dice/dice.ts";
import { streamKey } from "../../dice/streams.ts";
import { BattleFault, EXPRESSION_RUNTIME, evaluate } from "../../expr/runtime.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import type { Scenario } from "../../results/scenario.ts";
import type { Game, Procedure } from "../contract/rule-set.ts";
import type { Who } from "../contract/spec.ts";
import type { Note } from "../log.ts";
import { hook } from "../play/hook.ts";
import type { ShipState } from "../state/entity.ts";
import type { Fleets } from "../state/fleets.ts";
import * as memory from "../state/memory.ts";

/** A value in the resolved scenario: `owner[key]`, and an offset into its text. The loader knows its line. */
export interface Origin {
  owner: object;
  key: string | number;
  at?: number;
}

export interface Complaint extends Origin {
  message: string;
}

/** A place that may fail during a battle. `subject` is, say, `house rule "fires"`. */
export interface Site extends Origin {
  subject: string;
}

export type StreamOwner = "battle" | "side" | "ship";

interface Linker {
  runtime: Record<string, unknown>;
  names: Map<Procedure, string>;
}

const linkers = new WeakMap<Game, Linker>();
const MOST_CACHED = 5000;

function firstEnemy({ enemies }: ShipState): ShipState {
  for (let i = 0; i < enemies.length; i++) if ((enemies[i] as ShipState).fighting) return enemies[i] as ShipState;
  return enemies[0] as ShipState;
}

function fail(message: string, site: number): never {
  throw new BattleFault(message, site);
}

function linkerOf(game: Game): Linker {
  const { battle, rules, code } = game;
  const opponent = code.opponent ?? firstEnemy;
  const own = { battle, rules, opponent, fail, clearFaces, isDouble, hook };
  const linker = linkers.get(game) ?? {
    runtime: { ...EXPRESSION_RUNTIME, ...own, ...memory },
    names: new Map(),
  };
  linkers.set(game, linker);
  return linker;
}

/** What is gathered while one scenario is compiled. */
export class Build {
  readonly game: Game;
  readonly scenario: Scenario;
  readonly fleets: Fleets;
  /** Whether the code tells the log what it does. */
  readonly logged: boolean;
  /** Whether decisions go through the hook. */
  readonly branches: boolean;
  /** Whether decisions read a search's plans. */
  readonly probes: boolean;
  readonly complaints: Complaint[] = [];
  /** What is allowed, but is probably a mistake. */
  readonly warnings: Complaint[] = [];
  readonly sites: Site[] = [];
  readonly notes: Note[] = [];
  readonly numbers: number[] = [];
  readonly streams: Record<StreamOwner, string[]> = { battle: [], side: [], ship: [] };
  /** The rolls that expressions ask about, and those that they ask for doubles. Any roll at all is `""`. */
  readonly remembered = new Set<string>();
  readonly doubles = new Set<string>();
  /** What is being compiled now, for a message: `house rule "fires"`, say. */
  subject = "the scenario";
  /** The source of every function made so far. Two scenarios with the same can share a translation. */
  source = "";
  private origin: Origin = { owner: {}, key: "" };
  private readonly helpers = new Map<string, string>();
  private readonly stored = new Map<string, number>();
  private readonly linker: Linker;

  constructor(
    game: Game,
    scenario: Scenario,
    fleets: Fleets,
    { logged, branches, probes }: Pick<Build, "logged" | "branches" | "probes">,
  ) {
    this.game = game;
    this.scenario = scenario;
    this.fleets = fleets;
    this.logged = logged;
    this.branches = branches;
    this.probes = probes;
    this.linker = linkerOf(game);
  }

  complain(owner: object, key: string | number, message: string): void {
    this.complaints.push({ owner, key, message });
  }

  warn(message: string, at = 0): void {
    this.warnings.push({ ...this.origin, at, message });
  }

  /** Compiles the text at one place. A fault is noted and compiling goes on, so that all are reported at once. */
  at<Made>(owner: object, key: string | number, make: () => Made): Made | undefined {
    this.origin = { owner, key };
    try {
      return make();
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      this.complaints.push({ owner, key, at: error.at, message: error.message });
      return undefined;
    }
  }

  site(at = 0): string {
    return String(this.sites.push({ ...this.origin, at, subject: this.subject }) - 1);
  }

  note(note: Note): number {
    return this.notes.push(note) - 1;
  }

  /** A statement that only a logged battle runs. Even there, the log is put away during rollouts. */
  logging(call: () => string): string {
    return this.logged ? `battle.log?.${call()};` : "";
  }

  /** Where these numbers start in the `numbers` array. */
  store(name: string, values: () => number[]): number {
    if (!this.stored.has(name)) {
      this.stored.set(name, this.numbers.length);
      this.numbers.push(...values());
    }
    return this.stored.get(name) as number;
  }

  /** A stream's place among those that each such owner has. */
  streamSlot(owner: StreamOwner, name: string): number {
    const names = this.streams[owner];
    return names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
  }

  /** Code for the stream of this name that belongs to the point's subject. */
  stream(who: Who, name: string): string {
    const owner = who === "pair" ? "ship" : who;
    const slot = this.streamSlot(owner, name);
    return { battle: `${slot}`, side: `($side.streamsAt + ${slot})`, ship: `(($s.streamsAt + ${slot}) | 0)` }[owner];
  }

  /** The name by which generated code calls one of the rule set's functions. */
  procedure(procedure: Procedure): string {
    const { names, runtime } = this.linker;
    const name = names.get(procedure) ?? `rule${names.size}`;
    names.set(procedure, name);
    runtime[name] = procedure;
    return name;
  }

  /** Helpers are named by their content, so that equal rules give equal source in every scenario. */
  hoist(parameters: readonly string[], body: string): string {
    const source = `(${parameters.join(", ")}) => {\n${body}\n}`;
    let name = `helper${streamKey(source) >>> 0}`;
    while ((this.helpers.get(name) ?? source) !== source) name += "0";
    this.helpers.set(name, source);
    return name;
  }

  /** Makes a function, with the helpers that it needs. `constants` are declared once beside it. */
  link(parameters: readonly string[], body: string, constants = ""): Procedure {
    const needed = new Set(body.match(/helper\d+/g));
    for (const name of needed) for (const inner of this.helpers.get(name)?.match(/helper\d+/g) ?? []) needed.add(inner);
    const helpers = [...needed].map((name) => `const ${name} = ${this.helpers.get(name)};\n`).join("");
    const source = `${constants}${helpers}return (${parameters.join(", ")}) => {\n${body}\n};`;
    const { compiled } = this.game;
    this.source += source;
    if (compiled.size > MOST_CACHED) compiled.clear();
    if (!compiled.has(source)) compiled.set(source, evaluate(source, this.linker.runtime));
    return compiled.get(source) as Procedure;
  }
}
