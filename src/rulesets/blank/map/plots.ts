// The moves of a simultaneous phase, which are written down and made at its end. A ship may plot several.
import { missing } from "../../common/missing.ts";
import { wholeStrides } from "../../geometry/lattice.ts";
import { INCH } from "../../geometry/plane.ts";
import type { Ship } from "./vocabulary.ts";
import { moveBy, type Waters } from "./waters.ts";

export const MOST_PLOTS = 32;
/** As many as a scenario may have. */
const MOST_SHIPS = 500;

// A row for each ship. Nothing here lasts beyond one phase, so a position needn't save it.
const turns = new Int8Array(MOST_SHIPS * MOST_PLOTS);
const runs = new Int32Array(MOST_SHIPS * MOST_PLOTS);

export function addPlot(ship: Ship, turn: number, run: number): void {
  turns[ship.index * MOST_PLOTS + ship.plots] = turn;
  runs[ship.index * MOST_PLOTS + ship.plots] = run;
  ship.plots++;
}

export function plottedTurn(ship: Ship, plot: number): number {
  return turns[ship.index * MOST_PLOTS + plot] ?? missing();
}

export function plottedRun(ship: Ship, plot: number): number {
  return runs[ship.index * MOST_PLOTS + plot] ?? missing();
}

/**
 * Puts ships where a player would expect them as it plots this ship's move: its own side's where their plots end, and
 * the enemy's, which may stop or turn, ahead by half of their last move. A `way` of −1 puts them all back.
 */
export function foresee(waters: Waters, planner: Ship, way: number): void {
  for (const enemy of planner.enemies) {
    const run = wholeStrides(waters.lattice, (enemy.sailed * INCH * (planner.plots + 1)) / 2);
    if (enemy.fighting) moveBy(waters, enemy, enemy.course, way * run);
  }
  for (const ship of planner.side.ships) {
    if (ship.plots === 0) continue;
    const { x, y, course } = ship;
    ship.x = ship.plottedX;
    ship.y = ship.plottedY;
    ship.course = ship.plottedCourse;
    ship.plottedX = x;
    ship.plottedY = y;
    ship.plottedCourse = course;
  }
}
