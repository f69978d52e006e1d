// A scenario's own file lies over its includes and sheets, and those over classes and defaults.
import type { ShapeData } from "../../../engine/contract/shapes.ts";
import { parseRange } from "../../../expr/ranges.ts";
import { findWord, fold } from "../../../results/spelling.ts";
import { entriesOf, get, keysOf, type Path, put, type Tree, textOf } from "../yaml/tree.ts";

/** These say how to read a sheet, where they stand beside its name. */
export const SHEET_KEYS = ["from", "sheet", "columns"];

export function pathKey(path: Path): string {
  return path.map((step) => fold(`${step}`)).join("\n");
}

export function startsWith(path: Path, start: Path): boolean {
  return path.length >= start.length && pathKey(path.slice(0, start.length)) === pathKey(start);
}

export function withoutSheets(tree: Tree): Tree {
  if (!(tree instanceof Map)) return tree;
  const namesSheet = /\.\w+$/.test(textOf(tree, "from") ?? "");
  const kept = [...tree].filter(([key]) => !(namesSheet && findWord(key, SHEET_KEYS)));
  return new Map(kept.map(([key, value]) => [key, withoutSheets(value)]));
}

/** Maps merge, and anything else is replaced. A table's row replaces every earlier row that it overlaps. */
export function overlay(under: Tree | undefined, over: Tree | undefined, isTable = false): Tree | undefined {
  if (over === undefined || (over === null && under instanceof Map)) return under;
  if (!(under instanceof Map && over instanceof Map)) return over;
  const ranges = isTable ? keysOf(over).flatMap((key) => parseRange(key) ?? []) : [];
  const isCovered = (key: string): boolean => {
    const row = ranges.length > 0 && get(over, key) === undefined && parseRange(key);
    return row ? ranges.some(({ low, high }) => low <= row.high && row.low <= high) : false;
  };
  const merged = new Map([...under].filter(([key]) => !isCovered(key)));
  const spellings = new Map([...merged.keys()].map((key) => [fold(key), key]));
  for (const [key, value] of over) {
    const known = spellings.get(fold(key)) ?? key;
    merged.set(known, overlay(merged.get(known), value, isTable) ?? null);
  }
  return merged;
}

/** A parameter with its default showing through. In a written record, an optional member left out stays out. */
export function completed(shape: ShapeData, usual: Tree | undefined, written: Tree | undefined): Tree | undefined {
  if (shape.kind !== "record" || !(written instanceof Map)) return overlay(usual, written, true);
  return entriesOf(usual).reduce<Tree>((whole, [key, inner]) => {
    const member = shape.members[key];
    return member === undefined || member.kind === "optional"
      ? whole
      : put(whole, [key], completed(member, inner, get(written, key)));
  }, written);
}
