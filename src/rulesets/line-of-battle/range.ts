import { missing } from "../common/missing.ts";
import { INCH, isWithin, squaredDistance } from "../geometry/plane.ts";
import { TOUCHING_SLACK } from "../helm/lookout.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Band, GunClass } from "./words.ts";

const { rules } = vocabulary;

/** The modifier of a band that a ship's guns can't reach. */
export const OUT_OF_REACH = -9999;
const BANDS = Band.out + 1;
const GUN_CLASSES = GunClass.F + 1;
/** A row of bands for each gun class. */
const modifiers = new Int32Array(GUN_CLASSES * BANDS);

/** L4: lays the scenario's tables out for quick reading. */
export function prepareRanges(): void {
  const { A, B, C, D, E, F } = rules.rangeModifiers;
  const rows = [A, B, C, D, E, F ?? E].flatMap((row) => [row.pointBlank, row.short, row.medium, row.long, null]);
  modifiers.set(rows.map((modifier) => modifier ?? OUT_OF_REACH));
}

const isPast = (squaredRange: number, inches: number): number => (squaredRange > inches * inches * INCH * INCH ? 1 : 0);

/** A range is in the band after those that it is past. */
export function bandAtSquared(squaredRange: number): number {
  const { pointBlank, short, medium, long } = rules.rangeBands;
  return (
    isPast(squaredRange, pointBlank) +
    isPast(squaredRange, short) +
    isPast(squaredRange, medium) +
    isPast(squaredRange, long)
  );
}

export function bandBetween(ship: Ship, other: Ship): number {
  return bandAtSquared(squaredDistance(ship, other));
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
