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
  if (order === Order.makeFor) makeFor(ship, enemy, speed);
  else if (speed === 0) return;
  else if (isBlind(order)) ship.plottedCourse = blindCourse(ship, order);
  else if (order === Order.withdraw) withdraw(ship, enemy, speed);
  else if (order === Order.keepStation) {
    ship.plottedLeader = station.pick(ship, ship.side.ships);
    if (ship.plottedLeader === null) steerByEnemy(ship, enemy, Order.engage, speed);
  } else steerByEnemy(ship, enemy, order, speed);
}

export function steerByEnemy(ship: Ship, enemy: Ship, order: number, speed: number): void {
  if (!enemy.fighting) holdPosition(ship, enemy, speed);
  else if (order === Order.close || order === Order.open || helm.decide(ship, enemy) === Helm.plain) {
    steerPlainly(ship, enemy, order, speed);
  } else steerSkilfully(ship, enemy, order, speed);
}

function withdraw(ship: Ship, enemy: Ship, speed: number): void {
  if (ship.plottedExit !== Edge.none) leaveBy(ship, enemy, ship.plottedExit, speed);
  else if (enemy.fighting && helm.decide(ship, enemy) === Helm.plain) steerPlainly(ship, enemy, Order.withdraw, speed);
  else leaveBy(ship, enemy, nearestExit(ship, enemy, speed), speed);
}
