import { momentsSincePassing, NEVER, rewind } from "../geometry/passing.ts";
import { Arc, INCH, isWithin } from "../geometry/plane.ts";
import { arcTo } from "../geometry/ships.ts";
import { canBeTouched, halt, setLocked } from "./locking.ts";
import { describeAttempt } from "./narration.ts";
import { pilots } from "./officers/skills.ts";
import { targetOf } from "./orders.ts";
import { driveRamHome, triesRam } from "./ramming.ts";
import { explodeTorpedo, triesTorpedo } from "./torpedo.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Order } from "./words.ts";

const { battle, rules } = vocabulary;
const { grappleRoll } = vocabulary.rolls;

/** I2: rams, torpedoes and grapples in one step. All are rolled before any is applied, so neither side is first. */
export function makeContacts(): void {
  const { ships } = battle;
  for (const ship of ships) if (ship.attacking && !battle.over) seekContact(ship, targetOf(ship));
  for (const ship of ships) {
    if (ship.overrun > 0) rewind(ship, ship.overrun);
    ship.overrun = 0;
  }
  for (const ship of ships) if (ship.struckHome && !battle.over) strikeHome(ship, targetOf(ship));
}

function seekContact(ship: Ship, enemy: Ship): void {
  if (!canBeTouched(enemy)) return;
  if (isInReach(ship, enemy)) attack(ship, enemy);
  else attackInPassing(ship, enemy);
}

/** A ram or a spar reaches only over the bow. Grapples can be thrown from anywhere. */
function isInReach(ship: Ship, enemy: Ship): boolean {
  if (!isWithin(ship, enemy, rules.contactRange * INCH)) return false;
  return ship.order === Order.board || arcTo(ship, enemy) === Arc.bow;
}

/** An enemy that came into reach and left it again within the step is attacked from where the two were then. */
function attackInPassing(ship: Ship, enemy: Ship): void {
  const moments = momentsSincePassing(ship, enemy, rules.contactRange * INCH, ship.order !== Order.board);
  if (moments === NEVER) return;
  rewind(ship, moments);
  rewind(enemy, moments);
  if (isInReach(ship, enemy)) attack(ship, enemy);
  // Other attacks in this step are still to be rolled, from where the step ends.
  rewind(ship, 0 - moments);
  rewind(enemy, 0 - moments);
  if (!ship.struckHome) return;
  ship.overrun = Math.max(ship.overrun, moments);
  if (ship.order !== Order.torpedo) enemy.overrun = Math.max(enemy.overrun, moments);
}

function attack(ship: Ship, enemy: Ship): void {
  const stopped = enemy.way === 0 ? rules.stoppedContactBonus : 0;
  battle.log?.acts(ship);
  ship.attacking = false;
  if (ship.order === Order.ram) ship.struckHome = triesRam(ship, enemy, stopped);
  else if (ship.order === Order.torpedo) ship.struckHome = triesTorpedo(ship, enemy, stopped);
  else ship.struckHome = triesGrapple(ship, enemy, stopped);
}

/** I5: grappling locks two ships, so it is one of the tasks of Piloting. */
function triesGrapple(ship: Ship, enemy: Ship, stopped: number): boolean {
  const roll = grappleRoll.roll(ship, enemy, { piloting: ship.piloting, lucky: ship.lucky, stopped });
  battle.log?.say(describeAttempt(ship, enemy, roll, rules.grappleTarget), ship);
  return pilots(ship, roll, rules.grappleTarget);
}

function strikeHome(ship: Ship, enemy: Ship): void {
  battle.log?.acts(ship);
  ship.struckHome = false;
  halt(ship);
  if (!enemy.fighting) return;
  if (ship.order === Order.ram) driveRamHome(ship, enemy);
  else if (ship.order === Order.torpedo) explodeTorpedo(ship, enemy);
  else setLocked(ship, enemy, true);
}
