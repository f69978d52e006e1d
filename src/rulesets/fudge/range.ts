import { type Pair, type Ship, vocabulary } from "./vocabulary.ts";
import { Range } from "./words.ts";

const { battle, rules } = vocabulary;

export function rangeBetween(ship: Ship, other: Ship): number {
  return (ship.pairs[other.index] as Pair).range;
}

/** F4, F15: a ship's lead is gone as soon as an enemy is within range. */
export function setRange(ship: Ship, other: Ship, range: number): void {
  const pair = ship.pairs[other.index] as Pair;
  const wasOut = pair.range === Range.out;
  pair.range = range;
  if ((wasOut && range === Range.out) || !ship.fighting || !other.fighting) return;
  ship.lead = 0;
  other.lead = 0;
  ship.lastInRange = battle.turn;
  other.lastInRange = battle.turn;
}

export function deploy(): void {
  const { ships, enemy } = battle.sides[0];
  for (let i = 0; i < ships.length; i++) {
    for (let j = 0; j < enemy.ships.length; j++) setRange(ships[i] as Ship, enemy.ships[j] as Ship, rules.startRange);
  }
}

/** The first of the nearest fighting enemies. If none is left, the first enemy. */
export function nearestEnemy(ship: Ship): Ship {
  const { enemies } = ship;
  let nearest = enemies[0] as Ship;
  for (let i = 1; i < enemies.length; i++) {
    const enemy = enemies[i] as Ship;
    if (enemy.fighting && (!nearest.fighting || rangeBetween(ship, enemy) > rangeBetween(ship, nearest)))
      nearest = enemy;
  }
  return nearest;
}
