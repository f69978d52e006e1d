// What currents and drifting hulks will do, at the end of the turn, to a ship that stops in a square.
import { EDGES, hullsAt, OFF_TABLE, stepsToLeave, stepsToNearestEdge, terrainAt } from "./grid.ts";
import { isHeld } from "./hazards.ts";
import { onEntering } from "./helm.ts";
import { stepOf } from "./offsets.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Terrain } from "./words.ts";

const { battle, rules } = vocabulary;

/** Whether a current in this square may drag a ship toward this edge. */
function setsToward(square: number, edge: number): boolean {
  return terrainAt(square) === Terrain.current && stepsToLeave(square, edge) === stepsToNearestEdge(square);
}

/** Whether a ship that stops here is dragged off the table. */
export function sweepsAway(square: number): boolean {
  return terrainAt(square) === Terrain.current && stepsToNearestEdge(square) === 1;
}

/** Whether the sea may be about to carry the ship. */
export function mayDrift(ship: Ship): boolean {
  return ship.onTable && (!ship.fighting || terrainAt(ship.square) === Terrain.current);
}

/** The hazard of being dragged from `square` into something, or of having a ship carried onto it. */
export function hazardOfDrift(square: number, start: number): number {
  let hazard = 0;
  for (const edge of EDGES) {
    const downstream = square + stepOf(edge);
    if (setsToward(square, edge) && terrainAt(downstream) !== OFF_TABLE) {
      hazard += othersAt(downstream, start) > 0 ? rules.collisionHazard : onEntering(terrainAt(downstream));
    }
    const upstream = square - stepOf(edge);
    if (setsToward(upstream, edge) && othersAt(upstream, start) > 0 && isLooseAt(upstream, false))
      hazard += rules.collisionHazard;
  }
  const upwind = square + stepOf(battle.wind);
  return othersAt(upwind, start) > 0 && isLooseAt(upwind, true) ? hazard + rules.collisionHazard : hazard;
}

/** The ships in a square, but for the one that is about to leave `start`. */
function othersAt(square: number, start: number): number {
  return hullsAt(square) - (square === start ? 1 : 0);
}

/** Whether the square holds a ship, or else a hulk, that the sea can carry. */
function isLooseAt(square: number, mustBeHulk: boolean): boolean {
  for (const ship of battle.ships) {
    if (ship.onTable && ship.square === square && !isHeld(ship) && !(mustBeHulk && ship.fighting)) return true;
  }
  return false;
}
