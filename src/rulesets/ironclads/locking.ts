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

export function areLocked(ship: Ship, other: Ship): boolean {
  return (ship.pairs[other.index] as Pair).locked;
}

/** Only two fighting enemies can be locked. */
export function setLocked(ship: Ship, other: Ship, locked: boolean): void {
  if (locked === areLocked(ship, other)) return;
  if (locked && (ship.side === other.side || !ship.fighting || !other.fighting)) return;
  (ship.pairs[other.index] as Pair).locked = locked;
  ship.locks += locked ? 1 : -1;
  other.locks += locked ? 1 : -1;
  battle.log?.say(`${ship.name} and ${other.name} ${locked ? "are locked together" : "part"}.`, ship);
  if (!locked) return;
  halt(ship);
  halt(other);
}

export function getsClear(ship: Ship, other: Ship, ramming: boolean): boolean {
  return pilots(ship, lockRoll.roll(ship, other, ship.piloting, ship.lucky, ramming), rules.lockTarget);
}

/** I2: each of two locked ships tries to get clear, unless its order is to board. If either does, they part. */
export function breakLocks(ship: Ship): void {
  for (let i = 0; i < ship.enemies.length; i++) {
    const enemy = ship.enemies[i] as Ship;
    if (enemy.index < ship.index || !areLocked(ship, enemy)) continue;
    const isClear = ship.order !== Order.board && getsClear(ship, enemy, false);
    const isEnemyClear = enemy.order !== Order.board && getsClear(enemy, ship, false);
    if (isClear || isEnemyClear) setLocked(ship, enemy, false);
  }
}

export function castOff(ship: Ship): void {
  for (let i = 0; ship.locks > 0 && i < ship.enemies.length; i++) setLocked(ship, ship.enemies[i] as Ship, false);
}
