// A square is one number, and so is the offset between two squares: subtract one from the other. Plotting a course asks
// hundreds of questions about offsets, so the answers are kept in tables.
import { missing } from "../common/missing.ts";
import { HEADINGS, stepX, stepY } from "../geometry/compass.ts";
import { ROW, ROWS } from "./words.ts";

/** A square, or the size of a grid, as a scenario writes it: `[x, y]`. */
export type Coordinates = readonly number[];
export const xIn = (at: Coordinates): number => at[0] ?? missing();
export const yIn = (at: Coordinates): number => at[1] ?? missing();

export const squareAt = (x: number, y: number): number => y * ROW + x;
export const squareOf = (at: Coordinates): number => squareAt(xIn(at), yIn(at));
export const xOf = (square: number): number => square % ROW;
export const yOf = (square: number): number => Math.floor(square / ROW);

const STEPS = Int32Array.from({ length: HEADINGS }, (_, heading) => squareAt(stepX(heading), stepY(heading)));
/** The offset of one step. */
export const stepOf = (heading: number): number => STEPS[heading] ?? missing();

/** One of the eight steps from a square, and whether it brings a ship nearer to some other square. */
export interface NextStep {
  readonly heading: number;
  readonly offset: number;
  readonly gains: boolean;
}

/** Where the offset 0 is in each table. */
const CENTRE = squareAt(ROW / 2, ROWS);
const SIZE = 2 * ROWS * ROW;
const LENGTHS = new Uint8Array(SIZE);
const WIDTHS = new Uint8Array(SIZE);
const ALONG = new Int8Array(SIZE * HEADINGS);
/** Offsets on which the same steps gain share a list of steps. The table holds its place in `stepLists`. */
const STEP_LIST = new Uint8Array(SIZE);
const stepLists: (readonly NextStep[])[] = [];
let workedOutTo = -1;

const length = (east: number, south: number): number => Math.max(Math.abs(east), Math.abs(south));

/** Fills the tables for offsets of up to this many squares. What they hold is the same in every scenario. */
export function workOutOffsets(reach: number): void {
  if (reach <= workedOutTo) return;
  workedOutTo = reach;
  for (let south = 0 - reach; south <= reach; south++) {
    for (let east = 0 - reach; east <= reach; east++) {
      const at = CENTRE + squareAt(east, south);
      LENGTHS[at] = length(east, south);
      WIDTHS[at] = Math.min(Math.abs(east), Math.abs(south));
      STEP_LIST[at] = stepListFor(east, south);
      for (let heading = 0; heading < HEADINGS; heading++)
        ALONG[at * HEADINGS + heading] = stepX(heading) * east + stepY(heading) * south;
    }
  }
}

function stepListFor(east: number, south: number): number {
  const gains = (heading: number): boolean =>
    length(east - stepX(heading), south - stepY(heading)) < length(east, south);
  const known = stepLists.findIndex((steps) => steps.every((step) => step.gains === gains(step.heading)));
  if (known >= 0) return known;
  // The order changes no odds, but it does decide which of several equal paths a seeded roll picks.
  const steps = [...STEPS].map((offset, heading) => ({ heading, offset, gains: gains(heading) }));
  steps.sort((a, b) => Number(b.gains) - Number(a.gains) || b.heading - a.heading);
  return stepLists.push(steps) - 1;
}

/** C1: the distance that an offset spans, which is the larger of its parts east and south. */
export const lengthOf = (offset: number): number => LENGTHS[CENTRE + offset] ?? missing();
/** The smaller of those two parts. */
export const widthOf = (offset: number): number => WIDTHS[CENTRE + offset] ?? missing();
/** How far an offset goes along a heading: 0 abeam, and below 0 astern. */
export const along = (heading: number, offset: number): number =>
  ALONG[(CENTRE + offset) * HEADINGS + heading] ?? missing();
/** All eight steps, with those that shorten the offset first. */
export const stepsToward = (offset: number): readonly NextStep[] =>
  stepLists[STEP_LIST[CENTRE + offset] ?? missing()] ?? missing();
