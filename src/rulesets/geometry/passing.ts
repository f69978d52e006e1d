// What happens on the way from one position to the next, where a test of the two ends would miss it.
import { whole } from "../common/whole.ts";
import { forward, type Position, rightward } from "./plane.ts";

/** A ship that has just made a straight step, and that step's change in x and y. */
export interface Mover extends Position {
  course: number;
  stepEast: number;
  stepSouth: number;
}

/** A step is divided into this many moments. No ship moves as much as a unit in one. */
const MOMENTS = 1000;
export const NEVER = -1;

/** Moves a ship back along its step by some moments. The same number, negated, undoes that exactly. */
export function rewind(ship: Mover, moments: number): void {
  ship.x -= whole((ship.stepEast * moments) / MOMENTS);
  ship.y -= whole((ship.stepSouth * moments) / MOMENTS);
}

/**
 * How many moments ago, in the step that both have just made, `other` was within `reach` of `ship`, and in its bow arc
 * too if `overBow`. It gives the middle of the time for which that held, or `NEVER`.
 */
export function momentsSincePassing(ship: Mover, other: Mover, reach: number, overBow: boolean): number {
  // Going back a share t of the step, other's offset is (dx + t × backX, dy + t × backY).
  const dx = other.x - ship.x;
  const dy = other.y - ship.y;
  const backX = ship.stepEast - other.stepEast;
  const backY = ship.stepSouth - other.stepSouth;

  // It is in reach between the two roots of a quadratic in t.
  const squaredStep = backX * backX + backY * backY;
  const miss = dx * backY - dy * backX;
  const discriminant = reach * reach * squaredStep - miss * miss;
  if (squaredStep === 0 || discriminant < 0) return NEVER;
  const nearest = (0 - dx * backX - dy * backY) / squaredStep;
  const halfChord = Math.sqrt(discriminant) / squaredStep;
  let from = Math.max(0, nearest - halfChord);
  let to = Math.min(1, nearest + halfChord);

  // The bow arc has an edge to port and one to starboard, and the offset must be inside both.
  for (let side = -1; overBow && side <= 1; side += 2) {
    const inside = forward(ship.course, dx, dy) - side * rightward(ship.course, dx, dy);
    const change = forward(ship.course, backX, backY) - side * rightward(ship.course, backX, backY);
    if (change > 0) from = Math.max(from, (0 - inside) / change);
    else if (change < 0) to = Math.min(to, (0 - inside) / change);
    else if (inside <= 0) return NEVER;
  }
  return from <= to ? Math.round(((from + to) / 2) * MOMENTS) : NEVER;
}
