// Compiles a table's look-up to a helper that finds the row by halving. A fault in a row is reported at that row.
import type { Table } from "../results/scenario.ts";
import { findWord, fold, isTypoOf, quote, unknown } from "../results/spelling.ts";
import { compile, compileAs } from "./compile.ts";
import { type Alternative, poolOrNone, sharedDie } from "./dice.ts";
import { cellScope, cellsOf, type LookUp, membersOf, parseCell, type Row, rowsAt } from "./look-up.ts";
import { asWord, numberCode } from "./names.ts";
import { findRangeFaults, parseRange, type Range, sortRanges } from "./ranges.ts";
import { reachOf } from "./reach.ts";
import { type Code, callHelper, type Pool, type Scope } from "./scope.ts";
import { ExpressionError, type Node } from "./syntax.ts";
import { INTEGER, type Type, wordsOf, wordValue, yesNoValue } from "./types.ts";

export { parseCell } from "./look-up.ts";

const MOST_TESTED_IN_TURN = 8;
const ZERO: Node = { kind: "number", value: 0, text: "0", at: 0 };

/** A look-up's key, as a number, with the values that it can have. */
export interface Key extends Code {
  ranges: readonly Range[];
}

type Cell = Row & { cell: string };
type CellWriter = (cell: Node, scope: Scope) => string | undefined;

export function compileKeys({ keys }: LookUp, scope: Scope): Key[] {
  return keys.map((key) => {
    const { code, type } = compile(key, scope);
    // Words with no order have no gaps between them.
    const ranges = type.kind === "word" && !type.set.ordered ? [] : reachOf(key, scope).ranges;
    return { code: type.kind === "yesNo" ? `(${code} ? 1 : 0)` : code, type, ranges };
  });
}

/** `keys` are given where several look-ups must share one roll. */
export function compileLookUp(
  lookUp: LookUp,
  scope: Scope,
  hint?: Type,
  keys: Key[] = compileKeys(lookUp, scope),
): Code {
  const reader = new TableReader(lookUp, keys, scope);
  const type = reader.typeOfCells(hint);
  const leftOut = { integer: "0", yesNo: "false", word: undefined }[type.kind];
  const code = reader.compile((cell, inner) => compileAs(cell, inner, type), leftOut);
  return { code, type: type.kind === "integer" ? (hint?.kind === "integer" ? hint : INTEGER) : type };
}

/** The look-up as a pool, if its cells are dice. */
export function poolOfLookUp(lookUp: LookUp, scope: Scope, keys: Key[] = compileKeys(lookUp, scope)): Pool | undefined {
  const reader = new TableReader(lookUp, keys, scope);
  const pools = cellsOf(lookUp).map((row) => reader.inCell(row, poolOrNone));
  if (pools.includes(undefined) || pools.every((pool) => pool?.isEmpty)) return undefined;
  const throwOf = (cell: Node, inner: Scope): string | undefined => poolOrNone(cell, inner)?.code;
  return {
    code: reader.compile(throwOf, throwOf(ZERO, cellScope(scope))),
    die: sharedDie(pools as Alternative[]),
  };
}

/** By table, and then by member, so that two look-ups give words that can be compared. */
const wordTypes = new WeakMap<Table, Map<string, Type>>();

class TableReader {
  private readonly lookUp: LookUp;
  private readonly keys: readonly Key[];
  private readonly scope: Scope;
  private readonly inner: Scope;

  constructor(lookUp: LookUp, keys: readonly Key[], scope: Scope) {
    const { report } = scope;
    this.lookUp = lookUp;
    this.keys = keys;
    this.scope = scope;
    this.inner = {
      ...cellScope(scope),
      report: report && { warn: (message) => report.warn(message, lookUp.at), complain: report.complain.bind(report) },
    };
  }

  /** Undefined after a fault. */
  inCell<Made>(row: Cell, make: (cell: Node, scope: Scope) => Made): Made | undefined {
    const text = row.cell;
    const [, digits] = /^\s*[-−+]?([1-9]\d{0,2})\.000\s*$/.exec(text) ?? [];
    if (digits !== undefined)
      return this.complain(
        row,
        "cell",
        `The table's cell ${quote(text)} is ambiguous. Write ${digits} or ${digits}000.`,
      );
    try {
      return make(parseCell(text), this.inner);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      return this.complain(row, "cell", `In the table's cell ${quote(text)}: ${error.message}`);
    }
  }

