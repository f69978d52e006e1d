import { Arc } from "../geometry/plane.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { Bore } from "./words.ts";

const { rules } = vocabulary;

const ARCS = 4;
const BEAMS = (1 << Arc.starboard) | (1 << Arc.port);
/** For each mounting, a bit for each arc that it covers. */
const COVER = Uint8Array.of(1 << Arc.bow, 1 << Arc.starboard, 1 << Arc.stern, 1 << Arc.port, BEAMS, 0b1111);
/** The helm asks for a share many times a turn, so the four are kept, in this many bits each. */
const SHARE_BITS = 7;
/** With no gun, a ship can penetrate nothing. */
const NO_POWER = -1000;
const bearing = new Int32Array(ARCS);

export function bearsOn(gun: Gun, arc: number): boolean {
  return ((COVER[gun.arc] as number) & (1 << arc)) !== 0;
}

/** The percentage of a ship's working guns, by size, that covers an arc. */
export function shareOfBattery(ship: Ship, arc: number): number {
  return (ship.batteryShares >> (arc * SHARE_BITS)) & ((1 << SHARE_BITS) - 1);
}

/** What a gun adds to penetrate. */
export function powerOf(gun: Gun): number {
  return gun.size + (gun.kind === Bore.rifle ? rules.rifleBonus : 0);
}

/** Call whenever a gun is disabled or repaired. */
export function weighBattery(ship: Ship): void {
  let total = 0;
  ship.bestPower = NO_POWER;
  for (let arc = 0; arc < ARCS; arc++) bearing[arc] = 0;
  for (let i = 0; i < ship.guns.length; i++) {
    const gun = ship.guns[i] as Gun;
    if (gun.disabled) continue;
    total += gun.size;
    ship.bestPower = Math.max(ship.bestPower, powerOf(gun));
    for (let arc = 0; arc < ARCS; arc++) if (bearsOn(gun, arc)) (bearing[arc] as number) += gun.size;
  }
  ship.batteryShares = 0;
  for (let arc = 0; arc < ARCS && total > 0; arc++) {
    ship.batteryShares |= (((bearing[arc] as number) * 100) / total) << (arc * SHARE_BITS);
  }
}
