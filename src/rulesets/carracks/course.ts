// Turns a `move` into a path: the legal one that its helm scores best. None comes back to where it began.
import { missing } from "../common/missing.ts";
import { indexFrom, OFF_TABLE, terrainAt } from "./grid.ts";
import type { Helm } from "./helm.ts";
import { Helmsman } from "./helmsman.ts";
import { stepsToward } from "./offsets.ts";
import { endOf, MOST_PATHS, NO_STEPS, withStep } from "./path.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { MOST_STEPS, Terrain } from "./words.ts";

const { rules } = vocabulary;
const { courseRoll } = vocabulary.rolls;
/** Makes the shorter of two like paths the better. */
const COST_OF_A_STEP = 1;

// Each search starts by filling these two afresh.
const helmsman = new Helmsman();
const best = { score: 0, count: 0, paths: new Int32Array(MOST_PATHS) };

/** The path of the ship's move. Counts the moves in a row that gain nothing, which make its helmsman bolder. */
export function steer(ship: Ship, target: Ship, goal: number): number {
  const path = plotCourse(ship, target, goal);
  ship.balked = helmsman.isBalkedAt(endOf(path, ship.square)) ? ship.balked + 1 : 0;
  return path;
}

export function plotCourse(ship: Ship, target: Ship, goal: number): number {
  helmsman.takeHelm(ship, target, goal);
  return bestPath(helmsman, ship, target);
}

/** C6: the path that the helm scores best, with ties broken by the dice. It has no steps if the ship is best where it is. */
export function bestPath(helm: Helm, ship: Ship, target: Ship): number {
  best.score = helm.scoreStaying(ship, target);
  best.count = 0;
  explore(helm, target, ship.square, NO_STEPS, 0, 0, helm.withWind, MOST_STEPS);
  const { count, paths } = best;
  if (count === 0) return NO_STEPS;
  return paths[count === 1 ? 0 : indexFrom(courseRoll.roll(ship, count), count)] ?? missing();
}

/**
 * Tries each next step of a path that has reached `from` in `steps`. `windLimit` is the length of path that the wind
 * still allows, which is 0 after a step on a foul heading, and `mistLimit` is the length that mist allows.
 */
function explore(
  helm: Helm,
  target: Ship,
  from: number,
  pathSoFar: number,
  steps: number,
  costSoFar: number,
  windLimit: number,
  mistLimit: number,
): void {
  const here = terrainAt(from);
  const limit = here === Terrain.mist ? rules.mistSpeed : mistLimit;
  const { underOars } = helm;
  const stepsLeft = Math.max(windLimit, underOars) - steps;
  if (steps >= limit || stepsLeft <= 0) return;
  const leaving = costSoFar + COST_OF_A_STEP + helm.hazardOfLeaving(here);
  const leastWithNoGain = leaving + helm.leastScore(from, stepsLeft - 1, stepsLeft);

  // Steps that gain on the target come first, since their scores usually rule out the rest.
  for (const { heading, offset, gains } of stepsToward(target.square - from)) {
    if (!gains && leastWithNoGain > best.score) return;
    const isFair = helm.isFair(offset);
    if (!isFair && steps >= underOars) continue;
    const square = from + offset;
    const terrain = terrainAt(square);
    const path = withStep(pathSoFar, steps, heading);
    if (terrain === OFF_TABLE) {
      if (helm.mayLeaveBy(square)) consider(path, leaving);
      continue;
    }
    const cost = leaving + helm.hazardOfEntering(square, terrain);
    if (cost > best.score || square === helm.start) continue;
    consider(path, cost + helm.scoreEnd(target, square, terrain, heading));

    const nextWindLimit = isFair ? windLimit : 0;
    const more = Math.max(nextWindLimit, underOars) - steps - 1;
    if (more > 0 && cost + COST_OF_A_STEP + helm.leastScore(square, more, more) <= best.score)
      explore(helm, target, square, path, steps + 1, cost, nextWindLimit, limit);
  }
}

/** Keeps the paths that share the best score. One that is only as good as staying put is not kept. */
function consider(path: number, score: number): void {
  if (score < best.score) {
    best.score = score;
    best.count = 0;
  } else if (score > best.score || best.count === 0) return;
  best.paths[best.count++] = path;
}
