import { describe, expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { Level } from "../../../src/rulesets/fudge/words.ts";
import { duel } from "./duel.ts";

const does = { action: "attack" };

function afterOneTurn(setup) {
  const staged = duel({ does, ...setup });
  staged.playTurn();
  return staged;
}

describe("F12 attack", () => {
  test.each([
    [-1, Level.Good],
    [0, Level.Fair],
    [2, Level.Poor],
  ])("Good guns that roll %i leave a Good hull at %i", (roll, hull) => {
    const { bear, hawk } = afterOneTurn({ hawk: { guns: "Good" }, bear: { hull: "Good" }, dice: { gunsRoll: [roll] } });
    expect([bear.hull, hawk.shots]).toEqual([hull, 1]);
  });

  test("an aimed hit lands where the policy says", () => {
    const { bear } = afterOneTurn({ does: { ...does, aim: "speed" }, dice: { gunsRoll: [1] } });
    expect([bear.hull, bear.speed]).toEqual([0, -2]);
  });

  test.each(["hull", "guns", "speed", "maneuverability", "crew", "guns"].map((part, i) => [i + 1, part]))(
    "a d6 of %i places the hit on %s when the aim is guns",
    (face, part) => {
      const dice = { gunsRoll: [0], locationRoll: [face] };
      expect(afterOneTurn({ does: { ...does, aim: "guns" }, rules: { hitLocation: "d6" }, dice }).bear[part]).toBe(-1);
    },
  );

  test("nothing can be attacked out of range", () => {
    expect(afterOneTurn({ rules: { startRange: "out" } }).hawk.shots).toBe(0);
  });

  test.each([
    ["all", 3, -4],
    ["extra", 3, -3],
    ["all", 1, -3],
  ])("a barrage that counts %s, after a risk roll of %i, leaves the guns at %i", (barrageCounts, risk, guns) => {
    const { bear, hawk } = afterOneTurn({
      does: { risk: true, aim: "guns", action: ["barrage", "attack"] },
      rules: { barrageCounts },
      dice: { tacticsRoll: [0, 0, risk], gunsRoll: [0] },
    });
    expect([bear.guns, hawk.shots]).toEqual([guns, 1]);
  });

  test("a barrage is legal only as the first of several actions", () => {
    const action = [{ if: "actionsLeft == 3", do: "wait" }, "barrage"];
    expect(afterOneTurn({ does: { risk: true, action }, dice: { tacticsRoll: [0, 0, 3] } }).hawk.shots).toBe(0);
    expect(afterOneTurn({ does: { action: "barrage" } }).hawk.shots).toBe(0);
  });
});

describe("F3 damage", () => {
  test.each([
    ["hull", "ending.sunk"],
    ["crew", "ending.derelict"],
  ])("%s stops at −4, which ends the battle, and only levels really lost count", (aim, ending) => {
    const metrics = duel({ hawk: { guns: "Legendary" }, does: { ...does, aim }, dice: { gunsRoll: [4] } }).finish();
    expect(metrics).toMatchObject({
      [ending]: 1,
      "win.Red": 1,
      turns: 1,
      [`damageTaken.Bear.${aim}`]: 4,
      "damageDealt.Red": 4,
    });
  });

  test.each([
    ["crew", 3, "struck", "derelict"],
    ["crew", 3, "escaped", "derelict"],
    ["crew", 3, "sunk", "sunk"],
    ["crew", 2, "struck", "struck"],
    ["hull", 3, "struck", "sunk"],
  ])("a hit on the %s by %i, with a house rule that makes the victim %s, leaves it %s", (aim, roll, asked, fate) => {
    const houseRules = { gives: { on: "damaged", do: `self.fate = ${asked}` } };
    const metrics = duel({ does: { ...does, aim }, houseRules, dice: { gunsRoll: [roll] } }).finish();
    expect(metrics).toMatchObject({ [`fate.Bear.${fate}`]: 1, [`ending.${fate}`]: 1, "win.Red": 1 });
  });

  test("a crew wiped out in a deck fight is captured, though a house rule has it strike", () => {
    const metrics = duel({
      does: { action: "board" },
      rules: { startRange: "boarding", meleeDamage: 4 },
      houseRules: { gives: { on: "damaged", do: "self.fate = struck" } },
      dice: { boardRoll: [1, 0], meleeRoll: [0, 0] },
    }).finish();
    expect(metrics).toMatchObject({ "fate.Bear.captured": 1, "ending.captured": 1 });
  });

  test("a crew shot away by a third ship during a slow deck fight is captured", () => {
    const { hawk } = afterOneTurn({
      does: { action: "wait" },
      rules: { startRange: "boarding", meleeRounds: 1 },
      blue: {
        ships: { Bear: { policy: { action: "board" } }, Cub: { tactics: -1, policy: { ...does, aim: "crew" } } },
      },
      dice: { boardRoll: [1, 0], meleeRoll: [0, 1], gunsRoll: [3] },
    });
    expect(hawk.fate).toBe(Fate.captured);
  });

  test("wrecked guns can't attack, and a wrecked helm can't maneuver", () => {
    const { hawk } = afterOneTurn({
      hawk: { guns: -4, maneuverability: -4 },
      does: { action: ["attack", "maneuver"] },
    });
    expect([hawk.shots, hawk.bonus]).toEqual([0, 0]);
  });
});
