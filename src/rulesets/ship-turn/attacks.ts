// S5: one person attacks another, chosen at random.

import type { Dice } from "../../ruleset.ts";
import { letGo } from "./lines.ts";
import { tellAttack } from "./narration.ts";
import { relationOf } from "./relations.ts";
import { deckOf, isAway, isStanding, pickBoarder, pickDefender } from "./rosters.ts";
import { type Person, type Ship, vocabulary } from "./vocabulary.ts";
import { Relation, Weapon } from "./words.ts";
import { hurt } from "./wounds.ts";

const { battle, rules } = vocabulary;
const { attackRoll, weaponRoll } = vocabulary.rolls;
const { personAc, wound } = vocabulary.values;
const { attacked } = vocabulary.events;

export function canStrike(ship: Ship, _target: Ship, person: Person): boolean {
  return isAway(person) ? deckOf(person).defenders > 0 : ship.boarders > 0;
}

export function strike(ship: Ship, target: Ship, person: Person): void {
  if (!canStrike(ship, target, person)) return;
  const deck = deckOf(person);
  const victim = isAway(person) ? pickDefender(ship, deck) : pickBoarder(ship, deck);
  attack(person, victim, Weapon.melee, person.melee);
}

export function isInRange({ ranged }: Person, relation: number): boolean {
  if (ranged === null || relation === Relation.apart) return false;
  return ranged.range >= (relation === Relation.engaged ? rules.engagedFeet : rules.alongsideFeet);
}

export function canShoot(ship: Ship, target: Ship, person: Person): boolean {
  return isInRange(person, relationOf(ship, target)) && !isAway(person) && target.defenders > 0;
}

export function shoot(ship: Ship, target: Ship, person: Person): void {
  if (person.ranged === null || target.defenders === 0) return;
  attack(person, pickDefender(ship, target), Weapon.ranged, person.ranged.damage);
}

function attack(person: Person, victim: Person, weapon: number, damage: Dice): void {
  const { ship } = person;
  const target = victim.ship;
  letGo(person);
  const roll = attackRoll.roll(ship, target, { attack: person.attack, person, victim, weapon });
  const margin = roll - personAc.of(ship, target, { ac: victim.ac, person, victim, weapon });
  if (battle.log !== null) tellAttack(battle.log, person, victim, weapon, roll, margin);
  attacked.fire(ship, target, weapon, margin);
  if (margin < 0 || battle.over || !isStanding(victim)) return;
  const rolled = weaponRoll.roll(ship, target, { dice: damage, person, victim, weapon });
  hurt(victim, wound.of(ship, target, { rolled, victim, weapon }), ship, person);
}
