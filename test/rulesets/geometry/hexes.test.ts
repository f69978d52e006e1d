import fc from "fast-check";
import { expect, test } from "vitest";
import { arcOn, keelLimit } from "../../../src/rulesets/geometry/arcs.ts";
import { columnAt, HEXES, HexHeading, hexX, hexY, rowAt } from "../../../src/rulesets/geometry/hexes.ts";
import { OPEN_TABLE } from "../../../src/rulesets/geometry/lattice.ts";
import { Arc, arcOf } from "../../../src/rulesets/geometry/plane.ts";

const between = (min, max) => fc.integer({ min, max });
const always = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });
const sixty = { bow: keelLimit(30), stern: keelLimit(30) };
/** The offset of some hexes on a heading, and then some on the next to starboard. */
const dogLeg = (heading, first, second) =>
  [HEXES.runX, HEXES.runY].map((run) => run(heading, 100 * first) + run((heading + 1) % 6, 100 * second));

test("each heading leads to the neighbouring hex, from an even column and from an odd one", () => {
  const neighbours = (column, row) =>
    [0, 1, 2, 3, 4, 5].map((heading) => {
      const [x, y] = [hexX(column) + HEXES.runX(heading, 100), hexY(column, row) + HEXES.runY(heading, 100)];
      return `${columnAt(x)},${rowAt(y)}`;
    });
  expect(neighbours(4, 4)).toEqual(["4,3", "5,3", "5,4", "4,5", "3,4", "3,3"]);
  expect(neighbours(5, 4)).toEqual(["5,3", "6,4", "6,5", "5,5", "4,5", "4,4"]);
});

test("range counts hexes, and an arc is the same however the map is turned", () => {
  always(between(0, 5), between(0, 5), between(1, 40), between(0, 40), (turn, heading, first, second) => {
    expect(HEXES.range(...dogLeg(heading, first, second))).toBe(100 * (first + second));
    expect(arcOn(HEXES, sixty, turn, ...dogLeg((heading + turn) % 6, first, second))).toBe(
      arcOn(HEXES, sixty, 0, ...dogLeg(heading, first, second)),
    );
  });
});

test("a hex on the boundary of the bow arc belongs to the broadside", () => {
  const arcs = [dogLeg(0, 3, 2), dogLeg(0, 2, 2), dogLeg(3, 3, 2), dogLeg(3, 2, 2)];
  expect(arcs.map((offset) => arcOn(HEXES, sixty, 0, ...offset))).toEqual([
    Arc.bow,
    Arc.starboard,
    Arc.stern,
    Arc.port,
  ]);
});

test("only a ship in the same file of hexes stops a run", () => {
  const past = (...offset) => HEXES.clearRun(HexHeading.NE, 500, ...offset, 100);
  expect([past(...dogLeg(1, 3, 0)), past(...dogLeg(1, 2, 1)), past(...dogLeg(4, 1, 0))]).toEqual([200, 500, 500]);
});

test("arcs of 90° on the open table are its usual quarters", () => {
  const ninety = { bow: keelLimit(45), stern: keelLimit(45) };
  always(between(0, 7), between(-9, 9), between(-9, 9), (heading, dx, dy) => {
    expect(arcOn(OPEN_TABLE, ninety, heading, 100 * dx, 100 * dy)).toBe(arcOf(heading, 100 * dx, 100 * dy));
  });
});
