import { describe, expect, test } from "vitest";
import { fateOf, squareOf } from "./place.ts";
import { rout, winnerOf } from "./rout.ts";

describe("C6 with no enemy left", () => {
  test("no ship moves against one that has struck or fled", () => {
    const { bear, told } = rout({
      hawk: { at: [4, 5], crew: 5 },
      friends: { Wren: { at: [1, 3], crew: 1 } },
      bearDoes: { move: "close" },
      houseRules: { strike: { on: "battleStart", do: "Hawk.fate = struck" } },
    }).play();
    expect(squareOf(bear)).toEqual([6, 3]);
    expect(told().filter((text) => text.includes("Choice of move"))).toEqual([]);
  });

  test("no ship chases one that has withdrawn", () => {
    const staged = rout({ hawk: { crew: 5 }, does: { move: "withdraw" }, bearDoes: { move: "close" } }).play();
    expect([squareOf(staged.bear), winnerOf(staged)]).toEqual([[6, 3], "Blue"]);
  });
});

test("a ship with no speed never leaves, even from the edge", () => {
  const { hawk } = rout({ rules: { sailSpeed: 0, sweepSpeed: 0 } }).play(3);
  expect([fateOf(hawk), squareOf(hawk)]).toEqual(["fighting", [1, 3]]);
});
