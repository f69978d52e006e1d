// The types that rule code sees. They are all worked out from the vocabulary's spec.
import type { Destination } from "./destination.ts";
import type { Reference, Shape, ValueOf } from "./shapes.ts";
import type { Input, VocabularySpec } from "./spec.ts";

type Get<From, Key extends string> = From extends { [K in Key]: infer Value } ? Value : Record<never, never>;

export type Resolve<Value, S> =
  Value extends Reference<infer To> ? (To extends "ship" ? Ship<S> : To extends "side" ? Side<S> : Part<S, To>) : Value;

type Values<Specs, S> = { -readonly [Name in keyof Specs]: Resolve<ValueOf<Get<Specs[Name], "type">>, S> };
type Entity<Spec, S> = Values<Get<Spec, "fields">, S> &
  Values<Get<Spec, "state">, S> & {
    /** The fields as the scenario wrote them. */
    readonly start: Readonly<Values<Get<Spec, "fields">, S>>;
  };

export type PartLists<S> = keyof Get<S, "parts"> & string;

interface ShipCore<S> {
  /** Its place among all the battle's ships. */
  readonly index: number;
  readonly name: string;
  readonly side: Side<S>;
  /** Every ship of the other side, fighting or not. */
  readonly enemies: readonly Ship<S>[];
  readonly fate: number;
  readonly fighting: boolean;
  /** Its cost in points, or 0. */
  readonly cost: number;
  /** What this ship shares with each other, by the other's `index`. */
  readonly pairs: readonly Pair<S>[];
}

interface SideCore<S> {
  readonly index: number;
  readonly name: string;
  readonly ships: readonly Ship<S>[];
  readonly enemy: Side<S>;
  /** How many of its ships are still fighting. */
  readonly fighting: number;
}

interface PartCore<S> {
  /** Its place in its ship's list. */
  readonly index: number;
  /** Its own name, or one such as "gun 2". */
  readonly name: string;
  readonly isNamed: boolean;
  readonly ship: Ship<S>;
}

export type Ship<S> = ShipCore<S> & Entity<Get<S, "ship">, S> & { readonly [L in PartLists<S>]: readonly Part<S, L>[] };
export type Side<S> = SideCore<S> & Entity<Get<S, "side">, S>;
export type Part<S, List extends string> = PartCore<S> & Entity<Get<Get<S, "parts">, List>, S>;
export type Pair<S> = Values<Get<Get<S, "pair">, "state">, S>;

/** What a game tells a replay. */
interface Narration<S> {
  /** A line of the story. Say it once the change that it tells of has been made, so that the picture keeps step. */
  say(text: string, ship?: Ship<S>): void;
  /** A line that is shown only with the dice. */
  detail(text: string, ship?: Ship<S>): void;
  /** A line that tells of a shot, a ram or a boarding. It counts as a hit if the target then takes damage. */
  attack(text: string, ship: Ship<S>, target: Ship<S>, isHit?: boolean): void;
  /** Carries on the last line that the game said, in place of its full stop. */
  adds(text: string): void;
  /** A line that tells of a ship's move, and starts its part. The move is drawn with it, even if others move at once. */
  moves(text: string, ship: Ship<S>): void;
  /** Names a part of the turn. It is detail if nothing is told in that part. */
  heading(text: string): void;
  /** What follows is this ship's move, or with null, nobody's. In a game that never says, the engine guesses. */
  acts(ship: Ship<S> | null): void;
}

interface BattleCore<S> {
  readonly turn: number;
  readonly maxTurns: number;
  /** Which battle of a series this is, from 1, and how many there are. */
  readonly number: number;
  readonly series: number;
  readonly ships: readonly Ship<S>[];
  readonly sides: readonly [Side<S>, Side<S>];
  /** Null until the battle is over, and after a draw. */
  readonly winner: Side<S> | null;
  /** Null unless this is a replay. Write `battle.log?.say(…)`, which builds no text otherwise. */
  readonly log: Narration<S> | null;
  /** Whether it was over at the last look, or a house rule has named the winner since. */
  readonly over: boolean;
  /** Looks at whether the battle has ended. Fates between two looks count as simultaneous. */
  isOver(): boolean;
  /** Counts damage that has been applied, and raises `damaged`. */
  recordDamage(victim: Ship<S>, track: number, amount: number, by: Ship<S> | null): void;
  /** Takes a fighting or waiting ship out of the battle, and raises `fate`. It does nothing to a ship that is already out. */
  setFate(ship: Ship<S>, fate: number): void;
  /** Changes the fate of a ship that is already out, such as a prize that sinks. */
  amendFate(ship: Ship<S>, fate: number): void;
  /** In a game with `hasPhases`: plays the scenario's `turn`. */
  playPhases(): void;
  /** Whether the battle would go on, as the fates stand. Unlike `isOver`, this changes nothing. */
  goesOn(): boolean;
  /** Whether the scenario gives the ship an `arrives`, so that it starts off the table. */
  arrivesLater(ship: Ship<S>): boolean;
  /** In a game with a `chart`: where the ship's policy, or else the ship, says to make for. Ask once for a move. */
  destinationOf(ship: Ship<S>): Destination | null;
  /** A number that changes whenever a house rule's effects have run. While it doesn't, only the game changes state. */
  $effectsRun(): number;
  /** Call in any loop that house rules or replaced dice could keep going. It stops the run if that happens. */
  checkProgress(repeats: number, what: string): void;
}

