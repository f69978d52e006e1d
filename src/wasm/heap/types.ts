// What is known of a value before any battle is fought: the kinds that it may be, and perhaps the value itself.
import type { Code } from "../code/code.ts";
import type { Width } from "../code/instructions.ts";
import { ANY_INT32, isWithin, MODEST, type Range, SAFE } from "../code/ranges.ts";
import type { Group } from "./group.ts";

export const Kind = {
  null: 1,
  undefined: 2,
  boolean: 4,
  /** A whole number of 32 bits. */
  integer: 8,
  /** A whole number that may need more, but is in the `SAFE` range. */
  wide: 16,
  fraction: 32,
  /** An object, a function or a text, held as its address. */
  reference: 64,
  /** Anything else, such as a symbol or a getter. It can be used only while it is a constant. */
  other: 128,
  /** An object that the code makes, such as `{ crew: 2 }`. It never reaches memory: each field is a local variable. */
  record: 256,
  /** An array that the code makes, such as `[a, b]`. It is held as a record is. */
  tuple: 512,
  /** What code with no translation gives, while the translator is only looking for more such code. */
  unknown: 1024,
} as const;

export const NULLISH: number = Kind.null | Kind.undefined;
export const NUMBER: number = Kind.integer | Kind.wide | Kind.fraction;

export const LITERAL: number = Kind.record | Kind.tuple;

export interface Type {
  kinds: number;
  /** The objects that it may refer to. */
  group?: Group | undefined;
  isConstant?: boolean;
  value?: unknown;
  /** Of the numbers that it may be, unless it is a constant. */
  range?: Range | undefined;
  /** Of a record or a tuple. */
  fields?: Fields | undefined;
}

/** The type of each field, and the code that reads it. */
export type Fields = ReadonlyMap<string, { code: Code; type: Type }>;

/** The same record or tuple, with other types for its fields. Any other type is returned as it is. */
export function mapFields(type: Type, change: (field: Type, key: string) => Type): Type {
  if (type.fields === undefined) return type;
  const changed = [...type.fields].map(([key, field]) => [key, { ...field, type: change(field.type, key) }] as const);
  return { ...type, fields: new Map(changed) };
}

export const NEVER: Type = { kinds: 0 };
export const BOOLEAN: Type = { kinds: Kind.boolean };
export const INTEGER: Type = { kinds: Kind.integer };
/** No array that fits in memory is longer. */
export const INDEX: Type = { kinds: Kind.integer, range: [0, 2 ** 31 - 2] };
export const WIDE: Type = { kinds: Kind.wide };
export const FRACTION: Type = { kinds: Kind.fraction };

/** The two words that stand for null and undefined. No number that could be taken for them is kept beside them. */
export const NULL_WORD: number = 1 - 2 ** 31;
export const UNDEFINED_WORD: number = NULL_WORD + 1;

export function kindOf(value: unknown): number {
  if (value === null) return Kind.null;
  if (value === undefined) return Kind.undefined;
  if (typeof value === "boolean") return Kind.boolean;
  if (typeof value === "number") {
    if (value === (value | 0) && value !== NULL_WORD && value !== UNDEFINED_WORD) return Kind.integer;
    return Number.isSafeInteger(value) ? Kind.wide : Kind.fraction;
  }
  // Every reference is taken to be truthy.
  return value === "" || typeof value === "bigint" || typeof value === "symbol" ? Kind.other : Kind.reference;
}

/** Whether its values can be told apart in a register. */
export function isUsable({ kinds }: Type): boolean {
  const present = kinds & ~NULLISH;
  if (present & (Kind.reference | LITERAL))
    return present === Kind.reference || present === Kind.record || present === Kind.tuple;
  return kinds !== 0 && !(kinds & (Kind.other | Kind.unknown));
}

export function widthOf({ kinds }: Type): Width {
  return kinds & Kind.fraction ? "f64" : kinds & Kind.wide ? "i64" : "i32";
}

export function rangeOf({ kinds, isConstant, value, range }: Type): Range | undefined {
  if (isConstant)
    return kinds & (NUMBER | Kind.boolean) && Number.isFinite(+(value as number))
      ? [Number(value), Number(value)]
      : undefined;
  return kinds === Kind.boolean ? [0, 1] : range;
}

/** Of a whole number, whatever its width. */
export function boundsOf(type: Type): Range {
  if (type.isConstant) return [Number(type.value), Number(type.value)];
  return rangeOf(type) ?? (type.kinds & Kind.wide ? SAFE : ANY_INT32);
}

/** The range of a wide type that holds them all. There are just two, so that calls share a version. */
export function wideHull(...types: Type[]): Range | undefined {
  return types.every((type) => isWithin(boundsOf(type), MODEST)) ? MODEST : undefined;
}

/** The type without all that is known of its number or boolean. */
export function loosened(type: Type): Type {
  return type.kinds & (NUMBER | Kind.boolean) ? { kinds: type.kinds, group: type.group } : mapFields(type, loosened);
}

/** The kinds that fit in one word, as memory and anything that may be null must. */
export function inOneWord(kinds: number): number {
  return kinds & NUMBER ? (kinds & ~NUMBER) | Kind.integer : kinds;
}
