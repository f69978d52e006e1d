// Turns a `move` into a path: the legal one that the helmsman scores best. None comes back to where it began.
import { indexFrom, OFF_TABLE, terrainAt } from "./grid.ts";
import { hazardOfEntering, hazardOfLeaving, helm, leastScore, scoreEnd, scoreStaying, takeHelm } from "./helm.ts";
import { EVERY_HEADING, headingsThatGain, stepOf } from "./offsets.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { MOST_STEPS, Move, Terrain } from "./words.ts";

const { rules } = vocabulary;
const { courseRoll } = vocabulary.rolls;

/** A path is its headings as octal digits, the first step lowest, under a leading 1. */
export const NO_STEPS = 1;
const BITS = 3;
export const firstStep = (path: number): number => path & 7;
export const afterFirstStep = (path: number): number => path >> BITS;

const bestPaths = new Int32Array(2 << (BITS * MOST_STEPS));
const best = { score: 0, paths: 0 };

/** C6: the best path, with ties broken by the dice. It has no steps if the ship is best where it is. */
export function plotCourse(ship: Ship, target: Ship, goal: number): number {
  takeHelm(ship, target, goal);
  best.score = scoreStaying(ship, target, terrainAt(ship.square));
  best.paths = 0;
  explore(target, ship.square, 0, 0, 0, helm.withWind, MOST_STEPS);
  const { paths } = best;
  if (paths === 0) return NO_STEPS;
  return bestPaths[paths === 1 ? 0 : indexFrom(courseRoll.roll(ship, paths), paths)] as number;
}

/**
 * Tries each next step from a square. `windLimit` is the length that the wind still allows, which is 0 after a step on
 * a foul heading, and `mistLimit` the length that mist allows.
 */
function explore(
  target: Ship,
  from: number,
  steps: number,
  pathSoFar: number,
  hazardSoFar: number,
  windLimit: number,
  mistLimit: number,
): void {
  const here = terrainAt(from);
  const limit = here === Terrain.mist ? rules.mistSpeed : mistLimit;
  if (steps >= limit) return;
  const { fair, underOars } = helm;
  const headings = steps < underOars ? EVERY_HEADING : steps < windLimit ? fair : 0;
  // Each step counts 1, so that the shorter of two like paths wins.
  const leaving = hazardSoFar + 1 + hazardOfLeaving(here);
  const stepsLeft = Math.max(windLimit, underOars) - steps;
  const offset = helm.mark - from;
  // Steps that gain on the target come first, since their scores usually rule out the rest. The order changes no odds.
  let untried = headings & headingsThatGain(offset);
  let postponed = headings & ~untried;
  for (;;) {
    if (untried === 0) {
      if (postponed === 0 || leaving + leastScore(offset, stepsLeft - 1, stepsLeft) > best.score) return;
      untried = postponed;
      postponed = 0;
    }
    const heading = 31 - Math.clz32(untried);
    untried ^= 1 << heading;
    const square = from + stepOf(heading);
    const terrain = terrainAt(square);
    const path = pathSoFar | (heading << (BITS * steps));
    if (terrain === OFF_TABLE) {
      if (helm.goal === Move.withdraw) consider(path, steps + 1, leaving);
      continue;
    }
    const hazard = leaving + hazardOfEntering(square, terrain);
    if (hazard > best.score || square === helm.start) continue;
    consider(path, steps + 1, hazard + scoreEnd(target, square, terrain, heading));
    if (stepsLeft === 1) continue;
    const stillAllowed = (fair & (1 << heading)) === 0 ? 0 : windLimit;
    const more = Math.max(stillAllowed, underOars) - steps - 1;
    if (more > 0 && hazard + 1 + leastScore(helm.mark - square, more, more) <= best.score)
      explore(target, square, steps + 1, path, hazard, stillAllowed, limit);
  }
}

function consider(path: number, steps: number, score: number): void {
  if (score < best.score) {
    best.score = score;
    best.paths = 0;
  } else if (score > best.score || best.paths === 0) return;
  bestPaths[best.paths++] = path | (NO_STEPS << (BITS * steps));
}
