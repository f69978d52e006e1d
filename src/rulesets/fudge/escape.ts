import { Fate } from "../../ruleset.ts";
import { canMove } from "./move.ts";
import { nearestEnemy, rangeBetween } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Range } from "./words.ts";

const { battle, rules } = vocabulary;

/** A ship that leaves the battle has still spoilt this round for the enemies in its range. */
export function noteDeparture(ship: Ship): void {
  for (let i = 0; i < ship.enemies.length; i++) {
    const enemy = ship.enemies[i] as Ship;
    if (rangeBetween(ship, enemy) !== Range.out) enemy.lastInRange = battle.turn;
  }
}

function wasOutAllRound(ship: Ship): boolean {
  const nearest = nearestEnemy(ship);
  return ship.lastInRange < battle.turn && (!nearest.fighting || rangeBetween(ship, nearest) === Range.out);
}

/** F15: a fleeing ship that can move gains a step of lead for each whole round out of range. With enough it is away. */
export function extendLeads(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    if (!ship.fleeing || !ship.fighting || !canMove(ship) || !wasOutAllRound(ship)) continue;
    ship.lead++;
    battle.log?.say(`${ship.name}'s lead grows to ${ship.lead}.`, ship);
    if (ship.lead >= rules.escapeRounds) battle.setFate(ship, Fate.escaped);
  }
}
