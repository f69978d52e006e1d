// Looks into JavaScript's objects without running any of their code.
import { type Access, TYPED_ARRAYS } from "../code/instructions.ts";

export type Key = string | symbol;

/** Stands for every element of an array. */
export const ELEMENTS: Key = Symbol("the elements of an array");
/** Reads as true for an array such as `new Array(3)`, whose missing elements some methods skip. */
export const HAS_HOLES: Key = Symbol("holes");
/** Reads as true for a typed array of which only the start is copied. */
export const IS_CUT_SHORT: Key = Symbol("cut short");
/** Stands for every element of a typed array. */
export const CONTENTS: Key = Symbol("contents");
/** Is stored by code that changes an array's length. */
export const RESIZED: Key = Symbol("resized");

/** How an object is laid out. A typed array's form is the way to reach its elements. */
export type Form = "object" | "array" | "mixed" | Access;

/** What a property holds if it has a getter. */
export class Getter {
  readonly read: unknown;

  constructor(read: unknown) {
    this.read = read;
  }
}

export function formOf(thing: unknown): Form {
  if (Array.isArray(thing)) return "array";
  if (!ArrayBuffer.isView(thing) || Object.hasOwn(thing, "length")) return "object";
  const prototype = Object.getPrototypeOf(thing);
  const isOfThatClass = prototype?.constructor?.prototype === prototype;
  return (isOfThatClass && TYPED_ARRAYS.get(prototype.constructor)) || "object";
}

/** The property, whether it is the object's own or is inherited. */
export function descriptorOf(thing: unknown, key: Key | number): PropertyDescriptor | undefined {
  for (let owner = Object(thing); owner !== null; owner = Object.getPrototypeOf(owner)) {
    const found = Object.getOwnPropertyDescriptor(owner, key);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Whether JavaScript lets a store there go through. */
export function isWritable(thing: unknown, key: Key | number): boolean {
  if (key === ELEMENTS)
    return indexesOf(thing).every((index) => isWritable(thing, index)) && Object.isExtensible(thing);
  const found = descriptorOf(thing, key);
  if (found !== undefined && !found.writable) return false;
  return Object.isExtensible(thing) || (typeof thing !== "string" && Object.hasOwn(thing as object, key));
}

/** Of a plain array. Anything else has none. */
export function indexesOf(thing: unknown): number[] {
  const indexes: number[] = [];
  if (Array.isArray(thing)) for (let index = 0; index < thing.length; index++) indexes.push(index);
  return indexes;
}
