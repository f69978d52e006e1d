import { Fate } from "../../ruleset.ts";
import { INCH, type Position, runX, runY } from "../geometry/plane.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { rules } = vocabulary;
const { topSpeed } = vocabulary.values;

type Shoal = (typeof rules.shoals)[number];

/** Whether neither engine nor current can move it. */
export function isHeld(ship: Ship): boolean {
  return ship.anchored || ship.fixed || ship.aground || ship.locks > 0;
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
    if (covers(shoal, x, y) || (!covers(shoal, ship.x, ship.y) && isOnLine(shoal, ship.x, ship.y, x, y))) return true;
  }
  return false;
}

/** How many shoals that are too shallow for this draught lie on a straight run, apart from any that it starts on. */
export function shoalsOnRun(x1: number, y1: number, x2: number, y2: number, draught: number): number {
  let shoals = 0;
  for (const shoal of rules.shoals) {
    if (shoal.depth >= draught || !overlaps(shoal, x1, y1, x2, y2)) continue;
    if (!covers(shoal, x1, y1) && isOnLine(shoal, x1, y1, x2, y2)) shoals++;
  }
  return shoals;
}

function covers(shoal: Shoal, x: number, y: number): boolean {
  return overlaps(shoal, x, y, x, y);
}

function overlaps({ x, y, width, height }: Shoal, x1: number, y1: number, x2: number, y2: number): boolean {
  if (Math.max(x1, x2) < x * INCH || Math.max(y1, y2) < y * INCH) return false;
  return Math.min(x1, x2) <= (x + width) * INCH && Math.min(y1, y2) <= (y + height) * INCH;
}

/** Whether the line through two points passes nearer to a shoal's middle than the shoal reaches toward it. */
function isOnLine(shoal: Shoal, x1: number, y1: number, x2: number, y2: number): boolean {
  const east = x2 - x1;
  const south = y2 - y1;
  const halfWidth = (shoal.width * INCH) / 2;
  const halfHeight = (shoal.height * INCH) / 2;
  const offLine = (shoal.x * INCH + halfWidth - x2) * south - (shoal.y * INCH + halfHeight - y2) * east;
  return Math.abs(offLine) <= halfWidth * Math.abs(south) + halfHeight * Math.abs(east);
}

export function isOnTable(x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x <= rules.seaWidth * INCH && y <= rules.seaHeight * INCH;
}

/** Whether a place is beyond an edge that a ship can escape by. A river has only its two ends. */
export function isAway(x: number, y: number): boolean {
  return rules.river ? x < 0 || x > rules.seaWidth * INCH : !isOnTable(x, y);
}

export function xOnTable(x: number): number {
  return Math.max(0, Math.min(x, rules.seaWidth * INCH));
}

export function yOnTable(y: number): number {
  return Math.max(0, Math.min(y, rules.seaHeight * INCH));
}

export function keepOnTable(ship: Position): void {
  ship.x = xOnTable(ship.x);
  ship.y = yOnTable(ship.y);
}

/** Whether a ship is on the table: fighting, or lying there as a hulk. */
export function isAfloat(ship: Ship): boolean {
  return ship.fate !== Fate.sunk && ship.fate !== Fate.escaped && ship.fate !== Fate.waiting;
}
