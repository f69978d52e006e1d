// What stops a run: other ships, and the edge of the sea.
import { missing } from "../common/missing.ts";
import { edgeBeyond, isOnSea } from "./sea.ts";
import { ANY_EDGE, FULL_SAIL, type Plan, type Seamanship, type Vessel } from "./seamanship.ts";

/** A ship that is stopped by another may end a little short, since positions are rounded. */
export const TOUCHING_SLACK = 5;

/** The ships that could be in one ship's way, as offsets from it. A battle makes no objects, so each look overwrites the last. */
const sighted = { count: 0, dx: [] as number[], dy: [] as number[] };

/** Notes what could stop a run of up to this length, for `freeRun`. */
export function lookOut<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, length: number): void {
  const reach = length + game.clearance();
  let count = 0;
  for (const other of game.ships()) {
    const dx = other.x - ship.x;
    const dy = other.y - ship.y;
    if (Math.abs(dx) >= reach || Math.abs(dy) >= reach || other === ship || !game.isOnTable(other)) continue;
    sighted.dx[count] = dx;
    sighted.dy[count] = dy;
    count++;
  }
  sighted.count = count;
}

/** How much of a run the ship that last looked out can make before it touches another. */
export function freeRun<Ship extends Vessel>(game: Seamanship<Ship>, heading: number, length: number): number {
  let run = length;
  for (let i = 0; i < sighted.count; i++) {
    run = game.lattice.clearRun(heading, run, sighted.dx[i] ?? missing(), sighted.dy[i] ?? missing(), game.clearance());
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
  const { lattice } = game;
  lookOut(game, ship, length);
  const run = freeRun(game, heading, length);
  return mayEndAt(game, exit, ship.x + lattice.runX(heading, run), ship.y + lattice.runY(heading, run)) ? run : 0;
}

/** How far a ship really goes on the heading to which it has turned, if the rules allow it `most`. */
export function runOf<Ship extends Vessel>(
  game: Seamanship<Ship>,
  ship: Ship,
  plan: Readonly<Plan>,
  heading: number,
  most: number,
): number {
  return openRun(game, ship, heading, plan.run === FULL_SAIL ? most : Math.min(plan.run, most), plan.exit);
}
