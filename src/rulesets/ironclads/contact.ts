import { Arc, INCH, isWithin } from "../geometry/plane.ts";
import { arcTo } from "../geometry/ships.ts";
import { halt, setLocked } from "./locking.ts";
import { driveRamHome, triesRam } from "./ramming.ts";
import { explodeTorpedo, triesTorpedo } from "./torpedo.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Order } from "./words.ts";

const { battle, rules } = vocabulary;
const { grappleRoll } = vocabulary.rolls;

/** I2: rams, torpedoes and grapples after one step. All are rolled before any is applied, so neither side is first. */
export function makeContacts(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length && !battle.over; i++) if ((ships[i] as Ship).attacking) attempt(ships[i] as Ship);
  for (let i = 0; i < ships.length && !battle.over; i++) if ((ships[i] as Ship).struckHome) apply(ships[i] as Ship);
}

function attempt(ship: Ship): void {
  const enemy = ship.plottedTarget as Ship;
  if (!enemy.fighting || !isWithin(ship, enemy, rules.contactRange * INCH)) return;
  if (ship.order !== Order.board && arcTo(ship, enemy) !== Arc.bow) return;
  const stopped = enemy.way === 0 ? rules.stoppedContactBonus : 0;
  ship.attacking = false;
  if (ship.order === Order.ram) ship.struckHome = triesRam(ship, enemy, stopped);
  else if (ship.order === Order.torpedo) ship.struckHome = triesTorpedo(ship, enemy, stopped);
  else ship.struckHome = grappleRoll.roll(ship, enemy, stopped) >= rules.grappleTarget;
  if (!ship.struckHome) battle.log?.say(`${ship.name} misses ${enemy.name}, and runs on.`, ship);
}

function apply(ship: Ship): void {
  const enemy = ship.plottedTarget as Ship;
  ship.struckHome = false;
  halt(ship);
  if (!enemy.fighting) return;
  if (ship.order === Order.ram) driveRamHome(ship, enemy);
  else if (ship.order === Order.torpedo) explodeTorpedo(ship, enemy);
  else setLocked(ship, enemy, true);
}
