import { Fate } from "../../ruleset.ts";
import { canMove } from "./move.ts";
import { nearestEnemy, rangeBetween } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Range } from "./words.ts";

const { battle, rules } = vocabulary;

/** F15: an enemy in range of a ship that leaves the battle has not been out of range for the whole of this round. */
export function noteDeparture(ship: Ship): void {
  for (const enemy of ship.enemies) {
    if (rangeBetween(ship, enemy) !== Range.out) enemy.lastInRange = battle.turn;
  }
}

function wasOutAllRound(ship: Ship): boolean {
  const nearest = nearestEnemy(ship);
  return ship.lastInRange < battle.turn && (!nearest.fighting || rangeBetween(ship, nearest) === Range.out);
}

/** F15: a fleeing ship that can move gains a step of lead for each whole round out of range. With enough it is away. */
export function extendLeads(): void {
  for (const ship of battle.ships) {
    if (!ship.fleeing || !ship.fighting || !canMove(ship) || !wasOutAllRound(ship)) continue;
    battle.log?.acts(ship);
    ship.lead++;
    battle.log?.say(
      `${ship.name}'s lead grows to ${ship.lead}, of the ${rules.escapeRounds} that it needs to get away.`,
      ship,
    );
    if (ship.lead >= rules.escapeRounds) battle.setFate(ship, Fate.escaped);
  }
}
