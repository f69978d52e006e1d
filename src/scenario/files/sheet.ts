import { parse } from "#csv-parse";
import { parseRange } from "../../expr/ranges.ts";
import { InputError, messageOf, type Position, type Problem } from "../../results/problems.ts";
import { fold, quote } from "../../results/spelling.ts";
import { type Entry, type Mapping, mapping, type Node, scalar } from "../document.ts";
import { DATE } from "../numbers.ts";
import { parseYaml } from "./yaml.ts";

/** In a sheet, a position's column is the cell's number. */
interface Cell {
  text: string;
  at: Position;
}

type Row = Cell[];

/** The comma is last, since a sheet that fits another as well has decimal commas. */
const SEPARATORS = [";", "\t", "|", ","];
const REMARKS = /^(notes?|remarks?|comments?)$/i;
const TOTAL = /^((grand |sub)?totals?|sum|summe|gesamt|totale?|totaal):?$/i;
const filled = (row: Row): Cell[] => row.filter(({ text }) => text !== "");

function split(text: string, delimiter: string, file: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  parse(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    trim: delimiter !== "\t",
    on_record(record: string[], { lines }) {
      rows.push(record.map((cell, i) => ({ text: unwrap(cell), at: { file, line, column: i + 1 } })));
      line = lines + 1;
      return null;
    },
  });
  // A sheet pasted from a chat may still be between code fences.
  return rows.filter((row) => filled(row).length > 0 && !row[0]?.text.startsWith("```"));
}

/** Spreadsheets protect text as `="007"` or `'-1`, and may curl the quotes round it. */
function unwrap(cell: string): string {
  return cell
    .replace(/[\u00a0\u202f]/g, " ")
    .trim()
    .replace(/^="(.*)"$|^[“„](.*)[“”]$|^'([-+=].*)$/s, "$1$2$3")
    .trim();
}

/** The rows from the headings down. The separator is the one that gives the widest headings, and divides most rows. */
function readRows(text: string, file: string, findHeadings: (rows: Row[]) => number, wanted: string): [Row, ...Row[]] {
  const declared = /^"?sep=(.)"?\n/i.exec(text);
  const body = declared ? text.slice(declared[0].length - 1) : text;
  let failure: unknown;
  const readings = (declared ? [declared[1] as string] : SEPARATORS).flatMap((separator) => {
    try {
      const rows = split(body, separator, file);
      const top = findHeadings(rows);
      return top < 0 ? [] : [rows.slice(top) as [Row, ...Row[]]];
    } catch (error) {
      failure ??= error;
      return [];
    }
  });
  const dividedRows = (rows: Row[]): number => rows.filter((row) => row.length > 1).length;
  const [best] = readings.sort((a, b) => filled(b[0]).length - filled(a[0]).length || dividedRows(b) - dividedRows(a));
  if (best !== undefined) return best;
  throw new InputError([
    { file, message: failure === undefined ? `Found no row of headings. ${wanted}` : messageOf(failure) },
  ]);
}

function cellNode({ text, at }: Cell): Node {
  return /^[[{]/.test(text) ? parseYaml(text, at) : { ...scalar(text, at), isCell: true };
}

function toMapping(
  rows: Row[],
  headings: Row,
  keyColumn: number,
  makeValue: (fields: Entry[], key: Cell) => Node,
): Mapping {
  const problems: Problem[] = [];
  const once = (cell: Cell, seen: Set<string>, what: string): void => {
    if (seen.has(fold(cell.text)))
      problems.push({ ...cell.at, message: `The ${what} ${quote(cell.text)} is there twice.` });
    seen.add(fold(cell.text));
  };
  const [seenHeadings, seenNames] = [new Set<string>(), new Set<string>()];
  for (const heading of filled(headings)) once(heading, seenHeadings, "heading");
  const entries = rows.flatMap((row): Entry[] => {
    const key = row[keyColumn];
    if (!key?.text) {
      problems.push({ ...filled(row)[0]?.at, message: "This row has values but no name." });
      return [];
    }
    if (TOTAL.test(key.text))
      problems.push({ ...key.at, message: `${quote(key.text)} looks like a row of totals. Remove it.` });
    once(key, seenNames, "row");
    const fields = row.flatMap((cell, i): Entry[] => {
      const heading = headings[i];
      if (i === keyColumn || cell.text === "" || REMARKS.test(heading?.text ?? "")) return [];
      if (heading?.text) return [{ key: heading.text, at: heading.at, value: cellNode(cell) }];
      problems.push({ ...cell.at, message: `The cell ${quote(cell.text)} has no heading above it.` });
      return [];
    });
    return [{ key: key.text, at: key.at, value: makeValue(fields, key) }];
  });
  if (problems.length > 0) throw new InputError(problems);
  return mapping(entries, (headings[0] as Cell).at);
}

/** Ships or classes, one to a row. A blank cell inherits. */
export function parseFleetSheet(text: string, file: string): Mapping {
  const isName = (cell: Cell): boolean => fold(cell.text) === "name";
  const [headings, ...rows] = readRows(
    text,
    file,
    (all) => all.findIndex((row) => row.some(isName)),
    'One must be "name".',
  );
  return toMapping(rows, headings, headings.findIndex(isName), (fields, key) => mapping(fields, key.at));
}

/** A table: keys in the first column, then one column of cells, or several whose headings are a second key. */
export function parseTableSheet(text: string, file: string): Mapping {
  const findHeadings = (rows: Row[]): number => {
    const widest = rows.reduce((most, row) => Math.max(most, filled(row).length), 0);
    // The corner above the keys may be blank.
    const isHeadings = (row: Row): boolean =>
      filled(row).length >= Math.max(2, widest - 1) || (widest === 2 && row[0]?.text === "");
    return widest < 2 ? -1 : rows.findIndex(isHeadings);
  };
  const [first, ...rest] = readRows(text, file, findHeadings, "A table needs a column of keys and a column of cells.");
  const keyColumn = (rest[0] ?? first).findIndex((cell) => cell.text !== "");
  const isSingle = filled(first.slice(keyColumn + 1)).length === 1;
  const hasNoHeadings = isSingle && parseRange(first[keyColumn]?.text ?? "") !== undefined;
  const headings = hasNoHeadings ? first.map((cell, i) => ({ ...cell, text: cell.text && `column ${i}` })) : first;
  const rows = hasNoHeadings ? [first, ...rest] : rest;
  if (rows.length === 0) throw new InputError([{ file, message: "The table has headings, but no rows." }]);
  const misread = [...(isSingle ? [] : first.slice(keyColumn + 1)), ...rows.flatMap((row) => row[keyColumn] ?? [])]
    .filter(({ text }) => DATE.test(text) || /^\d+\s*[-–/]\s*\d+$/.test(text))
    .map(({ text, at }) => ({ ...at, message: `The key ${quote(text)} could be a date. Write a range as 1..3.` }));
  if (misread.length > 0) throw new InputError(misread);
  return toMapping(rows, headings, keyColumn, (fields, key) =>
    isSingle ? (fields[0]?.value ?? scalar(null, key.at)) : mapping(fields, key.at),
  );
}
