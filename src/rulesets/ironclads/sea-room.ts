// With `seaRoom`, no two ships end a move on the same piece of water.
import { whole } from "../common/whole.ts";
import { HEADINGS, turned } from "../geometry/compass.ts";
import { distance, INCH, isWithin, type Position, runX, runY, squaredDistance } from "../geometry/plane.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { isAfloat, isOnTable } from "./waters.ts";

const { battle, rules } = vocabulary;

/** How far a ship is drawn back at a time. */
const NUDGE = INCH / 10;
const place: Position = { x: 0, y: 0 };

function crowds(at: Position, other: Ship): boolean {
  return isAfloat(other) && isWithin(at, other, rules.seaRoom * INCH - 1);
}

/** Two ships that started the move too near may keep their distance, or neither could ever get clear. */
function hasClosedOn(ship: Ship, other: Ship): boolean {
  const east = (other.fighting ? other.fromX : other.x) - ship.fromX;
  const south = (other.fighting ? other.fromY : other.y) - ship.fromY;
  return squaredDistance(ship, other) < east * east + south * south;
}

function mustGiveWay(ship: Ship): boolean {
  if (!ship.fighting || (ship.x === ship.fromX && ship.y === ship.fromY)) return false;
  return battle.ships.some((other) => crowds(ship, other) && hasClosedOn(ship, other));
}

/** Ships that are too near another are drawn back along their moves, all together, so that neither side is first. */
export function keepSeaRoom(): void {
  const { ships } = battle;
  for (let pass = 0; pass === 0 || ships.some((ship) => ship.crowded); pass++) {
    for (const ship of ships) ship.crowded = mustGiveWay(ship);
    for (const ship of ships) {
      if (!ship.crowded) continue;
      if (pass === 0) battle.log?.detail(`${ship.name} stops short, to keep its sea room.`, ship);
      drawBack(ship);
    }
  }
}

function drawBack(ship: Ship): void {
  place.x = ship.fromX;
  place.y = ship.fromY;
  const run = distance(place, ship);
  const kept = Math.max(0, run - NUDGE);
  ship.x = place.x + whole(((ship.x - place.x) * kept) / run);
  ship.y = place.y + whole(((ship.y - place.y) * kept) / run);
}

/** Moves a ship that arrives on top of another to the nearest free water, astern first. */
export function findSeaRoom(ship: Ship): void {
  if (rules.seaRoom === 0 || isFree(ship, ship)) return;
  for (let inches = 1; inches <= Math.max(rules.seaWidth, rules.seaHeight); inches++) {
    for (let eighths = 0; eighths < HEADINGS; eighths++) {
      const heading = turned(ship.course, eighths - 4);
      place.x = ship.x + runX(heading, inches * INCH);
      place.y = ship.y + runY(heading, inches * INCH);
      if (!isFree(ship, place)) continue;
      ship.x = place.x;
      ship.y = place.y;
      return;
    }
  }
}

function isFree(ship: Ship, at: Position): boolean {
  return isOnTable(at.x, at.y) && !battle.ships.some((other) => other !== ship && crowds(at, other));
}
