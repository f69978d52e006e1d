// What a captain can expect of an attack, in hundredths of a point of hull. He knows the tables, but not the house rules.
import { missing } from "../common/missing.ts";
import { Arc } from "../geometry/plane.ts";
import { arcTo, inchesBetween } from "../geometry/ships.ts";
import { bearsOn, powerOf } from "./battery.ts";
import { canFire, isMasked } from "./guns.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { isHeld } from "./waters.ts";
import { Ammunition } from "./words.ts";

const { rules } = vocabulary;

const POINT_BLANK = 1;
/** The mean of the usual dice for a torpedo's blast. */
const BLAST = 33;

/** The faces of a d10 that reach a number. */
function facesFor(needed: number): number {
  return Math.max(0, Math.min(11 - needed, 10));
}

function damageBy(gun: Gun, target: Ship, range: number, ammunition: number): number {
  const isShell = ammunition === Ammunition.shell;
  const toHit = (rules.hitNumbers[gun.kind] ?? missing()).at(range) - gun.ship.crewGunnery - target.profile;
  const power = powerOf(gun) + rules.penetrationByRange.at(range) + (isShell ? rules.shellPenetration : 0);
  const hull = Math.max(0, rules.gunDamage.at(gun.size) + (isShell ? rules.shellDamage : 0));
  const stopped = isHeld(target) || target.speed === 0 ? rules.stoppedGunneryBonus : 0;
  return facesFor(toHit - stopped) * facesFor(rules.penetrationTarget + target.armour - power) * hull;
}

function volleyOf(ammunition: number, ship: Ship, target: Ship, arc: number, range: number): number {
  let damage = 0;
  for (const gun of ship.guns) if (canFire(gun, arc, range)) damage += damageBy(gun, target, range, ammunition);
  return damage;
}

/** The fire of a ship's loaded guns in one arc and at one range, with the better ammunition. */
export function volley(ship: Ship, target: Ship, arc: number, range: number): number {
  if (range > rules.visibility) return 0;
  return Math.max(
    volleyOf(Ammunition.shot, ship, target, arc, range),
    volleyOf(Ammunition.shell, ship, target, arc, range),
  );
}

export function expectedDamage(ship: Ship, target: Ship): number {
  return isMasked(ship, target) ? 0 : volley(ship, target, arcTo(ship, target), inchesBetween(ship, target));
}

/** A tie goes to shot, which penetrates more often and so makes more critical hits. */
export function bestLoad(ship: Ship, target: Ship): number {
  const arc = arcTo(ship, target);
  const range = inchesBetween(ship, target);
  const byShell = volleyOf(Ammunition.shell, ship, target, arc, range);
  return byShell > volleyOf(Ammunition.shot, ship, target, arc, range) ? Ammunition.shell : Ammunition.shot;
}

export function firepower(ship: Ship, target: Ship): number {
  let best = 0;
  for (let arc: number = Arc.bow; arc <= Arc.port; arc++) {
    let byShot = 0;
    let byShell = 0;
    for (const gun of ship.guns) {
      if (gun.disabled || !bearsOn(gun, arc)) continue;
      byShot += damageBy(gun, target, POINT_BLANK, Ammunition.shot);
      byShell += damageBy(gun, target, POINT_BLANK, Ammunition.shell);
    }
    best = Math.max(best, byShot, byShell);
  }
  return best;
}

/** The faces that make a ram, a torpedo or a grapple tell. */
function facesToReach(ship: Ship, target: Ship, needed: number): number {
  const stopped = isHeld(target) || target.speed === 0 ? rules.stoppedContactBonus : 0;
  return facesFor(needed - ship.piloting - ship.lucky - stopped);
}

/** A leak counts for what it costs in one turn. */
export function ramWorth(ship: Ship, target: Ship, way: number, isEndOn: boolean): number {
  const hull = rules.ramDamage + rules.ramSpeedDamage * way - target.armour;
  if (hull <= 0) return 0;
  const faces = facesToReach(ship, target, rules.ramTarget - (isEndOn ? rules.endOnModifier : 0));
  return 10 * faces * Math.min(hull + rules.ramLeaks * rules.leakDamage, target.hull);
}

export function torpedoWorth(ship: Ship, target: Ship): number {
  return 10 * facesToReach(ship, target, rules.torpedoTarget) * Math.min(BLAST, target.hull);
}

/** A ship that orders boarders away is taken to have an even chance of the prize. */
export function grappleWorth(ship: Ship, target: Ship): number {
  return 5 * facesToReach(ship, target, rules.grappleTarget) * target.hull;
}
