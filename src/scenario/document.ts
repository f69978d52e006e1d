// A scenario as it was written: a tree in which every key and value knows its place. Trees are never changed.
import { parseRange, type Range, sortRanges } from "../expr/ranges.ts";
import type { Position } from "../results/problems.ts";
import { fold } from "../results/spelling.ts";

export interface Scalar {
  kind: "scalar";
  /** Numbers and words are kept as text, and read by what they meet. Null if nothing was written. */
  text: string | null;
  at: Position;
  /** How far the text starts from `at`, if it stands on one line just as it reads. */
  indent?: number;
  /** Whether it comes from a sheet, whose program may have reformatted it. */
  isCell?: boolean;
  /** What the sheet calls that cell, such as `B3`. */
  cellName?: string;
}

export interface List {
  kind: "list";
  items: readonly Node[];
  at: Position;
}

export interface Entry {
  key: string;
  at: Position;
  value: Node;
  /** The map, such as an included file's, that this was laid over without replacing anything. */
  addedTo?: Mapping;
  /** The heading of the sheet's column that this comes from, which `columns` may have mapped to another key. */
  heading?: string;
}

export interface Mapping {
  kind: "map";
  /** In written order, by the folded key. */
  entries: ReadonlyMap<string, Entry>;
  at: Position;
}

export type Node = Scalar | List | Mapping;

export function scalar(text: string | null, at: Position): Scalar {
  return { kind: "scalar", text, at };
}

export function mapping(entries: readonly Entry[], at: Position): Mapping {
  return { kind: "map", entries: new Map(entries.map((entry) => [fold(entry.key), entry])), at };
}

export function isBlank(node: Node | undefined): boolean {
  return node === undefined || (node.kind === "scalar" && node.text === null);
}

export function entriesOf(node: Node | undefined): Entry[] {
  return node?.kind === "map" ? [...node.entries.values()] : [];
}

export function keysOf(node: Node | undefined): string[] {
  return entriesOf(node).map(({ key }) => key);
}

export function child(node: Node | undefined, ...keys: string[]): Node | undefined {
  let found = node;
  for (const key of keys) found = found?.kind === "map" ? found.entries.get(fold(key))?.value : undefined;
  return found;
}

export function textOf(node: Node | undefined): string | undefined {
  return node?.kind === "scalar" ? (node.text ?? undefined) : undefined;
}

/** A key that is already there keeps its place and its spelling. */
export function withEntry(map: Mapping, entry: Entry): Mapping {
  const old = map.entries.get(fold(entry.key));
  return {
    ...map,
    entries: new Map(map.entries).set(
      fold(entry.key),
      old ? { ...old, value: entry.value } : { ...entry, addedTo: map },
    ),
  };
}

export function without(map: Mapping, key: string): Mapping {
  return mapping(
    entriesOf(map).filter((entry) => fold(entry.key) !== fold(key)),
    map.at,
  );
}

/** Plain data as a tree, all of it at one place. */
export function fromData(data: unknown, at: Position): Node {
  if (Array.isArray(data)) return { kind: "list", items: data.map((item) => fromData(item, at)), at };
  if (data === null || data === undefined) return scalar(null, at);
  if (typeof data !== "object") return scalar(String(data), at);
  const written = Object.entries(data).filter(([, value]) => value !== undefined);
  return mapping(
    written.map(([key, value]) => ({ key, at, value: fromData(value, at) })),
    at,
  );
}

/** Tells by bisection whether a range meets any of these, since both tables may be long sheets. */
function overlapTest(ranges: readonly Range[]): (range: Range) => boolean {
  let furthest = Number.NEGATIVE_INFINITY;
  const reaches = sortRanges(ranges).map(({ low, high }) => {
    furthest = Math.max(furthest, high);
    return { low, high: furthest };
  });
  return ({ low, high }) => {
    let [from, to] = [0, reaches.length];
    while (from < to) {
      const middle = (from + to) >> 1;
      if ((reaches[middle] as Range).low <= high) from = middle + 1;
      else to = middle;
    }
    return from > 0 && (reaches[from - 1] as Range).high >= low;
  };
}

/** The keys under which tables are written. Elsewhere, a key such as `1-3` is only a name. */
const HOLDS_TABLES = /(^|\.)(tables|rules)(\.|$)/;

/** Maps merge, and anything else is replaced. A table's row replaces every earlier row that it overlaps. */
export function merge(earlier: Node | undefined, later: Node, inTable = false): Node {
  if (earlier?.kind === "map" && isBlank(later) && later.kind === "scalar" && later.indent === undefined)
    return earlier;
  if (earlier?.kind !== "map" || later.kind !== "map") return later;
  // Ships may have tables too, which are known by their dots or their plain numbers.
  const rangeOf = (key: string): Range | undefined =>
    inTable || /\.\.|…|^[-−–+]?\d+$/.test(key) ? parseRange(key) : undefined;
  const ranges = keysOf(later).flatMap((key) => (earlier.entries.has(fold(key)) ? [] : (rangeOf(key) ?? [])));
  const overlaps = overlapTest(ranges);
  const isOverlapped = ({ key }: Entry): boolean => {
    const range = later.entries.has(fold(key)) ? undefined : rangeOf(key);
    return range !== undefined && overlaps(range);
  };
  const entries = new Map([...earlier.entries].filter(([, entry]) => !isOverlapped(entry)));
  for (const [key, entry] of later.entries) {
    const old = entries.get(key);
    const addedTo = entry.addedTo ?? (old === undefined ? earlier : old.addedTo);
    entries.set(key, { ...entry, value: merge(old?.value, entry.value, inTable || HOLDS_TABLES.test(key)), addedTo });
  }
  return { kind: "map", entries, at: later.at };
}
