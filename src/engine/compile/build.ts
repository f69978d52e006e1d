import { clearFaces, isDouble } from "../../dice/dice.ts";
import { rewindStream, streamKey, streamPosition } from "../../dice/streams.ts";
import { BattleFault, EXPRESSION_RUNTIME, evaluate } from "../../expr/runtime.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import type { WordSet } from "../../expr/types.ts";
import type { OwnerKind, Policy, Scenario } from "../../results/scenario.ts";
import { findWord } from "../../results/spelling.ts";
import { DESTINATION, decisionsOf, parsePoint } from "../contract/own-vocabulary.ts";
import type { Game, Procedure } from "../contract/rule-set.ts";
import { wordSetOf } from "../contract/shapes.ts";
import type { DecisionSpec, Who } from "../contract/spec.ts";
import type { Slot } from "../count/counters.ts";
import type { Note } from "../log.ts";
import { hook } from "../play/hook.ts";
import * as decks from "../state/decks.ts";
import type { ShipState } from "../state/entity.ts";
import type { Fleets } from "../state/fleets.ts";
import * as memory from "../state/memory.ts";
import * as phases from "../state/phases.ts";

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

interface Linker {
  runtime: Record<string, unknown>;
  names: Map<Procedure, string>;
  own: object;
}

const linkers = new WeakMap<Game, Linker>();
const MOST_CACHED = 5000;
const MOST_INLINED = 2000;

/** Or the first of all, if none is. */
function firstFighting(ships: readonly ShipState[]): ShipState {
  for (let i = 0; i < ships.length; i++) if ((ships[i] as ShipState).fighting) return ships[i] as ShipState;
  return ships[0] as ShipState;
}

const firstEnemy = ({ enemies }: ShipState): ShipState => firstFighting(enemies);

function fail(message: string, site: number): never {
  throw new BattleFault(message, site);
}

function linkerOf(game: Game): Linker {
  const { battle, rules, code } = game;
  const opponent = code.opponent ?? firstEnemy;
  const own = new (class Own {})();
  const engine = { battle, rules, own, opponent, firstFighting, fail, clearFaces, isDouble, hook };
  const linker = linkers.get(game) ?? {
    runtime: {
      ...EXPRESSION_RUNTIME,
      ...engine,
      ...memory,
      ...decks,
      ...phases,
      streamPosition,
      rewindStream,
    },
    names: new Map(),
    own,
  };
  linkers.set(game, linker);
  return linker;
}

/** The points that a scenario's ships and policies name as destinations. */
function pointsIn({ sides, policies }: Scenario, spare: readonly Policy[]): string[] {
  const lines = [...policies, ...spare]
    .flatMap(({ decisions }) => decisions)
    .flatMap(({ decision, lines }) => (decision === DESTINATION ? lines : []));
  const written = [
    ...sides.flatMap(({ ships }) => ships.map((ship) => ship.destination)),
    ...lines.map((line) => line.do),
  ];
  return written.flatMap((text) => (typeof text === "string" && parsePoint(text) ? [text] : []));
}

