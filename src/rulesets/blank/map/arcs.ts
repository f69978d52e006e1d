// Arcs of any width. An angle from the keel is measured as its `offKeel`, which goes on from 1 abeam to 2 at the far end.
import { keelLimit } from "../../geometry/arcs.ts";
import { Arc, isBroadside } from "../../geometry/plane.ts";
import type { Ship } from "./vocabulary.ts";
import type { Waters } from "./waters.ts";
import { Arcs } from "./words.ts";

const ABEAM = keelLimit(90);

/** The limit of a bow or stern arc that is so many degrees wide. */
export function endLimit(degrees: number): number {
  return degrees <= 180 ? keelLimit(degrees / 2) : 2 * ABEAM - keelLimit(180 - degrees / 2);
}

/** The arc in which an offset lies. A boundary belongs to the broadside. */
export function arcAlong({ lattice, ends }: Waters, heading: number, dx: number, dy: number): number {
  const ahead = lattice.aheadBy(heading, dx, dy);
  const offKeel = ABEAM * lattice.offKeel(heading, dx, dy);
  if ((ahead > 0 ? offKeel : 2 * ABEAM - offKeel) < ends.bow) return Arc.bow;
  if ((ahead < 0 ? offKeel : 2 * ABEAM - offKeel) < ends.stern) return Arc.stern;
  return lattice.starboardBy(heading, dx, dy) < 0 ? Arc.port : Arc.starboard;
}

/** Whether a ship, if it had this heading, could fire along this offset. */
export function bearsAlong(waters: Waters, ship: Ship, heading: number, dx: number, dy: number): boolean {
  return ship.arcs === Arcs.allRound || isBroadside(arcAlong(waters, heading, dx, dy));
}

/** Whether a shot along this offset would reach the target through its bow or stern arc. */
export function rakesAlong(waters: Waters, target: Ship, dx: number, dy: number): boolean {
  return !bearsAlong(waters, target, target.course, 0 - dx, 0 - dy);
}
