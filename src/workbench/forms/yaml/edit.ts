// Edits YAML or JSON text at a path. Comments, order, spelling, style and anchors survive. Each result is read back, and
// one that doesn't hold what was meant is refused with `CannotEdit`.
import { isAlias, isCollection, isMap } from "yaml";
import { findWord, fold, quote } from "../../../results/spelling.ts";
import { CannotEdit, type Collection, lineOf, parse, readAt, type Spot, spotsAlong, valueAt } from "./parse.ts";
import { addEntry, openAlias, removeEntry, replaceKey, replaceValue, swapItems } from "./splice.ts";
import { type Branches, get, isEmpty, keysOf, type Path, put, same, type Tree, withKey } from "./tree.ts";

function refuse(text: string, path: Path, message: string): never {
  throw new CannotEdit(message, lineOf(text, path));
}

/** A blank can't be written everywhere, so `null` may stand for one. */
function holds(found: Tree | undefined, meant: Tree | undefined): boolean {
  if (meant === null) return found === null || found === "";
  if (Array.isArray(meant))
    return Array.isArray(found) && found.length === meant.length && meant.every((item, i) => holds(found[i], item));
  if (!(meant instanceof Map)) return found === meant;
  return (
    found instanceof Map && found.size === meant.size && [...meant].every(([key, one]) => holds(get(found, key), one))
  );
}

/** `edit` must leave `meant` at `path`, and change nothing else but what aliases repeat. */
function checked(text: string, path: Path, meant: Tree, edit: () => string): string {
  const { tree, repeated } = parse(text);
  const edited = edit();
  let cause = "The forms can't change the YAML as it is written here.";
  try {
    const [scope, whole] = repeated.size > 0 ? [path, meant] : [[], put(tree, path, meant)];
    if (holds(readAt(edited, scope), whole)) return edited;
  } catch (error) {
    if (!(error instanceof CannotEdit)) throw error;
    if (/alias/.test(error.message)) cause = "An alias further down repeats this, so it can't be taken away.";
    if (/too long/.test(error.message)) cause = error.message;
  }
  return refuse(text, path, cause);
}

function rewriteMap(text: string, path: Path, old: Branches, value: Branches): string {
  const gone = keysOf(old).filter((key) => get(value, key) === undefined);
  const added = keysOf(value).filter((key) => get(old, key) === undefined);
  let edited = text;
  // A new key in the place of an old one is a change of name.
  for (const key of added) {
    const namesake = gone.indexOf(keysOf(old)[keysOf(value).indexOf(key)] ?? "");
    if (namesake >= 0) edited = rename(edited, [...path, ...gone.splice(namesake, 1)], key);
  }
  for (const [key, inner] of value) edited = set(edited, [...path, key], inner);
  return gone.reduce((so, key) => remove(so, [...path, key]), edited);
}

function rewriteList(text: string, path: Path, list: Collection, old: Tree[], value: Tree[]): string {
  const first = old.findIndex((item, i) => !same(item, value[i]));
  if (first >= 0 && same(old.toSpliced(first, 1), value)) return remove(text, [...path, first]);
  if (first >= 0 && same(old.toSpliced(first, 2, ...old.slice(first, first + 2).reverse()), value))
    return swapItems(text, { parent: list, index: first });
  const edited = value.reduce<string>((so, item, i) => set(so, [...path, i], item), text);
  return old.slice(value.length).reduce<string>((so) => remove(so, [...path, value.length]), edited);
}

function write(text: string, path: Path, value: Tree): string {
  const spots = spotsAlong(text, path);
  const spot = spots.at(-1);
  const [reached, rest] = [path.slice(0, spots.length), path.slice(spots.length)];
  const node = spot ? valueAt(spot) : parse(text).root;
  const old = readAt(text, reached);
  const whole = put(old, rest, value);
  const [step] = rest;
  if (step !== undefined && !isEmpty(old) && !(typeof step === "string" ? old instanceof Map : Array.isArray(old)))
    refuse(text, path, `The forms expect ${typeof step === "string" ? "a map" : "a list"} at ${reached.join(".")}.`);
  if (
    isAlias(node) &&
    old instanceof Map &&
    keysOf(old).every((key) => get(whole, key) !== undefined) &&
    whole instanceof Map
  )
    return write(openAlias(text, node), path, value);
  if (isCollection(node) && node.items.length > 0) {
    if (step !== undefined)
      return addEntry(text, node, isMap(node) ? `${step}` : undefined, get(whole, step) ?? null, spot === undefined);
    if (old instanceof Map && value instanceof Map && value.size > 0) return rewriteMap(text, path, old, value);
    if (Array.isArray(old) && Array.isArray(value) && value.length > 0)
      return rewriteList(text, path, node, old, value);
  }
  if (spot === undefined) return refuse(text, path, "The file holds no scenario.");
  return replaceValue(text, spot, whole);
}

/** Writes a value, and any maps that lead to it. Of a map or a list that is there, only what differs is rewritten. */
export function set(text: string, path: Path, value: Tree): string {
  return same(readAt(text, path), value) ? text : checked(text, path, value, () => write(text, path, value));
}

export function append(text: string, path: Path, item: Tree): string {
  const old = readAt(text, path);
  return set(text, [...path, Array.isArray(old) ? old.length : 0], item);
}

function writtenSpot(text: string, path: Path): Spot {
  return (
    spotsAlong(text, path)[path.length - 1] ??
    refuse(text, path, `${quote(`${path.at(-1)}`)} is repeated from elsewhere in the file, by an alias.`)
  );
}

/** A map or a list that loses its last entry is left empty. */
export function remove(text: string, path: Path): string {
  if (readAt(text, path) === undefined) return text;
  const spot = writtenSpot(text, path);
  const [outer, step] = [path.slice(0, -1), path.slice(-1)];
  const rest = put(readAt(text, outer), step, undefined);
  if (spot.parent.items.length === 1) return set(text, outer, rest);
  const edited = removeEntry(text, spot);
  // What a "<<" brings may show through.
  const isMerged = isMap(spot.parent) && spot.parent.has("<<");
  return checked(text, outer, isMerged ? put(rest, step, mergedValue(edited, path)) : rest, () => edited);
}

function mergedValue(text: string, path: Path): Tree | undefined {
  try {
    return readAt(text, path);
  } catch {
    // The check that follows says what is wrong.
    return undefined;
  }
}

export function rename(text: string, path: Path, name: string): string {
  const [outer, old] = [path.slice(0, -1), `${path.at(-1)}`];
  const map = readAt(text, outer);
  if (fold(name) !== fold(old) && findWord(name, keysOf(map)))
    refuse(text, [...outer, name], `${quote(name)} is taken.`);
  return checked(text, outer, withKey(map, old, name), () => replaceKey(text, writtenSpot(text, path), name));
}
