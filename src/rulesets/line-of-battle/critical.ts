import { Fate } from "../../ruleset.ts";
import { startFire } from "./burning.ts";
import { lose, loseHull } from "./damage.ts";
import { describeCritical } from "./narration.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Critical, Track, WORST_QUALITY } from "./words.ts";

const { battle, rules } = vocabulary;
const { criticalRoll } = vocabulary.rolls;
const { isCritical, critical } = vocabulary.values;
const { criticalHit } = vocabulary.events;

/** L7: a critical comes on top of the shot's own damage, and is never halved. */
export function checkCritical(ship: Ship, target: Ship, byTheRules: boolean): void {
  if (isCritical.of(ship, target, byTheRules)) scoreCritical(ship, target);
}

function scoreCritical(ship: Ship, target: Ship): void {
  const kind = critical.of(ship, target, rules.criticalTable.at(criticalRoll.roll(ship, target)));
  ship.side.criticals++;
  if (kind === Critical.captain) target.quality = Math.max(WORST_QUALITY, target.quality - rules.captainLoss);
  else if (kind === Critical.wheel) target.wheelShot = true;
  else if (kind === Critical.fire) startFire(target);
  battle.log?.say(describeCritical(target, kind), ship);
  if (kind === Critical.mast) lose(target, Track.rigging, rules.mastLoss, ship);
  else if (kind === Critical.oneHull) loseHull(target, 1, ship, Fate.struck);
  else if (kind === Critical.twoHull) loseHull(target, 2, ship, Fate.struck);
  criticalHit.fire(ship, target, kind);
}
