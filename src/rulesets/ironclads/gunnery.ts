import { hasSkill } from "./officers/skills.ts";
import { strikeArmour } from "./penetration.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { Skill, Weapon } from "./words.ts";

const { battle, rules } = vocabulary;
const { hitRoll } = vocabulary.rolls;
const { hitNumber } = vocabulary.values;
const { attacked } = vocabulary.events;
const { directGun } = vocabulary.decisions;

/** I5: the captain can direct only a gun that fires. */
export function isAboutToFire(gun: Gun): boolean {
  return gun.laidOn?.fighting === true;
}

/** I2: gunfire is simultaneous, so a gun that was laid fires whatever has happened to its ship since. */
export function fireGuns(ship: Ship): void {
  const directs = hasSkill(ship, Skill.gunnery) || hasSkill(ship, Skill.lucky);
  const directed = directs ? directGun.pick(ship, ship.guns) : null;
  // The captain's gun goes first, or he would be spared a bad skill whenever another gun sank its target.
  if (directed !== null) fireGun(ship, directed, true);
  for (let i = 0; i < ship.guns.length; i++) {
    if ((ship.guns[i] as Gun).laidOn !== null) fireGun(ship, ship.guns[i] as Gun, false);
  }
}

function fireGun(ship: Ship, gun: Gun, directed: boolean): void {
  const target = gun.laidOn as Ship;
  if (target.fighting && !battle.over) {
    gun.readyInTurn = battle.turn + gun.reload;
    shoot(ship, target, gun, directed);
    ship.shots++;
  }
  gun.laidOn = null;
}

function shoot(ship: Ship, target: Ship, gun: Gun, directed: boolean): void {
  const range = gun.laidAt;
  const roll = hitRoll.roll(
    ship,
    target,
    ship.crewGunnery,
    directed ? ship.gunnery : 0,
    directed ? ship.lucky : 0,
    target.way === 0 ? rules.stoppedGunneryBonus : 0,
    target.profile,
    gun,
    directed,
  );
  const byRange = (rules.hitNumbers[gun.kind] as (typeof rules.hitNumbers)[number]).at(range);
  const margin = roll - hitNumber.of(ship, target, byRange, gun);
  battle.log?.say(`${margin < 0 ? "A miss" : "A hit"}: it needed ${roll - margin} at ${range} inches.`, ship);
  attacked.fire(ship, target, Weapon.gun, margin);
  if (margin < 0) return;
  if (directed) {
    ship.gunnerySuccesses++;
    ship.luckySuccesses++;
  }
  if (target.fighting && !battle.over) strikeArmour(ship, target, gun, range);
}
