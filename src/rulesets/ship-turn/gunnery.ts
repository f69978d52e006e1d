// S6: which ships and guns fire, in what order, and at whom.

import { orderByRoll } from "../../ruleset.ts";
import { missing } from "../common/missing.ts";
import { isManned, oppositeOf, strongerSide } from "./batteries.ts";
import { settleEmptyDecks } from "./fates.ts";
import { fireGun } from "./shot.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Mount, Purpose, Role } from "./words.ts";

const { battle } = vocabulary;
const { gunInitiative } = vocabulary.rolls;
const { target } = vocabulary.decisions;

const orderByInitiative = orderByRoll(battle, (ship: Ship) => {
  const { helmsman } = ship;
  return gunInitiative.roll(ship, helmsman !== null && helmsman.role === Role.helmsman ? helmsman.skill : 0);
});
const order: Ship[] = [];

export function fireHeavyGuns(): void {
  if (!anyGunIsManned()) return;
  battle.log?.acts(null);
  const fighting = orderByInitiative(order);
  for (let place = 0; place < fighting && !battle.over; place++) {
    fireVolley(order[place] ?? missing());
    settleEmptyDecks();
  }
}

function anyGunIsManned(): boolean {
  for (const { guns } of battle.ships) {
    for (const gun of guns) if (isManned(gun)) return true;
  }
  return false;
}

/** Only one side's guns fire at any one ship, so the first side's target is spoken for while the other picks. */
function fireVolley(ship: Ship): void {
  battle.log?.acts(ship);
  const side = strongerSide(ship);
  fireBattery(ship, Mount.pivot);
  battle.spokenFor = fireBattery(ship, side);
  fireBattery(ship, oppositeOf(side));
  battle.spokenFor = null;
}

/** A side's guns share one target, which this returns. Each pivot picks its own. */
function fireBattery(ship: Ship, side: number): Ship | null {
  let enemy: Ship | null = null;
  for (const gun of ship.guns) {
    if (gun.side !== side || !isManned(gun) || !ship.fighting || battle.over) continue;
    if (enemy === null || side === Mount.pivot) enemy = target.pick(ship, ship.enemies, Purpose.guns);
    if (enemy === null || !enemy.fighting) break;
    fireGun(ship, enemy, gun);
  }
  return enemy;
}
