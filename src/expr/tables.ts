import type { Table } from "../results/scenario.ts";
import { fold, quote, unknown } from "../results/spelling.ts";
import { compile, compileAs } from "./compile.ts";
import { asWord, numberCode } from "./names.ts";
import { parseExpression } from "./parse.ts";
import { findRangeFault, parseRange, sortRanges } from "./ranges.ts";
import { type Code, mentions, Names, type Scope } from "./scope.ts";
import { ExpressionError, type Node } from "./syntax.ts";
import { INTEGER, type Type, wordsOf, wordValue, yesNoValue } from "./types.ts";

/** The table that `name[key]` or `name[row][column]` reads, if the node is such a look-up. */
export function tableOf(node: Node, scope: Scope): Table | undefined {
  if (node.kind === "index") return tableOf(node.of, scope);
  return node.kind === "name" ? scope.names.find(node.name, node.at)?.table : undefined;
}

function cellsOf(table: Table): string[] {
  return table.rows.flatMap(({ cell }) => (typeof cell === "string" ? [cell] : cellsOf(cell)));
}

export function hasOnlyWords(table: Table): boolean {
  return cellsOf(table).every((cell) => !/^[-+]?\d+$/.test(cell));
}

function keysOf(node: Node): Node[] {
  return node.kind === "index" ? [...keysOf(node.of), node.key] : [];
}

/** A cell is a number, a word (which may have spaces in it) or dice. */
export function parseCell(cell: string): Node {
  return /^\p{L}[\p{L} ]* \p{L}+$/u.test(cell) ? { kind: "quoted", name: cell, at: 0 } : parseExpression(cell);
}

const wordTypes = new WeakMap<Table, Type>();

/** Cells that are all words, and mean nothing else, make a type of their own. */
function ownWords(table: Table, cells: readonly Node[], scope: Scope): Type | undefined {
  const words = cells.flatMap((cell) => (cell.kind === "name" || cell.kind === "quoted" ? [cell.name] : []));
  if (words.length < cells.length || cells.every((cell) => asWord(cell, scope, undefined) !== undefined))
    return undefined;
  const set = { name: "word of the table", words: [...new Set(words.map(fold))], first: 0, ordered: false };
  if (!wordTypes.has(table)) wordTypes.set(table, { kind: "word", set });
  return wordTypes.get(table);
}

export function compileLookUp(node: Node, scope: Scope, hint: Type | undefined): Code {
  const table = tableOf(node, scope) as Table;
  const keys = keysOf(node).map((key) => compile(key, scope));
  const site = scope.site(node.at);
  const fail = (message: string): never => {
    throw new ExpressionError(message, node.at);
  };
  const cellScope: Scope = {
    ...scope,
    names: new Names().add("params", (at) => scope.names.find("params", at) ?? {}),
    site: () => "site",
  };
  const inCell = <Made>(text: string, make: (cell: Node) => Made): Made => {
    const [, digits] = /^\s*[-−+]?([1-9]\d{0,2})\.000\s*$/.exec(text) ?? [];
    if (digits !== undefined) fail(`The table's cell ${quote(text)} is ambiguous. Write ${digits} or ${digits}000.`);
    try {
      return make(parseCell(text));
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      return fail(`In the table's cell ${quote(text)}: ${error.message}`);
    }
  };
  const cells = cellsOf(table);
  const type =
    (hint === undefined &&
      ownWords(
        table,
        cells.map((text) => inCell(text, (cell) => cell)),
        cellScope,
      )) ||
    inCell(cells[0] ?? "0", (cell) => compile(cell, cellScope, hint)).type;

  const read = (part: string | Table, depth: number): string => {
    const key = keys[depth];
    if (typeof part === "string") {
      if (key !== undefined) fail("This look-up has more [keys] than the table has levels.");
      return `return ${inCell(part, (cell) => compileAs(cell, cellScope, type))};`;
    }
    if (key === undefined) return fail('A table needs a key in brackets for each level, as in "table[d6]".');
    const name = `key${depth}`;
    const rows = part.rows.map((row) => ({
      ...row,
      ...(keyRange(row.key, key.type, scope) ?? fail(badKey(row.key, key.type))),
    }));
    const fault = findRangeFault(rows, key.type.kind === "word" && !key.type.set.ordered);
    if (fault !== undefined) fail(fault.message);
    const branches = sortRanges(rows).map(({ low, high, cell }) => {
      const tests = [`${name} >= ${numberCode(low)}`, `${name} <= ${numberCode(high)}`];
      return `if (${tests.filter((test) => !test.includes("Infinity")).join(" && ")}) { ${read(cell, depth + 1)} }`;
    });
    return `${branches.join("\n")}\nreturn ${key.type.kind === "integer" ? `noRow(${name}, site)` : "noWordRow(site)"};`;
  };

  const body = read(table, 0);
  const used = scope.variables.filter((variable) => mentions(body, variable));
  const helper = scope.hoist(["site", ...used, ...keys.map((_, depth) => `key${depth}`)], body);
  const codes = keys.map((key) => (key.type.kind === "yesNo" ? `(${key.code} ? 1 : 0)` : key.code));
  return {
    code: `${helper}(${[site, ...used, ...codes].join(", ")})`,
    type: type.kind === "integer" ? (hint?.kind === "integer" ? hint : INTEGER) : type,
  };
}

function keyRange(key: string, type: Type, scope: Scope): { low: number; high: number } | undefined {
  const own = wordsOf(type);
  const sets = type.kind === "integer" ? [...(own ? [own] : []), ...scope.scales] : own ? [own] : [];
  const wordNumber = (word: string): number | undefined => {
    const truth = type.kind === "yesNo" ? yesNoValue(word) : undefined;
    if (truth !== undefined) return Number(truth);
    return sets.map((set) => wordValue(set, word)).find((value) => value !== undefined);
  };
  const ends = key.split("..").filter((end) => end.trim() !== "");
  if (type.kind !== "integer" && ends.some((end) => wordNumber(end) === undefined)) return undefined;
  return parseRange(key, wordNumber);
}

function badKey(key: string, type: Type): string {
  if (type.kind === "word") return `In the table's rows: ${unknown(type.set.name, key, type.set.words)}`;
  return `The table's row "${key}" is not ${type.kind === "yesNo" ? "yes or no" : "a number or a range such as 1..3"}.`;
}
