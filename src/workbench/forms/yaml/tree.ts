// What a file holds, as plain data. Keys are matched whatever their letter case, as the loader matches them.
import { findWord } from "../../../results/spelling.ts";

/** Numbers and words are text. Null is a blank, and "" is a written `null`. */
export type Tree = string | null | Tree[] | Branches;
export type Branches = Map<string, Tree>;
export type Path = readonly (string | number)[];

export function get(tree: Tree | undefined, ...path: Path): Tree | undefined {
  let found = tree;
  for (const step of path) {
    if (typeof step === "number") found = Array.isArray(found) ? found[step] : undefined;
    else found = found instanceof Map ? found.get(keyIn(found, step)) : undefined;
  }
  return found;
}

/** The key as the map spells it, if it has it. */
function keyIn(map: Branches, key: string): string {
  return map.has(key) ? key : (findWord(key, map.keys()) ?? key);
}

export function textOf(tree: Tree | undefined, ...path: Path): string | undefined {
  const found = get(tree, ...path);
  return typeof found === "string" && found !== "" ? found : undefined;
}

export function entriesOf(tree: Tree | undefined): [string, Tree][] {
  return tree instanceof Map ? [...tree] : [];
}

export function keysOf(tree: Tree | undefined): string[] {
  return tree instanceof Map ? [...tree.keys()] : [];
}

/** A lone value stands for a list of one. */
export function itemsOf(tree: Tree | undefined): Tree[] {
  return Array.isArray(tree) ? tree : tree ? [tree] : [];
}

export function mapOf(members: Readonly<Record<string, Tree | undefined>>): Branches {
  return new Map(Object.entries(members).filter((entry): entry is [string, Tree] => entry[1] !== undefined));
}

export function isEmpty(tree: Tree | undefined): boolean {
  return tree instanceof Map ? tree.size === 0 : !tree?.length;
}

/** A copy with another value at a path, or with none. */
export function put(tree: Tree | undefined, [step, ...rest]: Path, value: Tree | undefined): Tree {
  if (step === undefined) return value ?? null;
  const inner = rest.length === 0 ? value : put(get(tree, step), rest, value);
  if (typeof step === "number")
    return (Array.isArray(tree) ? tree : []).toSpliced(step, 1, ...(inner === undefined ? [] : [inner]));
  const map = new Map(entriesOf(tree));
  if (inner === undefined) map.delete(keyIn(map, step));
  else map.set(keyIn(map, step), inner);
  return map;
}

/** A copy in which one key is spelt otherwise, and keeps its place. */
export function withKey(tree: Tree | undefined, from: string, to: string): Branches {
  const old = findWord(from, keysOf(tree));
  return new Map(entriesOf(tree).map(([key, value]) => [key === old ? to : key, value]));
}

/** The order of a map's keys doesn't count. */
export function same(a: Tree | undefined, b: Tree | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!(a instanceof Map && b instanceof Map)) return false;
  return a.size === b.size && [...a].every(([key, value]) => same(value, get(b, key)));
}

/** Text as the loader would read it back. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00a0\u202f]/g, " ")
    .trim()
    .normalize("NFC");
}

export function toTree(data: unknown): Tree {
  if (data === null || data === undefined) return null;
  if (typeof data === "boolean") return data ? "yes" : "no";
  if (Array.isArray(data)) return data.map(toTree);
  if (typeof data !== "object") return String(data);
  return new Map(Object.entries(data).map(([key, value]) => [key, toTree(value)]));
}
