import type { VocabularySpec } from "../engine/contract/spec.ts";
import { InputError, type Position } from "../results/problems.ts";
import { findWord, fold, quote, suggest, unknown } from "../results/spelling.ts";
import {
  child,
  entriesOf,
  fromData,
  isBlank,
  keysOf,
  type List,
  type Mapping,
  mapping,
  type Node,
  scalar,
  textOf,
  withEntry,
  without,
} from "./document.ts";
import { LATER_KEYS, RESERVED_KEYS, VICTORY } from "./keys.ts";

/** A value for a path, from a variant, a house rule's `sets` or a flag. */
export interface Override {
  path: string;
  value: Node;
  at: Position;
}

/** The user's tree, and the rule set's own classes and policies, which paths can change too. */
export interface Layers {
  document: Mapping;
  builtIns: Mapping;
}

const FIXED = ["ruleset", "include", "variants", "example"];
/** Maps whose keys are the user's own names. A path through one must name something that is there. */
const NAMED: [RegExp, string][] = [
  [/^sides$/, "side"],
  [/^sides\.[^.]+\.ships$/, "ship"],
  [/^houserules$/, "house rule"],
  [/^policies$/, "policy"],
  [/^classes$/, "class"],
  [/^params$/, "param"],
  [/^(houserules\.[^.]+\.)?tables$/, "table"],
  [/^(houserules\.[^.]+\.)?counters$/, "counter"],
  [/^metrics$/, "metric"],
  [/^(houserules\.[^.]+\.)?fields$/, "field"],
  [/^(houserules\.[^.]+\.)?decks$/, "deck"],
  [/^(houserules\.[^.]+\.)?decisions$/, "decision"],
  [/^(houserules\.[^.]+\.)?decks\.[^.]+\.cards$/, "card"],
  [/^(houserules\.[^.]+\.)?decisions\.[^.]+\.options$/, "option"],
  [/^zones$/, "zone"],
  [/^rolls$/, "roll"],
  [/^values$/, "value"],
  [/^procedures$/, "procedure"],
];
const MOST_STEPS = 30;

/** Splits at single dots. Two dots in a row belong to a table's key, as in `tables.fire.1..3`. */
export function splitPath(path: string, at: Position): string[] {
  const steps = path.match(/(?:[^.]|\.\.(?!\.))+/g) ?? [];
  if (
    steps.join(".") !== path ||
    steps.length === 0 ||
    steps.length > MOST_STEPS ||
    steps.some((step) => step.trim() === "")
  ) {
    throw new InputError([
      { ...at, message: `${quote(path)} is not a path. Write names joined by dots, as in "rules.startRange".` },
    ]);
  }
  return steps.map((step) => step.trim());
}

/** Where a ship is called Victory, say: whether the path is for the scenario's key all the same. */
function isUnderKey(document: Mapping, [first = "", second]: readonly string[]): boolean {
  const node = child(document, first);
  if (node === undefined || second === undefined) return node !== undefined;
  if (fold(first) === "victory") return findWord(second, Object.keys(VICTORY)) !== undefined;
  return node.kind === "list" ? itemIndex(node, second) >= 0 : child(node, second) !== undefined;
}

/** An item of a list goes by its number from 1, or by its name. */
function itemIndex({ items }: List, step: string): number {
  if (/^\d+$/.test(step)) return Number(step) - 1;
  return items.findIndex((item) => fold(textOf(child(item, "name") ?? child(item, "phase")) ?? "") === fold(step));
}

/** The steps from the top of the scenario, for a path that may start at a side, a ship or one copy of a ship. */
export function fullPath(document: Mapping, path: string, at: Position): string[] {
  const steps = splitPath(path, at);
  const [first = "", ...rest] = steps;
  const sides = entriesOf(child(document, "sides"));
  const shipPath = (name: string): string[] | undefined => {
    const copy = /^(.*)-(\d+)$/.exec(name);
    const owner = (ship: string) => sides.find(({ value }) => child(value, "ships", ship) !== undefined)?.key;
    if (owner(name) !== undefined) return ["sides", owner(name) as string, "ships", name];
    const side = copy ? owner(copy[1] as string) : undefined;
    return copy && side !== undefined
      ? ["sides", side, "ships", copy[1] as string, "copies", copy[2] as string]
      : undefined;
  };
  if (
    ["tables", "counters", "fields", "decks", "decisions"].includes(fold(first)) &&
    rest[0] !== undefined &&
    child(document, first, rest[0]) === undefined
  ) {
    const owner = entriesOf(child(document, "houseRules")).find(
      ({ value }) => child(value, first, rest[0] as string) !== undefined,
    );
    if (owner !== undefined) return ["houseRules", owner.key, ...steps];
  }
  const ship =
    fold(first) === "sides" && fold(steps[2] ?? "") === "ships" && steps.length > 4
      ? shipPath(steps[3] as string)
      : undefined;
  if (ship !== undefined && fold(ship[1] as string) === fold(steps[1] as string)) return [...ship, ...steps.slice(4)];
  if (findWord(first, RESERVED_KEYS) !== undefined) return steps;
  const isNamesake = child(document, "sides", first) !== undefined || shipPath(first) !== undefined;
  if (findWord(first, LATER_KEYS) !== undefined && (!isNamesake || isUnderKey(document, steps))) return steps;
  if (child(document, "sides", first) !== undefined) return fullPath(document, `sides.${path}`, at);
  const found = shipPath(first);
  if (found !== undefined) return [...found, ...rest];
  const known = [
    ...RESERVED_KEYS,
    ...LATER_KEYS,
    ...sides.flatMap(({ key, value }) => [key, ...keysOf(child(value, "ships"))]),
  ];
  const inRules =
    child(document, "rules", first) === undefined ? suggest(first, known) : ` Did you mean "rules.${path}"?`;
  throw new InputError([
    { ...at, message: `The path ${quote(path)} starts with ${quote(first)}, which is no key, side or ship.${inRules}` },
  ]);
}

