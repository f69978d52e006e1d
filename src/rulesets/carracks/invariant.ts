import { firstFault } from "../common/faults.ts";
import { areAdjacent, distance, enemiesAlongside, hullsAt, OFF_TABLE, pairOf, terrainAt } from "./grid.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle } = vocabulary;

function faultOf(ship: Ship): string | undefined {
  const lockedTo = ship.enemies.filter((enemy) => pairOf(ship, enemy).grappled);
  const sharing = battle.ships.filter((other) => other.onTable && distance(ship, other) === 0);
  if (ship.crew < 0 || (ship.fighting && ship.crew === 0)) return "has an impossible Crew";
  if (ship.side.command < 0 || ship.side.unusedReserve < 0) return "is on a side that has overspent";
  if (ship.fighting && !ship.onTable) return "fights from off the table";
  if (terrainAt(ship.square) === OFF_TABLE) return "has a square outside the grid";
  if (hullsAt(ship.square) !== sharing.length) return "is in a square whose ships are miscounted";
  if (enemiesAlongside(ship) !== ship.enemies.filter((enemy) => enemy.fighting && areAdjacent(ship, enemy)).length)
    return "has miscounted neighbours";
  if (lockedTo.length !== ship.locks) return "has miscounted locks";
  if (lockedTo.some((enemy) => !areAdjacent(ship, enemy))) return "is locked to a ship that is not adjacent";
  if (!ship.onTable && lockedTo.some((enemy) => !enemy.fighting)) return "holds a surrendered ship from off the table";
  return undefined;
}

export function invariant(): string | undefined {
  const touching = battle.sides[0].ships.reduce((sum, ship) => sum + (ship.fighting ? enemiesAlongside(ship) : 0), 0);
  if (touching !== battle.touching) return "the adjacent pairs are miscounted";
  return firstFault(battle.ships, faultOf);
}
