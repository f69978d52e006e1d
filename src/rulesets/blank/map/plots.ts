// The moves of a simultaneous phase, which are written down and made at its end. A ship may plot several.
import { missing } from "../../common/missing.ts";
import type { Ship, Side } from "./vocabulary.ts";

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
 * Puts each of a side's ships where its plots would take it; a second call puts them back. So the helmsman knows its own
 * side's plots, as a player does, and not the enemy's.
 */
export function swapWithPlots({ ships }: Side): void {
  for (const ship of ships) {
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
