import { Edge } from "../../ruleset.ts";
import { missing } from "../common/missing.ts";
import { inchesBetween, nearestEnemy } from "../geometry/ships.ts";
import { steer } from "./helm.ts";
import { areLocked, canBeTouched } from "./locking.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { speedOf } from "./waters.ts";
import { Nerve, Order } from "./words.ts";

const { battle, rules } = vocabulary;
const { target, order } = vocabulary.decisions;

/** I2: a ship plots from what it can see. Nothing that an enemy can read changes until all have plotted. */
export function plot(ship: Ship): void {
  battle.log?.acts(ship);
  if (ship.fixed) {
    ship.plottedOrder = Order.stop;
    ship.plottedCourse = ship.course;
    return;
  }
  const mustWithdraw = ship.nerve !== Nerve.steady;
  const enemy = mustWithdraw ? nearestEnemy(ship) : (target.pick(ship, ship.enemies) ?? nearestEnemy(ship));
  if (mustWithdraw) battle.log?.detail(`${ship.name} is shaken, and must withdraw.`, ship);
  ship.plottedTarget = enemy;
  ship.plottedOrder = mustWithdraw ? Order.withdraw : order.decide(ship, enemy);
  // A shaken ship that was making for an edge withdraws by that one.
  ship.plottedExit = mustWithdraw ? ship.boundFor : Edge.none;
  steer(ship, enemy, ship.plottedOrder);
}

/** The enemy that this turn's order is about. */
export function targetOf(ship: Ship): Ship {
  return ship.plottedTarget ?? missing();
}

export function canRam(ship: Ship, enemy: Ship): boolean {
  return ship.ram && canBeTouched(enemy) && speedOf(ship) > 0 && inchesBetween(ship, enemy) > rules.contactRange;
}

export function canTorpedo(ship: Ship, enemy: Ship): boolean {
  return ship.sparTorpedo && canBeTouched(enemy) && speedOf(ship) > 0;
}

export function canBoard(ship: Ship, enemy: Ship): boolean {
  return areLocked(ship, enemy) || (canBeTouched(enemy) && speedOf(ship) > 0);
}
