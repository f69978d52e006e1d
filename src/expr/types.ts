import { fold } from "../results/spelling.ts";

/** Words that stand for the consecutive numbers from `first`. */
export interface WordSet {
  /** What one of them is called in a message: "level", "range". */
  name: string;
  words: readonly string[];
  first: number;
  ordered: boolean;
  /** Whether the first word follows the last, as with the points of the compass. */
  ring?: boolean;
  /** The last words of a ring, if turning skips them. Each lies half a step after the word given with it. */
  between?: Readonly<Record<string, string>>;
  /** The set whose words this one starts with. Those can stand wherever these can. */
  base?: WordSet;
  /** Other spellings, each with the word that it means. */
  aliases?: Readonly<Record<string, string>>;
}

/** An integer with a `scale` may also be written as one of the scale's words. */
export type Type = { kind: "integer"; scale?: WordSet } | { kind: "yesNo" } | { kind: "word"; set: WordSet };

export const INTEGER: Type = { kind: "integer" };
export const YES_NO: Type = { kind: "yesNo" };

const indexes = new WeakMap<WordSet, Map<string, number>>();

export function wordValue(set: WordSet, word: string): number | undefined {
  let index = indexes.get(set);
  if (index === undefined) {
    index = new Map(set.words.map((known, i) => [fold(known), set.first + i]));
    for (const [alias, meant] of Object.entries(set.aliases ?? {})) {
      index.set(fold(alias), set.first + set.words.indexOf(meant));
    }
    indexes.set(set, index);
  }
  return index.get(fold(word));
}

export function wordsOf(type: Type | undefined): WordSet | undefined {
  if (type?.kind === "integer") return type.scale;
  return type?.kind === "word" ? type.set : undefined;
}

export function yesNoValue(word: string): boolean | undefined {
  const folded = fold(word);
  if (folded === "yes" || folded === "true") return true;
  return folded === "no" || folded === "false" ? false : undefined;
}

/** A value as a designer would write it. */
export function showValue(type: Type, value: number | boolean): string {
  if (type.kind === "yesNo") return value ? "yes" : "no";
  const set = wordsOf(type);
  return set?.words[Number(value) - set.first] ?? String(value);
}

export function fits(type: Type, wanted: Type): boolean {
  if (type.kind === "word" && wanted.kind === "word") return type.set === wanted.set || type.set === wanted.set.base;
  return type.kind === wanted.kind;
}

/** If every word of one type is also a word of another: each one's number in the first, and in the second. */
export function renumbering(type: Type, wanted: Type): [from: number, to: number][] | undefined {
  if (type.kind !== "word" || wanted.kind !== "word" || type.set.words.length === 0) return undefined;
  const numbers = type.set.words.map((word, i) => [type.set.first + i, wordValue(wanted.set, word)]);
  return numbers.every(([, to]) => to !== undefined) ? (numbers as [number, number][]) : undefined;
}

export function describeType(type: Type): string {
  if (type.kind === "word") return `${/^[aeiou]/i.test(type.set.name) ? "an" : "a"} ${type.set.name}`;
  return type.kind === "yesNo" ? "yes or no" : "a number";
}
