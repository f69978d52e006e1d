import { pay } from "./command.ts";
import { isCuttingToFlee } from "./flight.ts";
import { owedToCut, payToCutFree, releaseAbandoned } from "./grapples.ts";
import { areAdjacent, takeOffTable } from "./grid.ts";
import { callInOrder } from "./roster.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { prizeCrewCost } = vocabulary.values;
const { prizeTaken } = vocabulary.events;
const { prizeCrew, cutFree } = vocabulary.decisions;

/** C12: the CP that the melees left over go to prize crews and to cutting free. Ships in flight come first. */
export function clearGrapples(side: Side): void {
  const hasEnemyLostShips = side.enemy.fighting < side.enemy.ships.length;
  if (battle.touching === 0 && !hasEnemyLostShips) return;
  callInOrder(side, isCuttingToFlee, payToCutFree);
  callInOrder(side, hasWorkAlongside, workAlongside);
}

function isPrizeFor(ship: Ship, enemy: Ship): boolean {
  return !enemy.fighting && enemy.onTable && !enemy.fixed && !ship.fixed && areAdjacent(ship, enemy);
}

function hasWorkAlongside(ship: Ship): boolean {
  if (ship.fleeing) return false;
  if (ship.locks > 0) return true;
  for (const enemy of ship.enemies) if (isPrizeFor(ship, enemy)) return true;
  return false;
}

function workAlongside(ship: Ship): void {
  for (const enemy of ship.enemies) {
    if (isPrizeFor(ship, enemy)) offerPrize(ship, enemy);
    if (!ship.fighting || battle.over) return;
  }
  if (ship.locks === 0) return;
  if ((ship.side.command > 0 || owedToCut(ship) === 0) && cutFree.decide(ship)) payToCutFree(ship);
}

function offerPrize(ship: Ship, prize: Ship): void {
  const { side } = ship;
  const owed = Math.max(prizeCrewCost.of(ship, prize, rules.prizeCrewCost) - prize.paidForCrew, 0);
  if ((side.command === 0 && owed > 0) || !prizeCrew.decide(ship, prize)) return;
  const paid = pay(side, owed);
  prize.paidForCrew += paid;
  if (paid < owed) {
    battle.log?.say(`${ship.name} pays ${paid} CP toward a prize crew, and owes ${owed - paid}.`, ship);
    return;
  }
  takeOffTable(prize);
  releaseAbandoned(prize);
  side.prizes++;
  battle.log?.say(`${ship.name} pays ${paid} CP, and a prize crew takes ${prize.name} off the table.`, ship);
  prizeTaken.fire(ship, prize);
}
