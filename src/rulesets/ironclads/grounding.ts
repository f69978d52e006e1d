import { needing } from "../common/telling.ts";
import { halt } from "./locking.ts";
import { pilots } from "./officers/skills.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { entersShoal } from "./waters.ts";

const { battle, rules } = vocabulary;
const { groundingRoll } = vocabulary.rolls;
const { grounded } = vocabulary.events;

/** I2: one roll in each turn that takes a ship into water shallower than its draught. */
export function clearsShoals(ship: Ship, x: number, y: number): boolean {
  if (ship.piloted || !entersShoal(ship, x, y)) return true;
  battle.log?.acts(ship);
  const roll = groundingRoll.roll(ship, { piloting: ship.piloting, lucky: ship.lucky, refloating: false });
  ship.piloted = pilots(ship, roll, rules.groundingTarget);
  if (!ship.piloted) ship.aground = true;
  battle.log?.say(
    `${ship.name} ${ship.piloted ? "finds a way over a shoal" : "runs aground"} ${needing(roll, rules.groundingTarget)}.`,
    ship,
  );
  if (ship.piloted) return true;
  ship.side.groundings++;
  halt(ship);
  grounded.fire(ship);
  return false;
}

/** A ship needs its engine to get off. It can move again in the next turn. */
export function refloat(ship: Ship): void {
  if (ship.speed === 0) return;
  battle.log?.acts(ship);
  const roll = groundingRoll.roll(ship, { piloting: ship.piloting, lucky: ship.lucky, refloating: true });
  ship.aground = !pilots(ship, roll, rules.refloatTarget);
  battle.log?.say(
    `${ship.name} ${ship.aground ? "stays aground" : "floats off"} ${needing(roll, rules.refloatTarget)}.`,
    ship,
  );
}
