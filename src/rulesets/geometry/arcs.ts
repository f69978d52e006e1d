// Arcs whose width the game sets, on either kind of map.
import type { Lattice } from "./lattice.ts";
import { Arc } from "./plane.ts";

/** A limit is kept as a whole number of these parts, which is exact for 30°, 45°, 60° and 90°. */
const PARTS = 1 << 20;

/**
 * An angle from the keel, of 0° to 90°, as `isNearKeel` takes it. Work it out once for a scenario. Rounding keeps the
 * last digits of the sine, which may differ between machines, out of every result.
 */
export function keelLimit(degrees: number): number {
  return Math.round(Math.sin((degrees * Math.PI) / 180) ** 2 * PARTS);
}

/** Whether an offset lies less than the limit off the bow or the stern. */
export function isNearKeel(lattice: Lattice, heading: number, dx: number, dy: number, limit: number): boolean {
  return lattice.offKeel(heading, dx, dy) < limit / PARTS;
}

/** The `keelLimit` of half the width of each end's arc. The broadsides have the rest, and both boundaries. */
export interface EndArcs {
  bow: number;
  stern: number;
}

/** The arc in which an offset lies. */
export function arcOn(lattice: Lattice, ends: Readonly<EndArcs>, heading: number, dx: number, dy: number): number {
  const isAhead = lattice.aheadBy(heading, dx, dy) > 0;
  if (isNearKeel(lattice, heading, dx, dy, isAhead ? ends.bow : ends.stern)) return isAhead ? Arc.bow : Arc.stern;
  return lattice.starboardBy(heading, dx, dy) < 0 ? Arc.port : Arc.starboard;
}
