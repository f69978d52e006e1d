import { INCH, runX, runY } from "../geometry/plane.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { rules } = vocabulary;
const { topSpeed } = vocabulary.values;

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
  for (let i = 0; i < rules.shoals.length; i++) {
    const { x, y, width, height, depth } = rules.shoals[i] as (typeof rules.shoals)[number];
    if (depth >= draught || Math.max(x1, x2) < x * INCH || Math.max(y1, y2) < y * INCH) continue;
    if (Math.min(x1, x2) <= (x + width) * INCH && Math.min(y1, y2) <= (y + height) * INCH) return true;
  }
  return false;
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
