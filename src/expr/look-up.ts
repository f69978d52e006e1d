// What a table's look-up names: its table, its keys, and the cells that it can give.
import type { Table } from "../results/scenario.ts";
import { fold } from "../results/spelling.ts";
import { parseExpression } from "./parse.ts";
import { parseRange } from "./ranges.ts";
import { Names, type Scope } from "./scope.ts";
import type { Node } from "./syntax.ts";

export type Row = Table["rows"][number];

/** `name[key]`, `name[row][column]` or `name[key].member`. */
export interface LookUp {
  table: Table;
  keys: Node[];
  member?: string;
  at: number;
}

export function lookUpOf(node: Node, scope: Scope): LookUp | undefined {
  const { at } = node;
  if (node.kind === "name") {
    const table = scope.names.find(node.name, at)?.table;
    return table && { table, keys: [], at };
  }
  if (node.kind !== "index" && node.kind !== "member") return undefined;
  const outer = lookUpOf(node.of, scope);
  if (outer === undefined || outer.member !== undefined) return undefined;
  return node.kind === "index"
    ? { ...outer, keys: [...outer.keys, node.key], at }
    : { ...outer, member: node.name, at };
}

/** Every row that is so many levels down. */
export function rowsAt(table: Table, depth: number): Row[] {
  if (depth === 0) return table.rows;
  return table.rows.flatMap(({ cell }) => (typeof cell === "string" ? [] : rowsAt(cell, depth - 1)));
}

/** The names in the maps that the keys lead to. There are none unless those are maps of names. */
export function membersOf({ table, keys }: LookUp): string[] {
  const rows = rowsAt(table, keys.length);
  if (rows.some(({ key, cell }) => typeof cell !== "string" || parseRange(key) !== undefined)) return [];
  return [...new Map(rows.map(({ key }) => [fold(key), key])).values()];
}

/** The rows whose cells the look-up can give. */
export function cellsOf({ table, keys, member }: LookUp): (Row & { cell: string })[] {
  const rows =
    member === undefined
      ? rowsAt(table, Math.max(keys.length - 1, 0))
      : rowsAt(table, keys.length).filter(({ key }) => fold(key) === fold(member));
  return rows.filter((row): row is Row & { cell: string } => typeof row.cell === "string");
}

export function hasOnlyWords(lookUp: LookUp): boolean {
  return cellsOf(lookUp).every(({ cell }) => !/^[-+]?\d+$/.test(cell));
}

/** A cell is a number, a word (which may have spaces in it) or dice. */
export function parseCell(cell: string): Node {
  return /^\p{L}[\p{L} ]* \p{L}+$/u.test(cell) ? { kind: "quoted", name: cell, at: 0 } : parseExpression(cell);
}

/** A cell can read the params, but no fact. Its code stands in a helper that is given the look-up's `site`. */
export function cellScope(scope: Scope): Scope {
  return {
    ...scope,
    names: new Names().add("params", (at) => scope.names.find("params", at) ?? {}),
    site: () => "site",
  };
}
