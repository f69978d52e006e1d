import { missing } from "../common/missing.ts";
import { type Pair, type Ship, vocabulary } from "./vocabulary.ts";
import { Range } from "./words.ts";

const { battle, rules } = vocabulary;

function pairOf(ship: Ship, other: Ship): Pair {
  return ship.pairs[other.index] ?? missing();
}

export function rangeBetween(ship: Ship, other: Ship): number {
  return pairOf(ship, other).range;
}

/** F4, F15: a ship's lead is gone as soon as an enemy is within range. */
export function setRange(ship: Ship, other: Ship, range: number): void {
  const pair = pairOf(ship, other);
  const wasOut = pair.range === Range.out;
  pair.range = range;
  if ((wasOut && range === Range.out) || !ship.fighting || !other.fighting) return;
  ship.lead = 0;
  other.lead = 0;
  ship.lastInRange = battle.turn;
  other.lastInRange = battle.turn;
}

export function deploy(): void {
  for (const ship of battle.sides[0].ships) {
    for (const enemy of ship.enemies) setRange(ship, enemy, rules.startRange);
  }
}

/** For a ship that is yet to arrive, or that has no enemy left. */
export function loseContact(ship: Ship): void {
  for (const enemy of ship.enemies) pairOf(ship, enemy).range = Range.out;
}

/** A ship that arrives finds each enemy at the range at which the battle starts. */
export function arrive(ship: Ship): void {
  for (const enemy of ship.enemies) if (enemy.fighting) setRange(ship, enemy, rules.startRange);
}

/** The first of the nearest fighting enemies. If none is left, the first enemy. */
export function nearestEnemy(ship: Ship): Ship {
  let nearest = ship.enemies[0] ?? missing();
  for (const enemy of ship.enemies) {
    if (enemy === nearest || !enemy.fighting) continue;
    if (!nearest.fighting || rangeBetween(ship, enemy) > rangeBetween(ship, nearest)) nearest = enemy;
  }
  return nearest;
}
