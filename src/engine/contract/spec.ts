import { type Dice, dice, integer, type Shape, type Words, words } from "./shapes.ts";

const FATES = ["fighting", "sunk", "captured", "struck", "derelict", "escaped", "waiting"] as const;
export const Fate: Words<(typeof FATES)[number]> = words("fate", FATES);

/** The fates of a ship that its side has lost. */
export const LOSSES = ["sunk", "captured", "struck", "derelict"] as const;
/** The ways to leave a battle. If several end it at once, the first of these names the ending. */
export const DEPARTURES = ["sunk", "captured", "struck", "derelict", "escaped"] as const;

const ENDINGS = ["turnLimit", "sunk", "captured", "struck", "derelict", "escaped", "declared", "points"] as const;
export const Ending: Words<(typeof ENDINGS)[number]> = words("ending", ENDINGS);

const EDGES = ["none", "N", "E", "S", "W"] as const;
/** The edges of a map. */
export const Edge: Words<(typeof EDGES)[number]> = words("edge", EDGES, {
  aliases: { north: "N", east: "E", south: "S", west: "W" },
});

type Written = null | boolean | number | string | readonly Written[] | { readonly [name: string]: Written };

/** Something that a scenario writes. With no default it is required, unless its type is `optional`. */
export interface FieldSpec {
  type: Shape;
  about: string;
  /** In the scenario language: `"Fair"`, `[10, 6]`. */
  default?: Written;
  /** Whether a house rule may assign it directly. For more than a plain store, give a setter instead. */
  writable?: boolean;
  /** Whether `weights` tries one more of it. */
  weigh?: boolean;
}

/** Something that changes in a battle: a whole number, a word, a yes or no, or an optional reference. */
export interface StateSpec {
  type: Shape;
  about: string;
  /** Its value when a battle starts: by default 0, no or null. */
  start?: number | boolean;
  /** Whether it keeps its value from one battle of a series to the next. */
  carries?: boolean;
  /** Whether it is kept from expressions. */
  hidden?: boolean;
  writable?: boolean;
}

export type FieldSpecs = Readonly<Record<string, FieldSpec>>;
export type StateSpecs = Readonly<Record<string, StateSpec>>;

export interface EntitySpec {
  fields?: FieldSpecs;
  state?: StateSpecs;
}

/** A list of things aboard a ship, such as heroes or guns. Each entry may have a `name` and a `count`. */
export interface PartSpec extends EntitySpec {
  about: string;
  /** What one of them is called. */
  one: string;
  needsName?: boolean;
}

/** One argument of a roll, value, event or decision. */
export interface Input<Value = unknown> {
  role: "plus" | "fact" | "dice" | "sides";
  name: string;
  type: Shape<Value>;
  /** Expressions can read an input that has a description. */
  about?: string;
  /** Its key, where rule code gives the inputs by name. */
  key?: string;
}

/** A number that is added to a roll or a value, under this name in a replay. */
export function plus(name: string, about?: string): Input<number> {
  return { role: "plus", name, type: integer(), about };
}

/** What a value that is not a number would be, with no house rule. */
export function given<Value>(type: Shape<Value>): Input<Value> {
  return { role: "plus", name: "by the rules", type };
}

/** Something that expressions can read at this point. */
export function fact<Value>(name: string, type: Shape<Value>, about: string): Input<Value> {
  return { role: "fact", name, type, about };
}

/** The dice to roll, for a roll whose dice the scenario gives. */
export function givenDice(): Input<Dice> {
  return { role: "dice", name: "dice", type: dice() };
}

/** The number of sides, for a roll of one die whose size varies. */
export function givenSides(): Input<number> {
  return { role: "sides", name: "sides", type: integer({ min: 1 }) };
}

/** Whose point it is, which gives the first arguments: none; a side; `self`; or `self` and `target`. */
export type Who = "battle" | "side" | "ship" | "pair";

export interface PointSpec {
  /** Say who `self` and `target` are. */
  about: string;
  who: Who;
  inputs?: readonly Input[];
  /** The roll that `roll.natural` describes here. By default it is the latest of any. */
  roll?: string;
}

export interface RollSpec extends PointSpec {
  /** By default, the rule set's usual dice. */
  dice?: string;
  /** Whether rule code reads the roll's `natural` or `double` afterwards. */
  remembered?: boolean;
}

export interface ValueSpec extends PointSpec {
  /** What house rules make of it is held within this type's bounds. */
  type: Shape;
  /** For a value read by a legality test, a fact or a metric: house rules on it may neither roll dice nor act. */
  pure?: boolean;
}

