import { letGo } from "./lines.ts";
import { tellWound } from "./narration.ts";
import { vacatePost } from "./posts.ts";
import { isStanding, stepOff } from "./rosters.ts";
import { type Person, type Ship, vocabulary } from "./vocabulary.ts";
import { Condition, Track } from "./words.ts";

const { battle } = vocabulary;
const { personDown } = vocabulary.events;

export function isDown(person: Person): boolean {
  return person.condition === Condition.fallen || person.condition === Condition.overboard;
}

export function isLost(person: Person): boolean {
  return !isStanding(person) && person.condition !== Condition.retired;
}

/** For someone who is standing. */
export function setHitPoints(person: Person, points: number): void {
  person.ship.crewHp += points - person.hitPoints;
  person.hitPoints = points;
}

/** Takes someone who is standing out of the battle. */
export function putOut(person: Person, condition: number): void {
  person.condition = condition;
  person.ship.crewHp -= person.hitPoints;
  if (isDown(person)) person.ship.down++;
  stepOff(person);
  letGo(person);
  vacatePost(person);
}

export function hurt(person: Person, damage: number, by: Ship | null, attacker: Person | null): void {
  const lost = Math.min(damage, person.hitPoints);
  if (lost <= 0 || !isStanding(person)) return;
  const { ship } = person;
  setHitPoints(person, person.hitPoints - lost);
  const falls = person.hitPoints === 0;
  if (falls) putOut(person, Condition.fallen);
  if (battle.log !== null) tellWound(battle.log, person, damage, attacker);
  battle.recordDamage(ship, Track.people, lost, by);
  if (falls) personDown.fire(ship, person);
}
