import { whole } from "../common/whole.ts";
import { isBroadside } from "../geometry/plane.ts";
import { arcTo } from "../geometry/ships.ts";
import { loseHull, openLeaks } from "./damage.ts";
import { getsClear, halt, setLocked } from "./locking.ts";
import { describeAttempt } from "./narration.ts";
import { pilots } from "./officers/skills.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Weapon } from "./words.ts";

const { battle, rules } = vocabulary;
const { ramRoll } = vocabulary.rolls;
const { ramDamage } = vocabulary.values;
const { attacked, rammed } = vocabulary.events;

/** I2: the roll settles the last few lengths. A ship's side is easier to hit than its ends. */
export function triesRam(ship: Ship, target: Ship, stopped: number): boolean {
  const endOn = isBroadside(arcTo(target, ship)) ? 0 : rules.endOnModifier;
  const roll = ramRoll.roll(ship, target, { piloting: ship.piloting, lucky: ship.lucky, stopped, endOn });
  battle.log?.attack(describeAttempt(ship, target, roll, rules.ramTarget), ship, target);
  attacked.fire(ship, target, Weapon.ram, roll - rules.ramTarget);
  return pilots(ship, roll, rules.ramTarget);
}

export function driveRamHome(ship: Ship, target: Ship): void {
  battle.log?.say(`${ship.name} rams ${target.name}.`, ship);
  ship.side.rams++;
  halt(target);
  const points = ramDamage.of(ship, target, {
    ram: rules.ramDamage,
    speed: whole(rules.ramSpeedDamage * ship.plottedWay),
    armour: 0 - target.armour,
  });
  const lost = loseHull(target, points, ship);
  if (lost > 0) openLeaks(target, rules.ramLeaks);
  rammed.fire(ship, target, lost);
  if (ship.fighting && target.fighting && !getsClear(ship, target, true)) setLocked(ship, target, true);
}
