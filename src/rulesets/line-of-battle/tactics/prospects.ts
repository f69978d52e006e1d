// What a shot can be expected to do, by the scenario's tables, on 2d6 and with no house rule.
import { missing } from "../../common/missing.ts";
import { bearsAlong, rakesOn } from "../arcs.ts";
import { isHalved, weightOfFire } from "../gunnery.ts";
import { bandAtSquared, OUT_OF_REACH, rangeModifier } from "../range.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { Band } from "../words.ts";
import type { Pose } from "./moves.ts";

const { rules } = vocabulary;

/** The ways in which two dice can fall. */
export const THROWS = 36;
/** Scores from minus this to plus this are told apart. */
const WIDEST_SCORE = 40;
const SCORES = 2 * WIDEST_SCORE + 1;
/** For each score, the points of damage summed over the 36 throws; and then the same for halved shots. */
const damage = new Int32Array(2 * SCORES);

export function prepareProspects(): void {
  damage.fill(0);
  for (let row = 0; row < SCORES; row++) {
    for (let natural = 2; natural <= 12; natural++) {
      const throws = 6 - Math.abs(natural - 7);
      const { r, hull } = rules.resultDamage[rules.fireTable.at(natural + row - WIDEST_SCORE)] ?? missing();
      damage[row] = (damage[row] ?? missing()) + throws * (r + hull);
      damage[SCORES + row] = (damage[SCORES + row] ?? missing()) + throws * (Math.floor(r / 2) + Math.floor(hull / 2));
    }
  }
}

/** A house rule may let a ship fire at broadside 0, so one that had guns is trusted until it has failed to. */
export function isDisarmed(ship: Ship): boolean {
  return ship.broadside === 0 && (ship.silenced || ship.start.broadside === 0);
}

/** In 36ths of a point. */
export function expectedDamage(ship: Ship, target: Ship, band: number, isRake: boolean): number {
  const modifier = rangeModifier(ship, band);
  if (modifier === OUT_OF_REACH || isDisarmed(ship)) return 0;
  const score = weightOfFire(ship) + modifier + ship.quality + (isRake ? rules.rakeBonus : 0);
  const row = Math.max(0, Math.min(SCORES - 1, score + WIDEST_SCORE));
  return damage[(isHalved(ship, target) ? SCORES : 0) + row] ?? missing();
}

/** What a good shot would do, as a yardstick for the rest. It is never 0. */
export function strengthOf(ship: Ship, target: Ship): number {
  return THROWS / 2 + expectedDamage(ship, target, Band.short, true);
}

/** One ship's `expectedDamage` to another, for each band: plain, and raking. */
export type Prospects = Int32Array;

export function newProspects(): Prospects {
  return new Int32Array(2 * (Band.out + 1));
}

export function weighProspects(prospects: Prospects, ship: Ship, target: Ship): void {
  for (let band = Band.pointBlank; band < Band.out; band++) {
    prospects[2 * band] = expectedDamage(ship, target, band, false);
    prospects[2 * band + 1] = expectedDamage(ship, target, band, true);
  }
}

/** The prospect of a shot, if `ship` lay as `from` does, and `target` as `to` does. */
export function prospectOf(
  prospects: Prospects,
  ship: Ship,
  from: Readonly<Pose>,
  target: Ship,
  to: Readonly<Pose>,
): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (!bearsAlong(ship, from.course, dx, dy)) return 0;
  return prospects[2 * bandAtSquared(dx * dx + dy * dy) + (rakesOn(target, to.course, dx, dy) ? 1 : 0)] ?? missing();
}
