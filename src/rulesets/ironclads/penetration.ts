import { Fate } from "../../ruleset.ts";
import { needing } from "../common/telling.ts";
import { disableGun, loseCrew, loseHull, loseSpeed, openLeaks, startFire } from "./damage.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { Ammunition, Bore, Critical } from "./words.ts";

const { battle, rules } = vocabulary;
const { penetrationRoll, criticalRoll } = vocabulary.rolls;
const { penetrationNumber, damage, casualties, critical } = vocabulary.values;
const { hit } = vocabulary.events;

/** I2: a hit does nothing unless it penetrates. No officer or crew modifies this roll. */
export function strikeArmour(ship: Ship, target: Ship, gun: Gun, range: number): void {
  const ammunition = gun.loadedWith;
  const roll = rollToPenetrate(ship, target, gun, ammunition, range);
  const needed = neededToPenetrate(ship, target, gun, ammunition);
  battle.log?.adds(`, ${roll < needed ? "but fails to penetrate" : "and penetrates"} ${needing(roll, needed)}.`);
  const lost = roll < needed ? 0 : penetrate(ship, target, gun, ammunition);
  if (target.fighting && !battle.over) hit.fire(ship, target, lost, roll >= needed, gun, ammunition);
}

function rollToPenetrate(ship: Ship, target: Ship, gun: Gun, ammunition: number, range: number): number {
  return penetrationRoll.roll(ship, target, {
    size: gun.size,
    rifle: gun.kind === Bore.rifle ? rules.rifleBonus : 0,
    range: rules.penetrationByRange.at(range),
    shell: ammunition === Ammunition.shell ? rules.shellPenetration : 0,
    gun,
    ammunition,
  });
}

function neededToPenetrate(ship: Ship, target: Ship, gun: Gun, ammunition: number): number {
  return penetrationNumber.of(ship, target, {
    base: rules.penetrationTarget,
    armour: target.armour,
    gun,
    ammunition,
  });
}

function penetrate(ship: Ship, target: Ship, gun: Gun, ammunition: number): number {
  const lost = loseHull(target, damageDone(ship, target, gun, ammunition), ship);
  if (!target.fighting) return lost;
  loseCrew(target, casualties.of(ship, target, lost * rules.casualties, gun, ammunition), ship, Fate.derelict);
  if (!target.fighting) return lost;
  const rolled = rules.criticalTable.at(criticalRoll.roll(ship, target, gun));
  suffer(target, critical.of(ship, target, rolled, gun, ammunition), ship);
  return lost;
}

function damageDone(ship: Ship, target: Ship, gun: Gun, ammunition: number): number {
  return damage.of(ship, target, {
    size: rules.gunDamage.at(gun.size),
    shell: ammunition === Ammunition.shell ? rules.shellDamage : 0,
    gun,
    ammunition,
  });
}

function suffer(ship: Ship, result: number, by: Ship): void {
  if (result === Critical.leak) openLeaks(ship, 1);
  else if (result === Critical.fire) startFire(ship);
  else if (result === Critical.engine) loseSpeed(ship, rules.engineDamage, by);
  else if (result === Critical.gun) disableGun(ship, by);
  else if (result === Critical.steering) {
    ship.jammed = true;
    battle.log?.say(`${ship.name}'s steering is jammed.`, ship);
  }
}
