// What every way of steering needs to know of a ship.
import { whole } from "../../common/whole.ts";
import { turned } from "../../geometry/compass.ts";
import { INCH, runX, runY } from "../../geometry/plane.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { driftX, driftY, isHeld } from "../waters.ts";
import { Order } from "../words.ts";

const { rules } = vocabulary;
const { riskShoals } = vocabulary.decisions;

export function turningOf(ship: Ship): number {
  return ship.jammed ? 0 : ship.turning;
}

/** Whether an order says just what to do, whatever the enemy does. */
export function isBlind(order: number): boolean {
  return order === Order.ahead || order === Order.port || order === Order.starboard || order === Order.stop;
}

/** The course that such an order comes to, for a ship that can steam. */
export function blindCourse(ship: Ship, order: number): number {
  if (order === Order.port) return turned(ship.course, 0 - turningOf(ship));
  return order === Order.starboard ? turned(ship.course, turningOf(ship)) : ship.course;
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

/** Where a move on this course and at this speed would leave a ship. A hulk stays where it is. */
export function xAfter(ship: Ship, course: number, way: number): number {
  return isHeld(ship) || !ship.fighting ? ship.x : ship.x + driftX() + runX(course, way * INCH);
}

export function yAfter(ship: Ship, course: number, way: number): number {
  return isHeld(ship) || !ship.fighting ? ship.y : ship.y + driftY() + runY(course, way * INCH);
}

export function makesContact(order: number): boolean {
  return order === Order.ram || order === Order.torpedo || order === Order.board;
}
