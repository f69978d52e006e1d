// A function is translated afresh for each list of types and constants that it is given. Each of those is a version.
import type { Node } from "acorn";
import { isWithin, type Range } from "../code/ranges.ts";
import { Kind, mapFields, type Type, wideHull } from "../heap/types.ts";

/** What has been learnt of a version, which is kept from pass to pass. */
export interface Version {
  returns: Type;
  variableTypes: Map<Node, Type>;
}

const ids = new WeakMap<object, number>();
const symbols: symbol[] = [];
let made = 0;

function idOf(thing: unknown): string {
  if (typeof thing === "string") return JSON.stringify(thing);
  if (typeof thing === "symbol" && !symbols.includes(thing)) symbols.push(thing);
  if (typeof thing === "symbol") return `@${symbols.indexOf(thing)}`;
  if (typeof thing === "bigint") return `${thing}n`;
  if (Object(thing) !== thing) return Object.is(thing, -0) ? "-0" : String(thing);
  if (!ids.has(thing as object)) ids.set(thing as object, made++);
  return `#${ids.get(thing as object)}`;
}

function keyOf({ isConstant, value, kinds, group, range, fields }: Type): string {
  if (fields) return `${kinds}{${[...fields].map(([key, { type }]) => `${idOf(key)}=${keyOf(type)}`)}}`;
  return isConstant ? idOf(value) : `${kinds}:${group?.current.id}:${range}`;
}

/** The only ranges that a 32-bit parameter has, so that calls share a version. */
const PARAMETER_RANGES: readonly Range[] = [
  [0, 1023],
  [-128, 127],
  [-(2 ** 23), 2 ** 23 - 1],
  [-(2 ** 25), 2 ** 25 - 1],
];

export function rounded(type: Type): Type {
  const { kinds, range } = type;
  if (range === undefined) return mapFields(type, rounded);
  if (kinds & Kind.fraction) return { kinds };
  return { kinds, range: kinds & Kind.wide ? wideHull(type) : PARAMETER_RANGES.find((one) => isWithin(range, one)) };
}

export const versionKey = (callee: object, types: readonly Type[]): string =>
  [idOf(callee), ...types.map(keyOf)].join();
