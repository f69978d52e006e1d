import { describe, expect, test } from "vitest";
import { squareOf } from "./place.ts";
import { table } from "./table.ts";

describe("C4 command points", () => {
  test("one for each ship, plus the side's extra, and none is saved", () => {
    const { hawk, bear } = table({ friends: { Wren: { at: [1, 1] } }, red: { extraCommand: 2 } }).play(2);
    expect([hawk.side.command, bear.side.command]).toEqual([4, 1]);
  });

  test("a ship that is out gives none", () => {
    const { bear } = table({
      hawk: { archers: 1 },
      bear: { crew: 1 },
      foes: { Cub: { at: [10, 6] } },
      rules: { fleeAtCrew: 0 },
      dice: { archeryRoll: [6] },
    }).play(2);
    expect(bear.side.command).toBe(1);
  });

  test("order says which ship gets the only point", () => {
    const { hawk, ship } = table({
      hawk: { at: [1, 3] },
      bear: { at: [10, 3] },
      friends: { Wren: { at: [2, 6] } },
      red: { extraCommand: -1 },
      does: { move: "close", order: { highest: "self.y" } },
      dice: { courseRoll: { always: 1 } },
    }).play();
    expect([hawk.moved, ship("Wren").moved]).toEqual([false, true]);
  });
});

test("C5 a tie for initiative is rolled again, and the winner moves first", () => {
  const { hawk, bear } = table({
    hawk: { at: [2, 3] },
    does: { move: "close" },
    bearDoes: { move: "close" },
    dice: { initiativeRoll: [3, 3, 2, 5], courseRoll: { always: 1 } },
  }).play();
  expect([hawk.moved, squareOf(bear)[0], bear.side.hasInitiative]).toEqual([false, 3, true]);
});
