// Reads YAML so that each value can be found again in the text.
import {
  isAlias,
  isCollection,
  isMap,
  isScalar,
  type Pair,
  type ParsedNode,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { fold, grouped, quote } from "../../../results/spelling.ts";
import { type Branches, entriesOf, get, itemsOf, type Path, type Tree, tidy } from "./tree.ts";

/** The text is read on the page's own thread, at every keystroke. */
export const MOST_CHARACTERS = 100_000;
const MOST_VALUES = 50_000;
const MOST_KEPT = 4;

/** An edit that was not made, and why. */
export class CannotEdit extends Error {
  readonly line: number | undefined;
  /** Absent if it is the scenario's own. */
  readonly file: string | undefined;

  constructor(message: string, line?: number, file?: string) {
    super(message);
    this.line = line;
    this.file = file;
  }
}

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
export type Entry = Pair<ParsedNode, ParsedNode | null>;

/** One entry of a map, or one item of a list. */
export interface Spot {
  parent: Collection;
  index: number;
}

export interface Parsed {
  root: YAMLMap.Parsed;
  tree: Branches;
  /** The anchored values that an alias repeats. */
  repeated: Set<ParsedNode>;
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

export function keyAt({ parent, index }: Spot): ParsedNode | undefined {
  return isMap(parent) ? parent.items[index]?.key : undefined;
}

export function valueAt({ parent, index }: Spot): ParsedNode | null {
  return (isMap(parent) ? parent.items[index]?.value : parent.items[index]) ?? null;
}

const nameOf = (key: ParsedNode | undefined): string => (isScalar(key) ? tidy(String(key.value ?? "")) : "");

function read(text: string): Parsed {
  if (text.length > MOST_CHARACTERS)
    throw new CannotEdit(`The file is too long for the forms, which take ${grouped(MOST_CHARACTERS)} characters.`);
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false };
  const { contents: root, errors } = parseDocument(text.replace(/[\u00a0\u202f]/g, " "), options);
  if (errors[0]) throw new CannotEdit("The YAML has a mistake in it.", lineAt(text, errors[0].pos[0]));
  if (!isMap(root)) throw new CannotEdit("The file holds no scenario.", 1);

  const anchors = new Map<string, { node: ParsedNode; tree: Tree; size: number }>();
  const repeated = new Set<ParsedNode>();
  let size = 0;
  const refuse = (message: string, node: ParsedNode): never => {
    throw new CannotEdit(message, lineAt(text, node.range[0]));
  };

  function convert(node: ParsedNode | null): Tree {
    if (node === null) return null;
    if (size > MOST_VALUES)
      refuse(`The file is too long for the forms, which take ${grouped(MOST_VALUES)} values.`, node);
    if (isAlias(node)) {
      const anchored = anchors.get(node.source) ?? refuse(`The alias *${node.source} has no anchor before it.`, node);
      size += anchored.size;
      repeated.add(anchored.node);
      return anchored.tree;
    }
    const before = size++;
    const tree = isScalar(node) ? scalarOf(node) : isMap(node) ? branchesOf(node) : node.items.map(convert);
    if (node.anchor) anchors.set(node.anchor, { node, tree, size: size - before });
    return tree;
  }

  function branchesOf({ items }: YAMLMap.Parsed): Branches {
    const [merged, written] = [new Map<string, [string, Tree]>(), new Map<string, [string, Tree]>()];
    for (const { key, value } of items) {
      const [name, tree] = [nameOf(key), convert(value)];
      if (written.has(fold(name))) refuse(`${quote(name)} is written twice.`, key);
      if (name !== "<<") written.set(fold(name), [name, tree]);
      else for (const entry of itemsOf(tree).toReversed().flatMap(entriesOf)) merged.set(fold(entry[0]), entry);
    }
    return new Map(new Map([...merged, ...written]).values());
  }

  return { root, tree: convert(root) as Branches, repeated };
}

function scalarOf({ value, type }: { value: unknown; type?: string }): Tree {
  const text = tidy(String(value ?? ""));
  if (type !== "PLAIN") return text;
  return text === "" ? null : /^(null|~)$/i.test(text) ? "" : text;
}

const kept = new Map<string, Parsed>();

/** Throws `CannotEdit` if the text is too long, or is not sound YAML. */
export function parse(text: string): Parsed {
  const parsed = kept.get(text) ?? read(text);
  kept.delete(text);
  kept.set(text, parsed);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return parsed;
}

/** A spot for each step of a path, as far as the text spells it out. */
export function spotsAlong(text: string, path: Path): Spot[] {
  const spots: Spot[] = [];
  let node: ParsedNode | null = parse(text).root;
  for (const step of path) {
    if (!isCollection(node) || isMap(node) !== (typeof step === "string")) break;
    const index = isMap(node) ? node.items.findIndex(({ key }) => fold(nameOf(key)) === fold(`${step}`)) : Number(step);
    if (node.items[index] === undefined) break;
    const spot: Spot = { parent: node, index };
    spots.push(spot);
    node = valueAt(spot);
  }
  return spots;
}

const offsetOf = (spot: Spot): number => (keyAt(spot) ?? valueAt(spot))?.range[0] ?? 0;

/** The line on which a path is written, or as much of it as is. */
export function lineOf(text: string, path: Path): number {
  const spot = spotsAlong(text, path).at(-1);
  return spot === undefined ? 1 : lineAt(text, offsetOf(spot));
}

/** The path of what is written at a place. Lines and columns count from 1. */
export function pathAt(text: string, line: number, column: number): Path {
  const offset = text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  const path: (string | number)[] = [];
  let node: ParsedNode | null = parse(text).root;
  while (isCollection(node)) {
    const parent: Collection = node;
    const index: number = parent.items.findLastIndex((_, i) => offsetOf({ parent, index: i }) <= offset);
    if (index < 0) break;
    path.push(isMap(parent) ? nameOf(keyAt({ parent, index })) : index);
    node = valueAt({ parent, index });
  }
  return path;
}

export function readAt(text: string, path: Path): Tree | undefined {
  return get(parse(text).tree, ...path);
}

/** The anchor, if an alias repeats the value at this path or one that holds it. */
export function repeatedAs(text: string, path: Path): string | undefined {
  const { repeated } = parse(text);
  return spotsAlong(text, path)
    .map(valueAt)
    .find((node) => node !== null && repeated.has(node))?.anchor;
}
