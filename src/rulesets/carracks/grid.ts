// C1: squares, distances and arcs.
import { wordFor } from "../../ruleset.ts";
import { Heading, stepX, stepY } from "../geometry/compass.ts";
import { type Pair, type Ship, type Side, vocabulary } from "./vocabulary.ts";
import { Arc, ROW, Terrain } from "./words.ts";

const { battle, rules } = vocabulary;
const { terrain, hulls, neighbours } = vocabulary.lists;

export function clearGrid(): void {
  battle.columns = rules.grid[0] as number;
  battle.rows = rules.grid[1] as number;
  for (let y = 1; y <= battle.rows; y++) {
    for (let x = 1; x <= battle.columns; x++) {
      terrain[y * ROW + x] = Terrain.open;
      hulls[y * ROW + x] = 0;
      neighbours[y * ROW + x] = 0;
      neighbours[(ROW + y) * ROW + x] = 0;
    }
  }
}

export function isOnGrid(x: number, y: number): boolean {
  return x >= 1 && y >= 1 && x <= battle.columns && y <= battle.rows;
}

export function terrainAt(x: number, y: number): number {
  return terrain[y * ROW + x] as number;
}

export function setTerrain(x: number, y: number, kind: number): void {
  terrain[y * ROW + x] = kind;
}

export function hullsAt(x: number, y: number): number {
  return hulls[y * ROW + x] as number;
}

export function putOnSquare(ship: Ship, x: number, y: number): void {
  takeOffTable(ship);
  ship.x = x;
  ship.y = y;
  ship.onTable = true;
  (hulls[y * ROW + x] as number)++;
  if (ship.fighting) countAsNeighbour(ship, 1);
}

/** The count beyond the grid's edge is never cleared or read. */
export function countAsNeighbour({ side, x, y }: Ship, change: number): void {
  const centre = (side.index * ROW + y) * ROW + x;
  for (let row = centre - ROW; row <= centre + ROW; row += ROW) {
    (neighbours[row - 1] as number) += change;
    (neighbours[row] as number) += change;
    (neighbours[row + 1] as number) += change;
  }
}

/** How many of a side's fighting ships are in or adjacent to a square. */
export function neighboursAt(side: Side, x: number, y: number): number {
  return neighbours[(side.index * ROW + y) * ROW + x] as number;
}

export function enemiesAlongside(ship: Ship): number {
  return neighboursAt(ship.side.enemy, ship.x, ship.y);
}

/** The ship keeps its last square. */
export function takeOffTable(ship: Ship): void {
  if (!ship.onTable) return;
  (hulls[ship.y * ROW + ship.x] as number)--;
  if (ship.fighting) countAsNeighbour(ship, -1);
  ship.onTable = false;
}

/** The larger of two numbers. `Math.max` compiles to a branch, which on offsets between ships is a coin toss. */
export function larger(a: number, b: number): number {
  const excess = (a - b) | 0;
  return (a - (excess & (excess >> 31))) | 0;
}

export function lengthOf(east: number, south: number): number {
  return larger(Math.abs(east), Math.abs(south));
}

/** The smaller of the two offsets, which distance ignores. */
export function offsetOf(east: number, south: number): number {
  return Math.abs(east) + Math.abs(south) - lengthOf(east, south);
}

export function distance(a: Ship, b: Ship): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

/** Ships that share a square count as adjacent. */
export function areAdjacent(a: Ship, b: Ship): boolean {
  return distance(a, b) <= 1;
}

/** How far an offset goes along a heading. It is 0 abeam, and below 0 astern. */
export function along(heading: number, east: number, south: number): number {
  return (stepX(heading) * east + stepY(heading) * south) | 0;
}

/** C9: the arc of `ship` in which `other` lies. One in the same square is in front. */
export function arcOf(ship: Ship, other: Ship): number {
  const ahead = along(ship.facing, other.x - ship.x, other.y - ship.y);
  if (ahead > 0 || distance(ship, other) === 0) return Arc.front;
  return ahead === 0 ? Arc.flank : Arc.rear;
}

/** The steps that take a ship off the table across the edge that lies N, E, S or W. */
export function stepsToLeave(x: number, y: number, edge: number): number {
  if (edge === Heading.N) return y;
  if (edge === Heading.W) return x;
  return edge === Heading.E ? battle.columns + 1 - x : battle.rows + 1 - y;
}

export function stepsToNearestEdge(x: number, y: number): number {
  return Math.min(x, y, battle.columns + 1 - x, battle.rows + 1 - y);
}

export function pairOf(a: Ship, b: Ship): Pair {
  return a.pairs[b.index] as Pair;
}

export function distanceToEnemy(ship: Ship): number {
  const { enemies } = ship;
  let least = ROW;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i] as Ship;
    if (enemy.fighting) least -= larger(least - distance(ship, enemy), 0);
  }
  return least;
}

/** Any enemy will do once none is fighting. */
export function nearestEnemy(ship: Ship): Ship {
  const { enemies } = ship;
  let nearest = enemies[0] as Ship;
  let least = ROW;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i] as Ship;
    if (!enemy.fighting) continue;
    const squares = distance(ship, enemy);
    if (squares >= least) continue;
    nearest = enemy;
    least = squares;
  }
  return nearest;
}

/** Turns a roll of 1 to `count` into an index. Replaced dice may roll anything, and wrap around. */
export function indexFrom(roll: number, count: number): number {
  return roll >= 1 && roll <= count ? roll - 1 : ((((roll - 1) % count) + count) % count) | 0;
}

export function squareName(x: number, y: number): string {
  return `[${x}, ${y}]`;
}

export function headingName(heading: number): string {
  return wordFor(Heading, heading);
}
