import type { MapArea, Place, SeaMap } from "../../results/replay.ts";
import type { Core } from "../state/core.ts";
import { coreOf } from "../state/core.ts";
import { checkRules } from "../strict/definitions.ts";
import type { Destination } from "./destination.ts";
import type { Arguments, Candidate, Inputs, Part, PartLists, Ship, Side, Subject, Vocabulary } from "./handles.ts";
import type { Shape } from "./shapes.ts";
import type { VocabularySpec } from "./spec.ts";

type Owners<S> = {
  battle: [];
  side: [side: Side<S>];
  ship: [ship: Ship<S>];
  pair: [self: Ship<S>, target: Ship<S>];
} & {
  [List in PartLists<S>]: [part: Part<S, List>];
};
type ArgumentsOf<Args> = Args extends unknown[] ? Args : never;

/** Something that expressions can read, worked out when they ask. It must change nothing. */
export interface Fact<Args extends unknown[]> {
  type: Shape;
  about: string;
  read: (...args: Args) => unknown;
}

/** `read` gives undefined when the metric doesn't apply to this battle. */
export type Metric<Args extends unknown[]> = { about: string } & (
  | { kind: "rate"; read: (...args: Args) => boolean | undefined }
  | { kind: "quantity"; read: (...args: Args) => number | undefined }
  | {
      /** A rate for each word. */
      kind: "category";
      of: Shape<number>;
      read: (...args: Args) => number | undefined;
      /** For a ship or a side: adds `winWith.<name>.<owner>.<word>`, its side's win rate in those battles. */
      winRates?: boolean;
    }
);

type OptionsOf<Point> = Point extends { options: infer Options } ? Exclude<keyof Options, "shape" | symbol> : never;

export type DecisionRules<Point, S> = Point extends { kind: "option" }
  ? {
      /** An option with no test is always legal. House rules may overrule a test, so procedures must cope. */
      legal?: { [Option in OptionsOf<Point>]?: (...args: Arguments<Point, S>) => boolean };
      /** With procedures, rule code calls `perform`, and house rules may add options of their own. */
      perform?: { [Option in OptionsOf<Point>]: (...args: Arguments<Point, S>) => void };
      fallback?: (...args: Arguments<Point, S>) => number;
    }
  : Point extends { kind: "pick"; who: infer Who }
    ? {
        legal?: (...args: [...Subject<Who, S>, candidate: Candidate<Point, S>, ...Inputs<Point, S>]) => boolean;
        /** When no line of the policy applies, the candidate with the lowest score is taken. By default, any. */
        score?: (...args: [...Subject<Who, S>, candidate: Candidate<Point, S>, ...Inputs<Point, S>]) => number;
      }
    : never;

export interface Chart<AnyShip> {
  /** How many of the game's units make one inch or square, as a scenario writes them. */
  unit: number;
  /** Where a ship is, or where it left. */
  x(ship: AnyShip): number;
  y(ship: AnyShip): number;
  /** The word of `Edge` by which it escaped, or `none`. */
  exit(ship: AnyShip): number;
  /** Whether a ship is in a zone, where that is more than `zone.contains(x, y)`, as on hexes. */
  isIn?(ship: AnyShip, zone: Destination): boolean;
  /** How a replay draws a zone, where that is not as the scenario writes it. */
  draw?(zone: Destination): MapArea;
}

/**
 * For one `move`, the engine calls `face` for each heading, works out the distance, and gives that to `allow`. Then it
 * calls `sail`. None of these may look for the battle's end.
 */
