// Counts a battle's small values inside a translation, which saves reading them out to JavaScript.
import * as memory from "../state/memory.ts";
import { LOWEST, WINDOW } from "./histograms.ts";

const { counts } = memory;

/** With more columns than this, a battle takes so long that its tally doesn't matter. */
export const MOST_COLUMNS = 256;

/** Laid out as `Histograms.dense`. Only a translation's copy is ever written. */
export const rowCounts: Int32Array = new Int32Array(MOST_COLUMNS * WINDOW);
/** How many of the latest battle's values were too large to be counted there, and then the slot of each. */
export const uncounted: Int32Array = new Int32Array(1 + MOST_COLUMNS);

/** `columns` has the column of `counts` for each slot. */
export function countRow(columns: Int32Array): void {
  const slots = columns.length;
  uncounted[0] = 0;
  for (let slot = 0; slot < slots; slot++) {
    const step = ((counts[columns[slot] as number] as number) - LOWEST) | 0;
    if (step >= 0 && step < WINDOW)
      rowCounts[step * slots + slot] = ((rowCounts[step * slots + slot] as number) + 1) | 0;
    else uncounted[++(uncounted[0] as number)] = slot;
  }
}
