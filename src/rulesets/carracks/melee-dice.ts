// C9: how many dice a ship rolls in a melee.
import { arcOf, areAdjacent, neighboursAt, pairOf } from "./grid.ts";
import { hasMadeContact } from "./move.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Arc } from "./words.ts";

const { rules } = vocabulary;
const { meleeDice } = vocabulary.values;

/** The other friends that are adjacent to the enemy and locked with no other ship, up to the limit. */
export function supportFor(ship: Ship, enemy: Ship): number {
  const selfAlongside = ship.fighting && areAdjacent(ship, enemy) ? 1 : 0;
  if (neighboursAt(ship.side, enemy.square) === selfAlongside) return 0;
  let support = 0;
  for (const friend of ship.side.ships) {
    if (friend === ship || !friend.fighting || friend.fixed || !areAdjacent(friend, enemy)) continue;
    const otherLocks = friend.locks - (pairOf(friend, enemy).grappled ? 1 : 0);
    if (otherLocks === 0) support++;
  }
  return Math.min(support, rules.maxSupport);
}

const forContact = (ship: Ship, enemy: Ship): number => (hasMadeContact(ship, enemy) ? rules.contactBonus : 0);
const forSupport = (ship: Ship, enemy: Ship): number => supportFor(ship, enemy) * rules.supportBonus;
const forMenAtArms = (ship: Ship): number => (ship.menAtArms > 0 ? rules.menAtArmsBonus : 0);
const forFlanking = (ship: Ship, enemy: Ship): number => (arcOf(enemy, ship) === Arc.front ? 0 : rules.flankBonus);
const forBeingFlanked = (ship: Ship, enemy: Ship): number =>
  arcOf(ship, enemy) === Arc.front ? 0 : 0 - rules.flankedPenalty;

export function diceFor(ship: Ship, enemy: Ship, bought: number, isDefending: boolean): number {
  const dice = meleeDice.of(ship, enemy, {
    aggression: ship.aggression,
    contact: forContact(ship, enemy),
    bought,
    support: forSupport(ship, enemy),
    menAtArms: forMenAtArms(ship),
    flanking: forFlanking(ship, enemy),
    flanked: forBeingFlanked(ship, enemy),
    defending: isDefending,
  });
  return Math.max(dice, rules.minDice);
}

/** For policies: the dice as the ships lie now, before any is bought and before house rules, which may roll dice. */
export function likelyDice(ship: Ship, enemy: Ship): number {
  if (ship.fixed || enemy.fixed) return 0;
  const forPosition = forContact(ship, enemy) + forFlanking(ship, enemy) + forBeingFlanked(ship, enemy);
  return diceWith(ship, forSupport(ship, enemy) + forPosition);
}

export function diceWith(ship: Ship, modifiers: number): number {
  return Math.max(ship.aggression + forMenAtArms(ship) + modifiers, rules.minDice);
}
