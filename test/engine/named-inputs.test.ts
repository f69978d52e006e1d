import { expect, test } from "vitest";
import { defineRuleSet, defineVocabulary, fact, integer, plus, words } from "../../src/ruleset.ts";
import { stageBattle } from "../../src/testing.ts";

const vocabulary = defineVocabulary({
  id: "darts",
  title: "Darts",
  about: "One roll with named inputs, and no parameters.",
  maxTurns: 1,
  onEscape: "draw",
  usualDice: "d6",
  tracks: words("track", ["hull"]),
  ship: { state: { score: { type: integer(), about: "The total." } } },
  rolls: {
    throwRoll: {
      who: "ship",
      about: "Self throws.",
      inputs: { skill: plus("skill"), wind: plus("the wind"), paces: fact("paces", integer(), "How far.") },
    },
  },
});

const darts = defineRuleSet(vocabulary, {
  playTurn() {
    for (const ship of vocabulary.battle.ships)
      ship.score = vocabulary.rolls.throwRoll.roll(ship, { paces: 7, wind: -1, skill: 3 });
  },
});

test("inputs given by name reach the total, house rules and the replay, in whatever order they are given", () => {
  const scenario = {
    sides: { A: { ships: { Ann: {} } }, B: { ships: { Bob: {} } } },
    houseRules: { far: { modify: "throwRoll", add: "paces * 10" } },
  };
  const stage = stageBattle(darts, scenario, { dice: { throwRoll: [4, 1] } });
  stage.playTurn();
  expect(stage.ship("Ann").score).toBe(76);
  expect(stage.events()[1].text).toBe("Throw roll (throwRoll) for Ann: d6 = 4, + 3 skill − 1 the wind + 70 far → 76.");
});
