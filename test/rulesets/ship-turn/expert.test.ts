import { expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { afterTurn, duel, sailors } from "./duel.ts";

test.each([
  [0, 2, "engaged", Fate.struck],
  [100, 2, "engaged", Fate.fighting],
  [100, 9, "engaged", Fate.fighting],
  [100, 10, "engaged", Fate.struck],
  [100, 10, "apart", Fate.fighting],
])(
  "with moraleOdds %i, ten shaken hands who face %i, %s, end with fate %i",
  (moraleOdds, foes, startRelation, fate) => {
    const { bear } = afterTurn({
      hawk: { crew: [sailors(foes)] },
      bear: { crew: [sailors(20)] },
      rules: { morale: 8, moraleOdds, startRelation },
      houseRules: { fever: { on: "turnStart", if: "self == Bear", do: "self.hands = 10" } },
      dice: { victimRoll: { always: 1 }, moraleRoll: fate === Fate.struck ? [12] : [] },
    });
    expect(bear.fate).toBe(fate);
  },
);

test("crewOdds compares the hit points of the two sides, without ships that are yet to arrive", () => {
  const metrics = duel({
    red: { Wren: { crew: [sailors(3)] }, Tern: { arrives: 9 } },
    houseRules: { salve: { on: "battleStart", do: "Bear.hands -= 1" } },
    metrics: { red: "Hawk.crewOdds", blue: "Bear.crewOdds", bear: "Bear.crewHp" },
    maxTurns: 1,
    dice: { victimRoll: [1] },
  }).finish();
  expect(metrics).toMatchObject({ red: 180, blue: 55, bear: 20 });
});

test.each(["expert", "stormer"])(
  "all of %s's hands hook, and all but one cross when their side acts last",
  (policy) => {
    const afterRounds = (rounds, roundInitiative) =>
      afterTurn({
        hawk: { policy, crew: [sailors(8)], guns: [] },
        bear: { crew: [sailors(8)], guns: [] },
        rules: { startRelation: "alongside", rounds },
        dice: { roundInitiative },
      });
    const [first, last] = [
      [6, 1],
      [1, 6],
    ];
    expect(afterRounds(3, [...first, ...first, ...first])).toMatchObject({ pair: { ties: 8 }, bear: { boarders: 0 } });
    expect(afterRounds(3, [...first, ...first, ...last]).bear.boarders).toBe(7);
  },
);
