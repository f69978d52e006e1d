import { describe, expect, test } from "vitest";
import { describeSkills } from "../../../src/rulesets/ironclads/officers/skills.ts";
import { duel } from "./duel.ts";

const crewOf = (ship) => [ship.crewMorale, ship.crewGunnery, ship.crewDamageControl];

describe("I4 captains", () => {
  test.each([
    [1, [1, 2], "idiot", "leadership −1, piloting −1"],
    [2, [3], "bad", "lucky −1"],
    [3, [], "average", "none"],
    [6, [], "average", "none"],
    [7, [4, 5], "middling", "gunnery +1, engineering −1"],
    [7, [2, 8], "middling", "piloting +0"],
    [8, [6], "exceptional", "boarding +1"],
    [9, [7], "exceptional", "fleet tactics +1"],
    [10, [4, 9], "superior", "gunnery +2"],
    [10, [10, 8], "superior", "piloting +1, political +1"],
  ])("a %i on Table 1, then %j on Table 2, gives a captain who is %s: %s", (face, skillRoll, kind, skills) => {
    const staged = duel({ hawk: { captain: "random" }, dice: { captainRoll: [face], skillRoll } });
    expect(describeSkills(staged.hawk)).toBe(skills);
    expect(staged.finish()[`captain.Hawk.${kind}`]).toBe(1);
  });

  test("a kind of captain skips Table 1", () => {
    expect(duel({ hawk: { captain: "idiot" }, dice: { skillRoll: [6, 6] } }).hawk.boarding).toBe(-2);
  });

  test.each([
    [{}, "average"],
    [{ lucky: 1 }, "exceptional"],
    [{ lucky: 2 }, "superior"],
    [{ gunnery: -1 }, "bad"],
    [{ gunnery: -1, piloting: -1 }, "idiot"],
    [{ gunnery: 2, piloting: -1 }, "middling"],
  ])("a captain written as %j counts as %s", (captain, kind) => {
    expect(duel({ hawk: { captain } }).finish()[`captain.Hawk.${kind}`]).toBe(1);
  });

  test("without officers nothing is rolled, and what is written counts for nothing", () => {
    const { hawk, bear } = duel({
      rules: { officers: false },
      hawk: { captain: "random", crewQuality: "random" },
      bear: { captain: { lucky: 2 }, crewQuality: "elite" },
    });
    expect([crewOf(hawk), crewOf(bear), bear.lucky]).toEqual([[0, 0, 0], [0, 0, 0], 0]);
  });

  test("house rules can read Political, and tell an average captain from an average crew", () => {
    const { hawk, bear } = duel({
      hawk: { captain: { political: 1 } },
      houseRules: {
        favours: { on: "battleStart", do: "Hawk.armour += 3 * Hawk.political" },
        plain: {
          on: "battleStart",
          if: "Bear.captainKind == average and Bear.crewMorale == average",
          do: "Bear.armour = 1",
        },
      },
    });
    expect([hawk.armour, bear.armour]).toEqual([3, 1]);
  });
});

describe("I6 crews", () => {
  test.each([
    [1, {}, -1],
    [2, {}, 0],
    [7, {}, 0],
    [8, {}, 1],
    [10, { leadership: 1 }, 1],
    [10, { leadership: 1, lucky: 1 }, 2],
    [1, { lucky: -2 }, -1],
    [6, { lucky: 1 }, 0],
  ])("a %i under a captain with %j gives a whole crew of %i", (face, captain, quality) => {
    const { hawk } = duel({ hawk: { captain, crewQuality: "random" }, dice: { crewRoll: [face] } });
    expect(crewOf(hawk)).toEqual([quality, quality, quality]);
  });

  test("by divisions there are three rolls, and the metric is the gunnery division's", () => {
    const dice = { crewRoll: [1, 8, 5] };
    const staged = duel({ rules: { crewMethod: "divisions" }, hawk: { crewQuality: "random" }, dice });
    expect(crewOf(staged.hawk)).toEqual([-1, 1, 0]);
    expect(staged.finish()["crewQuality.Hawk.crack"]).toBe(1);
  });

  test("a division may be written, rolled or left out", () => {
    const { hawk } = duel({ hawk: { crewQuality: { morale: "elite", gunnery: "random" } }, dice: { crewRoll: [1] } });
    expect(crewOf(hawk)).toEqual([2, -1, 0]);
  });

  test("I7: the metrics tell of the battle's start, and give a win rate for each kind", () => {
    const metrics = duel({
      hawk: { crewQuality: "crack" },
      houseRules: { end: { on: "roundEnd", do: ["Hawk.crewGunnery = poor", "winner = Red"] } },
    }).finish();
    expect(metrics).toMatchObject({
      "crewQuality.Hawk.crack": 1,
      "winWith.crewQuality.Hawk.crack": 1,
      "winWith.crewQuality.Hawk.poor": null,
      "winWith.captain.Bear.average": 0,
    });
  });
});
