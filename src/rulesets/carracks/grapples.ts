import { pay } from "./command.ts";
import { pairOf } from "./grid.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { cutFreeCost } = vocabulary.values;
const { freed } = vocabulary.events;

/** C8: grapples the two together, and gives whether the lock is a new one. */
export function lock(ship: Ship, other: Ship): boolean {
  const pair = pairOf(ship, other);
  if (pair.grappled) return false;
  pair.grappled = true;
  ship.locks++;
  other.locks++;
  return true;
}

export function release(ship: Ship, other: Ship): void {
  const pair = pairOf(ship, other);
  if (!pair.grappled) return;
  pair.grappled = false;
  if (--ship.locks === 0) ship.paidToCut = 0;
  if (--other.locks === 0) other.paidToCut = 0;
}

export function releaseAll(ship: Ship): void {
  if (ship.locks === 0) return;
  for (const enemy of ship.enemies) release(ship, enemy);
}

/**
 * C12: parts the grapples between two ships that are both out of the battle, once either has left the table. A victor
 * is not freed in this way: it must still pay to cut free from a prize that has been taken away.
 */
export function releaseAbandoned(ship: Ship): void {
  if (ship.locks === 0) return;
  for (const other of ship.enemies) {
    if (!other.fighting && !(other.onTable && ship.onTable)) release(ship, other);
  }
}

/** Whether it is locked to an enemy that is still fighting. */
export function isEngaged(ship: Ship): boolean {
  if (ship.locks === 0) return false;
  for (const enemy of ship.enemies) {
    if (enemy.fighting && pairOf(ship, enemy).grappled) return true;
  }
  return false;
}

export function owedToCut(ship: Ship): number {
  return ship.locks === 0 ? 0 : Math.max(cutFreeCost.of(ship, rules.cutFreeCost) - ship.paidToCut, 0);
}

/** C12: pays what the side can. The full price parts all of the ship's grapples. */
export function payToCutFree(ship: Ship): void {
  const owed = owedToCut(ship);
  const paid = pay(ship.side, owed);
  if (paid < owed) {
    ship.paidToCut += paid;
    if (paid > 0) battle.log?.say(`${ship.name} pays ${paid} CP toward cutting free, and owes ${owed - paid}.`, ship);
    return;
  }
  releaseAll(ship);
  battle.log?.say(`${ship.name} pays ${paid} CP and cuts free.`, ship);
  freed.fire(ship);
}
