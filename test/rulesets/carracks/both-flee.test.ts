import { describe, expect, test } from "vitest";
import { fateOf } from "./place.ts";
import { rout, winnerOf } from "./rout.ts";

describe("when a side's last ship escapes", () => {
  test.each([
    ["stands", {}, "Blue"],
    ["is in flight", { bear: { crew: 1 } }, "nobody"],
    ["is in flight, with no CP to move", { bear: { crew: 1 }, blue: { extraCommand: -1 } }, "nobody"],
    ["is in flight, but has a friend that stands", { bear: { crew: 1 }, foes: { Cub: { at: [8, 3] } } }, "Blue"],
    ["is in flight, and wins by escaping", { bear: { crew: 1 }, blue: { onEscape: "win" } }, "Blue"],
    ["is in flight, but the first to leave wins by it", { bear: { crew: 1 }, red: { onEscape: "win" } }, "Red"],
    ["is withdrawing", { bearDoes: { move: "withdraw" }, dice: { initiativeRoll: [1, 2] } }, "nobody"],
  ])("and the enemy %s", (_, setup, winner) => {
    const staged = rout(setup).play();
    expect([fateOf(staged.hawk), fateOf(staged.bear), winnerOf(staged)]).toEqual(["escaped", "fighting", winner]);
  });

  test("an enemy in flight that is aground neither escapes nor wins", () => {
    const houseRules = { aground: { on: "turnStart", if: "self == Bear", do: "self.stuck = true" } };
    const staged = rout({ bear: { at: [10, 3], crew: 1 }, houseRules }).play();
    expect([fateOf(staged.bear), winnerOf(staged)]).toEqual(["fighting", "nobody"]);
  });

  test("it is a draw too if the only enemy that stood sinks in the same step", () => {
    const houseRules = { wreck: { on: "moved", if: "self == Bear", do: "Cub.fate = sunk" } };
    expect(winnerOf(rout({ bear: { crew: 1 }, foes: { Cub: { at: [8, 3] } }, houseRules }).play())).toBe("nobody");
  });

  test("two sides that both withdraw draw, though one is slower", () => {
    const staged = rout({ hawk: { crew: 5 }, does: { move: "withdraw" }, bearDoes: { move: "withdraw" } }).play();
    expect([staged.bear.moved, fateOf(staged.bear), winnerOf(staged)]).toEqual([true, "fighting", "nobody"]);
  });

  test("an enemy that withdrew, and has thought better of it, wins", () => {
    const bearDoes = { move: [{ if: "turn == 1", do: "withdraw" }, { do: "hold" }] };
    expect(winnerOf(rout({ hawk: { at: [4, 3] }, bearDoes }).play(2))).toBe("Blue");
  });
});

test("a ship in flight wins if it makes the last enemy strike", () => {
  const staged = rout({
    hawk: { at: [5, 3] },
    bear: { crew: 1, archers: 1 },
    rules: { moveCost: 2 },
    dice: { archeryRoll: [6] },
  });
  expect(winnerOf(staged.play())).toBe("Blue");
});
