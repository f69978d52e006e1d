// L4, L5: which way a ship can fire, what makes a shot a rake, and what masks it.
import { isNearKeel, keelLimit } from "../geometry/arcs.ts";
import { OPEN_TABLE } from "../geometry/lattice.ts";
import { liesAcross } from "../geometry/masking.ts";
import { arcOf, INCH, isBroadside, type Position } from "../geometry/plane.ts";
import { isOnTable } from "./sea.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Arcs } from "./words.ts";

const { battle, rules } = vocabulary;

const rake = { limit: 0 };

export function prepareArcs(): void {
  rake.limit = keelLimit(rules.rakeArc);
}

/** Whether a ship, if it had this heading, could fire along this offset. */
export function bearsAlong(ship: Ship, heading: number, dx: number, dy: number): boolean {
  return isBroadside(arcOf(heading, dx, dy)) || ship.arcs === Arcs.allRound;
}

export function bears(ship: Ship, target: Ship): boolean {
  return bearsAlong(ship, ship.course, target.x - ship.x, target.y - ship.y);
}

/** Whether a shot along this offset would rake the target, if it had this heading. */
export function rakesOn(target: Ship, heading: number, dx: number, dy: number): boolean {
  const { rakeArc, rakeRange } = rules;
  const isOffAnEnd =
    rakeArc === 45 ? !isBroadside(arcOf(heading, dx, dy)) : isNearKeel(OPEN_TABLE, heading, dx, dy, rake.limit);
  if (!isOffAnEnd || target.arcs === Arcs.allRound) return false;
  return rakeRange === null || OPEN_TABLE.range(dx, dy) <= rakeRange * INCH;
}

export function rakesAlong(target: Ship, dx: number, dy: number): boolean {
  return rakesOn(target, target.course, dx, dy);
}

export function isRaking(ship: Ship, target: Ship): boolean {
  return rakesAlong(target, target.x - ship.x, target.y - ship.y);
}

/** Whether a third ship, even a hulk, would mask a shot that `ship` fired at `target` from this place. */
export function isMaskedFrom(place: Readonly<Position>, ship: Ship, target: Ship): boolean {
  if (!rules.masking) return false;
  const clearance = (rules.shipLength * INCH) / 2;
  for (const other of battle.ships) {
    if (other !== ship && liesAcross(place, target, other, clearance) && isOnTable(other)) return true;
  }
  return false;
}

export function isMasked(ship: Ship, target: Ship): boolean {
  return isMaskedFrom(ship, ship, target);
}
