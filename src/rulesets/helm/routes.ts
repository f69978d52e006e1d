// How long a ship would take to reach a mark. Any offset can be covered in two straight legs, which is also how a ship
// beats to windward, so the time is that of the best two.
import { missing } from "../common/missing.ts";
import { scratchList } from "../common/scratch.ts";
import { whole } from "../common/whole.ts";
import { stepsBetween, turnedOn } from "../geometry/lattice.ts";
import { TOUCHING_SLACK } from "./lookout.ts";
import { isOnSea } from "./sea.ts";
import type { Seamanship, Vessel } from "./seamanship.ts";
import { Helm } from "./words.ts";

/** Times are in thousandths of a move. */
export const MOVE = 1000;
/** For each step turned, so that of two routes that are as quick, the straighter wins. */
const HELM = 40;
/** For a route whose corner is off the sea. */
const EXTRA_LEGS = 2 * MOVE;
/** For a route that runs into a ship which lies still. Almost any way round is better. */
export const BLOCKED: number = 30 * MOVE;
export const NEVER = 1_000_000_000;

/** The length of the run by which each heading's direction is kept. */
const SAMPLE = 1000;
const MOST_HEADINGS = 8;

// A battle makes no objects, so `layOutRoutes` fills these in afresh for each move.
export const route = { x: 0, y: 0, turns: 0, isLeaving: false, firstLeg: 0 };
const speeds = new Int32Array(MOST_HEADINGS);
const eastward = new Int32Array(MOST_HEADINGS);
const southward = new Int32Array(MOST_HEADINGS);
/** The ships that will still be where they are when this one gets there. */
const still = { count: 0, x: scratchList(), y: scratchList() };

/** Prepares to time a ship's routes to (x, y), and gives its best speed. */
export function layOutRoutes<Ship extends Vessel>(
  game: Seamanship<Ship>,
  ship: Ship,
  x: number,
  y: number,
  isLeaving: boolean,
): number {
  const { lattice } = game;
  route.x = x;
  route.y = y;
  route.turns = game.turnsOf(ship);
  route.isLeaving = isLeaving;
  noteStillShips(game, ship);
  let longest = 0;
  for (let heading = 0; heading < lattice.headings; heading++) {
    speeds[heading] = game.speedOn(ship, heading);
    eastward[heading] = lattice.runX(heading, SAMPLE);
    southward[heading] = lattice.runY(heading, SAMPLE);
    longest = Math.max(longest, speedOf(heading));
  }
  return longest;
}

export function speedOf(heading: number): number {
  return speeds[heading] ?? missing();
}

export function hasStillShips(): boolean {
  return still.count > 0;
}

/** One that lies on the mark itself blocks every route alike, and is left out. */
function noteStillShips<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship): void {
  still.count = 0;
  for (const other of game.ships()) {
    if (other === ship || !game.isOnTable(other) || (other.fighting && other.helm !== Helm.anchor)) continue;
    if (game.lattice.range(route.x - other.x, route.y - other.y) < game.clearance()) continue;
    still.x[still.count] = other.x;
    still.y[still.count] = other.y;
    still.count++;
  }
}

export function isBlocked<Ship extends Vessel>(
  game: Seamanship<Ship>,
  x: number,
  y: number,
  heading: number,
  length: number,
): boolean {
  for (let i = 0; i < still.count; i++) {
    const dx = (still.x[i] ?? missing()) - x;
    const dy = (still.y[i] ?? missing()) - y;
    if (game.lattice.clearRun(heading, length, dx, dy, game.clearance()) < length) return true;
  }
  return false;
}

/** The last steps are turned in the move that sails on. Those before them take moves of their own. */
export function timeToTurn(steps: number): number {
  return steps === 0 ? 0 : MOVE * whole((steps - 1) / Math.max(1, route.turns)) + HELM * steps;
}

/** The time from (x, y), for a ship that has this heading there. */
export function timeToGo<Ship extends Vessel>(game: Seamanship<Ship>, x: number, y: number, course: number): number {
  let least = NEVER;
  for (let heading = 0; heading < game.lattice.headings; heading++) {
    const turning = timeToTurn(stepsBetween(game.lattice, course, heading));
    if (turning < least) least = Math.min(least, turning + timeOfLegs(game, x, y, heading));
  }
  return least;
}

/** The least time of a route from (x, y) that starts on this heading. It leaves that leg's length in `route.firstLeg`. */
export function timeOfLegs<Ship extends Vessel>(game: Seamanship<Ship>, x: number, y: number, first: number): number {
  const { lattice } = game;
  const speed = speedOf(first);
  if (speed === 0) return NEVER;
  const dx = route.x - x;
  const dy = route.y - y;
  const aside = across(first, dx, dy);
  let least = NEVER;
  for (let steps = 1; 2 * steps < lattice.headings; steps++) {
    const second = turnedOn(lattice, first, aside < 0 ? 0 - steps : steps);
    const secondSpeed = speedOf(second);
    const spread = across(first, eastward[second] ?? missing(), southward[second] ?? missing());
    const leg = (0 - SAMPLE * across(second, dx, dy)) / spread;
    const secondLeg = (SAMPLE * aside) / spread;
    const isDirect = secondLeg <= TOUCHING_SLACK / 2;
    if (leg <= 0 || (secondSpeed === 0 && !isDirect)) continue;
    const rest = isDirect ? 0 : timeToTurn(steps) + (MOVE * secondLeg) / secondSpeed;
    const sailing = whole(Math.min(NEVER, (MOVE * leg) / speed + rest));
    if (sailing >= least) continue;
    const length = lattice.stride * whole(Math.ceil(leg / lattice.stride));
    const cornerX = x + lattice.runX(first, length);
    const cornerY = y + lattice.runY(first, length);
    const isClear =
      !isBlocked(game, x, y, first, length) && !isBlocked(game, cornerX, cornerY, second, whole(secondLeg));
    const staysAtSea = route.isLeaving || isOnSea(game.sea, cornerX, cornerY);
    const time = sailing + (isClear ? 0 : BLOCKED) + (staysAtSea ? 0 : EXTRA_LEGS);
    if (time >= least) continue;
    least = time;
    route.firstLeg = length;
  }
  return least;
}

/** How far to starboard of a heading an offset lies, unrounded, and `SAMPLE` times too great. */
function across(heading: number, dx: number, dy: number): number {
  return (eastward[heading] ?? missing()) * dy - (southward[heading] ?? missing()) * dx;
}
