import { Arc } from "../geometry/plane.ts";
import type { Gun, Ship } from "./vocabulary.ts";

const ARCS = 4;
const BEAMS = (1 << Arc.starboard) | (1 << Arc.port);
/** For each mounting, a bit for each arc that it covers. */
const COVER = Uint8Array.of(1 << Arc.bow, 1 << Arc.starboard, 1 << Arc.stern, 1 << Arc.port, BEAMS, 0b1111);
/** The helm asks for a share many times a turn, so the four are kept, in this many bits each. */
const SHARE_BITS = 7;

export function bearsOn(gun: Gun, arc: number): boolean {
  return ((COVER[gun.arc] as number) & (1 << arc)) !== 0;
}

/** The percentage of a ship's working guns, by size, that covers an arc. */
export function shareOfBattery(ship: Ship, arc: number): number {
  return (ship.batteryShares >> (arc * SHARE_BITS)) & ((1 << SHARE_BITS) - 1);
}

/** Call whenever a gun changes. */
export function weighBattery(ship: Ship): void {
  ship.batteryShares = 0;
  for (let arc = 0; arc < ARCS; arc++) {
    let total = 0;
    let bearing = 0;
    for (let i = 0; i < ship.guns.length; i++) {
      const gun = ship.guns[i] as Gun;
      if (gun.disabled) continue;
      total += gun.size;
      if (bearsOn(gun, arc)) bearing += gun.size;
    }
    if (total > 0) ship.batteryShares |= ((bearing * 100) / total) << (arc * SHARE_BITS);
  }
}
