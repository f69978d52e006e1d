import { missing } from "../common/missing.ts";
import { angleBetween } from "../geometry/compass.ts";
import { aheadBy } from "../geometry/plane.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { PointOfSail, Rig } from "./words.ts";

const { battle, rules } = vocabulary;

const POINTS = PointOfSail.running + 1;
const RIGS = Rig.foreAndAft + 1;
/** A row of points of sail for each rig. */
const speeds = new Int32Array(RIGS * POINTS);

/** L2: lays the scenario's table out for quick reading. */
export function prepareSpeeds(): void {
  speeds.set(rules.speeds.flatMap(({ beating, beam, quarter, running }) => [0, beating, beam, quarter, running]));
}

export function pointOfSail(heading: number): number {
  return angleBetween(heading, battle.wind);
}

/** L2: the inches that a ship's rig makes on a heading. */
export function fullSpeed(ship: Ship, heading: number): number {
  return speeds[ship.rig * POINTS + pointOfSail(heading)] ?? missing();
}

/** L2: speed falls in proportion to the rigging lost, rounding up. */
export function speedOn(ship: Ship, heading: number): number {
  const { rigging } = ship;
  const fullRigging = ship.start.rigging;
  if (rigging === 0) return 0;
  const speed = fullSpeed(ship, heading);
  return rigging >= fullRigging ? speed : Math.ceil((speed * rigging) / fullRigging);
}

export function isToWindward(ship: Ship, other: Ship): boolean {
  return aheadBy(battle.wind, ship.x - other.x, ship.y - other.y) > 0;
}