export type Battle<S> = BattleCore<S> & Values<Get<Get<S, "battle">, "state">, S>;

export type Subject<Who, S> = Who extends "pair"
  ? [self: Ship<S>, target: Ship<S>]
  : Who extends "ship"
    ? [self: Ship<S>]
    : Who extends "side"
      ? [side: Side<S>]
      : [];

type EachValue<Inputs, S> = {
  -readonly [I in keyof Inputs]: Inputs[I] extends Input<infer Value> ? Resolve<Value, S> : never;
};
type InputValues<Inputs, S> = Inputs extends readonly Input[]
  ? EachValue<Inputs, S>
  : [keyof Inputs] extends [never]
    ? []
    : [inputs: EachValue<Inputs, S>];
type Spread<List> = List extends unknown[] ? List : [];
export type Inputs<Point, S> = Spread<InputValues<Get<Point, "inputs">, S>>;
export type Arguments<Point, S> = [...Subject<Get<Point, "who">, S>, ...Inputs<Point, S>];

export type Candidate<Point, S> = Point extends { among: infer Among extends string }
  ? Among extends "ships"
    ? Ship<S>
    : Part<S, Among>
  : never;

interface Roll<Args extends unknown[]> {
  /** The dice, plus the `plus` inputs, after house rules. */
  readonly roll: (...args: Args) => number;
  /** Of the latest roll, if it is `remembered`. */
  readonly natural: number;
  readonly double: boolean;
}

type Decision<Point, S> = Point extends { kind: "pick" }
  ? {
      /** The best legal candidate, or null if there is none. The dice break ties. */
      readonly pick: (
        ...args: [...Subject<Get<Point, "who">, S>, candidates: readonly Candidate<Point, S>[], ...Inputs<Point, S>]
      ) => Candidate<Point, S> | null;
    }
  : Point extends { kind: "option" }
    ? {
        readonly decide: (...args: Arguments<Point, S>) => number;
        /** Runs the chosen option's procedure, which may be a house rule's. */
        readonly perform: (option: number, ...args: Arguments<Point, S>) => void;
        /** Whether an option is legal, house rules included. */
        readonly allows: (option: number, ...args: Arguments<Point, S>) => boolean;
      }
    : {
        readonly decide: (
          ...args: Arguments<Point, S>
        ) => Point extends { kind: "yesNo" } ? boolean : Point extends { kind: "amount" } ? number : readonly number[];
      };

type Raised = { turnStart: { who: "ship" }; turnEnd: { who: "ship" }; attacked: { who: "pair" } };
type Events<S> = Omit<Raised, keyof Get<S, "events">> & Get<S, "events">;
type ValueType<Point, S> = Resolve<ValueOf<Get<Point, "type"> & Shape>, S>;

/** The handles that rule code calls. Take what a file uses into constants at its top. */
export interface Vocabulary<S extends VocabularySpec> {
  readonly spec: S;
  readonly battle: Battle<S>;
  readonly rules: Readonly<Values<Get<S, "rules">, S>>;
  readonly lists: { readonly [Name in keyof Get<S, "lists">]: Int32Array };
  readonly rolls: { readonly [Name in keyof S["rolls"]]: Roll<Arguments<S["rolls"][Name], S>> };
  readonly values: {
    readonly [Name in keyof Get<S, "values">]: {
      readonly of: (...args: Arguments<Get<S, "values">[Name], S>) => ValueType<Get<S, "values">[Name], S>;
    };
  };
  readonly events: {
    readonly [Name in keyof Events<S>]: { readonly fire: (...args: Arguments<Events<S>[Name], S>) => void };
  };
  readonly decisions: { readonly [Name in keyof Get<S, "decisions">]: Decision<Get<S, "decisions">[Name], S> };
}
