import fc from "fast-check";
import { expect, test } from "vitest";
import { liesAcross } from "../../../src/rulesets/geometry/masking.ts";

const at = (x, y) => ({ x, y });

test.each([
  ["on the line", at(500, 0), true],
  ["just inside the clearance", at(500, -49), true],
  ["at the clearance", at(500, 50), false],
  ["behind the gun", at(-10, 0), false],
  ["level with the gun", at(0, 10), false],
  ["level with the target", at(1000, 10), false],
  ["beyond the target", at(1010, 0), false],
])("whether a ship %s masks a shot", (_, other, masks) => {
  expect(liesAcross(at(0, 0), at(1000, 0), other, 50)).toBe(masks);
});

test("the clearance is measured square to a slanting line", () => {
  expect(liesAcross(at(0, 0), at(600, 800), at(340, 370), 50)).toBe(false);
  expect(liesAcross(at(0, 0), at(600, 800), at(340, 370), 51)).toBe(true);
});

test("what masks a shot masks the reply, and does so on a mirrored table", () => {
  const point = fc.record({ x: fc.integer({ min: 0, max: 6000 }), y: fc.integer({ min: 0, max: 6000 }) });
  const mirrored = ({ x, y }) => at(y, x);
  const symmetric = fc.property(point, point, point, (from, to, other) => {
    const masks = liesAcross(from, to, other, 1500);
    expect(liesAcross(to, from, other, 1500)).toBe(masks);
    expect(liesAcross(mirrored(from), mirrored(to), mirrored(other), 1500)).toBe(masks);
  });
  fc.assert(symmetric, { seed: 1 });
});
