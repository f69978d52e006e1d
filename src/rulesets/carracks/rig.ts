// C6: how far a ship can go, and on which headings.
import { along, lengthOf } from "./offsets.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Oars } from "./words.ts";

const { battle, rules } = vocabulary;
const { windSpeed, oarSpeed } = vocabulary.values;

/**
 * The most that a step may gain to windward if the wind is to help the ship. A sail draws with the wind abeam, but a
 * galley must go away from it.
 */
function mostToWindward(ship: Ship): number {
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

/** A ship's square and speeds, read once for the many questions that plotting a move asks. */
export class Rig {
  start = 0;
  withWind = 0;
  underOars = 0;
  /** The greater of those two. */
  speed = 0;
  private mostToWindward = 0;

  readRig(ship: Ship): void {
    this.start = ship.square;
    this.mostToWindward = mostToWindward(ship);
    this.withWind = speedWithWind(ship);
    this.underOars = speedUnderOars(ship);
    this.speed = Math.max(this.withWind, this.underOars);
  }

  /** Whether the wind helps the ship on a step with this offset. */
  isFair(step: number): boolean {
    return along(battle.wind, step) <= this.mostToWindward;
  }

  /** About how many squares one move takes the ship along an offset, in open water. */
  speedToward(offset: number): number {
    return along(battle.wind, offset) <= this.mostToWindward * lengthOf(offset) ? this.speed : this.underOars;
  }
}
