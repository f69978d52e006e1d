import { describe, expect, test } from "vitest";
import { Heading } from "../../../src/rulesets/geometry/compass.ts";
import { findFault } from "../../../src/rulesets/line-of-battle/checks.ts";
import lineOfBattle from "../../../src/rulesets/line-of-battle/index.ts";
import { stage } from "../../support/stage.ts";
import { duel, inches } from "./duel.ts";

function fleets(count, rules, { dice = {}, more = {} } = {}) {
  const sides = { Red: { ships: { Hawk: { count } } }, Blue: { ships: { Bear: { count }, ...more } } };
  return stage(lineOfBattle, { rules, sides }, { dice });
}

describe("drawing up", () => {
  test.each([
    [
      1,
      [
        [21, 10],
        [19, 10],
        [21, 30],
        [19, 30],
      ],
    ],
    [
      2,
      [
        [21, 30],
        [19, 30],
        [21, 10],
        [19, 10],
      ],
    ],
  ])("a gauge roll of %i forms two lines ahead across the wind", (face, places) => {
    const { battle } = fleets(2, {}, { dice: { gaugeRoll: [face] } });
    expect(battle.ships.map(inches)).toEqual(places);
    expect(battle.sides.map((side) => side.hadGauge)).toEqual([face === 1, face === 2]);
  });

  test("with the gauge to neither, the leaders head for each other", () => {
    const { ship, battle } = fleets(2, { weatherGauge: "neither" });
    expect([inches(ship("Hawk-1")), ship("Hawk-1").course]).toEqual([[10, 20], Heading.E]);
    expect([inches(ship("Bear-1")), ship("Bear-1").course]).toEqual([[30, 20], Heading.W]);
    expect(battle.sides.map((side) => side.hadGauge)).toEqual([false, false]);
  });

  test("a ship makes room for one that has a position", () => {
    const { ship } = fleets(1, { weatherGauge: "first" }, { more: { Cub: { at: [20, 10] } } });
    expect(inches(ship("Hawk-1"))).toEqual([20, 8]);
  });

  test.each([
    ["first", "N"],
    ["first", "NE"],
    ["neither", "N"],
    ["neither", "NE"],
  ])("a hundred a side fit the sea, with the gauge to %s and the wind %s", (weatherGauge, wind) => {
    fleets(100, { weatherGauge, wind });
    expect(findFault()).toBeUndefined();
  });
});

test.each([
  [{ bear: { at: [20, 20] } }, /Bear starts on top of Hawk/],
  [{ bear: { at: [20, 61] } }, /Bear is outside the sea/],
  [{ bear: { at: "none" }, rules: { startRange: 200 } }, /Bear would be drawn up outside/],
  [{ rules: { sea: { from: [40, 0], to: [0, 40] } } }, /east and south/],
  [{ rules: { rangeBands: { pointBlank: 2, short: 13, medium: 12, long: 20 } } }, /at least as far/],
  [{ rules: { shipLength: 3 } }, /lineSpacing must be at least/],
])("%j is refused", (setup, message) => {
  expect(() => duel(setup)).toThrow(message);
});
