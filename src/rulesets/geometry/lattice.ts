// The two kinds of map on which ships turn by steps and sail straight: the open table, and hexes (hexes.ts).
import { whole } from "../common/whole.ts";
import { HEADINGS } from "./compass.ts";
import { aheadBy, clearRun, forward, rightward, runX, runY, starboardBy } from "./plane.ts";

/**
 * A map's headings, and how lengths and offsets (dx, dy) are measured on it. Headings are numbered clockwise from
 * north. Everything is in whole units, of which an inch or a hex has `INCH`.
 */
export interface Lattice {
  readonly headings: number;
  /** Every run is a multiple of this. */
  readonly stride: number;
  /** The change in x from a run. */
  runX(heading: number, length: number): number;
  runY(heading: number, length: number): number;
  /** How far an offset reaches ahead of a ship on this heading. Astern is negative. */
  aheadBy(heading: number, dx: number, dy: number): number;
  /** Port is negative. */
  starboardBy(heading: number, dx: number, dy: number): number;
  /** The length of an offset, as the rules measure it. */
  range(dx: number, dy: number): number;
  /** How much of a run can be made before coming within `clearance` of something at this offset. */
  clearRun(heading: number, length: number, dx: number, dy: number, clearance: number): number;
  /** How far an offset lies from the line of the keel: the squared sine of the angle, so 0 ahead or astern, and 1 abeam. */
  offKeel(heading: number, dx: number, dy: number): number;
}

/** Eight headings, and any distance. */
export const OPEN_TABLE: Lattice = {
  headings: HEADINGS,
  stride: 1,
  runX,
  runY,
  aheadBy,
  starboardBy,
  range: (dx, dy) => whole(Math.ceil(Math.sqrt(dx * dx + dy * dy))),
  clearRun,
  offKeel(heading, dx, dy) {
    const ahead = forward(heading, dx, dy);
    const abeam = rightward(heading, dx, dy);
    return ahead === 0 ? 1 : (abeam * abeam) / (abeam * abeam + ahead * ahead);
  },
};

/** A heading turned clockwise by up to a whole circle of steps, or anticlockwise if they are negative. */
export function turnedOn({ headings }: Lattice, heading: number, steps: number): number {
  return (heading + steps + headings) % headings;
}

/** The steps between two headings, the shorter way round. */
export function stepsBetween({ headings }: Lattice, a: number, b: number): number {
  const oneWay = Math.abs(b - a);
  return Math.min(oneWay, headings - oneWay);
}

/** The longest run that the map allows within this length. */
export function wholeStrides({ stride }: Lattice, length: number): number {
  return whole(length / stride) * stride;
}
