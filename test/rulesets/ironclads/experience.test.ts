import { describe, expect, test } from "vitest";
import { odds } from "../../support/odds.ts";
import { duel, PLAIN, shoalAt, toHawk, turret } from "./duel.ts";

const crewOf = (ship) => [ship.crewMorale, ship.crewGunnery, ship.crewDamageControl];
const always = (face) => ({ always: face });

function series(battles, turns, { dice, ...setup }) {
  const staged = duel({ series: battles, maxTurns: turns, ...setup, dice: { crewRiseRoll: always(1), ...dice } });
  return { ...staged, metrics: staged.finish() };
}

/** Hawk passes one morale check a turn. */
const checking = (battles, turns, captain, skillRiseRoll, more = {}) =>
  series(battles, turns, {
    hawk: { captain },
    houseRules: toHawk(["self.alarmed = yes"], "yes"),
    dice: { skillRiseRoll },
    ...more,
  });

describe("I8 skills", () => {
  test.each([
    [9, [], -1],
    [10, [6], -1],
    [10, [7], 0],
    [29, [7, 10], 1],
    [50, [7, 7, 7], 2],
  ])("%i successes, then rolls of %j, take a Leadership of −1 to %i", (turns, dice, level) => {
    expect(checking(2, turns, { leadership: -1 }, dice).hawk.leadership).toBe(level);
  });

  test("counts carry over, and a rise takes effect from the next battle", () => {
    const { totals } = checking(3, 6, { leadership: 1 }, [7]);
    expect(totals("moraleRoll")).toEqual([...Array(12).fill(15), ...Array(6).fill(16)]);
  });

  test("a skill that has risen to 0 goes on rising, and one that he lacks never does", () => {
    const { hawk } = checking(3, 10, { leadership: -1 }, [7, 7]);
    expect([hawk.leadership, hawk.lucky]).toEqual([1, 0]);
  });

  test("failures don't count", () => {
    const dice = { hitRoll: always(1), skillRiseRoll: [] };
    expect(series(2, 10, { hawk: { captain: { gunnery: 1 }, guns: turret() }, dice }).hawk.gunnery).toBe(1);
  });

  const everyTurn = (effect) => toHawk([effect], "yes");
  const TASKS = {
    leadership: { houseRules: everyTurn("self.alarmed = yes") },
    piloting: { houseRules: everyTurn("self.aground = yes"), rules: shoalAt(9), dice: { groundingRoll: always(10) } },
    gunnery: {
      hawk: { guns: turret({ count: 3 }) },
      bear: { armour: 50 },
      dice: { hitRoll: always(10), penetrationRoll: always(1) },
    },
    engineering: {
      houseRules: toHawk(["self.jammed = yes", "self.leaks = 1"], "yes"),
      dice: { repairRoll: always(10) },
    },
    boarding: {
      houseRules: everyTurn("locked = yes"),
      rules: { boardingLosses: 0 },
      does: { order: "board" },
      bearDoes: { order: "board", sendBoarders: true },
      dice: { boardingRoll: always(1) },
    },
  };

  test.each(Object.keys(TASKS))(
    "ten turns at one task of %s earn a roll for it and for Lucky, and no other",
    (skill) => {
      const captain = { leadership: 0, piloting: 0, lucky: 0, gunnery: 0, engineering: 0, boarding: 0, political: 0 };
      const { hawk, dice, ...setup } = TASKS[skill];
      const staged = series(2, 10, { ...setup, hawk: { ...hawk, captain }, dice: { ...dice, skillRiseRoll: [7, 7] } });
      expect(
        Object.keys(captain)
          .filter((name) => staged.hawk[name] === 1)
          .sort(),
      ).toEqual([skill, "lucky"].sort());
    },
  );

  test("Fleet Tactics learns from the squadron's checks", () => {
    const more = { red: { Consort: PLAIN }, houseRules: toHawk(["Consort.alarmed = yes"], "yes") };
    expect(checking(2, 10, { fleetTactics: -1 }, [7], more).hawk.fleetTactics).toBe(0);
  });

  test("with experience off, nothing is rolled", () => {
    expect(checking(2, 20, { leadership: 1 }, [], { rules: { experience: false } }).hawk.leadership).toBe(1);
  });
});

describe("I9 crews and replacements", () => {
  test.each([
    ["average", 8, 0],
    ["average", 9, 1],
    ["poor", 10, 0],
    ["elite", 10, 2],
  ])("a crew that is %s, and rolls %i, comes to %i", (crewQuality, face, level) => {
    const { hawk } = series(2, 1, { hawk: { crewQuality }, dice: { crewRiseRoll: [face, 1] } });
    expect(crewOf(hawk)).toEqual([level, level, level]);
  });

  test("each division rises by itself", () => {
    const { hawk } = series(2, 1, { rules: { crewMethod: "divisions" }, dice: { crewRiseRoll: [9, 1, 10, 1, 1, 1] } });
    expect(crewOf(hawk)).toEqual([1, 0, 1]);
  });

  test.each([
    [25, { crewRiseRoll: [1, 1] }, "crack"],
    [26, { crewRiseRoll: [1], crewRoll: [1] }, "poor"],
  ])("after losing %i%% of its hull, a crack crew rolls %j", (lost, dice, level) => {
    const { metrics } = series(2, 1, {
      hawk: { crewQuality: "crack" },
      houseRules: toHawk([`self.hull -= ${lost}`]),
      dice,
    });
    expect(metrics[`crewQuality.Hawk.${level}`]).toBe(1);
  });

  test.each([
    ["sunk", { captainRoll: [10, 2], skillRoll: [1, 1, 4], crewRoll: [10, 1] }, [0, -1, -1]],
    ["struck", { captainRoll: [10, 2], skillRoll: [1, 1, 4], crewRoll: [10, 1] }, [0, -1, -1]],
    ["escaped", { captainRoll: [10], skillRoll: [1, 1], crewRoll: [10] }, [2, 0, 2]],
  ])("after a ship has %s, the series rolls %j", (fate, dice, expected) => {
    const { hawk } = series(2, 1, {
      hawk: { captain: "random", crewQuality: "random" },
      houseRules: toHawk([`self.fate = ${fate}`], "battleNumber == 1"),
      dice,
    });
    expect([hawk.leadership, hawk.gunnery, hawk.crewGunnery]).toEqual(expected);
  });

  test("a replacement starts counting from nothing", () => {
    const houseRules = {
      ...toHawk(["self.alarmed = yes"], "yes"),
      loss: { on: "roundEnd", if: "turn == 9 and battleNumber == 1", do: "Hawk.fate = sunk" },
    };
    expect(checking(3, 9, { leadership: 1 }, [], { houseRules }).hawk.leadership).toBe(1);
  });

  test("no trial inherits from the one before: an untouched crew has risen once in a fifth of them", async () => {
    const battles = 5000;
    const set = { series: 2, maxTurns: 1, "rules.startRange": 48, "rules.visibility": 0 };
    const metrics = await odds("sister-sloops", { battles, set });
    expect(metrics["crewQuality.Hotspur.elite"].mean).toBe(0);
    expect(Math.abs(metrics["crewQuality.Hotspur.crack"].mean - 0.2)).toBeLessThan(4.5 * Math.sqrt(0.16 / battles));
  });
});
