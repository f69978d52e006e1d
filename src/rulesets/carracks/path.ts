// A path is the headings of a move's steps. It is held in one number, so that trying one allocates nothing: each
// heading is a digit in base 8, the first step is the lowest digit, and a leading 1 marks the end.
import { missing } from "../common/missing.ts";
import { HEADINGS } from "../geometry/compass.ts";
import { stepOf } from "./offsets.ts";
import { MOST_STEPS } from "./words.ts";

export const NO_STEPS = 1;
/** There are fewer paths than this. */
export const MOST_PATHS: number = 2 * HEADINGS ** MOST_STEPS;
const PLACE_VALUES = Int32Array.from({ length: MOST_STEPS }, (_, steps) => HEADINGS ** steps);

export const firstStep = (path: number): number => path % HEADINGS;
export const afterFirstStep = (path: number): number => Math.floor(path / HEADINGS);

/** Adds a step to a path that has `steps` already. */
export function withStep(path: number, steps: number, heading: number): number {
  const endMark = PLACE_VALUES[steps] ?? missing();
  return path - endMark + endMark * (HEADINGS + heading);
}

export function endOf(path: number, start: number): number {
  let square = start;
  for (let rest = path; rest !== NO_STEPS; rest = afterFirstStep(rest)) square += stepOf(firstStep(rest));
  return square;
}
