import { Fate } from "../../ruleset.ts";
import { nearestEnemy, rangeBetween } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Range } from "./words.ts";

const { battle, rules } = vocabulary;

export function noteOpenWater(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    ship.inOpenWater = rangeBetween(ship, nearestEnemy(ship)) === Range.out;
  }
}

/** F15: a fleeing ship gains a step of lead for each whole round out of range, and with enough it is away. */
export function extendLeads(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    if (!ship.fleeing || !ship.inOpenWater || !ship.fighting) continue;
    ship.lead++;
    battle.log?.say(`${ship.name}'s lead grows to ${ship.lead}.`, ship);
    if (ship.lead >= rules.escapeRounds) battle.setFate(ship, Fate.escaped);
  }
}
