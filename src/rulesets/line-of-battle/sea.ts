import { Fate } from "../../ruleset.ts";
import { type Position, xOf, yOf } from "../geometry/plane.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { rules } = vocabulary;

/** The scenario's `sea`, in units. */
const edges = { west: 0, north: 0, east: 0, south: 0 };

export function prepareSea(): void {
  const { from, to } = rules.sea;
  edges.west = xOf(from);
  edges.north = yOf(from);
  edges.east = xOf(to);
  edges.south = yOf(to);
}

export function isAtSea(x: number, y: number): boolean {
  return x >= edges.west && x <= edges.east && y >= edges.north && y <= edges.south;
}

export function moveToMiddle(position: Position): void {
  position.x = Math.floor((edges.west + edges.east) / 2);
  position.y = Math.floor((edges.north + edges.south) / 2);
}

/** A ship that has struck or been taken lies where it is, in the way of others. */
export function isOnTable(ship: Ship): boolean {
  return ship.fate !== Fate.sunk && ship.fate !== Fate.escaped;
}
