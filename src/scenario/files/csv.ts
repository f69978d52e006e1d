import { parse } from "#csv-parse";
import { messageOf } from "../../results/problems.ts";
import { cellName, filled, type Row, type Sheet, unwrap } from "./cell.ts";

/** The comma is last, since a sheet that fits another as well has decimal commas. */
const SEPARATORS = [";", "\t", "|", ","];

function split(text: string, delimiter: string, file: string): Row[] {
  const rows: Row[] = [];
  // A cell may hold line breaks, so a row's line is not always its number.
  let line = 1;
  parse(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    trim: delimiter !== "\t",
    on_record(record: string[], { lines }) {
      rows.push(
        record.map((cell, i) => ({
          text: unwrap(cell),
          at: { file, line, column: i + 1 },
          name: cellName(rows.length + 1, i + 1),
        })),
      );
      line = lines + 1;
      return null;
    },
  });
  // A sheet pasted from a chat may still be between code fences.
  return rows.filter((row) => filled(row).length > 0 && !row[0]?.text.startsWith("```"));
}

export function readCsv(text: string, file: string): Sheet {
  const declared = /^"?sep=(.)"?\n/i.exec(text);
  const body = declared ? text.slice(declared[0].length - 1) : text;
  const sheet: Sheet = { file, readings: [] };
  for (const separator of declared ? [declared[1] as string] : SEPARATORS) {
    try {
      sheet.readings.push(split(body, separator, file));
    } catch (error) {
      sheet.doubt ??= messageOf(error);
    }
  }
  return sheet;
}
