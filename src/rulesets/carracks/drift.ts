// C3, C14: what the sea does to ships at the end of a turn.
import { missing } from "../common/missing.ts";
import { angleBetween, turned } from "../geometry/compass.ts";
import {
  EDGES,
  headingName,
  hullsAt,
  indexFrom,
  squareName,
  stepsToLeave,
  stepsToNearestEdge,
  terrainAt,
} from "./grid.ts";
import { getsUnderWay, isHeld, markFouled, meetTerrain, rollCollisions, shiftTo } from "./hazards.ts";
import { stepOf } from "./offsets.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { HALF_CIRCLE, Terrain } from "./words.ts";

const { battle } = vocabulary;
const { driftRoll } = vocabulary.rolls;
const NOT_CARRIED = 0;

/** C3: a current drags a ship toward the nearest edge, and an eddy turns it. */
export function runCurrentsAndEddies(): void {
  let isAnyCarried = false;
  for (const ship of battle.ships) {
    if (!ship.onTable) continue;
    const terrain = terrainAt(ship.square);
    if (terrain === Terrain.eddy && !isHeld(ship)) swing(ship);
    if (terrain !== Terrain.current || !getsUnderWay(ship)) continue;
    carry(ship, nearestEdge(ship), "is dragged");
    isAnyCarried = true;
  }
  if (isAnyCarried) meetHazards();
}

/** C14: a hulk, which is a ship that has surrendered, drifts downwind. */
export function driftHulks(): void {
  const { ships, sides } = battle;
  if (sides[0].fighting + sides[1].fighting === ships.length) return;
  let isAnyCarried = false;
  for (const ship of ships) {
    if (ship.fighting || !getsUnderWay(ship)) continue;
    carry(ship, turned(battle.wind, HALF_CIRCLE), "drifts");
    isAnyCarried = true;
  }
  if (isAnyCarried) meetHazards();
}

export function isDriftingOnto(ship: Ship, hulk: Ship): boolean {
  const isAdrift = !hulk.fighting && hulk.onTable && !isHeld(hulk);
  return isAdrift && ship.square + stepOf(battle.wind) === hulk.square;
}

function nearestEdge(ship: Ship): number {
  return edgeAt(ship, stepsToNearestEdge(ship.square));
}

function farthestEdge(ship: Ship): number {
  let most = 0;
  for (const edge of EDGES) most = Math.max(most, stepsToLeave(ship.square, edge));
  return edgeAt(ship, most);
}

/** The edge that is this many steps from the ship. The dice choose if there are several. */
function edgeAt(ship: Ship, steps: number): number {
  let ties = 0;
  for (const edge of EDGES) if (stepsToLeave(ship.square, edge) === steps) ties++;
  let toSkip = ties === 1 ? 0 : indexFrom(driftRoll.roll(ship, ties), ties);
  for (const edge of EDGES) {
    if (stepsToLeave(ship.square, edge) !== steps) continue;
    if (toSkip === 0) return edge;
    toSkip--;
  }
  return missing();
}

/** C3: an eddy turns the ship an eighth of a circle toward the farthest edge. The dice choose if that is astern. */
function swing(ship: Ship): void {
  const edge = farthestEdge(ship);
  const angle = angleBetween(ship.facing, edge);
  if (angle === 0) return;
  const isClockwise =
    angle === HALF_CIRCLE ? indexFrom(driftRoll.roll(ship, 2), 2) === 0 : turned(ship.facing, angle) === edge;
  battle.log?.acts(ship);
  ship.facing = turned(ship.facing, isClockwise ? 1 : -1);
  battle.log?.say(`The eddy turns ${ship.name} to head ${headingName(ship.facing)}.`, ship);
}

function carry(ship: Ship, heading: number, verb: string): void {
  battle.log?.acts(ship);
  const from = ship.square;
  if (!shiftTo(ship, from + stepOf(heading))) return;
  ship.carriedFrom = from;
  battle.log?.say(`${ship.name} ${verb} ${headingName(heading)} to ${squareName(ship.square)}.`, ship);
}

/** C6: ships that the sea carries together, out of one square and into another, don't collide again. */
function hasMetAnother(ship: Ship): boolean {
  if (!ship.onTable || hullsAt(ship.square) < 2) return false;
  for (const other of battle.ships) {
    if (other.onTable && other.square === ship.square && other.carriedFrom !== ship.carriedFrom) return true;
  }
  return false;
}

/** Collisions and terrain, for the ships just carried. All move first, so that their order makes no difference. */
function meetHazards(): void {
  let isAnyFouled = false;
  for (const ship of battle.ships) {
    if (ship.carriedFrom === NOT_CARRIED || !hasMetAnother(ship)) continue;
    markFouled(ship.square);
    isAnyFouled = true;
  }
  if (isAnyFouled) rollCollisions();
  for (const ship of battle.ships) {
    if (ship.carriedFrom === NOT_CARRIED) continue;
    ship.carriedFrom = NOT_CARRIED;
    meetTerrain(ship);
  }
}
