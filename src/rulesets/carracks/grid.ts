// C1: the table, and what is on it.

import { Fate, wordFor } from "../../ruleset.ts";
import { missing } from "../common/missing.ts";
import { Heading } from "../geometry/compass.ts";
import { along, lengthOf, squareAt, workOutOffsets, xIn, xOf, yIn, yOf } from "./offsets.ts";
import { type Pair, type Ship, type Side, vocabulary } from "./vocabulary.ts";
import { Arc, Arcs, LONGEST_SIDE, ROW, Terrain } from "./words.ts";

const { battle, rules } = vocabulary;
const { terrain, hulls, neighbours } = vocabulary.lists;

/** The terrain of the ring of squares around the grid. */
export const OFF_TABLE: number = Terrain.open + 1;
/** An edge is named by the heading that leads to it. */
export const EDGES: readonly number[] = [Heading.N, Heading.E, Heading.S, Heading.W];

export function prepareGrid(): void {
  workOutOffsets(Math.max(xIn(rules.grid), yIn(rules.grid)));
}

/** The lists have room for the largest grid. This one takes up its own rows, and one of the ring at each end. */
export function squaresInUse({ grid }: typeof rules): Record<keyof typeof vocabulary.lists, number> {
  const squares = squareAt(0, yIn(grid) + 2);
  return { terrain: squares, hulls: squares, neighbours: 2 * squares };
}

export function clearGrid(): void {
  battle.columns = xIn(rules.grid);
  battle.rows = yIn(rules.grid);
  const first = battle.sides[0];
  const second = first.enemy;
  for (let y = 0; y <= battle.rows + 1; y++) {
    for (let x = 0; x <= battle.columns + 1; x++) {
      const square = squareAt(x, y);
      terrain[square] = isOnGrid(x, y) ? Terrain.open : OFF_TABLE;
      hulls[square] = 0;
      neighbours[entryFor(first, square)] = 0;
      neighbours[entryFor(second, square)] = 0;
    }
  }
}

export function isOnGrid(x: number, y: number): boolean {
  return x >= 1 && y >= 1 && x <= battle.columns && y <= battle.rows;
}

export const terrainAt = (square: number): number => terrain[square] ?? missing();
export const hullsAt = (square: number): number => hulls[square] ?? missing();
const SIDES = 2;
/** Where `neighbours` holds a side's count for a square. */
const entryFor = (side: Side, square: number): number => SIDES * square + side.index;
/** How many of a side's fighting ships are in or adjacent to a square. */
export const neighboursAt = (side: Side, square: number): number => neighbours[entryFor(side, square)] ?? missing();
export const enemiesAlongside = (ship: Ship): number => neighboursAt(ship.side.enemy, ship.square);

export function setTerrain(square: number, kind: number): void {
  terrain[square] = kind;
}

export function putOnSquare(ship: Ship, square: number): void {
  takeOffTable(ship);
  ship.square = square;
  ship.onTable = true;
  hulls[square] = hullsAt(square) + 1;
  if (ship.fighting) countAsNeighbour(ship, 1);
}

/** The ship keeps its last square. */
export function takeOffTable(ship: Ship): void {
  if (!ship.onTable) return;
  ship.onTable = false;
  hulls[ship.square] = hullsAt(ship.square) - 1;
  if (ship.fighting) countAsNeighbour(ship, -1);
}

/** Counts a fighting ship in (1) or out (−1) of the nine squares around it, and of the pairs that are adjacent. */
export function countAsNeighbour({ side, square }: Ship, change: number): void {
  const enemies = neighboursAt(side.enemy, square);
  if (enemies > 0) battle.touching += change * enemies;
  addToRow(side, square - ROW, change);
  addToRow(side, square, change);
  addToRow(side, square + ROW, change);
}

function addToRow(side: Side, middle: number, change: number): void {
  const entry = entryFor(side, middle);
  addToEntry(entry - SIDES, change);
  addToEntry(entry, change);
  addToEntry(entry + SIDES, change);
}

function addToEntry(entry: number, change: number): void {
  neighbours[entry] = (neighbours[entry] ?? missing()) + change;
}

export const distance = (a: Ship, b: Ship): number => lengthOf(a.square - b.square);
/** Ships that share a square count as adjacent. */
export const areAdjacent = (a: Ship, b: Ship): boolean => distance(a, b) <= 1;
export const pairOf = (a: Ship, b: Ship): Pair => a.pairs[b.index] ?? missing();

/** C9: the arc of `ship` in which `other` lies. One in the same square is in front. */
export function arcOf(ship: Ship, other: Ship): number {
  const ahead = along(ship.facing, other.square - ship.square);
  if (ahead > 0 || other.square === ship.square || ship.arcs === Arcs.allRound) return Arc.front;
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

/** The nearest enemy that is fighting, or any enemy once none is. */
export function nearestEnemy(ship: Ship): Ship {
  let nearest = ship.enemies[0] ?? missing();
  let least = LONGEST_SIDE;
  for (const enemy of ship.enemies) {
    if (!enemy.fighting || distance(ship, enemy) >= least) continue;
    nearest = enemy;
    least = distance(ship, enemy);
  }
  return nearest;
}

/** Whether a ship has yet to arrive, or is only a stand-in for a target while there is no enemy to move against. */
export const isAbsent = (ship: Ship): boolean => !ship.fighting && (battle.isUnopposed || ship.fate === Fate.waiting);
/** The distance as policies and house rules read it. A ship that is absent is farther than any square. */
export const distanceIfPresent = (a: Ship, b: Ship): number =>
  isAbsent(a) || isAbsent(b) ? LONGEST_SIDE : distance(a, b);
export const distanceToEnemy = (ship: Ship): number => distanceIfPresent(ship, nearestEnemy(ship));

/** Turns a roll of 1 to `count` into an index. Replaced dice may roll anything, and wrap around. */
export function indexFrom(roll: number, count: number): number {
  return roll >= 1 && roll <= count ? roll - 1 : (((roll - 1) % count) + count) % count;
}

export const squareName = (square: number): string => `[${xOf(square)}, ${yOf(square)}]`;
export const headingName = (heading: number): string => wordFor(Heading, heading);
