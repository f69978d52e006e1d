import type { Ship } from "./vocabulary.ts";
import { Status } from "./words.ts";

/** S3: where several apply, the one that is hardest to undo. */
export function statusOf(ship: Ship): number {
  if (ship.moorings > 0) return Status.moored;
  if (ship.sailPoints === 0) return Status.disabled;
  if (ship.stopped) return Status.stopped;
  return ship.shortHanded ? Status.unmanned : Status.able;
}

/** S6: an unmanned ship is still moving. */
export function isStationary(ship: Ship): boolean {
  return ship.moorings > 0 || ship.sailPoints === 0 || ship.stopped;
}

/** S3: speed times the share of sail points left. Multiplying across compares the fractions exactly. */
export function isFaster(ship: Ship, other: Ship): boolean {
  if (isStationary(ship)) return false;
  if (isStationary(other)) return ship.speed > 0;
  return ship.speed * ship.sailPoints * other.start.sailPoints > other.speed * other.sailPoints * ship.start.sailPoints;
}

export function currentSpeedOf(ship: Ship): number {
  return isStationary(ship) ? 0 : Math.floor((ship.speed * ship.sailPoints) / ship.start.sailPoints);
}

/** S7: a fallen mast takes its share of the sails beyond mending. */
export function mostSailPoints(ship: Ship): number {
  const { sailPoints, masts } = ship.start;
  return masts === 0 ? sailPoints : Math.floor((sailPoints * ship.masts) / masts);
}

export function noteManning(ship: Ship): void {
  ship.shortHanded = ship.helmsman === null || ship.riggers < ship.masts;
}
