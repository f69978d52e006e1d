// S7: damage to the ship itself.
import { noteManning } from "./status.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Track } from "./words.ts";

const { battle } = vocabulary;

/** Hull damage and water stop here, well inside a 32-bit integer. */
export const MOST_DAMAGE = 100_000_000;
const MOST_FIRES = 1000;

/** S9: the hull damage that lets in water at the end of this turn. */
export function leakOf(ship: Ship): number {
  return ship.holedInTurn === battle.turn ? ship.hullDamage - ship.freshDamage : ship.hullDamage;
}

export function holeHull(ship: Ship, damage: number, by: Ship | null): number {
  const taken = Math.min(damage, MOST_DAMAGE - ship.hullDamage);
  if (taken <= 0 || !ship.fighting) return 0;
  ship.freshDamage = ship.hullDamage - leakOf(ship) + taken;
  ship.holedInTurn = battle.turn;
  ship.hullDamage += taken;
  battle.recordDamage(ship, Track.hull, taken, by);
  return taken;
}

/** S9: repairs go to the oldest damage. */
export function mendHull(ship: Ship, repair: number): void {
  const mended = Math.min(repair, ship.hullDamage);
  ship.hullDamage -= mended;
  ship.freshDamage = Math.min(ship.freshDamage, ship.hullDamage);
  battle.log?.say(`${ship.name} mends ${mended} hull damage, which leaves ${ship.hullDamage}.`, ship);
}

export function tearSails(ship: Ship, damage: number, by: Ship | null): number {
  const lost = Math.min(damage, ship.sailPoints);
  if (lost <= 0 || !ship.fighting) return 0;
  ship.sailPoints -= lost;
  battle.recordDamage(ship, Track.sails, lost, by);
  if (ship.sailPoints === 0) battle.log?.say(`${ship.name} is disabled.`, ship);
  return lost;
}

/** Each standing mast carries an equal share of the sail points that are left. */
export function fellMast(ship: Ship, by: Ship | null): void {
  const kept = Math.floor((ship.sailPoints * (ship.masts - 1)) / ship.masts);
  ship.masts--;
  if (ship.shortHanded) noteManning(ship);
  battle.log?.say(`A mast of ${ship.name} falls, which leaves ${ship.masts}.`, ship);
  tearSails(ship, ship.sailPoints - kept, by);
}

export function startFire(ship: Ship): void {
  ship.fires = Math.min(ship.fires + 1, MOST_FIRES);
  battle.log?.say(`A fire starts aboard ${ship.name}, which now has ${ship.fires}.`, ship);
}
