import { parseRange } from "../../expr/ranges.ts";
import { InputError, type Problem } from "../../results/problems.ts";
import { fold, quote } from "../../results/spelling.ts";
import { child, entriesOf, keysOf, type Mapping, mapping, scalar, textOf } from "../document.ts";
import { DATE } from "../numbers.ts";
import { type Cell, filled, type Row, type Sheet, spoilt } from "./cell.ts";
import { bodyOf, refuseAll, SKIP, toMapping } from "./sheet.ts";

function findHeadings(rows: Row[]): number {
  const widest = rows.reduce((most, row) => Math.max(most, filled(row).length), 0);
  // The corner above the keys may be blank.
  const isHeadings = (row: Row): boolean =>
    filled(row).length >= Math.max(2, widest - 1) || (widest === 2 && row[0]?.text === "");
  return widest < 2 ? -1 : rows.findIndex(isHeadings);
}

/** A spreadsheet takes a range such as 1-3 for a date. */
function spoiltKey(key: Cell): Problem[] {
  if (!DATE.test(key.text) && !/^\d+\s*\/\s*\d+$/.test(key.text)) return spoilt(key);
  const advice = "Write a range as 1..3, or format the column as text and type it again.";
  return [{ ...key.at, message: `The key ${quote(key.text)} at ${key.name} looks like a date. ${advice}` }];
}

/** A table: keys in the first column, then one column of cells, or several whose headings are a second key. */
export function readTableSheet(sheet: Sheet, columns: Mapping | undefined): Mapping {
  const wanted = "A table needs a column of keys and a column of cells.";
  const { headings: first, rows: rest } = bodyOf(sheet, columns, findHeadings, wanted);
  const keyColumn = (rest[0] ?? first).findIndex((cell) => cell.text !== "");
  const secondKeys = filled(first.slice(keyColumn + 1));
  const isSingle = secondKeys.length === 1;
  const corner = first[keyColumn]?.text ?? "";
  const hasNoHeadings = isSingle && (parseRange(corner) !== undefined || DATE.test(corner));
  const headings = hasNoHeadings
    ? first.map(({ text, at, name }, i) => ({ text: text && `column ${i}`, at, name }))
    : first;
  const rows = hasNoHeadings ? [first, ...rest] : rest;
  if (rows.length === 0) refuseAll([{ file: sheet.file, message: "The table has headings, but no rows." }]);
  if (!isSingle) refuseAll(secondKeys.flatMap(spoiltKey));
  const table = toMapping({ headings, rows }, keyColumn, (cell, column) =>
    column === keyColumn ? spoiltKey(cell) : spoilt(cell),
  );
  if (!isSingle) return table;
  return mapping(
    entriesOf(table).map((row) => ({ ...row, value: entriesOf(row.value)[0]?.value ?? scalar(null, row.at) })),
    table.at,
  );
}

/** Whether what is written under `columns` is a row of that name in a table of words, and not a map of headings. */
export function isRowCalledColumns(written: Mapping, sheet: Sheet): boolean {
  let table: Mapping;
  try {
    table = readTableSheet(sheet, undefined);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
  if (child(table, "columns") !== undefined) return true;
  const secondKeys = keysOf(entriesOf(table)[0]?.value);
  return (
    keysOf(table).every((key) => parseRange(key) === undefined) &&
    entriesOf(written).every(({ value }) => fold(textOf(value) ?? "") !== SKIP) &&
    secondKeys.length === written.entries.size &&
    secondKeys.every((key) => child(written, key) !== undefined)
  );
}
