import { rollOff } from "../common/roll-off.ts";
import { queues, rosterOf } from "./roster.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { initiativeRoll } = vocabulary.rolls;
const { commandPoints } = vocabulary.values;
const { order } = vocabulary.decisions;

/** C4: what was left from the last turn lapses. */
export function grantCommand(side: Side): void {
  side.command = Math.max(commandPoints.of(side, side.fighting * rules.commandPerShip, side.extraCommand), 0);
  side.unusedReserve = 0;
  battle.log?.say(`${side.name} has ${side.command} CP.`);
}

/** Pays as much of a price as the side can, and gives how much that was. */
export function pay(side: Side, price: number): number {
  const paid = Math.min(price, side.command);
  side.command -= paid;
  return paid;
}

/** C5: gives the side that acts first. */
export function rollInitiative(): Side {
  const winner = rollOff(battle, initiativeRoll, "the roll for initiative");
  winner.hasInitiative = true;
  winner.enemy.hasInitiative = false;
  battle.log?.say(`${winner.name} has the initiative.`);
  return winner;
}

/** Lets each fighting ship that `isDue` act once, in the order in which the side's policy gives out its CP. */
export function callInOrder(side: Side, isDue: (ship: Ship) => boolean, act: (ship: Ship) => void): void {
  const ships = rosterOf(side);
  let due = 0;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    if (ship.fighting && isDue(ship)) queues.draft[due++] = ship;
  }
  if (due > 0) serve(side, queues.take(due), act);
}

function serve(side: Side, queue: readonly Ship[], act: (ship: Ship) => void): void {
  for (let waiting = queue; waiting.length > 0 && !battle.over; ) {
    const ship = order.pick(side, waiting);
    if (ship === null) return;
    waiting = queues.without(waiting, ship);
    act(ship);
  }
}
