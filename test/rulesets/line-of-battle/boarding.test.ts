import { describe, expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { afterTurns, inches, south } from "./duel.ts";

const boarding = (dice, setup = {}, turns = 1) =>
  afterTurns(turns, {
    does: { board: true },
    ...setup,
    bear: { ...south(1), ...setup.bear },
    dice: { cutRoll: { always: 1 }, ...dice },
  });

describe("L8 boarding", () => {
  test("ships must touch", () => {
    expect(boarding({}, { bear: south(2) }).hawk.grappled).toBeNull();
  });

  test("a grapple needs 4", () => {
    expect(boarding({ grappleRoll: [3] }).hawk.grappled).toBeNull();
  });

  test.each([
    [[4, 3], 8, 8, "fighting"],
    [[5, 3], 8, 7, "fighting"],
    [[5, 1], 8, 6, "fighting"],
    [[6, 1], 8, 6, "captured"],
    [[1, 6], 6, 8, "fighting"],
  ])("rolls of %o leave crews of %i and %i, and the defender %s", (boardRoll, attackers, defenders, fate) => {
    const { hawk, bear } = boarding({ grappleRoll: [4], boardRoll });
    expect([hawk.crew, bear.crew, hawk.fate, bear.fate]).toEqual([attackers, defenders, Fate.fighting, Fate[fate]]);
  });

  test("boarders who lose their last crew lose their ship, and the grapples go", () => {
    const { hawk, bear } = boarding({ grappleRoll: [4], boardRoll: [1, 1] }, { hawk: { crew: 1 } });
    expect([hawk.fate, bear.grappled]).toEqual([Fate.captured, null]);
  });

  test("a grappled ship can't move until it has cut free", () => {
    const dice = { grappleRoll: [4], boardRoll: [4, 3], cutRoll: [4] };
    const setup = { does: { board: "turn == 1" }, bearDoes: { helm: "hold" } };
    expect(inches(boarding(dice, setup).bear)).toEqual([20, 21]);
    expect(inches(boarding(dice, setup, 2).bear)).toEqual([24, 21]);
  });

  test("the fight goes on in the next action phase, with no new grapple", () => {
    expect(boarding({ grappleRoll: [4], boardRoll: [5, 3, 5, 3] }, {}, 2).bear.crew).toBe(6);
  });
});
