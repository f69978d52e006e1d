// Puts a ship somewhere without sailing it there: at the start, when it arrives, and when a rule sets its x or y.
import { Fate } from "../../../ruleset.ts";
import { whole } from "../../common/whole.ts";
import { turnedOn } from "../../geometry/lattice.ts";
import { INCH } from "../../geometry/plane.ts";
import { isOnSea } from "../../helm/sea.ts";
import { LONGEST_SIDE, type Ship } from "./vocabulary.ts";
import { isOnTable, type Waters } from "./waters.ts";

export function within(value: number, least: number, most: number): number {
  return whole(Math.max(least, Math.min(most, value)));
}

/** Moves a ship to (x, y) if that is free. One that has yet to arrive looks for room when it comes. */
function takes(waters: Waters, ship: Ship, x: number, y: number): boolean {
  if (!isOnSea(waters.sea, x, y)) return false;
  for (const other of waters.battle.ships) {
    if (other === ship || ship.fate === Fate.waiting || !isOnTable(other)) continue;
    if (waters.lattice.range(other.x - x, other.y - y) < waters.clearance) return false;
  }
  ship.x = x;
  ship.y = y;
  return true;
}

function searchStep({ lattice, clearance }: Waters): number {
  return Math.max(lattice.stride, whole(clearance / 2));
}

/** Moves a ship to the nearest free place to (x, y), by widening rings that start on a heading. With none, it stays. */
export function berth(waters: Waters, ship: Ship, x: number, y: number, first: number): void {
  const { lattice, furthest } = waters;
  if (takes(waters, ship, x, y)) return;
  const step = searchStep(waters);
  for (let radius = step; radius <= furthest.east + furthest.south; radius += step) {
    for (let aside = 0; aside < radius; aside += step) {
      for (let steps = 0; steps < lattice.headings; steps++) {
        const heading = turnedOn(lattice, first, steps);
        const next = turnedOn(lattice, heading, 1);
        const dx = lattice.runX(heading, radius - aside) + lattice.runX(next, aside);
        const dy = lattice.runY(heading, radius - aside) + lattice.runY(next, aside);
        if (takes(waters, ship, x + dx, y + dy)) return;
      }
    }
  }
}

/** Of places that are as near, it takes the one astern, so that ships which share an `at` enter in line. */
export function arrive(waters: Waters, ship: Ship): void {
  const { lattice } = waters;
  berth(waters, ship, ship.x, ship.y, turnedOn(lattice, ship.course, lattice.headings / 2));
}

/** The fraction of an inch is kept, so that `self.x += 1` moves a ship by just an inch. */
function shifted(coordinate: number, value: number, most: number): number {
  return within((coordinate % INCH) + INCH * within(value, -1, LONGEST_SIDE + 1), 0, most);
}

/** If the place is taken, the ship keeps the coordinate that was set and gives way in the other, which may be set next. */
function jump(waters: Waters, ship: Ship, east: number, south: number, keepsEast: boolean): void {
  const { board, furthest } = waters;
  if (!isOnTable(ship) && ship.fate !== Fate.waiting) return;
  for (let gap = 0; gap <= furthest.east + furthest.south; gap += searchStep(waters)) {
    for (let way = -1; way <= 1; way += 2) {
      const toEast = keepsEast ? east : east + way * gap;
      const toSouth = keepsEast ? south + way * gap : south;
      if (takes(waters, ship, board.x(toEast), board.y(toEast, toSouth))) return;
    }
  }
}

export function setX(waters: Waters, ship: Ship, value: number): void {
  const { board, furthest } = waters;
  jump(waters, ship, shifted(board.east(ship.x), value, furthest.east), board.south(ship.y), true);
}

export function setY(waters: Waters, ship: Ship, value: number): void {
  const { board, furthest } = waters;
  jump(waters, ship, board.east(ship.x), shifted(board.south(ship.y), value, furthest.south), false);
}
