import { Arc, isBroadside } from "../geometry/plane.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { Arcs, Bore, Mount } from "./words.ts";

const { rules } = vocabulary;

/** With no gun, a ship can penetrate nothing. */
const NO_POWER = -1000;

export function bearsOn(gun: Gun, arc: number): boolean {
  if (gun.arc === Mount.turret || gun.ship.arcs === Arcs.allRound) return true;
  return gun.arc === Mount.pivot ? isBroadside(arc) : gun.arc === arc;
}

/** The percentage of a ship's working guns, by size, that covers an arc. */
export function shareOfBattery(ship: Ship, arc: number): number {
  if (arc === Arc.starboard) return ship.starboardShare;
  if (arc === Arc.port) return ship.portShare;
  return arc === Arc.bow ? ship.bowShare : ship.sternShare;
}

/** What a gun adds to penetrate. */
export function powerOf(gun: Gun): number {
  return gun.size + (gun.kind === Bore.rifle ? rules.rifleBonus : 0);
}

/** Sums up the guns that work, for the helm and for policies. Call it whenever a gun is disabled or repaired. */
export function weighBattery(ship: Ship): void {
  let total = 0;
  let bow = 0;
  let starboard = 0;
  let stern = 0;
  let port = 0;
  ship.bestPower = NO_POWER;
  for (const gun of ship.guns) {
    if (gun.disabled) continue;
    ship.bestPower = Math.max(ship.bestPower, powerOf(gun));
    total += gun.size;
    if (bearsOn(gun, Arc.bow)) bow += gun.size;
    if (bearsOn(gun, Arc.starboard)) starboard += gun.size;
    if (bearsOn(gun, Arc.stern)) stern += gun.size;
    if (bearsOn(gun, Arc.port)) port += gun.size;
  }
  ship.bowShare = percentage(bow, total);
  ship.starboardShare = percentage(starboard, total);
  ship.sternShare = percentage(stern, total);
  ship.portShare = percentage(port, total);
}

function percentage(part: number, total: number): number {
  return total === 0 ? 0 : Math.floor((part * 100) / total);
}
