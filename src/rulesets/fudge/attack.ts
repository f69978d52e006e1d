import { endangerHeroes } from "./heroes.ts";
import { harm } from "./levels.ts";
import { describeShot } from "./narration.ts";
import { rangeBetween } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { BarrageCounts, HitLocation, Location, Range, WRECKED } from "./words.ts";

const { battle, rules } = vocabulary;
const { gunsRoll, locationRoll } = vocabulary.rolls;
const { damage, defence, location } = vocabulary.values;
const { attacked, hit } = vocabulary.events;
const { aim } = vocabulary.decisions;

export function canAttack(ship: Ship, target: Ship): boolean {
  return ship.guns > WRECKED && rangeBetween(ship, target) !== Range.out;
}

export function canBarrage(ship: Ship, target: Ship): boolean {
  return battle.actionsLeft > 1 && battle.actionsLeft === battle.actionsGranted && canAttack(ship, target);
}

/** F12: an attack that uses all of the turn's actions, and adds 1 for each. */
export function barrage(ship: Ship, target: Ship): void {
  const actions = battle.actionsLeft;
  attack(ship, target, rules.barrageCounts === BarrageCounts.all ? actions : actions - 1);
  battle.actionsLeft = 0;
}

/** F12: a Guns roll against the target's Hull. */
export function attack(ship: Ship, target: Ship, barrageBonus: number): void {
  const isAimed = rules.hitLocation === HitLocation.aimed;
  const aimedAt = isAimed ? aim.decide(ship, target) : Location.choice;
  const roll = gunsRoll.roll(ship, target, { guns: ship.guns, bonus: battle.actionBonus, barrage: barrageBonus });
  const margin = roll - defence.of(ship, target, target.hull);
  battle.log?.attack(describeShot(ship, target, aimedAt, barrageBonus, roll, margin), ship, target);
  attacked.fire(ship, target, margin);
  if (target.fighting && !battle.over) {
    if (margin >= 0) land(ship, target, isAimed ? aimedAt : rollLocation(ship, target), margin);
    else if (isAimed) endangerHeroes(target, aimedAt);
  }
  ship.shots++;
}

function rollLocation(ship: Ship, target: Ship): number {
  const rolled = rules.hitTable.at(locationRoll.roll(ship, target));
  return rolled === Location.choice ? aim.decide(ship, target) : rolled;
}

function land(ship: Ship, target: Ship, place: number, margin: number): void {
  const attribute = location.of(ship, target, place);
  endangerHeroes(target, attribute);
  const levels = damage.of(ship, target, { base: rules.baseDamage, margin, track: attribute });
  const lost = harm(target, attribute, levels, ship);
  if (target.fighting) hit.fire(ship, target, { damage: lost, track: attribute, margin });
}
