import { Fate } from "../../ruleset.ts";
import { weighBattery } from "./battery.ts";
import { gunName } from "./narration.ts";
import { MOST_HAZARDS } from "./vocabulary/ship.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { Track } from "./words.ts";

const { battle } = vocabulary;
const { lostGunRoll } = vocabulary.rolls;

/** Gives the hull really lost. Any loss calls for a morale check. */
export function loseHull(ship: Ship, points: number, by: Ship | null): number {
  const lost = Math.min(points, ship.hull);
  if (lost <= 0 || !ship.fighting) return 0;
  ship.hull -= lost;
  ship.alarmed = true;
  battle.recordDamage(ship, Track.hull, lost, by);
  if (ship.hull === 0) battle.setFate(ship, Fate.sunk);
  return lost;
}

export function loseCrew(ship: Ship, men: number, by: Ship | null, withNoCrew: number): void {
  const lost = Math.min(men, ship.crew);
  if (lost <= 0 || !ship.fighting) return;
  ship.crew -= lost;
  ship.alarmed = true;
  battle.recordDamage(ship, Track.crew, lost, by);
  if (ship.crew === 0) battle.setFate(ship, withNoCrew);
}

export function loseSpeed(ship: Ship, knots: number, by: Ship | null): void {
  const lost = Math.min(knots, ship.speed);
  if (lost <= 0 || !ship.fighting) return;
  ship.speed -= lost;
  battle.recordDamage(ship, Track.speed, lost, by);
}

/** The dice choose among the guns that still work. */
export function disableGun(ship: Ship, by: Ship | null): void {
  const working = ship.guns.length - ship.gunsOut;
  if (working === 0) return;
  const chosen = Math.max(1, Math.min(lostGunRoll.roll(ship, working), working));
  let counted = 0;
  for (const gun of ship.guns) {
    if (gun.disabled) continue;
    counted++;
    if (counted < chosen) continue;
    setDisabled(gun, true, by);
    return;
  }
}

export function setDisabled(gun: Gun, disabled: boolean, by: Ship | null): void {
  const { ship } = gun;
  if (gun.disabled === disabled || !ship.fighting) return;
  gun.disabled = disabled;
  ship.gunsOut += disabled ? 1 : -1;
  weighBattery(ship);
  if (!disabled) return;
  battle.log?.say(`${ship.name}'s ${gunName(gun)} is disabled (${ship.guns.length - ship.gunsOut} working).`, ship);
  battle.recordDamage(ship, Track.guns, 1, by);
}

export function openLeaks(ship: Ship, leaks: number): void {
  if (leaks === 0 || !ship.fighting) return;
  ship.leaks = Math.min(ship.leaks + leaks, MOST_HAZARDS);
  battle.log?.say(`${ship.name} springs ${leaks === 1 ? "a leak" : `${leaks} leaks`}.`, ship);
}

export function startFire(ship: Ship): void {
  ship.fires = Math.min(ship.fires + 1, MOST_HAZARDS);
  battle.log?.say(`A fire breaks out aboard ${ship.name}.`, ship);
}

/** The percentage that is left of its hull or its crew, whichever is less, rounded up. */
export function conditionOf(ship: Ship): number {
  return Math.ceil(Math.min((ship.hull * 100) / ship.start.hull, (ship.crew * 100) / ship.start.crew));
}