function tracksOf({ spec }: Game, { fields = [] }: Scenario): WordSet {
  const base = wordSetOf(spec.tracks);
  const own = fields.filter(({ track }) => track).map(({ name }) => name);
  return own.length === 0 ? base : { ...base, words: [...base.words, ...own], base };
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
  /** Policies that no ship follows. They are checked, and no more. */
  readonly spare: readonly Policy[];
  /** The text of `--by` or `--where`. */
  readonly question: string | undefined;
  /** The game's, followed by the scenario's own. */
  readonly decisions: Readonly<Record<string, DecisionSpec>>;
  readonly tracks: WordSet;
  /** What each owner keeps in `counters`. */
  readonly slots: Record<OwnerKind, Slot[]> = { battle: [], side: [], ship: [] };
  /** Generated code calls the scenario's own functions as members of `own`, into which `defined` is copied. */
  readonly own: object;
  readonly defined: Record<string, unknown> = {};
  readonly complaints: Complaint[] = [];
  /** What is allowed, but is probably a mistake. */
  readonly warnings: Complaint[] = [];
  readonly sites: Site[] = [];
  readonly notes: Note[] = [];
  readonly numbers: number[] = [];
  readonly streams: Record<OwnerKind, string[]> = { battle: [], side: [], ship: [] };
  /** The rolls that expressions ask about, and those that they ask for doubles. Any roll at all is `""`. */
  readonly remembered = new Set<string>();
  readonly doubles = new Set<string>();
  /** What is being compiled now, for a message: `house rule "fires"`, say. */
  subject = "the scenario";
  /** The source of every function made so far. Two scenarios with the same can share a translation. */
  source = "";
  /** Counts the reads of `target` in what has been compiled, so that an effect can tell whether it has one. */
  targetReads = 0;
  /** Set while a built-in policy is compiled. There a game's added names don't give way to the scenario's. */
  isInBuiltIn = false;
  /** Whether any effect so far could take a ship out, or name the winner. */
  canEnd = false;
  /** What is being written out inside other things just now. */
  inlining: Map<object, string> = new Map();
  private timesInlined = 0;
  private origin: Origin = { owner: {}, key: "" };
  private readonly helpers = new Map<string, string>();
  private readonly stored = new Map<string, number>();
  private readonly linker: Linker;

  constructor(
    game: Game,
    scenario: Scenario,
    fleets: Fleets,
    { logged, branches, probes, spare, question }: Pick<Build, "logged" | "branches" | "probes" | "spare" | "question">,
  ) {
    this.game = game;
    this.scenario = scenario;
    this.fleets = fleets;
    this.logged = logged;
    this.branches = branches;
    this.probes = probes;
    this.spare = spare;
    this.question = question;
    this.decisions = decisionsOf(game, scenario, pointsIn(scenario, spare));
    this.tracks = tracksOf(game, scenario);
    this.linker = linkerOf(game);
    this.own = this.linker.own;
  }

  get hasArrivals(): boolean {
    return this.fleets.ships.some(({ $arrivesLater }) => $arrivesLater);
  }

  /** Compiles something only if it has no fault. */
  tentatively<Made>(make: () => Made): Made | undefined {
    const before = this.complaints.length;
    const made = this.aside(this.subject, make);
    return this.complaints.splice(before).length === 0 ? made : undefined;
  }

  /** Whether one of the scenario's own names is out of sight just now. */
  hides(name: string): boolean {
    return this.isInBuiltIn && findWord(name, this.game.spec.added ?? []) !== undefined;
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

  /** Checks something that nothing uses. A name in it that is near no other may be meant to come from its user. */
  leniently(make: () => unknown): void {
    const [before, canEnd] = [this.complaints.length, this.canEnd];
    make();
    const found = this.complaints.splice(before);
    this.canEnd = canEnd;
    if (!found.some(({ message }) => /^Unknown name (?!.*Did you mean)/.test(message))) this.complaints.push(...found);
  }

  /** Compiles something else in the middle of an expression, such as the decision that it asks. */
  aside<Made>(subject: string, make: () => Made): Made {
    const { origin, subject: outerSubject, targetReads } = this;
    this.subject = subject;
    try {
      return make();
    } finally {
      this.origin = origin;
      this.subject = outerSubject;
      this.targetReads = targetReads;
    }
  }

  /** Compiles something that is written out wherever it is used. While it lasts, `inlining` has `mark` for it. */
  inline<Made>(thing: object, mark: string, make: () => Made): Made {
    if (this.inlining.size > 0 && ++this.timesInlined > MOST_INLINED)
      throw new ExpressionError(`Rolls, values and decisions use each other more than ${MOST_INLINED} times.`, 0);
    this.inlining.set(thing, mark);
    try {
      return make();
    } finally {
      this.inlining.delete(thing);
    }
  }

  /** As `inline`, for text that becomes part of the expression that names it. A fault is blamed on its own `origin`. */
  expand<Made>(thing: object, subject: string, { owner, key }: Origin, make: () => Made): Made | undefined {
    let { targetReads } = this;
    const made = this.aside(subject, () => {
      const result = this.inline(thing, "", () => this.at(owner, key, make));
      ({ targetReads } = this);
      return result;
    });
    this.targetReads = targetReads;
    return made;
  }

  /** Compiles a function that any caller may share, and so must owe nothing to the one that first needs it. */
  apart<Made>(subject: string, make: () => Made): Made {
    const outer = this.inlining;
    this.inlining = new Map();
    try {
      return this.aside(subject, make);
    } finally {
      this.inlining = outer;
    }
  }

  /** Gives each such owner some more slots, and gives the place of the first among its own. */
  claimSlots(owner: OwnerKind, slots: readonly Slot[]): number {
    return this.slots[owner].push(...slots) - slots.length;
  }

  /**
   * Reserves a member of `own`, such as `own.procedure3`. Code can call it before `fill` is given its value, which is how
   * a procedure runs itself.
   */
  reserve(kind: string): { code: string; fill(value: unknown): void } {
    const name = `${kind}${Object.keys(this.defined).length}`;
    const fill = (value: unknown): void => {
      this.defined[name] = value;
    };
    fill(null);
    return { code: `own.${name}`, fill };
  }

  /** Code for a value that is known already. */
  define(kind: string, value: unknown): string {
    const { code, fill } = this.reserve(kind);
    fill(value);
    return code;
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
  streamSlot(owner: OwnerKind, name: string): number {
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
