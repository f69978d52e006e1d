import { Fate } from "../../ruleset.ts";
import { releaseAll } from "./grapples.ts";
import { takeOffTable } from "./grid.ts";
import { describeRisk } from "./narration.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Risk } from "./words.ts";

const { battle, rules } = vocabulary;
const { riskRoll, sinkingRoll } = vocabulary.rolls;
const { risk } = vocabulary.values;
const { holed } = vocabulary.events;

/** C11: a roll on the table of risk to the ship. */
export function rollRisk(ship: Ship, peril: number): void {
  if (!ship.onTable || battle.over) return;
  const result = risk.of(ship, rules.riskTable.at(riskRoll.roll(ship, peril)), peril);
  battle.log?.say(describeRisk(ship, peril, result), ship);
  if (result === Risk.sinks) sink(ship);
  else if (result === Risk.holed) hole(ship);
}

export function hole(ship: Ship): void {
  const turns = Math.max(sinkingRoll.roll(ship), 0);
  // A second hole never buys time.
  if (!ship.sinking || turns < turnsAfloat(ship)) sinkAfter(ship, turns);
}

/** The ship goes down at the end of the turn that is this many after the present one. */
export function sinkAfter(ship: Ship, turns: number): void {
  const isNew = !ship.sinking;
  ship.sinking = true;
  ship.sinksInTurn = battle.turn + turns;
  battle.log?.say(`${ship.name} will sink at the end of turn ${ship.sinksInTurn}.`, ship);
  if (isNew && ship.fighting) holed.fire(ship);
}

/** The turns afloat of a ship that is not holed. */
export const SOUND_FOR = 1000;

export function turnsAfloat(ship: Ship): number {
  return ship.sinking ? Math.max(ship.sinksInTurn - battle.turn, 0) : SOUND_FOR;
}

/** A ship that has surrendered can still go down. */
export function sink(ship: Ship): void {
  if (ship.fighting) {
    battle.setFate(ship, Fate.sunk);
    return;
  }
  takeOffTable(ship);
  releaseAll(ship);
  battle.amendFate(ship, Fate.sunk);
}
