import { findRangeFaults, parseDottedRange, parseRange } from "../../expr/ranges.ts";
import { wordValue } from "../../expr/types.ts";
import type { Table } from "../../results/scenario.ts";
import type { Build } from "./build.ts";

/** Gaps, and rows keyed by other words, are checked where the table is read, since only there is its key known. */
export function checkRows(build: Build, table: Table): void {
  const level = (word: string): number | undefined =>
    build.game.scales.map((scale) => wordValue(scale, word)).find((value) => value !== undefined);
  const rows = table.rows.flatMap((row) => {
    if (typeof row.cell !== "string") checkRows(build, row.cell);
    // A printed key, such as `2-1`, may be a word.
    const isPrinted = parseDottedRange(row.key) === undefined && parseRange(row.key) !== undefined;
    const range = isPrinted ? undefined : parseRange(row.key, level);
    return range === undefined ? [] : [{ ...range, key: row.key, row }];
  });
  if (rows.length < table.rows.length) return;
  for (const { row, message } of findRangeFaults(rows, [])) build.complain(row.row, "key", message);
}
