/** The numbers that a table's row covers. An open end is infinite. */
export interface Range {
  low: number;
  high: number;
}

/** Reads `4`, `1..3`, `..9` or `14..`. `valueOf` gives the number of an end that is a word. */
export function parseRange(key: string, wordNumber?: (word: string) => number | undefined): Range | undefined {
  const ends = key.split(/\.\.|…/).map((end) => end.trim().replace(/^[−–]/, "-"));
  if (ends.length > 2 || ends.every((end) => end === "")) return undefined;
  const read = (end: string, open: number): number | undefined => {
    if (end === "") return open;
    return wordNumber?.(end) ?? (/^[+-]?\d{1,9}$/.test(end) ? Number(end) : undefined);
  };
  const low = read(ends[0] as string, Number.NEGATIVE_INFINITY);
  const high = read(ends.at(-1) as string, Number.POSITIVE_INFINITY);
  return low === undefined || high === undefined ? undefined : { low, high };
}

/** The first row that runs backwards, overlaps another or leaves a gap, and what to tell the designer. */
export function findRangeFault<Row extends Range & { key: string }>(
  rows: readonly Row[],
  gapsAllowed = false,
): { row: Row; message: string } | undefined {
  const sorted = sortRanges(rows);
  for (const [i, row] of sorted.entries()) {
    const before = sorted[i - 1];
    if (row.low > row.high) return { row, message: `The row "${row.key}" runs backwards. Put the lower end first.` };
    if (before === undefined) continue;
    if (row.low <= before.high) return { row, message: `The table's rows "${before.key}" and "${row.key}" overlap.` };
    if (row.low > before.high + 1 && !gapsAllowed) {
      return {
        row,
        message: `The table has a gap between "${before.key}" and "${row.key}": no row for ${before.high + 1}.`,
      };
    }
  }
  return undefined;
}

export function sortRanges<Row extends Range>(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => (a.low === b.low ? 0 : a.low - b.low));
}
