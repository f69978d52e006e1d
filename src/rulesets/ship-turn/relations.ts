import { type Pair, type Ship, vocabulary } from "./vocabulary.ts";
import { Relation } from "./words.ts";

const { battle } = vocabulary;

export function pairOf(ship: Ship, other: Ship): Pair {
  return ship.pairs[other.index] as Pair;
}

export function relationOf(ship: Ship, other: Ship): number {
  return pairOf(ship, other).relation;
}

/** Of several equally near, the first. */
export function nearestEnemy(ship: Ship): Ship {
  const { enemies } = ship;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i] as Ship;
    if (enemy.fighting && relationOf(ship, enemy) === ship.nearest) return enemy;
  }
  return enemies[0] as Ship;
}

export function enemiesInRange(ship: Ship): number {
  let count = 0;
  for (let i = 0; i < ship.enemies.length; i++) {
    if (relationOf(ship, ship.enemies[i] as Ship) !== Relation.apart) count++;
  }
  return count;
}

/** Call after any change to relations. */
export function noteNearest(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    let nearest: number = Relation.apart;
    for (let k = 0; k < ship.enemies.length; k++)
      nearest = Math.max(nearest, relationOf(ship, ship.enemies[k] as Ship));
    ship.nearest = nearest;
  }
}

/** S3: engagement is transitive. Friends are engaged only by way of an enemy. */
export function spreadEngagement(): void {
  const { ships } = battle;
  if (ships.length > 2) {
    groupShips();
    for (let i = 0; i < ships.length; i++) {
      for (let k = 0; k < i; k++) relateByGroup(ships[i] as Ship, ships[k] as Ship);
    }
  }
  noteNearest();
}

function relateByGroup(ship: Ship, other: Ship): void {
  const pair = pairOf(ship, other);
  if (ship.group !== other.group) pair.relation = Relation.apart;
  else if (pair.relation === Relation.apart) {
    pair.relation = Relation.engaged;
    if (ship.side !== other.side && battle.turn > 0)
      battle.log?.say(`${other.name} and ${ship.name} are engaged by way of other ships.`);
  }
}

function groupShips(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length; i++) (ships[i] as Ship).group = -1;
  for (let i = 0; i < ships.length; i++) if ((ships[i] as Ship).group < 0) join(ships[i] as Ship, i);
}

function join(ship: Ship, group: number): void {
  ship.group = group;
  for (let i = 0; i < ship.enemies.length; i++) {
    const enemy = ship.enemies[i] as Ship;
    if (enemy.group < 0 && relationOf(ship, enemy) !== Relation.apart) join(enemy, group);
  }
}
