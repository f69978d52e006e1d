import { missing } from "../common/missing.ts";
import { liesAcross } from "../geometry/masking.ts";
import { Arc, INCH, isWithin } from "../geometry/plane.ts";
import { arcTo, inchesBetween } from "../geometry/ships.ts";
import { bearsOn } from "./battery.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { isAfloat } from "./waters.ts";
import { Arcs, Mount } from "./words.ts";

const { battle, rules } = vocabulary;
const { fireAt, fire, load } = vocabulary.decisions;

/** A ship masks a line of fire that passes nearer to it than this. */
export const MASKED_WITHIN: number = INCH / 2;
const NO_GUN = -1;

const rangeOf = (gun: Gun): number => rules.gunRange[gun.kind] ?? missing();

export function isReady(gun: Gun): boolean {
  return gun.laidOn === null && !gun.disabled && gun.readyInTurn <= battle.turn;
}

export function canFire(gun: Gun, arc: number, range: number): boolean {
  return isReady(gun) && bearsOn(gun, arc) && range <= rangeOf(gun);
}

export function isMasked(ship: Ship, target: Ship): boolean {
  if (!rules.masking) return false;
  for (const other of battle.ships) if (isAfloat(other) && liesAcross(ship, target, other, MASKED_WITHIN)) return true;
  return false;
}

/** How many of a ship's guns are loaded, not yet laid, and able to reach the target. */
export function gunsBearing(ship: Ship, target: Ship): number {
  const range = inchesBetween(ship, target);
  if (range > rules.visibility) return 0;
  const arc = arcTo(ship, target);
  let guns = 0;
  for (const gun of ship.guns) if (canFire(gun, arc, range)) guns++;
  return guns > 0 && isMasked(ship, target) ? 0 : guns;
}

/** For the ship that is laying its guns: the inches to which it can still fire from each mount, and so in each arc. */
const reaches = Array.from({ length: Mount.turret + 1 }, () => NO_GUN);
const reachOf = (mount: number): number => reaches[mount] ?? missing();

function measureReaches(ship: Ship): void {
  for (let mount = 0; mount < reaches.length; mount++) reaches[mount] = NO_GUN;
  for (const gun of ship.guns) {
    const mount = ship.arcs === Arcs.allRound ? Mount.turret : gun.arc;
    if (isReady(gun)) reaches[mount] = Math.max(reachOf(mount), Math.min(rangeOf(gun), rules.visibility));
  }
  const anywhere = reachOf(Mount.turret);
  const abeam = Math.max(anywhere, reachOf(Mount.pivot));
  reaches[Arc.bow] = Math.max(reachOf(Arc.bow), anywhere);
  reaches[Arc.starboard] = Math.max(reachOf(Arc.starboard), abeam);
  reaches[Arc.stern] = Math.max(reachOf(Arc.stern), anywhere);
  reaches[Arc.port] = Math.max(reachOf(Arc.port), abeam);
}

/** Only for the ship that is laying its guns. */
export function canFireAt(ship: Ship, target: Ship): boolean {
  const reach = reachOf(arcTo(ship, target));
  return reach !== NO_GUN && isWithin(ship, target, reach * INCH) && !isMasked(ship, target);
}

/** I2: gives each gun that will fire its target. Every ship does so before any gun fires. */
export function layGuns(ship: Ship): void {
  // Each pass lays every gun that bears on one enemy, so there are no more passes than enemies.
  for (let pass = 0; pass < ship.enemies.length; pass++) {
    measureReaches(ship);
    const target = fireAt.pick(ship, ship.enemies);
    if (target === null || !fire.decide(ship, target)) return;
    const ammunition = load.decide(ship, target);
    const range = inchesBetween(ship, target);
    const arc = arcTo(ship, target);
    for (const gun of ship.guns) {
      if (!canFire(gun, arc, range)) continue;
      gun.laidOn = target;
      gun.laidAt = range;
      gun.loadedWith = ammunition;
    }
  }
}
