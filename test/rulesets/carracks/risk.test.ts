import { describe, expect, test } from "vitest";
import { fateOf } from "./place.ts";
import { table } from "./table.ts";

/** Hawk runs into Bear from the west, down a channel one square wide, and attacks in the first turn. */
const ramming = (heading, dice, { rules, ...rest } = {}) =>
  table({
    hawk: { at: [2, 1] },
    bear: { at: [5, 1], heading },
    red: { extraCommand: 1 },
    does: { move: "close", attack: "turn == 1" },
    rules: { grid: [10, 1], ...rules },
    dice: { meleeRoll: { always: 1 }, ...dice },
    ...rest,
  });

describe("C11 risk to the ship", () => {
  test("a 3 does nothing", () => {
    const { bear, battle } = ramming("N", { riskRoll: [3] }).play();
    expect([bear.sinking, battle.melees]).toEqual([false, 1]);
  });

  test.each([4, 5])("on a %i it fights on, and sinks at the end of the d6-th turn after this one", (roll) => {
    const { bear, battle, play } = ramming("N", { riskRoll: [roll], sinkingRoll: [2] }).play(2);
    expect([fateOf(bear), battle.melees]).toEqual(["fighting", 1]);
    expect(fateOf(play().bear)).toBe("sunk");
  });

  test("on a 6 it sinks before any melee", () => {
    const { hawk, bear, battle } = ramming("E", { riskRoll: [6] }).play();
    expect([fateOf(bear), battle.melees, hawk.locks]).toEqual(["sunk", 0, 0]);
  });

  test.each([
    ["on the bow", "W", {}],
    ["from astern without riskFromRear", "E", { rules: { riskFromRear: false } }],
    ["for ships that start adjacent", "N", { hawk: { at: [4, 1] } }],
    ["when the attack comes a turn later", "N", { does: { move: "close", attack: "turn == 2" } }],
  ])("there is no roll %s", (_, heading, setup) => {
    const { battle, told } = ramming(heading, {}, setup).play(2);
    expect([battle.melees, told().some((text) => text.includes("riskRoll"))]).toEqual([1, false]);
  });

  test("contact counts when it is the other ship that pays", () => {
    const setup = { does: { move: "close" }, bearDoes: { attack: true } };
    expect(
      ramming("N", { riskRoll: [1] }, setup)
        .play()
        .diceRolledBy("Hawk"),
    ).toBe(5);
  });
});
