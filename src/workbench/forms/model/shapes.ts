// How written values meet the shapes of a game's vocabulary.
import type { ShapeData } from "../../../engine/contract/shapes.ts";
import { type WordSet, wordValue } from "../../../expr/types.ts";
import { itemsOf, type Tree } from "../yaml/tree.ts";

export function oneOf(words: readonly string[]): ShapeData {
  return { kind: "word", set: { name: "", words, first: 0, ordered: false } };
}

export function membersOf(shape: ShapeData): [string, ShapeData][] {
  if (shape.kind === "byWord") return shape.set.words.map((word) => [word, shape.of]);
  return "members" in shape ? Object.entries(shape.members) : [];
}

function wordSetIn(shape: ShapeData): WordSet | undefined {
  return shape.kind === "word" ? shape.set : shape.kind === "integer" ? shape.scale : undefined;
}

/** The words that a menu offers. A scale may run on past its words, at either end. */
export function wordsIn(shape: ShapeData): readonly string[] {
  const set = wordSetIn(shape);
  if (set === undefined || shape.kind !== "integer") return set?.words ?? [];
  return set.words.filter((_, i) => set.first + i >= shape.min && set.first + i <= shape.max);
}

/** The word that a number or another spelling stands for. */
export function wordFor(shape: ShapeData, text: string): string | undefined {
  const set = wordSetIn(shape);
  const number = set && (wordValue(set, text) ?? (shape.kind === "integer" && text !== "" ? Number(text) : undefined));
  return set && number !== undefined ? set.words[number - set.first] : undefined;
}

export function isSingle(shape: ShapeData): boolean {
  return shape.kind === "optional" ? isSingle(shape.of) : !("of" in shape || "members" in shape);
}

export function isNone(value: Tree | undefined): boolean {
  return !value || (typeof value === "string" && /^none$/i.test(value));
}

/** A sheet's cell holds a list as "5, 3". */
export function listIn(value: Tree | undefined): Tree[] {
  return typeof value === "string" ? value.split(/[,;]/).flatMap((item) => item.trim() || []) : itemsOf(value);
}

/** Something to start from. */
export function sampleOf(shape: ShapeData): Tree {
  switch (shape.kind) {
    case "integer": {
      const number = `${Math.max(shape.min, Math.min(shape.max, 1))}`;
      return wordFor(shape, number) ?? number;
    }
    case "word":
      return shape.set.words[0] ?? "none";
    case "optional":
      return sampleOf(shape.of);
    case "list":
      return Array.from({ length: shape.min }, () => sampleOf(shape.of));
    case "table":
      return new Map([["1", sampleOf(shape.of)]]);
    case "either":
      return sampleOf(membersOf(shape)[0]?.[1] ?? { kind: "text" });
    case "record":
    case "byWord":
      return new Map(membersOf(shape).flatMap(([key, of]) => (of.kind === "optional" ? [] : [[key, sampleOf(of)]])));
    default:
      return shape.kind === "yesNo" ? "no" : shape.kind === "dice" ? "d6" : "none";
  }
}

/** Which member of an `either` a value is written as. */
export function formOf(shape: ShapeData, value: Tree | undefined): [string, ShapeData] | undefined {
  const forms = membersOf(shape);
  const find = (fits: (form: ShapeData) => boolean): [string, ShapeData] | undefined =>
    forms.find(([, form]) => fits(form));
  if (typeof value !== "string")
    return find((form) => !isSingle(form) && (form.kind === "list") === Array.isArray(value));
  return (
    find((form) => wordFor(form, value) !== undefined) ??
    find(({ kind }) => kind === "integer" && /^-?\d+$|^params\./.test(value)) ??
    find(({ kind }) => kind === "dice" || kind === "text") ??
    find(isSingle)
  );
}