  /** The type of the first cell that has one. */
  typeOfCells(hint: Type | undefined): Type {
    const cells = cellsOf(this.lookUp);
    const own = hint === undefined ? this.ownWords(cells) : undefined;
    if (own !== undefined) return own;
    for (const row of cells) {
      const type = this.inCell(row, (cell, scope) => compile(cell, scope, hint).type);
      if (type !== undefined) return type;
    }
    return hint ?? INTEGER;
  }

  /** `leftOut` is the code for a member that a row leaves out, if the cells' type has such a value. */
  compile(write: CellWriter, leftOut: string | undefined): string {
    const { table, member, at } = this.lookUp;
    const read = (row: Row, depth: number): string => {
      if (depth === this.keys.length) {
        const code =
          member === undefined ? this.compileCell(row, write) : this.compileMember(row, member, write, leftOut);
        return `return ${code ?? 0};`;
      }
      if (typeof row.cell !== "string" && row.cell.rows.length > 0)
        return this.compileLevel(row.cell, depth, (inner) => read(inner, depth + 1));
      return this.complain(row, "cell", "This cell needs to be a table, since the look-up has another [key].") ?? "";
    };
    this.checkLevels();
    const keys = Object.fromEntries(this.keys.map(({ code }, depth) => [`key${depth}`, code]));
    return callHelper(this.scope, { site: this.scope.site(at), ...keys }, read({ key: "", cell: table }, 0));
  }

  private compileCell(row: Row, write: CellWriter): string | undefined {
    if (typeof row.cell === "string") return this.inCell(row as Cell, write);
    return this.complain(row, "cell", "Expected one value, as in the other rows, but found a map.");
  }

  private compileMember(row: Row, member: string, write: CellWriter, leftOut: string | undefined): string | undefined {
    const found = memberIn(row, member);
    if (found !== undefined) return this.compileCell(found, write);
    if (typeof row.cell === "string" && row.cell !== "0") {
      const message = `Expected a map, as in the other rows, but found ${quote(row.cell)}. For nothing, write {}.`;
      return this.complain(row, "cell", message);
    }
    return leftOut ?? this.complain(row, "cell", `This row needs a word for ${quote(member)}.`);
  }

  private fail(message: string): never {
    throw new ExpressionError(message, this.lookUp.at);
  }

  private complain(row: Row, part: "key" | "cell", message: string): undefined {
    if (this.scope.report === undefined) this.fail(message);
    this.scope.report.complain(row, part, message);
    return undefined;
  }

  /** Refuses a look-up that fits no row, and so is itself at fault. */
  private checkLevels(): void {
    const { lookUp } = this;
    const { table, keys, member } = lookUp;
    const members = membersOf(lookUp);
    if (member !== undefined && members.length > 0) {
      if (findWord(member, members) === undefined)
        this.fail(`In the table's cells: ${unknown("name", member, members)}`);
      this.warnOfSlips(member, members);
      return;
    }
    if (member === undefined && keys.length > 0 && cellsOf(lookUp).length > 0) return;
    const levels = (part: Table | string): number =>
      typeof part === "string" ? 0 : 1 + part.rows.reduce((most, { cell }) => Math.max(most, levels(cell)), 0);
    if (keys.length > levels(table)) this.fail("This look-up has more [keys] than the table has levels.");
    if (keys.length === levels(table))
      this.fail(`The table's cells have no names in them, such as ${quote(member ?? "")}.`);
    const advice =
      members.length > 0 && keys.length > 0 ? ` Or name something in the cell, such as ".${members[0]}".` : "";
    this.fail(`A table needs a key in brackets for each level, as in "table[d6]".${advice}`);
  }

