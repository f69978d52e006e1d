// S5: going from one deck to another.
import { needing } from "../common/telling.ts";
import { letGo } from "./lines.ts";
import { who } from "./narration.ts";
import { pairOf, relationOf } from "./relations.ts";
import { isAway, isStanding, stepOff, stepOn } from "./rosters.ts";
import { type Person, type Ship, vocabulary } from "./vocabulary.ts";
import { Condition, Relation } from "./words.ts";
import { putOut } from "./wounds.ts";

const { battle, rules } = vocabulary;
const { crossRoll } = vocabulary.rolls;
const { boarded, personDown } = vocabulary.events;

export function canCross(ship: Ship, target: Ship, person: Person): boolean {
  return !isAway(person) && relationOf(ship, target) === Relation.alongside;
}

export function canWithdraw(ship: Ship, target: Ship, person: Person): boolean {
  return isAway(person) && relationOf(ship, target) === Relation.alongside;
}

export function cross(ship: Ship, target: Ship, person: Person): void {
  if (goesOver(ship, target, person, target)) boarded.fire(ship, target, person);
}

export function withdraw(ship: Ship, target: Ship, person: Person): void {
  goesOver(ship, target, person, ship);
}

function goesOver(ship: Ship, target: Ship, person: Person, to: Ship): boolean {
  if (person.deck === to) return false;
  letGo(person);
  if (pairOf(ship, target).ties === 0 && !jumps(ship, target, person)) return false;
  if (!to.fighting) return false;
  stepOff(person);
  stepOn(person, to);
  battle.log?.say(`${who(person)} ${to === ship ? "returns to" : "boards"} ${to.name}.`, ship);
  return true;
}

function jumps(ship: Ship, target: Ship, person: Person): boolean {
  const shortfall = rules.crossTarget - crossRoll.roll(ship, target, person.ability, person);
  if (!isStanding(person)) return false;
  if (shortfall <= 0) return true;
  const fallsIn = shortfall > rules.overboardMargin;
  battle.log?.say(
    `${who(person)} misses the jump ${needing(rules.crossTarget - shortfall, rules.crossTarget)}${fallsIn ? ", and falls overboard" : ""}.`,
    ship,
  );
  if (fallsIn) {
    putOut(person, Condition.overboard);
    personDown.fire(ship, person);
  }
  return false;
}