/** What a ship gets for a field from its class, or its class's class. */
function inherited(
  { document, builtIns }: Layers,
  holder: Node | undefined,
  field: string,
  depth = 0,
): Node | undefined {
  const name = textOf(child(holder, "class"));
  if (name === undefined || depth > MOST_STEPS) return undefined;
  const own = child(document, "classes", name);
  const parent = own !== undefined && own !== holder ? own : child(builtIns, "classes", name);
  return child(parent, field) ?? inherited({ document, builtIns }, parent, field, depth + 1);
}

export function applyOverride(layers: Layers, { path, value, at }: Override, spec: VocabularySpec): Layers {
  const { document, builtIns } = layers;
  const steps = fullPath(document, path, at);
  const [first = "", second = ""] = steps;
  const refuse = (message: string): never => {
    throw new InputError([{ ...at, message: `In the path ${quote(path)}: ${message}` }]);
  };
  if (FIXED.includes(fold(first))) refuse(`"${first}" can't be set by a path.`);

  /** What to go on through where the file doesn't spell a value out. */
  function implied(holder: Mapping, depth: number): Node {
    const step = steps[depth] as string;
    const written = child(holder, step);
    const ship = fold(steps[4] ?? "") === "copies" && depth === 6 ? child(document, ...steps.slice(0, 4)) : holder;
    const isInFleet = fold(first) === "sides" || fold(first) === "classes";
    if (isInFleet && fold(step) === "policy" && written?.kind !== "map") {
      const current =
        written ?? child(ship, step) ?? inherited(layers, ship, step) ?? child(document, "sides", second, "policy");
      return current?.kind === "map" ? current : mapping(current ? [{ key: "extends", at, value: current }] : [], at);
    }
    if (written !== undefined && !isBlank(written)) return written;
    const field = findWord(step, Object.keys(spec.ship.fields ?? {}));
    const seed = isInFleet
      ? (child(ship, step) ?? inherited(layers, ship, step) ?? fromData(spec.ship.fields?.[field ?? ""]?.default, at))
      : undefined;
    return seed === undefined || seed.kind === "scalar" ? mapping([], at) : seed;
  }

  function set(node: Node, depth: number): Node {
    const step = steps[depth];
    if (step === undefined) return value;
    if (node.kind === "list") {
      const index = itemIndex(node, step);
      const item =
        node.items[index] ??
        refuse(`the list has no ${quote(step)}. Give a name, or a number from 1 to ${node.items.length}.`);
      return { ...node, items: node.items.with(index, set(item, depth + 1)) };
    }
    // A single word, such as `captain: random`, gives way to a map.
    const holder = node.kind === "map" ? node : mapping([], at);
    const prefix = steps.slice(0, depth).map(fold).join(".");
    const what = NAMED.find(([pattern]) => pattern.test(prefix))?.[1];
    const isNumberedCard = what === "card" && /^-?\d+$/.test(step);
    const isWhole = value.kind === "map" || what === "metric" || isNumberedCard;
    const mayBeNew = depth === steps.length - 1 && what !== "param" && isWhole;
    if (what !== undefined && !mayBeNew && !holder.entries.has(fold(step))) {
      refuse(unknown(what, step, [...keysOf(holder), ...keysOf(child(builtIns, prefix))]));
    }
    // One value for a field is its default, and leaves the rest of its declaration alone.
    if (what === "field" && depth === steps.length - 1 && value.kind === "scalar") steps.push("default");
    const next = depth === steps.length - 1 ? value : set(implied(holder, depth), depth + 1);
    const changed = withEntry(holder, { key: step, at, value: next });
    return depth === 4 && fold(first) === "sides" && fold(step) !== "copies" ? forEveryCopy(changed, step) : changed;
  }

  const isBuiltIn =
    steps.length > 2 && child(document, first, second) === undefined && child(builtIns, first, second) !== undefined;
  return isBuiltIn
    ? { document, builtIns: set(builtIns, 0) as Mapping }
    : { document: set(document, 0) as Mapping, builtIns };
}

/** A later value for a whole group of ships wins over an earlier one for a single copy. */
function forEveryCopy(ship: Mapping, field: string): Mapping {
  const copies = child(ship, "copies");
  if (copies?.kind !== "map") return ship;
  const cleared = entriesOf(copies).map((copy) => ({
    ...copy,
    value: copy.value.kind === "map" ? without(copy.value, field) : scalar(null, copy.at),
  }));
  return withEntry(ship, { key: "copies", at: copies.at, value: mapping(cleared, copies.at) });
}

/** As `--set` would take it. */
export function overrideText({ path, value }: Override): string {
  const flow = (node: Node): string => {
    if (node.kind === "scalar")
      return node.text !== null && /^[\w-]+$/.test(node.text) ? node.text : JSON.stringify(node.text);
    if (node.kind === "list") return `[${node.items.map(flow).join(", ")}]`;
    return `{${entriesOf(node)
      .map((entry) => `${flow(scalar(entry.key, entry.at))}: ${flow(entry.value)}`)
      .join(", ")}}`;
  };
  return `${path}=${value.kind === "scalar" && /^[^[{"']/.test(value.text ?? "") ? value.text : flow(value)}`;
}
