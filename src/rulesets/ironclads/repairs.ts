import { loseHull, setDisabled } from "./damage.ts";
import { describeRepair } from "./narration.ts";
import { hasSkill } from "./officers/skills.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { Skill, System } from "./words.ts";

const { battle, rules } = vocabulary;
const { repairRoll } = vocabulary.rolls;
const { leakDamage } = vocabulary.values;
const { repaired } = vocabulary.events;
const { directRepair } = vocabulary.decisions;

/** In the order in which repairs are tried. */
const SYSTEMS = [System.leak, System.engine, System.steering, System.gun];
const NONE = -1;

export function needsRepair(ship: Ship, system: number): boolean {
  if (system === System.leak) return ship.leaks > 0;
  if (system === System.engine) return ship.speed < ship.start.speed;
  return system === System.steering ? ship.jammed : ship.gunsOut > 0;
}

export function firstRepair(ship: Ship): number {
  if (needsRepair(ship, System.leak)) return System.leak;
  if (needsRepair(ship, System.engine)) return System.engine;
  if (needsRepair(ship, System.steering)) return System.steering;
  return needsRepair(ship, System.gun) ? System.gun : NONE;
}

/** I2: one roll for each kind of damage. Then the leaks that are left let in water. */
export function makeRepairs(ship: Ship): void {
  if (firstRepair(ship) === NONE) return;
  battle.log?.acts(ship);
  const directed = repairToDirect(ship);
  for (const system of SYSTEMS) {
    if (ship.fighting && !battle.over && needsRepair(ship, system)) tryRepair(ship, system, system === directed);
  }
  if (ship.leaks === 0 || battle.over) return;
  battle.log?.say(`${ship.name} takes in water.`, ship);
  loseHull(ship, leakDamage.of(ship, ship.leaks * rules.leakDamage), null);
}

/** I5: the captain can't keep a bad skill out of the way by choosing a repair that nobody is making. */
function repairToDirect(ship: Ship): number {
  if (!hasSkill(ship, Skill.engineering) && !hasSkill(ship, Skill.lucky)) return NONE;
  const chosen = directRepair.decide(ship);
  return needsRepair(ship, chosen) ? chosen : firstRepair(ship);
}

function targetFor(system: number): number {
  const { leak, engine, steering, gun } = rules.repairTargets;
  if (system === System.leak) return leak;
  if (system === System.engine) return engine;
  return system === System.steering ? steering : gun;
}

function tryRepair(ship: Ship, system: number, directed: boolean): void {
  const roll = repairRoll.roll(ship, {
    crew: ship.crewDamageControl,
    engineering: directed ? ship.engineering : 0,
    lucky: directed ? ship.lucky : 0,
    repair: system,
    directed,
  });
  const needed = targetFor(system);
  if (roll >= needed) mend(ship, system);
  battle.log?.say(describeRepair(ship, system, roll, needed), ship);
  if (roll < needed) return;
  if (directed) {
    ship.engineeringSuccesses++;
    ship.luckySuccesses++;
  }
  repaired.fire(ship, system);
}

function mend(ship: Ship, system: number): void {
  if (system === System.leak) ship.leaks = Math.max(ship.leaks - 1, 0);
  else if (system === System.engine) ship.speed = Math.min(ship.speed + rules.engineDamage, ship.start.speed);
  else if (system === System.steering) ship.jammed = false;
  else remountLargestGun(ship);
}

function remountLargestGun(ship: Ship): void {
  let largest: Gun | null = null;
  for (const gun of ship.guns) {
    if (gun.disabled && (largest === null || gun.size > largest.size)) largest = gun;
  }
  if (largest !== null) setDisabled(largest, false, null);
}
