import { Fate } from "../../ruleset.ts";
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
  const rifle = gun.kind === Bore.rifle ? rules.rifleBonus : 0;
  const shell = ammunition === Ammunition.shell ? rules.shellPenetration : 0;
  const forRange = rules.penetrationByRange.at(range);
  const roll = penetrationRoll.roll(ship, target, gun.size, rifle, forRange, shell, gun, ammunition);
  const needed = penetrationNumber.of(ship, target, rules.penetrationTarget, target.armour, gun, ammunition);
  battle.log?.say(`${roll < needed ? "It fails to penetrate" : "It penetrates"}: it needed ${needed}.`, ship);
  const lost = roll < needed ? 0 : penetrate(ship, target, gun, ammunition);
  if (target.fighting && !battle.over) hit.fire(ship, target, lost, roll >= needed, gun, ammunition);
}

function penetrate(ship: Ship, target: Ship, gun: Gun, ammunition: number): number {
  const shell = ammunition === Ammunition.shell ? rules.shellDamage : 0;
  const lost = loseHull(target, damage.of(ship, target, rules.gunDamage.at(gun.size), shell, gun, ammunition), ship);
  if (!target.fighting) return lost;
  loseCrew(target, casualties.of(ship, target, lost * rules.casualties, gun, ammunition), ship, Fate.derelict);
  if (!target.fighting) return lost;
  const rolled = rules.criticalTable.at(criticalRoll.roll(ship, target, gun));
  suffer(target, critical.of(ship, target, rolled, gun, ammunition), ship);
  return lost;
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
