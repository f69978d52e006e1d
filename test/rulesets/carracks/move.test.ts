import { describe, expect, test } from "vitest";
import { fateOf, placeOf, squareOf } from "./place.ts";
import { table } from "./table.ts";

/** Hawk closes from [2, 3] on a far enemy due east. */
const closing = ({ hawk, wind, ...rest }) =>
  table({
    hawk: { at: [2, 3], ...hawk },
    bear: { at: [10, 3] },
    does: { move: "close" },
    rules: { wind },
    ...rest,
  }).play();

describe("C6 movement", () => {
  test.each([
    ["sweeps", "W", 2],
    ["sweeps", "SW", 2],
    ["sweeps", "N", 2],
    ["sweeps", "E", 1],
    ["none", "N", 2],
    ["none", "E", 0],
    ["galley", "W", 2],
    ["galley", "NW", 2],
    ["galley", "E", 1],
  ])("oars of %s with a %s wind gain %i squares eastward", (oars, wind, squares) => {
    const { hawk } = closing({ hawk: { oars }, wind, dice: { courseRoll: { always: 1 } } });
    expect(squareOf(hawk)[0] - 2).toBe(squares);
  });

  test("sail can't point diagonally into the wind, and gains by the next heading off it", () => {
    expect(placeOf(closing({ hawk: { oars: "none" }, wind: "NE" }).hawk)).toEqual([4, 5, "SE"]);
  });

  test("with the wind abeam, a galley has its second square only by bearing away", () => {
    expect(placeOf(closing({ hawk: { oars: "galley", at: [2, 1] }, wind: "N" }).hawk)).toEqual([4, 3, "SE"]);
  });

  test("a move costs 1 CP and sets the heading, and holding is free", () => {
    const { hawk, bear } = closing({ hawk: { heading: "S" }, wind: "N" });
    expect([placeOf(hawk), hawk.side.command, bear.side.command]).toEqual([[4, 3, "E"], 0, 1]);
  });

  test("leaving the grid is an escape, which loses by default", () => {
    const staged = table({ hawk: { at: [2, 3] }, does: { move: "withdraw" }, dice: { courseRoll: { always: 1 } } });
    expect(staged.finish()).toMatchObject({ "ending.escaped": 1, "win.Blue": 1, turns: 1 });
  });

  test("ships that come to share a square each roll for risk", () => {
    const { hawk, ship } = table({
      hawk: { at: [1, 1] },
      bear: { at: [9, 1] },
      friends: { Wren: { at: [2, 1], policy: { move: "hold" } } },
      does: { move: "close" },
      rules: { grid: [10, 1], collisionHazard: 0 },
      dice: { riskRoll: [3, 6] },
    }).play();
    expect([squareOf(hawk), fateOf(hawk), fateOf(ship("Wren"))]).toEqual([[3, 1], "fighting", "sunk"]);
  });
});

describe("the helmsman", () => {
  test.each([
    [1, 4],
    [2, 2],
  ])("goes round a shoal, and a roll of %i picks row %i", (roll, row) => {
    const { told } = closing({
      rules: { wind: "W", terrain: [{ kind: "shoal", at: [3, 3] }] },
      dice: { courseRoll: [roll] },
    });
    expect(told().join()).toContain(`to [3, ${row}]`);
  });

  describe("in a channel that a shoal blocks", () => {
    const blocked = (shoals, dice = {}) =>
      table({
        hawk: { at: [1, 1] },
        bear: { at: [10, 1] },
        does: { move: "close" },
        rules: { grid: [10, 1], wind: "W", terrain: shoals.map((x) => ({ kind: "shoal", at: [x, 1] })) },
        dice,
      });

    test("waits for three moves, and pays for none", () => {
      const { hawk } = blocked([2]).play(3);
      expect([squareOf(hawk), hawk.side.command]).toEqual([[1, 1], 1]);
    });

    test("risks it on the fourth, and rolls as any ship does", () => {
      const { hawk } = blocked([2], { shoalRoll: [4], riskRoll: [1] }).play(4);
      expect([squareOf(hawk), hawk.stuck]).toEqual([[2, 1], true]);
    });

    test("is wary again once it has gained", () => {
      const { hawk, play } = blocked([2, 4], { shoalRoll: [5, 5, 5, 5] }).play(7);
      expect(squareOf(hawk)).toEqual([3, 1]);
      play();
      expect(squareOf(hawk)).toEqual([5, 1]);
    });
  });

  test("a ship that waits at the range it wants stays wary", () => {
    const { hawk } = table({ bear: { at: [6, 3] }, does: { move: "standOff" } }).play(4);
    expect([squareOf(hawk), hawk.balked]).toEqual([[4, 3], 0]);
  });

  test("flank ends bow on against the target's side", () => {
    const setup = {
      hawk: { at: [3, 2] },
      rules: { wind: "W" },
      does: { move: "flank" },
      dice: { courseRoll: { always: 1 } },
    };
    expect(placeOf(table(setup).play().hawk)).toEqual([5, 2, "SE"]);
  });

  test("standOff backs away to bow range", () => {
    const { hawk } = table({ does: { move: "standOff" }, dice: { courseRoll: { always: 1 } } }).play();
    const [x, y] = squareOf(hawk);
    expect(Math.max(Math.abs(x - 5), Math.abs(y - 3))).toBe(2);
  });

  test("a ship that is already where it wants to be pays nothing", () => {
    const { hawk } = table({ does: { move: "close" } }).play();
    expect([hawk.moved, hawk.side.command]).toEqual([false, 1]);
  });
});
