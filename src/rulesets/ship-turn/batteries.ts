// A ship's heavy guns: which work, which are manned, and on which side.
import { missing } from "../common/missing.ts";
import type { Gun, Ship } from "./vocabulary.ts";
import { Mount } from "./words.ts";

/** S4: a gun needs a gunner as well as its powder monkeys. */
export function isManned(gun: Gun): boolean {
  return gun.working && gun.hands > gun.monkeys;
}

/** Counts from 0 through the guns that have not been knocked out. */
export function workingGun(ship: Ship, which: number): Gun {
  let passed = 0;
  for (const gun of ship.guns) {
    if (!gun.working) continue;
    if (passed === which) return gun;
    passed++;
  }
  return missing();
}

/** The side with more working guns, or port. */
export function strongerSide(ship: Ship): number {
  let port = 0;
  let starboard = 0;
  for (const gun of ship.guns) {
    if (gun.working && gun.side === Mount.port) port++;
    else if (gun.working && gun.side === Mount.starboard) starboard++;
  }
  return port >= starboard ? Mount.port : Mount.starboard;
}

export function oppositeOf(side: number): number {
  return side === Mount.port ? Mount.starboard : Mount.port;
}
