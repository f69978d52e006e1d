// C1: the table, and what is on it.
import { wordFor } from "../../ruleset.ts";
import { Heading } from "../geometry/compass.ts";
import { along, lengthOf, squareAt, workOutOffsets, xOf, yOf } from "./offsets.ts";
import { type Pair, type Ship, type Side, vocabulary } from "./vocabulary.ts";
import { Arc, ROW, SQUARES, Terrain } from "./words.ts";

const { battle, rules } = vocabulary;
const { terrain, hulls, neighbours } = vocabulary.lists;

/** The terrain of the ring of squares around the grid. */
export const OFF_TABLE: number = Terrain.open + 1;

export function prepareGrid(): void {
  workOutOffsets(Math.max(rules.grid[0] as number, rules.grid[1] as number));
}

export function clearGrid(): void {
  battle.columns = rules.grid[0] as number;
  battle.rows = rules.grid[1] as number;
  for (let y = 0; y <= battle.rows + 1; y++) {
    for (let x = 0; x <= battle.columns + 1; x++) {
      const square = squareAt(x, y);
      terrain[square] = isOnGrid(x, y) ? Terrain.open : OFF_TABLE;
      hulls[square] = 0;
      neighbours[square] = 0;
      neighbours[SQUARES + square] = 0;
    }
  }
}

export function isOnGrid(x: number, y: number): boolean {
  return x >= 1 && y >= 1 && x <= battle.columns && y <= battle.rows;
}

export const terrainAt = (square: number): number => terrain[square] as number;
export const hullsAt = (square: number): number => hulls[square] as number;
/** How many of a side's fighting ships are in or adjacent to a square. */
export const neighboursAt = (side: Side, square: number): number => neighbours[side.index * SQUARES + square] as number;
export const enemiesAlongside = (ship: Ship): number => neighboursAt(ship.side.enemy, ship.square);

export function setTerrain(square: number, kind: number): void {
  terrain[square] = kind;
}

export function putOnSquare(ship: Ship, square: number): void {
  takeOffTable(ship);
  ship.square = square;
  ship.onTable = true;
  (hulls[square] as number)++;
  if (ship.fighting) countAsNeighbour(ship, 1);
}

/** The ship keeps its last square. */
export function takeOffTable(ship: Ship): void {
  if (!ship.onTable) return;
  ship.onTable = false;
  (hulls[ship.square] as number)--;
  if (ship.fighting) countAsNeighbour(ship, -1);
}

export function countAsNeighbour({ side, square }: Ship, change: number): void {
  battle.touching += Math.imul(change, neighboursAt(side.enemy, square));
  const centre = side.index * SQUARES + square;
  for (let middle = centre - ROW; middle <= centre + ROW; middle += ROW) {
    (neighbours[middle - 1] as number) += change;
    (neighbours[middle] as number) += change;
    (neighbours[middle + 1] as number) += change;
  }
}

export const distance = (a: Ship, b: Ship): number => lengthOf(a.square - b.square);
/** Ships that share a square count as adjacent. */
export const areAdjacent = (a: Ship, b: Ship): boolean => distance(a, b) <= 1;
export const pairOf = (a: Ship, b: Ship): Pair => a.pairs[b.index] as Pair;

/** C9: the arc of `ship` in which `other` lies. One in the same square is in front. */
export function arcOf(ship: Ship, other: Ship): number {
  const ahead = along(ship.facing, other.square - ship.square);
  if (ahead > 0 || other.square === ship.square) return Arc.front;
  return ahead === 0 ? Arc.flank : Arc.rear;
}

/** The steps that take a ship off the table across the edge that lies N, E, S or W. */
export function stepsToLeave(square: number, edge: number): number {
  if (edge === Heading.N) return yOf(square);
  if (edge === Heading.W) return xOf(square);
  return edge === Heading.E ? battle.columns + 1 - xOf(square) : battle.rows + 1 - yOf(square);
}

export function stepsToNearestEdge(square: number): number {
  const x = xOf(square);
  const y = yOf(square);
  return Math.min(x, y, battle.columns + 1 - x, battle.rows + 1 - y);
}

/** Any enemy will do once none is fighting. */
export function nearestEnemy(ship: Ship): Ship {
  const { enemies } = ship;
  let nearest = enemies[0] as Ship;
  let least = ROW;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i] as Ship;
    if (!enemy.fighting || distance(ship, enemy) >= least) continue;
    nearest = enemy;
    least = distance(ship, enemy);
  }
  return nearest;
}

export const distanceToEnemy = (ship: Ship): number => distance(ship, nearestEnemy(ship));

/** Turns a roll of 1 to `count` into an index. Replaced dice may roll anything, and wrap around. */
export function indexFrom(roll: number, count: number): number {
  return roll >= 1 && roll <= count ? roll - 1 : ((((roll - 1) % count) + count) % count) | 0;
}

export const squareName = (square: number): string => `[${xOf(square)}, ${yOf(square)}]`;
export const headingName = (heading: number): string => wordFor(Heading, heading);
