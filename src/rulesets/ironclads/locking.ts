import { missing } from "../common/missing.ts";
import { needing } from "../common/telling.ts";
import { pilots } from "./officers/skills.ts";
import { type Pair, type Ship, vocabulary } from "./vocabulary.ts";
import { Order } from "./words.ts";

const { battle, rules } = vocabulary;
const { lockRoll } = vocabulary.rolls;

/** Ends a ship's move for this turn. */
export function halt(ship: Ship): void {
  ship.way = 0;
  ship.moving = false;
  ship.attacking = false;
}

function pairOf(ship: Ship, other: Ship): Pair {
  return ship.pairs[other.index] ?? missing();
}

export function areLocked(ship: Ship, other: Ship): boolean {
  return pairOf(ship, other).locked;
}

/** Whether a ram, a torpedo or a grapple can reach a ship at all. */
export function canBeTouched(ship: Ship): boolean {
  return ship.fighting && !ship.fixed;
}

/** Only two fighting enemies can be locked, and never a fort. */
export function setLocked(ship: Ship, other: Ship, locked: boolean): void {
  if (locked === areLocked(ship, other)) return;
  if (locked && (ship.side === other.side || !canBeTouched(ship) || !canBeTouched(other))) return;
  pairOf(ship, other).locked = locked;
  ship.locks += locked ? 1 : -1;
  other.locks += locked ? 1 : -1;
  battle.log?.say(`${ship.name} and ${other.name} ${locked ? "are locked together" : "draw apart"}.`, ship);
  if (!locked) return;
  halt(ship);
  halt(other);
}

export function getsClear(ship: Ship, other: Ship, ramming: boolean): boolean {
  const roll = lockRoll.roll(ship, other, { piloting: ship.piloting, lucky: ship.lucky, ramming });
  battle.log?.say(
    `${ship.name} ${roll < rules.lockTarget ? "fails to get" : "gets"} clear of ${other.name} ${needing(roll, rules.lockTarget)}.`,
    ship,
  );
  return pilots(ship, roll, rules.lockTarget);
}

/** I2: each of two locked ships tries to get clear, unless its order is to board. If either does, they part. */
export function breakLocks(ship: Ship): void {
  for (const enemy of ship.enemies) {
    // Each pair rolls once, when the first of the two is asked.
    if (enemy.index < ship.index || !areLocked(ship, enemy)) continue;
    battle.log?.acts(ship);
    const isClear = ship.order !== Order.board && getsClear(ship, enemy, false);
    const isEnemyClear = enemy.order !== Order.board && getsClear(enemy, ship, false);
    if (isClear || isEnemyClear) setLocked(ship, enemy, false);
  }
}

export function castOff(ship: Ship): void {
  for (const enemy of ship.enemies) setLocked(ship, enemy, false);
}
