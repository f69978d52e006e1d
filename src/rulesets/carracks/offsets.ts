// A square is one number, and so is the offset between two. Plotting a course asks hundreds of questions about
// offsets, so the answers are worked out once.
import { HEADINGS, stepX, stepY } from "../geometry/compass.ts";
import { ROW, ROWS } from "./words.ts";

export const squareAt = (x: number, y: number): number => y * ROW + x;
/** From `[x, y]`, as a scenario writes it. */
export const squareOf = (at: readonly number[]): number => squareAt(at[0] as number, at[1] as number);
export const xOf = (square: number): number => square % ROW;
export const yOf = (square: number): number => (square / ROW) | 0;

const STEPS = Int32Array.from({ length: HEADINGS }, (_, heading) => squareAt(stepX(heading), stepY(heading)));
/** The offset of one step. */
export const stepOf = (heading: number): number => STEPS[heading] as number;

/** A set of headings has one bit for each. */
export const EVERY_HEADING = 0xff;

export function headingsWhere(holds: (heading: number) => boolean): number {
  let bits = 0;
  for (let heading = 0; heading < HEADINGS; heading++) if (holds(heading)) bits |= 1 << heading;
  return bits;
}

const CENTRE = squareAt(ROW / 2, ROWS);
const SIZE = 2 * ROWS * ROW;
const LENGTHS = new Uint8Array(SIZE);
const WIDTHS = new Uint8Array(SIZE);
const GAINING = new Uint8Array(SIZE);
const ALONG = new Int8Array(SIZE * HEADINGS);
let workedOutTo = -1;

/** Fills the tables for offsets of up to this many squares. What they hold is the same in every scenario. */
export function workOutOffsets(reach: number): void {
  if (reach <= workedOutTo) return;
  workedOutTo = reach;
  const length = (east: number, south: number): number => Math.max(Math.abs(east), Math.abs(south));
  for (let south = 0 - reach; south <= reach; south++) {
    for (let east = 0 - reach; east <= reach; east++) {
      const at = CENTRE + squareAt(east, south);
      LENGTHS[at] = length(east, south);
      WIDTHS[at] = Math.min(Math.abs(east), Math.abs(south));
      GAINING[at] = headingsWhere((way) => length(east - stepX(way), south - stepY(way)) < length(east, south));
      for (let way = 0; way < HEADINGS; way++) ALONG[at * HEADINGS + way] = stepX(way) * east + stepY(way) * south;
    }
  }
}

/** C1: the larger of its two parts. */
export const lengthOf = (offset: number): number => LENGTHS[CENTRE + offset] as number;
/** The smaller of its two parts. */
export const widthOf = (offset: number): number => WIDTHS[CENTRE + offset] as number;
/** The steps that shorten it. */
export const headingsThatGain = (offset: number): number => GAINING[CENTRE + offset] as number;
/** How far it goes along a heading: 0 abeam, and below 0 astern. */
export const along = (heading: number, offset: number): number =>
  ALONG[(CENTRE + offset) * HEADINGS + heading] as number;
