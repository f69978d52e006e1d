import { findRangeFault, parseRange } from "../../expr/ranges.ts";
import { wordValue } from "../../expr/types.ts";
import type { Table } from "../../results/scenario.ts";
import type { Build } from "./build.ts";

/** Rows keyed by other words are checked where the table is read, since only there do the words have a type. */
export function checkRows(build: Build, table: Table): void {
  const level = (word: string): number | undefined =>
    build.game.scales.map((scale) => wordValue(scale, word)).find((value) => value !== undefined);
  const rows = table.rows.flatMap((row) => {
    if (typeof row.cell !== "string") checkRows(build, row.cell);
    const range = parseRange(row.key, level);
    return range === undefined ? [] : [{ ...range, key: row.key, row }];
  });
  const fault = rows.length === table.rows.length ? findRangeFault(rows) : undefined;
  if (fault !== undefined) build.complain(fault.row.row, "key", fault.message);
}
