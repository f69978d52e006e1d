import { INCH, runX, runY } from "../geometry/plane.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { rules } = vocabulary;
const { topSpeed } = vocabulary.values;

type Shoal = (typeof rules.shoals)[number];

/** Whether neither engine nor current can move it. */
export function isHeld(ship: Ship): boolean {
  return ship.anchored || ship.aground || ship.locks > 0;
}

export function speedOf(ship: Ship): number {
  return isHeld(ship) ? 0 : topSpeed.of(ship, ship.speed);
}

/** How far a turn's current sets a free ship eastward. */
export function driftX(): number {
  return rules.current === 0 ? 0 : runX(rules.currentToward, rules.current * INCH);
}

export function driftY(): number {
  return rules.current === 0 ? 0 : runY(rules.currentToward, rules.current * INCH);
}

export function isShoal(x: number, y: number, draught: number): boolean {
  return hasShoal(x, y, x, y, draught);
}

/** Whether a rectangle, given by two opposite corners, has any water in it that is too shallow for this draught. */
export function hasShoal(x1: number, y1: number, x2: number, y2: number, draught: number): boolean {
  for (const shoal of rules.shoals) if (shoal.depth < draught && overlaps(shoal, x1, y1, x2, y2)) return true;
  return false;
}

/** Whether a step to (x, y) ends on a shoal, or cuts the corner of one that the ship is not already on. */
export function entersShoal(ship: Ship, x: number, y: number): boolean {
  for (const shoal of rules.shoals) {
    if (shoal.depth >= ship.draught || !overlaps(shoal, ship.x, ship.y, x, y)) continue;
    if (covers(shoal, x, y) || (!covers(shoal, ship.x, ship.y) && liesAcross(shoal, ship, x, y))) return true;
  }
  return false;
}

function covers(shoal: Shoal, x: number, y: number): boolean {
  return overlaps(shoal, x, y, x, y);
}

function overlaps({ x, y, width, height }: Shoal, x1: number, y1: number, x2: number, y2: number): boolean {
  if (Math.max(x1, x2) < x * INCH || Math.max(y1, y2) < y * INCH) return false;
  return Math.min(x1, x2) <= (x + width) * INCH && Math.min(y1, y2) <= (y + height) * INCH;
}

/** Whether the line through a ship and (x, y) passes nearer to a shoal's middle than the shoal reaches toward it. */
function liesAcross(shoal: Shoal, ship: Ship, x: number, y: number): boolean {
  const east = x - ship.x;
  const south = y - ship.y;
  const halfWidth = (shoal.width * INCH) / 2;
  const halfHeight = (shoal.height * INCH) / 2;
  const offLine = (shoal.x * INCH + halfWidth - x) * south - (shoal.y * INCH + halfHeight - y) * east;
  return Math.abs(offLine) <= halfWidth * Math.abs(south) + halfHeight * Math.abs(east);
}

export function isOnTable(x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x <= rules.seaWidth * INCH && y <= rules.seaHeight * INCH;
}

/** Whether a place is beyond an edge that a ship can escape by. A river has only its two ends. */
export function isAway(x: number, y: number): boolean {
  return rules.river ? x < 0 || x > rules.seaWidth * INCH : !isOnTable(x, y);
}

export function keepOnTable(ship: Ship): void {
  ship.x = Math.max(0, Math.min(ship.x, rules.seaWidth * INCH));
  ship.y = Math.max(0, Math.min(ship.y, rules.seaHeight * INCH));
}
