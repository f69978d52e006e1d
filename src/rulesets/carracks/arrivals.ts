// Ships that come on to the table after the battle has begun.
import {
  countAsNeighbour,
  headingName,
  hullsAt,
  indexFrom,
  putOnSquare,
  squareName,
  stepsToNearestEdge,
  takeOffTable,
  terrainAt,
} from "./grid.ts";
import { NEVER } from "./helm.ts";
import { lengthOf, squareAt, widthOf } from "./offsets.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Terrain } from "./words.ts";

const { battle } = vocabulary;
const { berthRoll } = vocabulary.rolls;

/** The ship keeps its square, as the one at which it will enter. */
export function waitOffTable(ship: Ship): void {
  countAsNeighbour(ship, -1);
  takeOffTable(ship);
}

/** Like a ship that starts the battle there, it rolls nothing for the terrain of its square. */
export function enterTable(ship: Ship): void {
  putOnSquare(ship, hullsAt(ship.square) === 0 ? ship.square : nearestFreeSquare(ship));
  battle.log?.detail(`${ship.name} enters at ${squareName(ship.square)}, heading ${headingName(ship.facing)}.`, ship);
}

/** Ranks squares by distance, then open water first, then straight before diagonal, then by nearness to an edge. */
function rankOf(square: number, wanted: number): number {
  if (hullsAt(square) > 0) return NEVER;
  const isFoul = terrainAt(square) === Terrain.open ? 0 : 1;
  return ((2 * lengthOf(square - wanted) + isFoul) * 64 + widthOf(square - wanted)) * 64 + stepsToNearestEdge(square);
}

/** The dice choose between equals. On a table that is full, any square will do. */
function nearestFreeSquare(ship: Ship): number {
  const { columns, rows } = battle;
  const nth = (i: number): number => squareAt(1 + (i % columns), 1 + Math.floor(i / columns));
  let best = NEVER;
  for (let i = 0; i < columns * rows; i++) best = Math.min(best, rankOf(nth(i), ship.square));
  let ties = 0;
  for (let i = 0; i < columns * rows; i++) if (rankOf(nth(i), ship.square) === best) ties++;
  let toSkip = ties === 1 ? 0 : indexFrom(berthRoll.roll(ship, ties), ties);
  for (let i = 0; i < columns * rows; i++) if (rankOf(nth(i), ship.square) === best && toSkip-- === 0) return nth(i);
  return ship.square;
}
