import { Fate } from "../../ruleset.ts";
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
    battle.log?.say(`${ship.name} chooses to strike.`, ship);
    battle.setFate(ship, Fate.struck);
  } else if (mustTest.of(ship, isShaken(ship)) && strikeRoll.roll(ship, ship.quality) <= rules.strikeOn) {
    battle.setFate(ship, Fate.struck);
  }
}
