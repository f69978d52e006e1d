import fc from "fast-check";
import { expect, test } from "vitest";
import { momentsSincePassing, NEVER, rewind } from "../../../src/rulesets/geometry/passing.ts";
import { Arc, arcOf } from "../../../src/rulesets/geometry/plane.ts";

const upTo = (most) => fc.integer({ min: -most, max: most });
const mover = fc.record({
  x: upTo(200),
  y: upTo(200),
  course: fc.nat(7),
  stepEast: upTo(100),
  stepSouth: upTo(100),
});

test("a passing is found when trying each moment finds one, and it is the middle of those moments", () => {
  let passings = 0;
  const agrees = fc.property(mover, mover, fc.boolean(), (ship, other, overBow) => {
    const inReach = Array.from({ length: 1001 }, (_, moments) => moments).filter((moments) => {
      const dx = other.x - ship.x + ((ship.stepEast - other.stepEast) * moments) / 1000;
      const dy = other.y - ship.y + ((ship.stepSouth - other.stepSouth) * moments) / 1000;
      return Math.hypot(dx, dy) <= 200 && (!overBow || arcOf(ship.course, dx * 1e4, dy * 1e4) === Arc.bow);
    });
    fc.pre(ship.x !== other.x);
    fc.pre(ship.stepEast !== other.stepEast || ship.stepSouth !== other.stepSouth);
    const found = momentsSincePassing(ship, other, 200, overBow);
    expect(found === NEVER).toBe(inReach.length === 0);
    if (found === NEVER) return;
    passings++;
    expect(Math.abs(found - (inReach[0] + inReach.at(-1)) / 2)).toBeLessThanOrEqual(1.5);
  });
  fc.assert(agrees, { seed: 1, numRuns: 500 });
  expect(passings).toBeGreaterThan(50);
});

test("rewinding can be undone exactly", () => {
  const isUndone = fc.property(mover, fc.nat(1000), (ship, moments) => {
    const moved = { ...ship };
    rewind(moved, moments);
    rewind(moved, -moments);
    expect(moved).toEqual({ ...ship });
  });
  fc.assert(isUndone, { seed: 1 });
});
