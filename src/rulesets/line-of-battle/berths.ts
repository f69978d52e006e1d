// Puts a ship somewhere without sailing it there: when it arrives, and when a house rule sets its x or y.
import { Fate } from "../../ruleset.ts";
import { HEADINGS, Heading, turned } from "../geometry/compass.ts";
import { INCH, runX, runY } from "../geometry/plane.ts";
import { isTaken } from "../helm/stations.ts";
import { castOff } from "./boarding.ts";
import { isTouching } from "./range.ts";
import { isAtSea, isOnTable, sea } from "./sea.ts";
import { seamanship } from "./seamanship.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { rules } = vocabulary;

/** Moves a ship to the nearest free place to (x, y), along evenly spread headings. With none, it stays where it is. */
function berth(ship: Ship, x: number, y: number, firstHeading: number, eighthsApart: number): void {
  const furthest = sea.east - sea.west + (sea.south - sea.north);
  for (let length = 0; length <= furthest; length += (rules.shipLength * INCH) / 2) {
    for (let eighths = 0; eighths < HEADINGS; eighths += eighthsApart) {
      const berthX = x + runX(turned(firstHeading, eighths), length);
      const berthY = y + runY(turned(firstHeading, eighths), length);
      if (!isAtSea(berthX, berthY) || (ship.fate !== Fate.waiting && isTaken(seamanship, ship, berthX, berthY)))
        continue;
      ship.x = berthX;
      ship.y = berthY;
      if (ship.grappled !== null && !isTouching(ship, ship.grappled)) castOff(ship);
      return;
    }
  }
}

/** Of places that are as near, it takes the one astern, so that ships which share an `at` enter in line. */
export function arrive(ship: Ship): void {
  berth(ship, ship.x, ship.y, turned(ship.course, 4), 1);
}

/** The fraction of an inch is kept, so that `self.x += 1` moves a ship by just an inch. */
function shifted(coordinate: number, inches: number, least: number, most: number): number {
  const shift = (inches - Math.floor(coordinate / INCH)) * INCH;
  return Math.max(least, Math.min(most, coordinate + shift));
}

const isMovable = (ship: Ship): boolean => isOnTable(ship) || ship.fate === Fate.waiting;

/** If the place is taken, the ship keeps the x that was asked for and gives way in y, which the rule may set next. */
export function setX(ship: Ship, inches: number): void {
  if (isMovable(ship)) berth(ship, shifted(ship.x, inches, sea.west, sea.east), ship.y, Heading.N, 4);
}

export function setY(ship: Ship, inches: number): void {
  if (isMovable(ship)) berth(ship, ship.x, shifted(ship.y, inches, sea.north, sea.south), Heading.E, 4);
}
