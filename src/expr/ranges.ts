/** The numbers that a table's row covers. An open end is infinite. */
export interface Range {
  low: number;
  high: number;
}

/** Gives the number that one end of a range stands for. */
type EndReader = (end: string) => number | undefined;

export const ANY_NUMBER: readonly Range[] = [{ low: -Infinity, high: Infinity }];

const MORE = "more|higher|greater|above|over|up";
const LESS = "less|fewer|lower|below|under";

/** Each open range as rule books print it, with the range for the number that it names. */
const OPEN_RANGES: [RegExp, (end: number) => Range][] = [
  [new RegExp(String.raw`^(.+)(?:\+|\s(?:or|and|&)\s+(?:${MORE}))$`, "i"), (low) => ({ low, high: Infinity })],
  [new RegExp(String.raw`^(.+)(?:[-−–]|\s(?:or|and|&)\s+(?:${LESS}))$`, "i"), (high) => ({ low: -Infinity, high })],
  [/^(?:>=|≥|at least\s)(.+)$/i, (low) => ({ low, high: Infinity })],
  [/^(?:<=|≤|at most\s|up to\s)(.+)$/i, (high) => ({ low: -Infinity, high })],
  [/^(?:>|(?:over|above|more than)\s)(.+)$/i, (end) => ({ low: end + 1, high: Infinity })],
  [/^(?:<|(?:under|below|less than)\s)(.+)$/i, (end) => ({ low: -Infinity, high: end - 1 })],
];
const LONGEST_PRINTED = 200;

function endReader(wordNumber: EndReader | undefined, takesNumbers: boolean): EndReader {
  return (written) => {
    const end = written.trim().replace(/^[−–]/, "-");
    return wordNumber?.(end) ?? (takesNumbers && /^[+-]?\d{1,9}$/.test(end) ? Number(end) : undefined);
  };
}

/** Percentile dice show 100 as 00, so `91-00` ends at 100. */
function between(low: number | undefined, high: number | undefined, highText: string): Range | undefined {
  if (low === undefined || high === undefined) return undefined;
  const zeros = highText.trim();
  return { low, high: low > 0 && /^00+$/.test(zeros) ? 10 ** zeros.length : high };
}

/** Reads `4`, `1..3`, `..9` or `14..`. */
export function parseDottedRange(key: string, readEnd: EndReader = endReader(undefined, true)): Range | undefined {
  const ends = key.split(/\.\.|…/).map((end) => end.trim());
  if (ends.length > 2 || ends.every((end) => end === "")) return undefined;
  const [low, high] = [ends[0] as string, ends.at(-1) as string];
  const read = (end: string, open: number): number | undefined => (end === "" ? open : readEnd(end));
  return between(read(low, -Infinity), read(high, Infinity), high);
}

/** Reads those, and ranges as rule books print them: `2-4`, `2 to 4`, `11+`, `3 or less`, `<=3`. `wordNumber` reads an end that is a word. */
export function parseRange(key: string, wordNumber?: EndReader, takesNumbers = true): Range | undefined {
  const readEnd = endReader(wordNumber, takesNumbers);
  const dotted = parseDottedRange(key, readEnd);
  if (dotted !== undefined || key.length > LONGEST_PRINTED) return dotted;
  for (const [pattern, rangeTo] of OPEN_RANGES) {
    const [, written] = pattern.exec(key.trim()) ?? [];
    const end = written === undefined ? undefined : readEnd(written);
    if (end !== undefined) return rangeTo(end);
  }
  // An end may have a hyphen of its own, as in `-3--1`, so each is tried.
  for (const { 0: link, index } of key.matchAll(/[-−–—‑]|\sto\s|\sor\s|,/gi)) {
    const high = key.slice(index + link.length);
    const range = between(readEnd(key.slice(0, index)), readEnd(high), high);
    const isList = /or|,/i.test(link);
    if (range !== undefined && (!isList || range.high === range.low + 1)) return range;
  }
  return undefined;
}

export interface RangeFault<Row> {
  row: Row;
  message: string;
}

/** Every row that runs backwards, overlaps another, or follows a gap that a key can fall in. `keys` are sorted and apart. */
export function findRangeFaults<Row extends Range & { key: string }>(
  rows: readonly Row[],
  keys: readonly Range[],
): RangeFault<Row>[] {
  const faults: RangeFault<Row>[] = [];
  const isBackwards = ({ low, high }: Range): boolean => low > high;
  // A row that runs backwards was probably meant to fill its gap.
  const reachable = rows.some(isBackwards) ? [] : keys;
  let before: Row | undefined;
  let next = 0;
  for (const row of sortRanges(rows)) {
    if (isBackwards(row)) {
      faults.push({ row, message: `The row "${row.key}" runs backwards. Put the lower end first.` });
      continue;
    }
    if (before !== undefined) {
      const both = `"${before.key}" and "${row.key}"`;
      while ((reachable[next]?.high ?? Infinity) <= before.high && next < reachable.length) next++;
      const missed = Math.max(before.high + 1, reachable[next]?.low ?? Infinity);
      if (row.low <= before.high) faults.push({ row, message: `The table's rows ${both} overlap.` });
      else if (missed < row.low)
        faults.push({ row, message: `The table has a gap between ${both}: no row for ${missed}.` });
    }
    if (before === undefined || row.high > before.high) before = row;
  }
  return faults;
}

/** The first fault of a table that any number may be looked up in. */
export function findRangeFault<Row extends Range & { key: string }>(rows: readonly Row[]): RangeFault<Row> | undefined {
  return findRangeFaults(rows, ANY_NUMBER)[0];
}

export function sortRanges<Row extends Range>(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => (a.low === b.low ? 0 : a.low - b.low));
}
