// The changes to a fleet that take more than one edit.
import { findWord, fold, quote } from "../../../results/spelling.ts";
import { CannotEdit } from "../yaml/parse.ts";
import { entriesOf, get, keysOf, mapOf, type Path, put, type Tree, textOf } from "../yaml/tree.ts";
import type { Draft } from "./draft.ts";
import { type Renaming, renameMentions } from "./mentions.ts";
import type { Pen } from "./pen.ts";

export function shipPath(side: string, ship: string): Path {
  return ["sides", side, "ships", ship];
}

/** Sides and ships share one stock of names. */
export function fleetNames(draft: Draft): string[] {
  return entriesOf(draft.at("sides")).flatMap(([side, tree]) => [side, ...keysOf(get(tree, "ships"))]);
}

export function freeName(wanted: string, taken: readonly string[], joiner = " "): string {
  const stem = wanted.replace(new RegExp(`${joiner}\\d+$`), "");
  let name = wanted;
  for (let number = 2; findWord(name, taken); number++) name = `${stem}${joiner}${number}`;
  return name;
}

export function requireName(name: string, taken: readonly string[], old = ""): void {
  if (name === "") throw new CannotEdit("A name can't be empty.");
  if (name.includes(".")) throw new CannotEdit(`A name can't have a dot in it, as ${quote(name)} has.`);
  if (fold(name) !== fold(old) && findWord(name, [...taken, "<<"]))
    throw new CannotEdit(`The name ${quote(name)} is taken.`);
}

export function renameEverywhere(pen: Pen, kind: Renaming["kind"], path: Path, to: string): void {
  const { draft } = pen;
  const from = `${path.at(-1)}`;
  requireName(
    to,
    kind === "sides" || kind === "ships"
      ? fleetNames(draft)
      : kind === "houseRules"
        ? keysOf(draft.at(kind))
        : draft.names(kind),
    from,
  );
  pen.rename(path, to);
  pen.rewrite((text) => renameMentions(text, { kind, from, to }));
}

/** Gives the new ship's name. */
export function addShip(pen: Pen, side: string, className: string | undefined): string {
  const wanted = (className ?? "ship").replace(/[-.]/g, " ").replace(/^./, (first) => first.toUpperCase());
  const name = freeName(wanted, fleetNames(pen.draft));
  pen.set(shipPath(side, name), mapOf({ class: className }));
  return name;
}

/** The names of all the parts in one list, on every ship. No two may be alike. */
export function partNames(draft: Draft, list: string): string[] {
  const ships = entriesOf(draft.at("sides")).flatMap(([, side]) => entriesOf(get(side, "ships")));
  return ships.flatMap(([, ship]) => {
    const parts = get(ship, list);
    return Array.isArray(parts) ? parts.flatMap((part) => textOf(part, "name") ?? []) : keysOf(parts);
  });
}

/** The copy finds a place of its own on the map, and its named parts get names of their own. Gives its name. */
export function copyShip(pen: Pen, side: string, ship: string): string {
  const { draft } = pen;
  const name = freeName(ship, fleetNames(draft));
  let copy = ["at", "copies"].reduce<Tree>(
    (tree, key) => put(tree, [key], undefined),
    draft.at(...shipPath(side, ship)) ?? null,
  );
  for (const { list } of draft.game.parts) {
    const parts = get(copy, list);
    const taken = partNames(draft, list);
    const claim = (old: string): string => taken[taken.push(freeName(old, taken)) - 1] as string;
    const withOwnName = (part: Tree): Tree => {
      const old = textOf(part, "name");
      return old === undefined ? part : put(part, ["name"], claim(old));
    };
    if (Array.isArray(parts)) copy = put(copy, [list], parts.map(withOwnName));
    if (parts instanceof Map) copy = put(copy, [list], new Map([...parts].map(([old, part]) => [claim(old), part])));
  }
  pen.set(shipPath(side, name), copy);
  return name;
}

/** A lone ship has no count, since that would number it. What was said of copies that are gone goes too. */
export function setCount(pen: Pen, path: Path, count: string): void {
  const { draft } = pen;
  const isLone = count === "1" && draft.under([...path, "count"]) === undefined;
  const copies = get(draft.own, ...path, "copies");
  const at = get(draft.own, ...path, "at");
  if (isLone) pen.unset([...path, "count"]);
  else pen.set([...path, "count"], count);
  if (!/^\d+$/.test(count)) return;
  for (const copy of keysOf(copies)) if (isLone || Number(copy) > Number(count)) pen.unset([...path, "copies", copy]);
  if (isLone) for (const [key, value] of entriesOf(get(copies, "1"))) pen.set([...path, key], value);
  // Several ships can't start in one place.
  if (Number(count) > 1 && at !== undefined && draft.at(...path, "count") === undefined) {
    pen.set([...path, "copies", "1", "at"], at);
    pen.unset([...path, "at"]);
  }
}

/** A ship from an include or a sheet can't be taken out of that file, so none of it sails. */
export function removeShip(pen: Pen, path: Path): void {
  if (pen.draft.origin(path) === undefined) pen.remove(path);
  else setCount(pen, path, "0");
}