export interface Movement<AnyShip> {
  /** The steps in a full circle. */
  headings: number;
  /** Points a ship so many steps clockwise of the heading on which the move starts, with no other effect. */
  face(ship: AnyShip, steps: number): void;
  /** Takes the most that it may go that way, in the units that a scenario writes, and points it back as it was. */
  allow(ship: AnyShip, distance: number): void;
  /**
   * `turns` is at most half a circle. `target` isn't fighting if no enemy is. A move that `waits` is only plotted, and
   * the answer is false if the ship has `mostPlots` already.
   */
  sail(ship: AnyShip, target: AnyShip, turns: number, waits: boolean): boolean;
  mostPlots: number;
  /** At the end of a simultaneous phase, makes the moves that were plotted in it. */
  advance(): void;
}

/** Points at the scenario's value that is wrong. */
export type Complain<S> = (owner: Ship<S> | Side<S> | "rules", field: string, message: string) => void;

/** The rules themselves. Everything that changes must be declared state, and every chance a declared roll. */
export interface Rules<S extends VocabularySpec> {
  /** YAML with the built-in `classes` and `policies`. The first policy is the default. */
  builtIns?: string;
  /** Plays one turn. Return as soon as `battle.isOver()` at a point where the game looks. */
  playTurn(): void;
  /** Runs when a scenario takes over the thread, which may be often: work out look-up tables here. */
  prepare?(): void;
  /** Runs once on loading, to refuse what the fields' types can't. */
  check?(complain: Complain<S>): void;
  startBattle?(): void;
  /** Runs after each battle, before its metrics are read. */
  endBattle?(): void;
  /** Runs when a ship stops fighting, for any reason, before the `fate` event. */
  onFate?(ship: Ship<S>): void;
  /** Whether a ship is trying to get away. A side doesn't win by its enemy's escape if all its own ships are. */
  isFleeing?(ship: Ship<S>): boolean;
  /**
   * Whether `playTurn` copes when one side has no ship fighting, as while its ships are still to arrive. If not, such
   * turns go by with only their `roundStart` and `roundEnd`.
   */
  playsUnopposed?: boolean;
  /** Runs after `startBattle` for each ship that arrives later, to take it off the table. */
  onWait?(ship: Ship<S>): void;
  /** Runs when such a ship enters. It is fighting by then. */
  onArrive?(ship: Ship<S>): void;
  /** Whether a ship is a fort or the like, which doesn't keep its side in the battle unless the side has nothing else. */
  isFixed?(ship: Ship<S>): boolean;
  /** For a game with a map. With it, scenarios get zones, destinations and `self.exit`. */
  chart?: Chart<Ship<S>>;
  /** In a game with `hasPhases`: what the effect `move` does. */
  movement?: Movement<Ship<S>>;
  /** How much of each long list a scenario uses, from its start. A position saves only that much. */
  listsInUse?(rules: Vocabulary<S>["rules"]): { [List in keyof Vocabulary<S>["lists"]]?: number };
  /** Who `target` is where a point has only `self`. By default, the first enemy that is fighting. */
  opponent?(ship: Ship<S>): Ship<S>;
  /** Says what is wrong with the state between turns, if anything is. The conformance suite asks. */
  invariant?(): string | undefined;
  facts?: { [Owner in keyof Owners<S>]?: Record<string, Fact<ArgumentsOf<Owners<S>[Owner]>>> };
  /** How house rules assign a field, a state or a fact. `by` is the rule's `self`. A yes or no comes as 1 or 0. */
  setters?: {
    [Owner in keyof Owners<S>]?: Record<
      string,
      (...args: [...ArgumentsOf<Owners<S>[Owner]>, value: number, by: Ship<S> | null]) => void
    >;
  };
  /** Named `<name>`, or `<name>.<owner>`. Only parts with names of their own have metrics. */
  metrics?: { [Owner in Exclude<keyof Owners<S>, "pair">]?: Record<string, Metric<ArgumentsOf<Owners<S>[Owner]>>> };
  decisions?: { [Name in keyof S["decisions"]]?: DecisionRules<S["decisions"][Name], S> };
  /** Each part of `self` that `helps` makes the roll once more with its `bonus`, and the best counts. */
  helpers?: {
    [Name in keyof S["rolls"]]?: {
      [List in PartLists<S>]: { from: List; helps(part: Part<S, List>): boolean; bonus(part: Part<S, List>): number };
    }[PartLists<S>];
  };
  /** What a replay shows. */
  display?: {
    /** A ship's card: labels and values. By default, its fields that are single values. */
    card?(ship: Ship<S>): Record<string, string | number>;
    map?(): SeaMap;
    /** Null when the ship is off the table. */
    place?(ship: Ship<S>): Place | null;
    /** What a ship has left of a track: a number, or words such as "now Fair". By default, its field of that name. */
    left?(ship: Ship<S>, track: number): number | string | undefined;
    /** Whether the game tells of damage to a track in its own words, so that the engine's line is only detail. */
    tellsOf?(track: number): boolean;
    /** What to call a part that has no name of its own. By default, one such as "gun 2". */
    nameOf?(part: { [List in PartLists<S>]: Part<S, List> }[PartLists<S>]): string;
  };
}

