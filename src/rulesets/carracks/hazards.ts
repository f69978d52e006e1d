// C3, C6: what a ship meets as it changes square, whether it is steered or carried.

import { Fate } from "../../ruleset.ts";
import { needing } from "../common/telling.ts";
import { edgeOf } from "./edges.ts";
import { releaseAll } from "./grapples.ts";
import { hullsAt, isOnGrid, OFF_TABLE, putOnSquare, squareName, takeOffTable, terrainAt } from "./grid.ts";
import { squareAt } from "./offsets.ts";
import { rollRisk } from "./risk.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Peril, Terrain } from "./words.ts";

const { battle, rules } = vocabulary;
const { rockRoll, sandBarRoll, shoalRoll } = vocabulary.rolls;
const { grounds } = vocabulary.values;
const { grounded, collided } = vocabulary.events;

/** Whether the ship is fixed, or grapples or the ground keep it from moving or turning. */
export function isHeld(ship: Ship): boolean {
  return ship.stuck || ship.locks > 0 || ship.fixed;
}

/** Whether the ship can leave its square. To leave a shoal it must roll. */
export function getsUnderWay(ship: Ship): boolean {
  if (!ship.onTable || isHeld(ship) || battle.over) return false;
  if (terrainAt(ship.square) === Terrain.shoal) crossShoal(ship);
  return ship.onTable && !ship.stuck;
}

/** Gives whether the ship is still on the table. One that leaves it while fighting has escaped. */
export function shiftTo(ship: Ship, square: number): boolean {
  if (terrainAt(square) !== OFF_TABLE) {
    putOnSquare(ship, square);
    return true;
  }
  takeOffTable(ship);
  ship.leftBy = edgeOf(square);
  battle.log?.say(`${ship.name} leaves the table from ${squareName(ship.square)}.`, ship);
  battle.setFate(ship, Fate.escaped);
  return false;
}

export function arrive(ship: Ship): void {
  if (hullsAt(ship.square) > 1) {
    markFouled(ship.square);
    rollCollisions();
  }
  meetTerrain(ship);
}

/** Marks every ship in the square, unless it is fixed, as due to roll for a collision. */
export function markFouled(square: number): void {
  for (const ship of battle.ships) if (ship.onTable && ship.square === square && !ship.fixed) ship.fouled = true;
}

/** C6: each marked ship rolls, whatever happens to the others. */
export function rollCollisions(): void {
  for (const ship of battle.ships) {
    if (!ship.fouled) continue;
    ship.fouled = false;
    if (ship.fighting) collided.fire(ship);
    rollRisk(ship, Peril.collision);
  }
}

/** C3: the rolls on entering a square. */
export function meetTerrain(ship: Ship): void {
  if (!ship.onTable || battle.over) return;
  const terrain = terrainAt(ship.square);
  if (terrain === Terrain.rock) passRock(ship);
  else if (terrain === Terrain.sandBar) crossSandBar(ship);
  else if (terrain === Terrain.shoal) crossShoal(ship);
}

function passRock(ship: Ship): void {
  const roll = rockRoll.roll(ship);
  if (!grounds.of(ship, roll <= rules.rockOn, Terrain.rock)) return;
  battle.log?.say(`${ship.name} strikes the rock ${needing(roll, rules.rockOn + 1)}.`, ship);
  if (ship.fighting) grounded.fire(ship, Terrain.rock);
  rollRisk(ship, Peril.rock);
}

function crossSandBar(ship: Ship): void {
  const roll = sandBarRoll.roll(ship);
  if (!grounds.of(ship, roll <= rules.sandBarOn, Terrain.sandBar)) return;
  ship.stuck = true;
  ship.floatsInTurn = rules.tideTurns === 0 ? 0 : battle.turn + rules.tideTurns;
  battle.log?.say(`${ship.name} sticks on the sand bar ${needing(roll, rules.sandBarOn + 1)}.`, ship);
  if (ship.fighting) grounded.fire(ship, Terrain.sandBar);
}

function crossShoal(ship: Ship): void {
  const roll = shoalRoll.roll(ship);
  if (!grounds.of(ship, roll <= rules.shoalOn, Terrain.shoal)) return;
  setStuck(ship, true);
  battle.log?.say(`${ship.name} grounds on the shoal ${needing(roll, rules.shoalOn + 1)}.`, ship);
  if (ship.fighting) grounded.fire(ship, Terrain.shoal);
  rollRisk(ship, Peril.shoal);
}

/** No tide frees a ship that is stuck in this way. */
export function setStuck(ship: Ship, isStuck: boolean): void {
  ship.stuck = isStuck;
  ship.floatsInTurn = 0;
}

/** How a house rule assigns a square: the ship is torn from whatever held it, and meets whatever is there. */
export function displace(ship: Ship, x: number, y: number): void {
  const square = squareAt(Math.min(Math.max(x, 0), battle.columns + 1), Math.min(Math.max(y, 0), battle.rows + 1));
  if (ship.fixed) return;
  if (ship.fate === Fate.waiting && isOnGrid(x, y)) ship.square = square;
  if (!ship.onTable || square === ship.square) return;
  releaseAll(ship);
  setStuck(ship, false);
  if (shiftTo(ship, square)) arrive(ship);
}
