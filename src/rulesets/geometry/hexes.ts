// A map of flat-topped hexes, in columns, with the odd columns half a hex further south. A ship's position is the
// centre of its hex, in the units of the open table, so that the same code can steer on both.
import { type Words, words } from "../../ruleset.ts";
import { missing } from "../common/missing.ts";
import { whole } from "../common/whole.ts";
import type { Lattice } from "./lattice.ts";
import { INCH } from "./plane.ts";

const POINTS = ["N", "NE", "SE", "S", "SW", "NW"] as const;
/** Six headings, clockwise from north, each through a side of the hex. */
export const HexHeading: Words<(typeof POINTS)[number]> = words("heading", POINTS, { ring: true });

const SIN_60 = 0.8660254037844386;
/** The units from one column to the next. Offsets are turned back into columns, so its rounding does no harm. */
const COLUMN = 87;
const HALF_ROW = INCH / 2;
/** The columns and half rows that one step on each heading crosses. */
const COLUMNS = Int8Array.of(0, 1, 1, 0, -1, -1);
const HALF_ROWS = Int8Array.of(-2, -1, 1, 2, 1, -1);

/** The x of the centre of each hex in a column. */
export function hexX(column: number): number {
  return column * COLUMN;
}

export function hexY(column: number, row: number): number {
  return row * INCH + (column & 1) * HALF_ROW;
}

/** The column of the hex whose centre is at (x, y). */
export function columnAt(x: number): number {
  return whole(Math.round(x / COLUMN));
}

export function rowAt(y: number): number {
  return whole(Math.floor(y / INCH));
}

const columnsOf = (heading: number): number => COLUMNS[heading] ?? missing();
const halfRowsOf = (heading: number): number => HALF_ROWS[heading] ?? missing();

/** How far ahead an offset reaches, in quarters of a hex. */
function forward(heading: number, dx: number, dy: number): number {
  return 3 * columnsOf(heading) * whole(dx / COLUMN) + halfRowsOf(heading) * whole(dy / HALF_ROW);
}

/** How far to starboard it reaches. Each file of hexes beside the ship's own counts 2. */
function rightward(heading: number, dx: number, dy: number): number {
  return columnsOf(heading) * whole(dy / HALF_ROW) - halfRowsOf(heading) * whole(dx / COLUMN);
}

function aheadBy(heading: number, dx: number, dy: number): number {
  return whole((forward(heading, dx, dy) * INCH) / 4);
}

/** Six headings, and whole hexes. Only a ship in its own file stops a run, so `clearance` should be one hex. */
export const HEXES: Lattice = {
  headings: POINTS.length,
  stride: INCH,
  runX: (heading, length) => whole(columnsOf(heading) * COLUMN * whole(length / INCH)),
  runY: (heading, length) => whole(halfRowsOf(heading) * HALF_ROW * whole(length / INCH)),
  aheadBy,
  starboardBy: (heading, dx, dy) => whole(rightward(heading, dx, dy) * HALF_ROW * SIN_60),
  range(dx, dy) {
    const columns = whole(Math.abs(dx) / COLUMN);
    const halfRows = whole(Math.abs(dy) / HALF_ROW);
    return INCH * (columns + whole(Math.max(0, halfRows - columns) / 2));
  },
  clearRun(heading, length, dx, dy, clearance) {
    const ahead = aheadBy(heading, dx, dy);
    return ahead <= 0 || rightward(heading, dx, dy) !== 0 ? length : Math.max(0, Math.min(length, ahead - clearance));
  },
  offKeel(heading, dx, dy) {
    const ahead = forward(heading, dx, dy);
    const abeam = rightward(heading, dx, dy);
    return ahead === 0 ? 1 : (3 * abeam * abeam) / (3 * abeam * abeam + ahead * ahead);
  },
};
