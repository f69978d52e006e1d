// I2: turns an order into a course and a speed.
import { Edge } from "../../ruleset.ts";
import { nearestExit } from "./edges.ts";
import { blindCourse, isBlind } from "./steering/handling.ts";
import { holdPosition, leaveBy, makeFor } from "./steering/passage.ts";
import { steerPlainly } from "./steering/plain.ts";
import { steerSkilfully } from "./steering/skilled.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { speedOf } from "./waters.ts";
import { Helm, Order } from "./words.ts";

const { helm, station } = vocabulary.decisions;

export function steer(ship: Ship, enemy: Ship, order: number): void {
  const speed = order === Order.stop ? 0 : speedOf(ship);
  ship.plottedCourse = ship.course;
  ship.plottedWay = speed;
  // A ship that can't steam may still drift over the edge that it is making for.
  if (order === Order.makeFor) steerForPlace(ship, enemy, speed);
  else if (speed === 0) return;
  else if (isBlind(order)) ship.plottedCourse = blindCourse(ship, order);
  else if (order === Order.withdraw) withdraw(ship, enemy, speed);
  else if (order === Order.keepStation) {
    ship.plottedLeader = station.pick(ship, ship.side.ships);
    if (ship.plottedLeader === null) steerByEnemy(ship, enemy, Order.engage, speed);
  } else steerByEnemy(ship, enemy, order, speed);
}

export function steerByEnemy(ship: Ship, enemy: Ship, order: number, speed: number): void {
  if (!enemy.fighting) steerForPlace(ship, enemy, speed);
  else if (order === Order.close || order === Order.open || helm.decide(ship, enemy) === Helm.plain) {
    steerPlainly(ship, enemy, order, speed);
  } else steerSkilfully(ship, enemy, order, speed);
}

function withdraw(ship: Ship, enemy: Ship, speed: number): void {
  const runsFromEnemy = ship.plottedExit === Edge.none && enemy.fighting && helm.decide(ship, enemy) === Helm.plain;
  if (runsFromEnemy) steerPlainly(ship, enemy, Order.withdraw, speed);
  else steerForPlace(ship, enemy, speed);
}

/**
 * The place is the ship's destination, an edge to withdraw by, or else where it is now. One way in for all three keeps
 * this seldom-used code from being inlined into every plot, which slows WebAssembly.
 */
function steerForPlace(ship: Ship, enemy: Ship, speed: number): void {
  if (ship.plottedOrder === Order.makeFor) makeFor(ship, enemy, speed);
  else if (ship.plottedOrder !== Order.withdraw) holdPosition(ship, enemy, speed);
  else leaveBy(ship, enemy, ship.plottedExit === Edge.none ? nearestExit(ship, enemy, speed) : ship.plottedExit, speed);
}
