// What a number is known to lie between, which saves checking it. A fraction that has a range is never NaN.

/** If it `isPair`, the number is one of the two ends. */
export type Range = readonly [least: number, most: number, isPair?: boolean];

export const ANY_INT32: Range = [-(2 ** 31), 2 ** 31 - 1];
/** Past these, JavaScript's numbers lose digits. */
export const SAFE: Range = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
/** Hundreds of numbers in this range can be added without leaving `SAFE`. */
export const MODEST: Range = [-(2 ** 44), 2 ** 44];
/** Nearly every property of a game stays in this range, where sums and products of a few need no check. */
export const SMALL: Range = [-(2 ** 21), 2 ** 21 - 1];
const NARROWEST = 128;

export const isWithin = (inner: Range, outer: Range): boolean => inner[0] >= outer[0] && inner[1] <= outer[1];

export const hullOf = (a: Range, b: Range): Range => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
export const magnitudeOf = (range: Range): number => Math.max(-range[0], range[1]);

/** The range of an operation that is least and greatest at the ends of its operands' ranges. */
export function spanOf(a: Range, b: Range, operation: (a: number, b: number) => number): Range {
  const corners = [operation(a[0], b[0]), operation(a[0], b[1]), operation(a[1], b[0]), operation(a[1], b[1])];
  return [Math.min(...corners), Math.max(...corners)];
}

/** A range that holds both, widened to a power of two so that there are few different ones. */
export function roundedHull(a: Range | undefined, b: Range | undefined): Range | undefined {
  if (a === undefined || b === undefined) return undefined;
  const least = Math.min(a[0], b[0]);
  const most = Math.max(a[1], b[1]);
  let size = NARROWEST;
  while (most >= size || least < -size) size *= 2;
  return size >= 2 ** 31 ? undefined : [least < 0 ? -size : 0, size - 1];
}