declare const game: unique symbol;

/** A game, ready for the engine. */
export interface RuleSet<S extends VocabularySpec = VocabularySpec> {
  readonly id: string;
  readonly [game]?: S;
}

const games = new WeakMap<object, Game>();

// biome-ignore lint/suspicious/noExplicitAny: the engine calls rule code only with what the vocabulary declares.
export type Procedure<Result = unknown> = (...args: any[]) => Result;
type ByOwner<Item> = Record<string, Record<string, Item> | undefined>;

/** A rule set as the engine sees it, with its particular types gone. */
export interface Game extends Core {
  code: Pick<
    Rules<VocabularySpec>,
    "builtIns" | "playTurn" | "prepare" | "startBattle" | "endBattle" | "invariant" | "playsUnopposed"
  > & {
    check?: Procedure;
    onFate?: Procedure;
    isFleeing?: Procedure<boolean>;
    onWait?: Procedure;
    onArrive?: Procedure;
    isFixed?: Procedure<boolean>;
    chart?: Chart<object>;
    movement?: Movement<object>;
    opponent?: Procedure;
    listsInUse?: Procedure<Record<string, number | undefined>>;
    facts?: ByOwner<Fact<unknown[]>>;
    setters?: ByOwner<Procedure>;
    metrics?: ByOwner<Metric<unknown[]>>;
    decisions?: Record<
      string,
      {
        legal?: Procedure | Record<string, Procedure>;
        perform?: Record<string, Procedure>;
        fallback?: Procedure;
        score?: Procedure;
      }
    >;
    helpers?: Record<string, { from: string; helps: Procedure; bonus: Procedure }>;
    display?: {
      card?: Procedure<Record<string, string | number>>;
      map?: () => SeaMap;
      place?: Procedure<Place | null>;
      left?: Procedure<number | string | undefined>;
      tellsOf?: Procedure<boolean>;
      nameOf?: Procedure<string>;
    };
  };
}

export function defineRuleSet<S extends VocabularySpec>(vocabulary: Vocabulary<S>, rules: Rules<S>): RuleSet<S> {
  const defined: Game = { ...coreOf(vocabulary), code: rules as unknown as Game["code"] };
  checkRules(defined.spec, defined.code);
  if (typeof rules.playTurn !== "function") throw new TypeError("A rule set needs a playTurn function.");
  for (const [name, decision] of Object.entries(defined.spec.decisions ?? {})) {
    if (decision.kind === "option" && (decision.fallback ?? defined.code.decisions?.[name]?.fallback) === undefined) {
      throw new TypeError(`The decision "${name}" needs a fallback, as a word in its spec or as a function.`);
    }
  }
  const ruleSet = { id: defined.spec.id };
  games.set(ruleSet, defined);
  return ruleSet;
}

/** Undefined unless `defineRuleSet` made the value. */
export function gameOf(ruleSet: unknown): Game | undefined {
  return games.get(ruleSet as object);
}
