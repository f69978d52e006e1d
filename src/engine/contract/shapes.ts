import { type Type, type WordSet, YES_NO } from "../../expr/types.ts";
import { LIMITS } from "../../results/limits.ts";

/** What a field may hold. Checking, loading, the JSON Schema and the reference docs each read this one description. */
export type ShapeData =
  | { kind: "integer"; min: number; max: number; scale?: WordSet }
  | { kind: "word"; set: WordSet; about?: Readonly<Record<string, string>> }
  | { kind: "yesNo" | "text" | "dice" | "ship" | "side" }
  | { kind: "part"; list: string }
  | { kind: "optional"; of: ShapeData }
  | { kind: "list"; of: ShapeData; min: number; max: number }
  | { kind: "table"; of: ShapeData }
  | { kind: "byWord"; set: WordSet; of: ShapeData }
  | { kind: "record" | "either"; members: Readonly<Record<string, ShapeData>> };

declare const held: unique symbol;

/** `Value` is what rule code sees. */
export interface Shape<Value = unknown> {
  readonly shape: ShapeData;
  readonly [held]?: { value: Value };
}

export type ValueOf<S> = S extends Shape<infer Value> ? Value : never;

/** A shape that is also its own constants: `Range.cannon` is a number. */
export type Words<Word extends string = string> = Shape<number> & { readonly [W in Word]: number };

/** Dice that the scenario chose. Give them to a roll that has a `givenDice()` input. */
export interface Dice {
  readonly text: string;
  readonly roll: (stream: number) => number;
}

export interface LookUp<Cell> {
  at(key: number): Cell;
}

export interface Reference<To extends string> {
  readonly refersTo: To;
}

interface Bounds {
  min?: number;
  max?: number;
}

export function integer({ min = -LIMITS.wholeNumber, max = LIMITS.wholeNumber }: Bounds = {}): Shape<number> {
  return { shape: { kind: "integer", min, max } };
}

export function yesNo(): Shape<boolean> {
  return { shape: { kind: "yesNo" } };
}

export function dice(): Shape<Dice> {
  return { shape: { kind: "dice" } };
}

/** All `Words` inherit from this, so that strict battles can see a read of a word that isn't there. */
export const WORDS_PROTOTYPE: object = {};

function withConstants<Word extends string>(shape: ShapeData, set: WordSet): Words<Word> {
  if (set.words.includes("shape")) throw new TypeError(`"shape" can't be one of the words of ${set.name}.`);
  const constants = Object.fromEntries(set.words.map((word, i) => [word, set.first + i]));
  return Object.freeze({ __proto__: WORDS_PROTOTYPE, shape, ...constants }) as unknown as Words<Word>;
}

/** Words numbered from 0. Give them as a list, or each with its line of description. Words in a `ring` turn with `+=`. */
export function words<const Word extends string>(
  name: string,
  list: readonly Word[] | Readonly<Record<Word, string>>,
  {
    ordered = false,
    ring,
    aliases,
  }: { ordered?: boolean; ring?: boolean; aliases?: Record<string, NoInfer<Word>> } = {},
): Words<Word> {
  const about = Array.isArray(list) ? undefined : (list as Record<string, string>);
  const set: WordSet = {
    name,
    words: about ? Object.keys(about) : (list as string[]),
    first: 0,
    ordered,
    ring,
    aliases,
  };
  return withConstants({ kind: "word", set, about }, set);
}

/** Numbers that have names, counted from `first`. They may be written either way, and do arithmetic. */
export function scale<const Word extends string>(
  name: string,
  list: readonly Word[],
  { first, min = first, max = first + list.length - 1 }: Bounds & { first: number },
): Words<Word> {
  const set: WordSet = { name, words: list, first, ordered: true };
  return withConstants({ kind: "integer", min, max, scale: set }, set);
}

/** The same numbers, with other bounds. */
export function within({ shape }: Shape<number>, bounds: Bounds): Shape<number> {
  if (shape.kind !== "integer") throw new TypeError("Only an integer or a scale has bounds.");
  return { shape: { ...shape, ...bounds } };
}

/** Left out, or written `none`, it is null. */
export function optional<Value>({ shape }: Shape<Value>): Shape<Value | null> {
  return { shape: { kind: "optional", of: shape } };
}

export function list<Item>({ shape }: Shape<Item>, { min = 0, max = 1000 }: Bounds = {}): Shape<readonly Item[]> {
  return { shape: { kind: "list", of: shape, min, max } };
}

/** Rows keyed by ranges, such as `{ ..9: miss, 10..11: r }`. */
export function table<Cell>({ shape }: Shape<Cell>): Shape<LookUp<Cell>> {
  return { shape: { kind: "table", of: shape } };
}

/** A map from each word to a value. Rule code sees an array, indexed from the first word. */
export function byWord<Item>(keys: Shape<number>, { shape }: Shape<Item>): Shape<readonly Item[]> {
  return { shape: { kind: "byWord", set: wordSetOf(keys), of: shape } };
}

type Members = Record<string, Shape>;
const unwrap = (members: Members): Record<string, ShapeData> =>
  Object.fromEntries(Object.entries(members).map(([name, { shape }]) => [name, shape]));

export function record<M extends Members>(members: M): Shape<{ readonly [Name in keyof M]: ValueOf<M[Name]> }> {
  return { shape: { kind: "record", members: unwrap(members) } };
}

/** The first of these forms that fits. Rule code sees its name as `form`, and its value under that name. */
export function either<M extends Members>(
  members: M,
): Shape<{ [Name in keyof M]: { readonly form: Name } & { readonly [Own in Name]: ValueOf<M[Name]> } }[keyof M]> {
  return { shape: { kind: "either", members: unwrap(members) } };
}

/** For state, facts and inputs: a scenario can't write one. */
export function aShip(): Shape<Reference<"ship">> {
  return { shape: { kind: "ship" } };
}

export function aSide(): Shape<Reference<"side">> {
  return { shape: { kind: "side" } };
}

/** One member of a ship's list of parts, such as `aPart("heroes")`. */
export function aPart<const List extends string>(listName: List): Shape<Reference<List>> {
  return { shape: { kind: "part", list: listName } };
}

export function wordSetOf({ shape }: Shape): WordSet {
  const set = shape.kind === "word" ? shape.set : shape.kind === "integer" ? shape.scale : undefined;
  if (set === undefined) throw new TypeError("Expected words or a scale.");
  return set;
}

/** The word for a number, for narration. */
export function wordFor(shape: Shape<number>, value: number): string {
  const set = wordSetOf(shape);
  return set.words[value - set.first] ?? String(value);
}

/** The type that expressions see, if the shape is a single value. */
export function typeOf(shape: ShapeData): Type | undefined {
  if (shape.kind === "integer") return { kind: "integer", scale: shape.scale };
  if (shape.kind === "word") return { kind: "word", set: shape.set };
  return shape.kind === "yesNo" ? YES_NO : undefined;
}

export function shapesWithin(shape: ShapeData): ShapeData[] {
  const inner = "of" in shape ? [shape.of] : "members" in shape ? Object.values(shape.members) : [];
  return [shape, ...inner.flatMap(shapesWithin)];
}
