// What every way of steering needs to know of a ship.
import { whole } from "../../common/whole.ts";
import { INCH, runX, runY } from "../../geometry/plane.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { driftX, driftY, isHeld } from "../waters.ts";

const { rules } = vocabulary;
const { riskShoals } = vocabulary.decisions;

export function turningOf(ship: Ship): number {
  return ship.jammed ? 0 : ship.turning;
}

/** Turns are tried in the order 0, 1, −1, 2, −2 and so on, in eighths to starboard, so a tie goes to the least helm. */
export function nextTurn(turn: number): number {
  return turn > 0 ? 0 - turn : 1 - turn;
}

/** A third of full speed, rounded up. */
export function slowOf(speed: number): number {
  return whole((speed + 2) / 3);
}

export function lengthOf(dx: number, dy: number): number {
  return whole(Math.sqrt(dx * dx + dy * dy));
}

/** It asks the ship's policy, so call it once for a move. */
export function shunsShoals(ship: Ship, enemy: Ship): boolean {
  return rules.shoals.length > 0 && !riskShoals.decide(ship, enemy);
}

/** The draught to steer by. A ship that will risk the shoals steers as if it drew nothing. */
export function draughtToHeed(ship: Ship, enemy: Ship): number {
  return shunsShoals(ship, enemy) ? ship.draught : 0;
}

/** Where a move on this course and at this speed would leave a ship. */
export function xAfter(ship: Ship, course: number, way: number): number {
  return isHeld(ship) ? ship.x : ship.x + driftX() + runX(course, way * INCH);
}

export function yAfter(ship: Ship, course: number, way: number): number {
  return isHeld(ship) ? ship.y : ship.y + driftY() + runY(course, way * INCH);
}
