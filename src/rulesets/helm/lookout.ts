// What stops a run: other ships, and the edge of the sea.
import { missing } from "../common/missing.ts";
import { scratchList } from "../common/scratch.ts";
import { whole } from "../common/whole.ts";
import { isInSquare } from "../geometry/plane.ts";
import { edgeBeyond, isOnSea } from "./sea.ts";
import { ANY_EDGE, FULL_SAIL, type Plan, type Seamanship, type Vessel } from "./seamanship.ts";

/** A ship that is stopped by another may end a little short, since positions are rounded. */
export const TOUCHING_SLACK = 5;

const NO_LOOK = -1;
/** Wider than any sea. */
const FURTHEST = 2 ** 24;

/**
 * The ships that could be in one ship's way, as offsets from it, on a run of up to `length`. A battle makes no objects,
 * so each look overwrites the last.
 */
const sighted = { count: 0, dx: scratchList(), dy: scratchList(), length: NO_LOOK, effectsRun: new Int32Array(1) };
/** How much of that length is free on each heading. A heading has a bit in `known` once that has been worked out. */
const free = { known: 0, runs: scratchList() };

/** The places in `ships` of those that are within a look's square. */
const nearby = scratchList();

/** Notes what could stop a run of up to this length, for `freeRun`. */
export function lookOut<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, length: number): void {
  const { x, y } = ship;
  const reach = Math.min(length + game.clearance() - 1, FURTHEST);
  const ships = game.ships();
  let near = 0;
  // Every ship is noted, and only the near ones kept, since no processor can guess which those are.
  for (let i = 0; i < ships.length; i++) {
    const other = ships[i] ?? missing();
    nearby[near] = i;
    near = whole(near + (isInSquare(other.x - x, other.y - y, reach) ? 1 : 0));
  }
  let count = 0;
  for (let i = 0; i < near; i++) {
    const other = ships[nearby[i] ?? missing()] ?? missing();
    if (other === ship || !game.isOnTable(other)) continue;
    sighted.dx[count] = other.x - x;
    sighted.dy[count] = other.y - y;
    count++;
  }
  sighted.count = count;
  sighted.length = length;
  sighted.effectsRun[0] = game.effectsRun();
  free.known = 0;
}

/** Each move starts with this, so that `runOf` can't take an earlier move's look for its own. */
export function forgetLook(): void {
  sighted.length = NO_LOOK;
}

/** How much of a run the ship that last looked out can make before it touches another. */
export function freeRun<Ship extends Vessel>(game: Seamanship<Ship>, heading: number, length: number): number {
  if (sighted.count === 0) return length;
  if (length < 0 || length > sighted.length) return runAmongSighted(game, heading, length);
  if ((free.known & (1 << heading)) === 0) {
    free.known |= 1 << heading;
    free.runs[heading] = runAmongSighted(game, heading, sighted.length);
  }
  return Math.min(length, free.runs[heading] ?? missing());
}

function runAmongSighted<Ship extends Vessel>(game: Seamanship<Ship>, heading: number, length: number): number {
  let run = length;
  for (let i = 0; i < sighted.count; i++) {
    const dx = sighted.dx[i] ?? missing();
    const dy = sighted.dy[i] ?? missing();
    run = Math.min(run, game.lattice.clearRun(heading, length, dx, dy, game.clearance()));
  }
  return run;
}

/** Whether a ship that may leave by `exit` may end a run here. */
export function mayEndAt<Ship extends Vessel>(game: Seamanship<Ship>, exit: number, x: number, y: number): boolean {
  return isOnSea(game.sea, x, y) || exit === ANY_EDGE || edgeBeyond(game.sea, x, y) === exit;
}

/** How far a ship gets on a heading. It stops at another ship, and stays where it is rather than cross an edge but `exit`. */
export function openRun<Ship extends Vessel>(
  game: Seamanship<Ship>,
  ship: Ship,
  heading: number,
  length: number,
  exit: number,
): number {
  lookOut(game, ship, length);
  return keptAtSea(game, ship, heading, freeRun(game, heading, length), exit);
}

function keptAtSea<Ship extends Vessel>(
  game: Seamanship<Ship>,
  ship: Ship,
  heading: number,
  run: number,
  exit: number,
): number {
  const { lattice } = game;
  return mayEndAt(game, exit, ship.x + lattice.runX(heading, run), ship.y + lattice.runY(heading, run)) ? run : 0;
}

/**
 * How far a ship really goes on the heading to which it has turned, if the rules allow it `most`. The game must have
 * moved no ship since it planned the move.
 */
export function runOf<Ship extends Vessel>(
  game: Seamanship<Ship>,
  ship: Ship,
  plan: Readonly<Plan>,
  heading: number,
  most: number,
): number {
  const length = plan.run === FULL_SAIL ? most : Math.min(plan.run, most);
  const hasLooked = length >= 0 && length <= sighted.length && game.effectsRun() === sighted.effectsRun[0];
  if (hasLooked && freeRun(game, heading, length) === length) return keptAtSea(game, ship, heading, length, plan.exit);
  return openRun(game, ship, heading, length, plan.exit);
}
