import { missing } from "../common/missing.ts";
import { describeShot } from "./narration.ts";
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
  return gun.laidOn?.fighting ?? false;
}

/** I2: gunfire is simultaneous, so a gun that was laid fires whatever has happened to its ship since. */
export function fireGuns(ship: Ship): void {
  battle.log?.acts(ship);
  const directs = hasSkill(ship, Skill.gunnery) || hasSkill(ship, Skill.lucky);
  const directed = directs ? directGun.pick(ship, ship.guns) : null;
  // The captain's gun goes first, or he would be spared a bad skill whenever another gun sank its target.
  if (directed !== null) fireGun(ship, directed, true);
  for (const gun of ship.guns) if (gun.laidOn !== null) fireGun(ship, gun, false);
}

function fireGun(ship: Ship, gun: Gun, directed: boolean): void {
  const target = gun.laidOn ?? missing();
  if (target.fighting && !battle.over) {
    gun.readyInTurn = battle.turn + gun.reload;
    shoot(ship, target, gun, directed);
    ship.shots++;
  }
  gun.laidOn = null;
}

function shoot(ship: Ship, target: Ship, gun: Gun, directed: boolean): void {
  const range = gun.laidAt;
  const roll = rollToHit(ship, target, gun, directed);
  const hitNumbers = rules.hitNumbers[gun.kind] ?? missing();
  const margin = roll - hitNumber.of(ship, target, hitNumbers.at(range), gun);
  battle.log?.attack(describeShot(ship, target, gun, roll, margin), ship, target);
  attacked.fire(ship, target, Weapon.gun, margin);
  if (margin < 0) return;
  if (directed) {
    ship.gunnerySuccesses++;
    ship.luckySuccesses++;
  }
  if (target.fighting && !battle.over) strikeArmour(ship, target, gun, range);
}

/** Its inputs go in order, not by name: this is the commonest roll, and JavaScript would often allocate the record. */
function rollToHit(ship: Ship, target: Ship, gun: Gun, directed: boolean): number {
  const gunnery = directed ? ship.gunnery : 0;
  const lucky = directed ? ship.lucky : 0;
  const stopped = target.way === 0 ? rules.stoppedGunneryBonus : 0;
  return hitRoll.roll(ship, target, ship.crewGunnery, gunnery, lucky, stopped, target.profile, gun, directed);
}