  /** A name that is misspelt in a row leaves the real one out, and so at 0. */
  private warnOfSlips(member: string, members: readonly string[]): void {
    const { table, keys, at } = this.lookUp;
    for (const slip of members.filter((other) => fold(other) !== fold(member) && isTypoOf(other, member))) {
      const rows = rowsAt(table, Math.max(keys.length - 1, 0));
      const [slipped, right] = [slip, member].map((name) => rows.filter((row) => memberIn(row, name))) as [
        Row[],
        Row[],
      ];
      const [row] = slipped;
      if (row === undefined || slipped.length > right.length || slipped.some((one) => memberIn(one, member))) continue;
      this.scope.report?.warn(
        `The table's row ${quote(row.key)} has ${quote(slip)}, and no ${quote(member)}. Are they meant to be one name?`,
        at,
      );
    }
  }

  /** Cells that are all words, and mean nothing else, make a type of their own. */
  private ownWords(rows: readonly Cell[]): Type | undefined {
    const cells = rows.flatMap((row) => this.inCell(row, (cell) => cell) ?? []);
    const words = cells.flatMap((cell) => (cell.kind === "name" || cell.kind === "quoted" ? [cell.name] : []));
    if (words.length < cells.length || cells.every((cell) => asWord(cell, this.inner, undefined) !== undefined))
      return undefined;
    const { table, member = "" } = this.lookUp;
    const types = wordTypes.get(table) ?? new Map<string, Type>();
    const set = { name: "word of the table", words: [...new Set(words.map(fold))], first: 0, ordered: false };
    wordTypes.set(table, types.set(fold(member), types.get(fold(member)) ?? { kind: "word", set }));
    return types.get(fold(member));
  }

  private compileLevel(table: Table, depth: number, read: (row: Row) => string): string {
    const { type, ranges } = this.keys[depth] as Key;
    const rows = table.rows.flatMap((row) => {
      const body = read(row);
      const range = keyRange(row.key, type, this.scope) ?? this.complain(row, "key", badKey(row.key, type));
      return range === undefined ? [] : [{ ...range, key: row.key, row, body }];
    });
    // A row that can't be read was probably meant to fill its gap.
    for (const fault of findRangeFaults(rows, rows.length < table.rows.length ? [] : ranges))
      this.complain(fault.row.row, "key", fault.message);
    const sorted = sortRanges(rows);
    // Percentile dice show 100 as 00.
    const zeros = sorted.at(-1)?.high === 99 ? sorted.find(({ key }) => key === "00") : undefined;
    if (zeros !== undefined) sorted.push({ ...zeros, low: 100, high: 100 });
    const name = `key${depth}`;
    return `${search(name, sorted)}\nreturn ${type.kind === "integer" ? `noRow(${name}, site)` : "noWordRow(site)"};`;
  }
}

function memberIn({ cell }: Row, name: string): Row | undefined {
  return typeof cell === "string" ? undefined : cell.rows.find(({ key }) => fold(key) === fold(name));
}

function search(key: string, rows: readonly (Range & { body: string })[]): string {
  if (rows.length > MOST_TESTED_IN_TURN) {
    const half = rows.length >> 1;
    const [lower, upper] = [rows.slice(0, half), rows.slice(half)].map((part) => search(key, part));
    return `if (${key} < ${numberCode((rows[half] as Range).low)}) { ${lower} } else { ${upper} }`;
  }
  const branches = rows.map(({ low, high, body }) => {
    const tests = [`${key} >= ${numberCode(low)}`, `${key} <= ${numberCode(high)}`];
    return `if (${tests.filter((test) => !test.includes("Infinity")).join(" && ")}) { ${body} }`;
  });
  return branches.join("\n");
}

function keyRange(key: string, type: Type, scope: Scope): Range | undefined {
  const own = wordsOf(type);
  const sets = type.kind === "integer" ? [...(own ? [own] : []), ...scope.scales] : own ? [own] : [];
  const wordNumber = (word: string): number | undefined => {
    const truth = type.kind === "yesNo" ? yesNoValue(word) : undefined;
    if (truth !== undefined) return Number(truth);
    return sets.map((set) => wordValue(set, word)).find((value) => value !== undefined);
  };
  return parseRange(key, wordNumber, type.kind === "integer");
}

function badKey(key: string, type: Type): string {
  if (type.kind === "word") return `In the table's rows: ${unknown(type.set.name, key, type.set.words)}`;
  return `The table's row "${key}" is not ${type.kind === "yesNo" ? "yes or no" : "a number or a range such as 1..3"}.`;
}
