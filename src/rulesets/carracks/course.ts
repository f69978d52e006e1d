// Turns a `move` into a path. Legal paths are scored by where they end and the hazards on the way.
// One that comes back to where it began is never taken.
import { stepX, stepY } from "../geometry/compass.ts";
import { leastScore, scoreApproach, scoreRetreat, scoreStandOff } from "./goals.ts";
import { distance, hullsAt, indexFrom, isOnGrid, larger, lengthOf, stepsToNearestEdge, terrainAt } from "./grid.ts";
import { EVERY_HEADING, headingsThatGain } from "./headings.ts";
import { fairHeadings, speedUnderOars, speedWithWind } from "./rig.ts";
import { rangeOf } from "./shooting.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { MOST_STEPS, Move, Terrain } from "./words.ts";

const { rules } = vocabulary;
const { courseRoll } = vocabulary.rolls;

/** A path is its headings as octal digits, the first step lowest, under a leading 1. */
export const NO_STEPS = 1;
const BITS = 3;

export function firstStep(path: number): number {
  return path & 7;
}

export function afterFirstStep(path: number): number {
  return path >> BITS;
}

const NEVER = 1_000_000;
const SWEPT_AWAY = 500;
/** Makes a ship that is held up look for a way round, and not wait for ever. */
const IMPATIENCE = 8;

const bestPaths = new Int32Array(2 << (BITS * MOST_STEPS));

/** One search's question, and its best answers so far. */
class Search {
  goal = 0;
  startX = 0;
  startY = 0;
  fair = 0;
  withWind = 0;
  underOars = 0;
  range = 0;
  best = 0;
  ties = 0;
}
const search = new Search();

/** C6: the best path, with ties broken by the dice. It has no steps if the ship is best where it is. */
export function plotCourse(ship: Ship, target: Ship, goal: number): number {
  search.goal = goal;
  search.fair = fairHeadings(ship);
  search.withWind = speedWithWind(ship);
  search.underOars = speedUnderOars(ship);
  search.range = goal === Move.standOff ? Math.max(rangeOf(ship), 1) : 1;
  search.best = scoreOfStaying(ship, target);
  search.ties = 0;
  search.startX = ship.x;
  search.startY = ship.y;
  explore(target, ship.x, ship.y, 0, 0, 0, search.withWind, MOST_STEPS);
  const { ties } = search;
  if (ties === 0) return NO_STEPS;
  return bestPaths[ties === 1 ? 0 : indexFrom(courseRoll.roll(ship, ties), ties)] as number;
}

function scoreOfStaying(ship: Ship, target: Ship): number {
  if (search.goal === Move.withdraw) return NEVER;
  const { x, y } = ship;
  return scoreEnd(target, x, y, ship.facing) + (distance(ship, target) > search.range ? IMPATIENCE : 0);
}

/**
 * Tries each next step from a square. `windLimit` is the length that the wind still allows, which is 0 after a step on
 * a foul heading, and `mistLimit` the length that mist allows.
 */
function explore(
  target: Ship,
  fromX: number,
  fromY: number,
  steps: number,
  pathSoFar: number,
  hazardSoFar: number,
  windLimit: number,
  mistLimit: number,
): void {
  const here = terrainAt(fromX, fromY);
  const limit = here === Terrain.mist ? rules.mistSpeed : mistLimit;
  if (steps >= limit) return;
  const headings = steps < search.underOars ? EVERY_HEADING : steps < windLimit ? search.fair : 0;
  // Each step counts 1, so that the shorter of two like paths wins.
  const leaving = hazardSoFar + 1 + (here === Terrain.shoal ? hazardOf(here) : 0);
  const east = target.x - fromX;
  const south = target.y - fromY;
  const isLeaving = search.goal === Move.withdraw;
  const short = isLeaving ? 0 : lengthOf(east, south) - search.range;
  const stepsLeft = larger(windLimit, search.underOars) - steps;
  // Steps that gain on the target come first, since their scores usually rule out the rest. The order changes no odds.
  let untried = headings & headingsThatGain(east, south);
  let postponed = headings & ~untried;
  for (;;) {
    if (untried === 0) {
      if (postponed === 0 || leaving + leastScore(short + 1 - stepsLeft) > search.best) return;
      untried = postponed;
      postponed = 0;
    }
    const heading = 31 - Math.clz32(untried);
    untried ^= 1 << heading;
    const x = fromX + stepX(heading);
    const y = fromY + stepY(heading);
    const path = pathSoFar | (heading << (BITS * steps));
    if (!isOnGrid(x, y)) {
      if (isLeaving) consider(path, steps + 1, leaving);
      continue;
    }
    const hazard = leaving + hazardOfEntering(x, y);
    if (hazard + leastScore(short - stepsLeft) > search.best || (x === search.startX && y === search.startY)) continue;
    const stillAllowed = (search.fair & (1 << heading)) === 0 ? 0 : windLimit;
    if (steps + 1 < larger(stillAllowed, search.underOars))
      explore(target, x, y, steps + 1, path, hazard, stillAllowed, limit);
    if (hazard + leastScore(short - 1) <= search.best)
      consider(path, steps + 1, hazard + scoreEnd(target, x, y, heading));
  }
}

function consider(path: number, steps: number, score: number): void {
  if (score < search.best) {
    search.best = score;
    search.ties = 0;
  } else if (score > search.best || search.ties === 0) return;
  bestPaths[search.ties++] = path | (NO_STEPS << (BITS * steps));
}

function hazardOf(terrain: number): number {
  return rules.hazards[terrain] as number;
}

function hazardOfEntering(x: number, y: number): number {
  const terrain = terrainAt(x, y);

  const canGround = terrain >= Terrain.rock && terrain <= Terrain.shoal;
  return (hullsAt(x, y) > 0 ? rules.collisionHazard : 0) + (canGround ? hazardOf(terrain) : 0);
}

/** Mist, currents and eddies trouble only a ship that stops in them. */
function hazardOfStopping(x: number, y: number): number {
  const terrain = terrainAt(x, y);
  if (terrain >= Terrain.rock) return 0;
  if (terrain !== Terrain.current) return hazardOf(terrain);
  if (search.goal === Move.withdraw) return 0;
  return stepsToNearestEdge(x, y) === 1 ? SWEPT_AWAY : hazardOf(terrain);
}

function scoreEnd(target: Ship, x: number, y: number, heading: number): number {
  const { goal, underOars } = search;
  const hazard = hazardOfStopping(x, y);
  if (goal === Move.withdraw) return hazard + scoreRetreat(x, y, search.fair, search.withWind, underOars);
  if (goal === Move.standOff) return hazard + scoreStandOff(target, x, y, heading, search.range, underOars > 0);
  return hazard + scoreApproach(target, x, y, heading, goal === Move.flank, underOars > 0);
}
