// C6: how far a ship can go, and on which headings.
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Oars } from "./words.ts";

const { rules } = vocabulary;
const { windSpeed, oarSpeed } = vocabulary.values;

/**
 * The most that a step may gain to windward if the wind is to help the ship. A sail draws with the wind abeam, but a
 * galley must go away from it.
 */
export function mostToWindward(ship: Ship): number {
  return ship.oars === Oars.galley ? -1 : 0;
}

/** The squares of a move that keeps to fair headings. */
export function speedWithWind(ship: Ship): number {
  return windSpeed.of(ship, ship.oars === Oars.galley ? rules.galleyDownwindSpeed : rules.sailSpeed);
}

/** The squares of a move on any headings. */
export function speedUnderOars(ship: Ship): number {
  if (ship.oars === Oars.none) return oarSpeed.of(ship, 0);
  return oarSpeed.of(ship, ship.oars === Oars.galley ? rules.galleySpeed : rules.sweepSpeed);
}
