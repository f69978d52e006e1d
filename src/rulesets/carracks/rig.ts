// C6: how far a ship can go, and on which headings.
import { angleBetween, HEADINGS } from "../geometry/compass.ts";
import { headingsWhere } from "./offsets.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Oars } from "./words.ts";

const { battle, rules } = vocabulary;
const { windSpeed, oarSpeed } = vocabulary.values;

/** For each wind, the headings that are at least this many eighths off it, as one bit each. */
function headingsOffWind(eighths: number): Int32Array {
  return Int32Array.from({ length: HEADINGS }, (_, wind) =>
    headingsWhere((heading) => angleBetween(wind, heading) >= eighths),
  );
}

const UNDER_SAIL = headingsOffWind(2);
const DOWNWIND = headingsOffWind(3);

/** The headings on which the wind helps the ship, as one bit each. */
export function fairHeadings(ship: Ship): number {
  return (ship.oars === Oars.galley ? DOWNWIND : UNDER_SAIL)[battle.wind] as number;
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