export type DecisionSpec = PointSpec & {
  /** Whether replays leave it out. */
  quiet?: boolean;
  /** Whether the enemy can't know the answer until the turn's last secret decision is made, as with plotted orders. */
  secret?: boolean;
} & (
    | { kind: "yesNo"; fallback: boolean }
    | { kind: "amount"; min: number; max: number; fallback: number }
    | { kind: "option"; options: Shape<number> /** Leave it out to give a function. */; fallback?: string }
    | { kind: "ranking"; options: Shape<number>; fallback: readonly string[] }
    | {
        kind: "pick";
        /** `"ships"`, or the name of a list of parts. */
        among: string;
        /** What expressions call the candidate. By default `target`, or the part's `one`. A side's ship is `self`. */
        as?: string;
        /** Whether ships that have stopped fighting can be picked. */
        anyFate?: boolean;
      }
  );

/** Inputs declared as a record are given as one: `gunsRoll.roll(ship, target, { guns: 2, gauge: 1 })`. */
type MayNameInputs<Point> = Omit<Point, "inputs"> & { inputs?: readonly Input[] | Readonly<Record<string, Input>> };

/** Everything that a rule set names. Checks, the JSON Schema, `broadside rules` and the reference all come from it. */
export interface VocabularySpec {
  id: string;
  title: string;
  about: string;
  /** By default 1. Raise it when a change to the rules alters any seeded battle, so that no old checkpoint is continued. */
  revision?: number;
  /**
   * The names that came after the game's first release, of any kind. So that released scenarios don't change, each gives
   * way to a scenario's own name, `random` leaves it alone, and a search tries it only where a policy names it.
   */
  added?: readonly string[];
  /** For the blank game: each scenario writes its own rolls, values, procedures and phases. */
  hasPhases?: boolean;
  maxTurns: number;
  onEscape: "win" | "draw" | "loss";
  usualDice: string;
  /** The kinds of damage that are counted. */
  tracks: Shape<number>;
  /** What a replay calls a track's amounts, where the track's own name would mislead. */
  trackUnits?: Readonly<Record<string, string>>;
  rules?: FieldSpecs;
  ship: EntitySpec;
  side?: EntitySpec;
  parts?: Readonly<Record<string, PartSpec>>;
  /** Shared by two ships, as `ship.pairs[other.index]`. */
  pair?: { state: StateSpecs };
  battle?: { state: StateSpecs };
  /** Integer arrays that last from turn to turn, such as a grid. The rule set fills them when a battle starts. */
  lists?: Readonly<Record<string, { size: number; about: string }>>;
  rolls: Readonly<Record<string, MayNameInputs<RollSpec>>>;
  values?: Readonly<Record<string, MayNameInputs<ValueSpec>>>;
  /** Beside those that every rule set has. `attacked` may be declared again, to give it facts. */
  events?: Readonly<Record<string, MayNameInputs<PointSpec>>>;
  decisions?: Readonly<Record<string, DecisionSpec>>;
}

/** A vocabulary as the engine holds it: with its defaults filled in, and all inputs as lists. */
export interface GameSpec extends VocabularySpec {
  rules: FieldSpecs;
  rolls: Readonly<Record<string, RollSpec>>;
  values?: Readonly<Record<string, ValueSpec>>;
  events?: Readonly<Record<string, PointSpec>>;
}

function listInputs<Point>(points: Readonly<Record<string, MayNameInputs<Point>>> = {}): Record<string, Point> {
  const listed = Object.entries(points).map(([name, point]) => {
    if (point.inputs === undefined || Array.isArray(point.inputs)) return [name, point];
    return [name, { ...point, inputs: Object.entries(point.inputs).map(([key, input]) => ({ ...input, key })) }];
  });
  return Object.fromEntries(listed);
}

export function completeSpec(spec: VocabularySpec): GameSpec {
  return {
    ...spec,
    rules: spec.rules ?? {},
    rolls: listInputs<RollSpec>(spec.rolls),
    values: listInputs<ValueSpec>(spec.values),
    events: listInputs<PointSpec>(spec.events),
  };
}

/** The events that the engine raises for a scenario. A game's own event of the same name hides one. */
export const SCENARIO_EVENTS: Readonly<Record<"arrived" | "battleEnd", PointSpec>> = {
  arrived: { who: "ship", about: "Self has just entered the battle, at the start of a turn." },
  battleEnd: { who: "battle", about: "However the battle ends, before points are counted or the winner is fixed." },
};

export function commonEvents(tracks: Shape<number>): Record<string, PointSpec> {
  return {
    battleStart: { who: "battle", about: "Before the first turn." },
    roundStart: { who: "battle", about: "At the start of each turn." },
    roundEnd: { who: "battle", about: "At the end of each turn." },
    turnStart: { who: "ship", about: "Before a fighting ship, self, takes its part in the turn." },
    turnEnd: { who: "ship", about: "After a fighting ship, self, has taken its part in the turn." },
    attacked: { who: "pair", about: "Self has attacked target, hit or miss. No damage is applied yet." },
    damaged: {
      who: "pair",
      about: "Self has lost something. Target is the enemy that did it, or else the nearest.",
      inputs: [fact("track", tracks, "What was damaged."), fact("amount", integer(), "How much was really lost.")],
    },
    fate: { who: "ship", about: "Self has just stopped fighting. self.fate says how." },
  };
}
