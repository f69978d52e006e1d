import { needing } from "../common/telling.ts";
import { reviewFlight } from "./crew.ts";
import { areAdjacent } from "./grid.ts";
import { callInOrder } from "./roster.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { moraleRoll } = vocabulary.rolls;
const { morale } = vocabulary.values;
const { steady } = vocabulary.decisions;

export function testFleetMorale(side: Side): void {
  if (side.lastSurrender === battle.turn) callInOrder(side, isShaken, testMorale);
}

/** C14: a friend that has since left the table counts from its last square. */
function isShaken(ship: Ship): boolean {
  if (ship.fleeing || ship.fixed) return false;
  for (const friend of ship.side.ships) {
    if (friend.surrenderedInTurn === battle.turn && areAdjacent(ship, friend)) return true;
  }
  return false;
}

/** C14: one test, however many friends have surrendered. */
function testMorale(ship: Ship): void {
  const { side } = ship;
  const spent = side.unusedReserve === 0 ? 0 : Math.min(steady.decide(ship), side.unusedReserve);
  side.unusedReserve -= spent;
  const limit = morale.of(ship, { morale: rules.morale, fromReserve: spent });
  const roll = moraleRoll.roll(ship);
  const holds = roll <= limit;
  battle.log?.say(
    `${ship.name} ${holds ? "passes" : "fails"} its morale test ${needing(roll, `${limit} or less`)}.`,
    ship,
  );
  if (!holds) setRouted(ship, true);
}

export function setRouted(ship: Ship, isRouted: boolean): void {
  ship.routed = isRouted;
  reviewFlight(ship);
}
