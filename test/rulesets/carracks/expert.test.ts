import { describe, expect, test } from "vitest";
import { hitsBeyond, meleeGain } from "../../../src/rulesets/carracks/odds.ts";
import { fateOf, placeOf, squareOf } from "./place.ts";
import { faces, table } from "./table.ts";

describe("crew under cover", () => {
  const volley = (bear) =>
    table({ hawk: { archers: 4 }, bear, rules: { crewUnderCover: 2 }, dice: { archeryRoll: faces(4, 0) } }).play().bear;

  test.each([
    [5, 2],
    [2, 2],
  ])("four hits take a Crew of %i to %i", (crew, left) => {
    expect(volley({ crew }).crew).toBe(left);
  });

  test("a fixed ship has none", () => {
    expect(fateOf(volley({ crew: 4, fixed: true }))).toBe("struck");
  });

  test("is none from boarders", () => {
    const dice = { meleeRoll: [...faces(2, 0), ...faces(0, 2)] };
    const { bear } = table({ bear: { crew: 2 }, does: { attack: true }, rules: { crewUnderCover: 2 }, dice }).play();
    expect(fateOf(bear)).toBe("captured");
  });
});

test("the hits to expect beyond a reserve are those of every throw of four dice", () => {
  const throws = Array.from({ length: 6 ** 4 }, (_, i) => [...i.toString(6).padStart(4, "0")].map(Number));
  for (const sides of [0, 1, 4, 6]) {
    for (const reserve of [0, 1, 3, 4, 40]) {
      const stand = throws.map((dice) => Math.max(dice.filter((die) => die < sides).length - reserve, 0));
      expect(hitsBeyond(sides, 4, reserve)).toBeCloseTo(stand.reduce((a, b) => a + b) / throws.length, 4);
    }
  }
});

test("meleeGain is 0 between equals, and has the sign of the advantage", () => {
  const gain = (setup) => {
    const { hawk, bear } = table(setup);
    return Math.sign(meleeGain(hawk, bear));
  };
  expect([{}, { bear: { heading: "E" } }, { hawk: { heading: "W" } }].map(gain)).toEqual([0, 1, -1]);
});

describe("engage", () => {
  const dice = { courseRoll: { always: 1 }, archeryRoll: { always: 1 } };
  const engaging = (setup) => table({ does: { move: "engage" }, dice, ...setup });

  test("comes into range of one enemy, and not of two", () => {
    const { hawk } = engaging({
      hawk: { at: [4, 1], archers: 2 },
      bear: { at: [8, 3], archers: 2 },
      foes: { Cub: { at: [8, 4], archers: 2 } },
      rules: { wind: "W" },
    }).play();
    expect(squareOf(hawk)).toEqual([6, 1]);
  });

  test("runs bow first into a flank", () => {
    const { hawk } = engaging({ hawk: { at: [3, 1] }, red: { extraCommand: 2 }, blue: { extraCommand: -1 } }).play();
    expect(placeOf(hawk)).toEqual([5, 2, "SE"]);
  });

  test("gets out of the range of an enemy that is leaving anyway", () => {
    const bear = { at: [6, 3], archers: 2, crew: 1 };
    const { hawk } = engaging({ hawk: { archers: 2, crew: 2 }, bear, blue: { extraCommand: -1 } }).play();
    expect(squareOf(hawk)[0]).toBeLessThan(4);
  });

  test("hangs back from a stronger ship, but not for ever", () => {
    const { hawk, play } = engaging({ hawk: { at: [2, 3], archers: 1, crew: 2 }, bear: { archers: 3 } });
    play(2);
    expect(squareOf(hawk)[0]).toBeLessThan(3);
    play(25);
    expect(squareOf(hawk)[0]).toBeGreaterThan(2);
  });
});
