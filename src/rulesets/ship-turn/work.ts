import { needing } from "../common/telling.ts";
import { isManned } from "./batteries.ts";
import { mendHull } from "./damage.ts";
import { mostSailPoints } from "./status.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { douseRoll } = vocabulary.rolls;
const { bailed, hullMended, sailsMended } = vocabulary.values;

/** S5: those still at their posts after the last round get their work done. */
export function finishWork(ship: Ship): void {
  battle.log?.acts(ship);
  if (ship.bailers > 0) bail(ship);
  if (ship.carpenters > 0) doCarpentry(ship);
  if (ship.sailMenders > 0) mendSails(ship);
  for (let hand = 0; hand < ship.firefighters && ship.fires > 0; hand++) douse(ship);
  for (const gun of ship.guns) if (isManned(gun)) gun.loaded = true;
}

function bail(ship: Ship): void {
  const before = ship.water;
  for (let hand = 0; hand < ship.bailers && ship.water > 0; hand++) {
    const removed = bailed.of(ship, rules.bailRate);
    ship.water = Math.max(ship.water - removed, 0);
  }
  battle.log?.say(`${ship.name} bails ${before - ship.water} water, which leaves ${ship.water}.`, ship);
}

/** The hull comes first. Only one carpenter can work on the helm. */
function doCarpentry(ship: Ship): void {
  let idle = ship.carpenters;
  for (; idle > 0 && ship.hullDamage > 0; idle--) mendHull(ship, hullMended.of(ship, rules.hullRepair));
  if (idle === 0 || !ship.helmBroken) return;
  ship.helmWork++;
  battle.log?.say(`${ship.name}'s helm has had ${ship.helmWork} of ${rules.helmRepairTurns} turns of work.`, ship);
  if (ship.helmWork < rules.helmRepairTurns) return;
  ship.helmBroken = false;
  ship.helmWork = 0;
}

function mendSails(ship: Ship): void {
  const before = ship.sailPoints;
  for (let hand = 0; hand < ship.sailMenders && ship.sailPoints < mostSailPoints(ship); hand++) {
    const mended = sailsMended.of(ship, rules.sailRepair);
    ship.sailPoints = Math.min(ship.sailPoints + mended, mostSailPoints(ship));
  }
  battle.log?.say(`${ship.name} mends ${ship.sailPoints - before} sail points, and has ${ship.sailPoints}.`, ship);
}

function douse(ship: Ship): void {
  const roll = douseRoll.roll(ship);
  if (roll < rules.douseTarget) return;
  ship.fires = Math.max(ship.fires - 1, 0);
  battle.log?.say(
    `${ship.name} puts out a fire ${needing(roll, rules.douseTarget)}, which leaves ${ship.fires}.`,
    ship,
  );
}
