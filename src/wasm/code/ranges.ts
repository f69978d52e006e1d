// What a whole number is known to lie between, which saves checking it.

export type Range = readonly [least: number, most: number];

export const ANY_INT32: Range = [-(2 ** 31), 2 ** 31 - 1];
/** Past these, JavaScript's numbers lose digits. */
export const SAFE: Range = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
/** Hundreds of numbers in this range can be added without leaving `SAFE`. */
export const MODEST: Range = [-(2 ** 44), 2 ** 44];
const NARROWEST = 128;

export const isWithin = ([least, most]: Range, [low, high]: Range): boolean => least >= low && most <= high;

/** The range of an operation that is least and greatest at the ends of its operands' ranges. */
export function spanOf(a: Range, b: Range, operation: (a: number, b: number) => number): Range {
  const corners = a.flatMap((x) => b.map((y) => operation(x, y)));
  return [Math.min(...corners), Math.max(...corners)];
}

/** A range that holds them all, widened to a power of two so that there are few different ones. */
export function roundedHull(...ranges: (Range | undefined)[]): Range | undefined {
  if (ranges.includes(undefined)) return undefined;
  const ends = (ranges as Range[]).flat();
  let size = NARROWEST;
  while (ends.some((end) => end >= size || end < -size)) size *= 2;
  return size >= 2 ** 31 ? undefined : [ends.some((end) => end < 0) ? -size : 0, size - 1];
}
