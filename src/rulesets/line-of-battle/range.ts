import { missing } from "../common/missing.ts";
import { distance, INCH, isWithin } from "../geometry/plane.ts";
import { TOUCHING_SLACK } from "../helm/lookout.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Band, GunClass } from "./words.ts";

const { rules } = vocabulary;

/** The modifier of a band that a ship's guns can't reach. */
export const OUT_OF_REACH = -9999;
const BANDS = Band.out + 1;
const GUN_CLASSES = GunClass.F + 1;
/** The greatest range of each band. */
const limits = new Int32Array(Band.out);
/** A row of bands for each gun class. */
const modifiers = new Int32Array(GUN_CLASSES * BANDS);

/** L4: lays the scenario's tables out for quick reading. */
export function prepareRanges(): void {
  const { pointBlank, short, medium, long } = rules.rangeBands;
  limits.set([pointBlank, short, medium, long].map((inches) => inches * INCH));
  const { A, B, C, D, E, F } = rules.rangeModifiers;
  const rows = [A, B, C, D, E, F ?? E].flatMap((row) => [row.pointBlank, row.short, row.medium, row.long, null]);
  modifiers.set(rows.map((modifier) => modifier ?? OUT_OF_REACH));
}

export function bandAt(range: number): number {
  let band = Band.pointBlank;
  while (band < Band.out && range > (limits[band] ?? missing())) band++;
  return band;
}

export function bandBetween(ship: Ship, other: Ship): number {
  return bandAt(distance(ship, other));
}

export function rangeModifier(ship: Ship, band: number): number {
  return modifiers[ship.gunClass * BANDS + band] ?? missing();
}

export function reaches(ship: Ship, other: Ship): boolean {
  return rangeModifier(ship, bandBetween(ship, other)) !== OUT_OF_REACH;
}

export function isTouching(ship: Ship, other: Ship): boolean {
  return isWithin(ship, other, rules.shipLength * INCH + TOUCHING_SLACK);
}
