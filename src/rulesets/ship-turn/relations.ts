import { missing } from "../common/missing.ts";
import { type Pair, type Ship, vocabulary } from "./vocabulary.ts";
import { Relation } from "./words.ts";

const { battle } = vocabulary;

const NO_GROUP = -1;

export function pairOf(ship: Ship, other: Ship): Pair {
  return ship.pairs[other.index] ?? missing();
}

export function relationOf(ship: Ship, other: Ship): number {
  return pairOf(ship, other).relation;
}

/** Of several equally near, the first. If none is left fighting, the first enemy. */
export function nearestEnemy(ship: Ship): Ship {
  for (const enemy of ship.enemies) {
    if (enemy.fighting && relationOf(ship, enemy) === ship.nearest) return enemy;
  }
  return ship.enemies[0] ?? missing();
}

export function enemiesInRange(ship: Ship): number {
  let count = 0;
  for (const enemy of ship.enemies) if (relationOf(ship, enemy) !== Relation.apart) count++;
  return count;
}

/** Call after any change to relations. */
export function noteNearest(): void {
  for (const ship of battle.ships) {
    let nearest: number = Relation.apart;
    for (const enemy of ship.enemies) nearest = Math.max(nearest, relationOf(ship, enemy));
    ship.nearest = nearest;
  }
}

/** S3: engagement is transitive. Friends are engaged only by way of an enemy. */
export function spreadEngagement(): void {
  if (battle.ships.length > 2) {
    groupShips();
    for (const ship of battle.ships) {
      for (const other of battle.ships) {
        if (other === ship) break;
        relateByGroup(ship, other);
      }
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

/** Ships that are joined by a chain of engagements get the same `group`. */
function groupShips(): void {
  for (const ship of battle.ships) ship.group = NO_GROUP;
  for (const ship of battle.ships) if (ship.group === NO_GROUP) join(ship, ship.index);
}

function join(ship: Ship, group: number): void {
  ship.group = group;
  for (const enemy of ship.enemies) {
    if (enemy.group === NO_GROUP && relationOf(ship, enemy) !== Relation.apart) join(enemy, group);
  }
}
