import { theSide } from "../../ruleset.ts";
import { rollOff } from "../common/roll-off.ts";
import { type Side, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { initiativeRoll } = vocabulary.rolls;
const { commandPoints } = vocabulary.values;

/** C4: what was left from the last turn lapses. */
export function grantCommand(side: Side): void {
  const points = commandPoints.of(side, { forShips: side.fighting * rules.commandPerShip, extra: side.extraCommand });
  side.command = Math.max(points, 0);
  side.unusedReserve = 0;
  if (side.index === 0) battle.log?.say(`Command points (CP): ${side.command} for ${theSide(side.name)}.`);
  else battle.log?.adds(`, and ${side.command} for ${theSide(side.name)}.`);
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
  battle.log?.say(`The initiative goes to ${theSide(winner.name)}.`);
  return winner;
}
