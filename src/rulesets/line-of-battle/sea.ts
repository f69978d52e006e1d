import { Edge, Fate, type Rules } from "../../ruleset.ts";
import { stepX, stepY } from "../geometry/compass.ts";
import { INCH, type Position, xOf, yOf } from "../geometry/plane.ts";
import { edgeBeyond, isOnSea, type Sea } from "../helm/sea.ts";
import { type Ship, type Spec, vocabulary } from "./vocabulary.ts";

const { rules } = vocabulary;

/** The scenario's `sea`, in units. */
export const sea: Sea = { west: 0, north: 0, east: 0, south: 0 };

export function prepareSea(): void {
  const { from, to } = rules.sea;
  sea.west = xOf(from);
  sea.north = yOf(from);
  sea.east = xOf(to);
  sea.south = yOf(to);
}

export function isAtSea(x: number, y: number): boolean {
  return isOnSea(sea, x, y);
}

export function moveToMiddle(position: Position): void {
  position.x = Math.floor((sea.west + sea.east) / 2);
  position.y = Math.floor((sea.north + sea.south) / 2);
}

/** A ship that has struck or been taken lies where it is, in the way of others. */
export function isOnTable(ship: Ship): boolean {
  return ship.fighting || (ship.fate !== Fate.sunk && ship.fate !== Fate.escaped && ship.fate !== Fate.waiting);
}

/** How far a ship's last run took it past the edge, along each axis on which it moved. */
function overshoot({ x, y }: Ship): number {
  return Math.max(0, sea.west - x, x - sea.east, sea.north - y, y - sea.south);
}

export const chart: NonNullable<Rules<Spec>["chart"]> = {
  unit: INCH,
  x: (ship) => ship.x - stepX(ship.course) * overshoot(ship),
  y: (ship) => ship.y - stepY(ship.course) * overshoot(ship),
  exit: (ship) => (ship.fate === Fate.escaped ? edgeBeyond(sea, ship.x, ship.y) : Edge.none),
};
