import { Fate } from "../../ruleset.ts";
import { needing } from "../common/telling.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { strikeRoll } = vocabulary.rolls;
const { mustTest } = vocabulary.values;
const { strike } = vocabulary.decisions;

export function isShaken(ship: Ship): boolean {
  return ship.broadside === 0 || 100 * ship.hull <= rules.strikeHull * ship.start.hull;
}

/** L8: a ship may give up. If it doesn't, it tests once, however many reasons it has. */
export function testStrike(ship: Ship): void {
  if (strike.decide(ship)) {
    battle.log?.say(`${ship.name} gives up the fight.`, ship);
    battle.setFate(ship, Fate.struck);
  } else if (mustTest.of(ship, isShaken(ship))) {
    const roll = strikeRoll.roll(ship, ship.quality);
    const holds = roll > rules.strikeOn;
    battle.log?.say(`${ship.name}'s nerve ${holds ? "holds" : "breaks"} ${needing(roll, rules.strikeOn + 1)}.`, ship);
    if (!holds) battle.setFate(ship, Fate.struck);
  }
}
