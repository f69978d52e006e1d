// C3, C14: what the sea does to ships at the end of a turn.
import { angleBetween, HEADINGS, turned } from "../geometry/compass.ts";
import { headingName, hullsAt, indexFrom, squareName, stepsToLeave, terrainAt } from "./grid.ts";
import { getsUnderWay, isHeld, markFouled, meetTerrain, rollCollisions, shiftTo } from "./hazards.ts";
import { stepOf } from "./offsets.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Terrain } from "./words.ts";

const { battle } = vocabulary;
const { driftRoll } = vocabulary.rolls;
const NOT_CARRIED = 0;
const NEAREST = 1;
const FARTHEST = -1;
const edges = new Int32Array(4);

export function runCurrentsAndEddies(): void {
  const { ships } = battle;
  let isAnyCarried = false;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    if (!ship.onTable) continue;
    const terrain = terrainAt(ship.square);
    if (terrain === Terrain.eddy && !isHeld(ship)) swing(ship);
    if (terrain !== Terrain.current || !getsUnderWay(ship)) continue;
    carry(ship, edgeFor(ship, NEAREST), "is dragged");
    isAnyCarried = true;
  }
  if (isAnyCarried) bringUp();
}

export function driftHulks(): void {
  const { ships, sides } = battle;
  if (sides[0].fighting + sides[1].fighting === ships.length) return;
  let isAnyCarried = false;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    if (ship.fighting || !getsUnderWay(ship)) continue;
    carry(ship, turned(battle.wind, 4), "drifts");
    isAnyCarried = true;
  }
  if (isAnyCarried) bringUp();
}

export function isDriftingOnto(ship: Ship, hulk: Ship): boolean {
  const isAdrift = !hulk.fighting && hulk.onTable && !isHeld(hulk);
  return isAdrift && ship.square + stepOf(battle.wind) === hulk.square;
}

/** The heading of the nearest or the farthest edge. The dice break a tie. */
function edgeFor(ship: Ship, sense: number): number {
  let least = 0;
  let ties = 0;
  for (let edge = 0; edge < HEADINGS; edge += 2) {
    const score = sense * stepsToLeave(ship.square, edge);
    if (ties === 0 || score < least) {
      least = score;
      ties = 0;
    }
    if (score === least) edges[ties++] = edge;
  }
  return edges[ties === 1 ? 0 : indexFrom(driftRoll.roll(ship, ties), ties)] as number;
}

function swing(ship: Ship): void {
  const edge = edgeFor(ship, FARTHEST);
  const angle = angleBetween(ship.facing, edge);
  if (angle === 0) return;
  const isClockwise = angle === 4 ? indexFrom(driftRoll.roll(ship, 2), 2) === 0 : turned(ship.facing, angle) === edge;
  ship.facing = turned(ship.facing, isClockwise ? 1 : -1);
  battle.log?.say(`The eddy turns ${ship.name} to head ${headingName(ship.facing)}.`, ship);
}

function carry(ship: Ship, heading: number, verb: string): void {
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

/** All are carried before any collides, so that the order of the list makes no difference. */
function bringUp(): void {
  const { ships } = battle;
  let isAnyFouled = false;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    if (ship.carriedFrom === NOT_CARRIED || !hasMetAnother(ship)) continue;
    markFouled(ship.square);
    isAnyFouled = true;
  }
  if (isAnyFouled) rollCollisions();
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    if (ship.carriedFrom === NOT_CARRIED) continue;
    ship.carriedFrom = NOT_CARRIED;
    meetTerrain(ship);
  }
}
