import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fateOf, squareOf } from "./place.ts";
import { table } from "./table.ts";

const dice = { courseRoll: { always: 1 } };
const wall = (kind, x, ys) => ys.map((y) => ({ kind, at: [x, y] }));

/** Hawk makes for a destination, with Bear out of the way. No die is scripted for terrain, so touching any fails. */
const voyage = (destination, { hawk, ...rest } = {}) =>
  table({
    hawk: { at: [2, 3], destination, ...hawk },
    bear: { at: [10, 6] },
    does: { move: "makeFor" },
    metrics: Object.fromEntries(["N", "E", "S", "W"].map((edge) => [`by${edge}`, `Hawk.exit == ${edge}`])),
    dice,
    ...rest,
  });
const exitsOf = (values) => ["N", "E", "S", "W"].filter((edge) => values[`by${edge}`] === 1);

describe("makeFor", () => {
  test("sails to a point, and stays there for nothing", () => {
    const { hawk, play } = voyage([8, 3]);
    play(3);
    expect(squareOf(hawk)).toEqual([8, 3]);
    play();
    expect([squareOf(hawk), hawk.side.command, hawk.withdrawing]).toEqual([[8, 3], 1, false]);
  });

  test("rows to windward", () => {
    expect(squareOf(voyage([6, 3], { rules: { wind: "E" } }).play(4).hawk)).toEqual([6, 3]);
  });

  test("with no oars, gives up no ground to leeward", () => {
    const { hawk } = voyage([6, 3], { rules: { wind: "E" }, hawk: { oars: "none" } }).play(4);
    expect(squareOf(hawk)).toEqual([2, 3]);
  });

  test("stops at the near side of a zone", () => {
    const { hawk } = voyage("road", { zones: { road: { from: [6, 2], to: [9, 4] } } }).play(5);
    expect(squareOf(hawk)[0]).toBe(6);
  });

  test("backs out of a bay of shoals, and goes round", () => {
    const terrain = [...wall("shoal", 5, [1, 2, 3, 4]), ...wall("shoal", 4, [4]), ...wall("shoal", 3, [4])];
    expect(squareOf(voyage([7, 2], { hawk: { at: [4, 2] }, rules: { terrain } }).play(8).hawk)).toEqual([7, 2]);
  });

  test("goes round friends that don't make way", () => {
    const friends = Object.fromEntries(
      [1, 2, 3, 4, 5].map((y) => [`Wren ${y}`, { at: [3, y], policy: { move: "hold" } }]),
    );
    expect(squareOf(voyage([5, 1], { hawk: { at: [2, 1] }, friends }).play(14).hawk)).toEqual([5, 1]);
  });

  test("lies next to a point that is taken", () => {
    const [x, y] = squareOf(voyage([10, 6]).play(8).hawk);
    expect(Math.max(10 - x, 6 - y)).toBe(1);
  });

  test("crosses a sand bar if there is no other way", () => {
    const rules = { terrain: wall("sandBar", 4, [1, 2, 3, 4, 5, 6]) };
    expect(squareOf(voyage([6, 3], { rules, dice: { ...dice, sandBarRoll: [6] } }).play(3).hawk)).toEqual([6, 3]);
  });

  test("shoots on the way", () => {
    const staged = voyage([9, 4], { hawk: { at: [7, 4], archers: 1 }, dice: { ...dice, archeryRoll: [6] } });
    expect(staged.play().bear.crew).toBe(4);
  });

  test("counts as running only when it makes for an edge", () => {
    expect(voyage("E").play().hawk.withdrawing).toBe(true);
  });

  test("leaves by its own edge, from any square, in any wind, among currents", () => {
    const square = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 6 }));
    const edge = fc.constantFrom("N", "E", "S", "W");
    const wind = fc.constantFrom("N", "NE", "E", "SE", "S", "SW", "W", "NW");
    const currents = fc.uniqueArray(square, { maxLength: 3, selector: String });
    fc.assert(
      fc.property(square, edge, wind, currents, (at, edge, wind, currents) => {
        const rules = { wind, terrain: currents.map((at) => ({ kind: "current", at })) };
        const staged = voyage(edge, { hawk: { at }, rules, dice: { ...dice, driftRoll: { always: 1 } } });
        expect(exitsOf(staged.finish())).toEqual([edge]);
      }),
      { seed: 1, numRuns: 12 },
    );
  });
});

describe("keepStation", () => {
  const escort = (policy, friends = {}) =>
    table({
      hawk: { at: [2, 3], destination: [8, 3], policy: { move: "makeFor" } },
      friends: { Wren: { at: [1, 2] }, ...friends },
      bear: { at: [10, 6] },
      does: { move: "keepStation", ...policy },
      dice,
    });
  const gap = (a, b) => Math.max(...squareOf(a).map((part, i) => Math.abs(part - squareOf(b)[i])));

  test("keeps up with the leader, although it is called first", () => {
    const { hawk, ship, play } = escort();
    const gaps = [1, 2, 3, 4].map(() => play() && gap(hawk, ship("Wren")));
    expect([gaps, squareOf(hawk)[0]]).toEqual([[1, 1, 1, 1], 8]);
  });

  test("follows the friend that station picks", () => {
    const friends = { Lark: { at: [1, 6], policy: { move: "hold" } } };
    const { ship } = escort({ station: { highest: "target.y" } }, friends).play(3);
    expect(gap(ship("Wren"), ship("Lark"))).toBe(1);
  });

  test("two ships may follow each other", () => {
    const { hawk, ship } = table({ friends: { Wren: { at: [1, 6] } }, does: { move: "keepStation" }, dice }).play(3);
    expect(gap(hawk, ship("Wren"))).toBe(1);
  });

  test("with no friend, the next line is taken", () => {
    const move = [{ do: "keepStation" }, { do: "withdraw" }];
    expect(fateOf(table({ does: { move }, dice }).play(2).hawk)).toBe("escaped");
  });
});

test.each([
  ["self.x = 0", "W"],
  ["self.x += 900", "E"],
  ["self.y = -5", "N"],
  ["self.y = 7", "S"],
])("%s takes a ship off by the %s edge", (effect, edge) => {
  const houseRules = { squall: { on: "turnStart", if: "self == Hawk", do: effect } };
  expect(exitsOf(voyage([2, 3], { houseRules }).finish())).toEqual([edge]);
});

test("a wind that is turned is felt in the same turn", () => {
  const houseRules = { veer: { on: "roundStart", if: "turn == 2", do: "wind += 2" } };
  expect(squareOf(voyage([9, 3], { houseRules }).play(2).hawk)[0]).toBe(5);
});

describe("a lookout", () => {
  /** The only square at bow range that Hawk can row to is a current, which sets north on to Wren. */
  const approach = (move, lookout, riskRoll) =>
    table({
      hawk: { at: [4, 3], archers: 1, policy: { move } },
      friends: { Wren: { at: [5, 1] } },
      bear: { at: [7, 2] },
      rules: { wind: "E", lookout, terrain: [{ kind: "current", at: [5, 2] }, ...wall("shoal", 5, [3, 4])] },
      dice: { ...dice, archeryRoll: { always: 1 }, riskRoll },
    }).play();

  test("is not kept by default", () => {
    expect(squareOf(approach("standOff", false, [1, 1]).hawk)).toEqual([5, 1]);
  });

  test.each([
    ["standOff", true],
    ["engage", false],
  ])("keeps %s out of a current that sets on to a friend", (move, lookout) => {
    expect(squareOf(approach(move, lookout, []).hawk)[0]).toBeLessThan(5);
  });
});
