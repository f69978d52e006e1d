import { missing } from "../common/missing.ts";
import { liesAcross } from "../geometry/masking.ts";
import { INCH } from "../geometry/plane.ts";
import { arcTo, inchesBetween } from "../geometry/ships.ts";
import { bearsOn } from "./battery.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { isAfloat } from "./waters.ts";

const { battle, rules } = vocabulary;
const { fireAt, fire, load } = vocabulary.decisions;

/** A ship masks a line of fire that passes nearer to it than this. */
export const MASKED_WITHIN: number = INCH / 2;

export function isReady(gun: Gun): boolean {
  return gun.laidOn === null && !gun.disabled && gun.readyInTurn <= battle.turn;
}

export function canFire(gun: Gun, arc: number, range: number): boolean {
  return isReady(gun) && bearsOn(gun, arc) && range <= (rules.gunRange[gun.kind] ?? missing());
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

export function canFireAt(ship: Ship, target: Ship): boolean {
  const range = inchesBetween(ship, target);
  if (range > rules.visibility) return false;
  const arc = arcTo(ship, target);
  for (const gun of ship.guns) if (canFire(gun, arc, range)) return !isMasked(ship, target);
  return false;
}

/** I2: gives each gun that will fire its target. Every ship does so before any gun fires. */
export function layGuns(ship: Ship): void {
  // Each pass lays every gun that bears on one enemy, so there are no more passes than enemies.
  for (let pass = 0; pass < ship.enemies.length; pass++) {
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
