import { describe, expect, test } from "vitest";
import { fateOf, placeOf, squareOf } from "./place.ts";
import { table } from "./table.ts";

const FEARLESS = { mist: 0, current: 0, eddy: 0, rock: 0, sandBar: 0, shoal: 0 };

/** Hawk sails east from [1, 1] down a channel one square wide. */
const channel = (kind, x, { rules, ...rest } = {}) =>
  table({
    hawk: { at: [1, 1] },
    bear: { at: [10, 1] },
    does: { move: "close" },
    rules: { grid: [10, 1], terrain: [{ kind, at: [x, 1] }], hazards: FEARLESS, ...rules },
    ...rest,
  });
const x = (staged) => squareOf(staged.hawk)[0];

describe("C3 hazards", () => {
  test("mist stops a ship that enters it, and lets it out one square", () => {
    const staged = channel("mist", 2);
    expect([x(staged.play()), x(staged.play()), x(staged.play())]).toEqual([2, 3, 5]);
  });

  test("a rock is passed on a 2", () => {
    expect(x(channel("rock", 2, { dice: { rockRoll: [2] } }).play())).toBe(3);
  });

  test("a rock is struck on a 1", () => {
    expect(fateOf(channel("rock", 2, { dice: { rockRoll: [1], riskRoll: [6] } }).play().hawk)).toBe("sunk");
  });

  test.each([
    [2, 2],
    [3, 7],
  ])("a roll of %i on a sand bar leaves the ship at %i after three turns", (roll, end) => {
    expect(x(channel("sandBar", 2, { dice: { sandBarRoll: [roll] } }).play(3))).toBe(end);
  });

  test("the tide frees a ship after tideTurns", () => {
    const staged = channel("sandBar", 2, { rules: { tideTurns: 2 }, dice: { sandBarRoll: [1] } });
    expect([x(staged.play(3)), x(staged.play())]).toEqual([2, 4]);
  });

  test.each([
    [[4], [1], 2],
    [[5, 4], [1], 2],
    [[5, 5], [], 5],
  ])(
    "shoal rolls of %j on the way in and out, with risk rolls %j, leave the ship at %i",
    (shoalRoll, riskRoll, end) => {
      expect(x(channel("shoal", 2, { rules: { tideTurns: 1 }, dice: { shoalRoll, riskRoll } }).play(2))).toBe(end);
    },
  );

  test("a stuck ship still fights", () => {
    const { hawk, bear } = channel("sandBar", 2, {
      hawk: { at: [1, 1], aggression: 0, archers: 1 },
      bear: { at: [3, 1], aggression: 0 },
      does: { move: "close", attack: "turn == 2" },
      dice: { sandBarRoll: [1], archeryRoll: [1, 6], meleeRoll: [6, 1] },
    }).play(2);
    expect([hawk.stuck, bear.crew]).toEqual([true, 3]);
  });
});

const lyingIn = (kind, at, heading, rest = {}) =>
  table({ hawk: { at, heading }, rules: { terrain: [{ kind, at }] }, ...rest }).play().hawk;

describe("C14 currents and eddies", () => {
  test("a current drags a ship toward the nearest edge without turning it", () => {
    expect(placeOf(lyingIn("current", [4, 5], "E"))).toEqual([4, 6, "E"]);
  });

  test.each([
    [1, [2, 1]],
    [2, [1, 2]],
  ])("between two edges, a roll of %i drags it to %j", (roll, square) => {
    expect(squareOf(lyingIn("current", [2, 2], "E", { dice: { driftRoll: [roll] } }))).toEqual(square);
  });

  test("a current at the edge sweeps a ship away", () => {
    expect(fateOf(lyingIn("current", [4, 1], "E"))).toBe("escaped");
  });

  test("grapples hold against a current", () => {
    const hawk = lyingIn("current", [4, 2], "E", { does: { attack: true }, dice: { meleeRoll: { always: 1 } } });
    expect(squareOf(hawk)).toEqual([4, 2]);
  });

  test.each([
    ["N", [], "NE"],
    ["SW", [], "S"],
    ["E", [], "E"],
    ["W", [1], "NW"],
    ["W", [2], "SW"],
  ])("an eddy in the west turns a heading of %s, with rolls %j, to %s", (heading, driftRoll, turned) => {
    expect(placeOf(lyingIn("eddy", [2, 3], heading, { dice: { driftRoll } }))).toEqual([2, 3, turned]);
  });
});
