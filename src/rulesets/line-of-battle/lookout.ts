import { missing } from "../common/missing.ts";
import { clearRun, INCH } from "../geometry/plane.ts";
import { isOnTable } from "./sea.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;

/** The ships that could be in one ship's way, as offsets from it. */
export interface Obstacles {
  count: number;
  readonly dx: number[];
  readonly dy: number[];
}

const found: Obstacles = { count: 0, dx: [], dy: [] };

/** What could stop a run of up to this length. A battle makes no objects, so the next look overwrites the answer. */
export function lookOut(ship: Ship, length: number): Obstacles {
  const reach = length + rules.shipLength * INCH;
  let count = 0;
  for (const other of battle.ships) {
    const dx = other.x - ship.x;
    const dy = other.y - ship.y;
    if (Math.abs(dx) >= reach || Math.abs(dy) >= reach || other === ship || !isOnTable(other)) continue;
    found.dx[count] = dx;
    found.dy[count] = dy;
    count++;
  }
  found.count = count;
  return found;
}

/** L2: how much of a run a ship can make before it touches another. */
export function freeRun(obstacles: Obstacles, heading: number, length: number): number {
  let run = length;
  for (let i = 0; i < obstacles.count; i++) {
    run = clearRun(heading, run, obstacles.dx[i] ?? missing(), obstacles.dy[i] ?? missing(), rules.shipLength * INCH);
  }
  return run;
}
