import { Fate } from "../../ruleset.ts";
import { clearRun, INCH, type Position, runX, runY } from "../geometry/plane.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;

const edges = { west: 0, north: 0, east: 0, south: 0 };
/** The ships that the latest `lookOut` found, as offsets from the ship that looked. */
const near = { count: 0, dx: [] as number[], dy: [] as number[] };

export function prepareSea(): void {
  const { from, to } = rules.sea;
  edges.west = (from[0] as number) * INCH;
  edges.north = (from[1] as number) * INCH;
  edges.east = (to[0] as number) * INCH;
  edges.south = (to[1] as number) * INCH;
}

export function isAtSea(x: number, y: number): boolean {
  return x >= edges.west && x <= edges.east && y >= edges.north && y <= edges.south;
}

export function moveToMiddle(position: Position): void {
  position.x = (edges.west + edges.east) >> 1;
  position.y = (edges.north + edges.south) >> 1;
}

/** A ship that has struck or been taken lies where it is, in the way of others. */
export function isOnTable(ship: Ship): boolean {
  return ship.fate !== Fate.sunk && ship.fate !== Fate.escaped;
}

/** Notes the ships that could be in the way of a run of this length, for `freeRun`. */
export function lookOut(ship: Ship, length: number): void {
  const { ships } = battle;
  const reach = length + rules.shipLength * INCH;
  let count = 0;
  for (let i = 0; i < ships.length; i++) {
    const other = ships[i] as Ship;
    const dx = other.x - ship.x;
    const dy = other.y - ship.y;
    if (Math.abs(dx) >= reach || Math.abs(dy) >= reach || other === ship || !isOnTable(other)) continue;
    near.dx[count] = dx;
    near.dy[count++] = dy;
  }
  near.count = count;
}

/** L2: how much of a run the ship that last looked out can make before it touches another. */
export function freeRun(heading: number, length: number): number {
  let run = length;
  for (let i = 0; i < near.count; i++) {
    run = clearRun(heading, run, near.dx[i] as number, near.dy[i] as number, rules.shipLength * INCH);
  }
  return run;
}

/** L2, L8: moves a ship until it touches another. It crosses the edge, and escapes, only if it means to leave. */
export function moveShip(ship: Ship, heading: number, length: number, mayLeave: boolean): number {
  const run = freeRun(heading, length);
  const x = ship.x + runX(heading, run);
  const y = ship.y + runY(heading, run);
  if (!mayLeave && !isAtSea(x, y)) return 0;
  ship.x = x;
  ship.y = y;
  return run;
}
