// S6: which ships and guns fire, in what order, and at whom.
import { orderByRoll } from "../../ruleset.ts";
import { oppositeOf, strongerSide } from "./assignment.ts";
import { settleEmptyDecks } from "./fates.ts";
import { isManned } from "./posts.ts";
import { fireGun } from "./shot.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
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
  const ships = orderByInitiative(order);
  for (let i = 0; i < ships && !battle.over; i++) {
    fireVolley(order[i] as Ship);
    settleEmptyDecks();
  }
}

function anyGunIsManned(): boolean {
  for (let i = 0; i < battle.ships.length; i++) {
    const { guns } = battle.ships[i] as Ship;
    for (let k = 0; k < guns.length; k++) if (isManned(guns[k] as Gun)) return true;
  }
  return false;
}

function fireVolley(ship: Ship): void {
  const side = strongerSide(ship);
  fireBattery(ship, Mount.pivot);
  battle.spokenFor = fireBattery(ship, side);
  fireBattery(ship, oppositeOf(side));
  battle.spokenFor = null;
}

/** A side's guns share one target, which this returns. Each pivot picks its own. */
function fireBattery(ship: Ship, side: number): Ship | null {
  let enemy: Ship | null = null;
  for (let i = 0; i < ship.guns.length; i++) {
    const gun = ship.guns[i] as Gun;
    if (gun.side !== side || !isManned(gun) || !ship.fighting || battle.over) continue;
    if (enemy === null || side === Mount.pivot) enemy = target.pick(ship, ship.enemies, Purpose.guns);
    if (enemy === null || !enemy.fighting) break;
    fireGun(ship, enemy, gun);
  }
  return enemy;
}
