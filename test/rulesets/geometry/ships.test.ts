import fc from "fast-check";
import { expect, test } from "vitest";
import { Arc } from "../../../src/rulesets/geometry/plane.ts";
import { arcTo, inchesBetween, mayAnyLieIn } from "../../../src/rulesets/geometry/ships.ts";

const ORIGIN = { x: 0, y: 0 };

test("inches are rounded up, on both sides of each whole number", () => {
  for (let inches = 1; inches < 100; inches++) {
    const exactly = { x: 60 * inches, y: -80 * inches };
    const near = [-1, 0, 1].map((more) => inchesBetween(ORIGIN, { ...exactly, x: exactly.x + more }));
    expect(near).toEqual([inches, inches, inches + 1]);
  }
  expect(inchesBetween(ORIGIN, ORIGIN)).toBe(0);
});

test("the quick look to one side finds just the fighting ships that lie in that arc", () => {
  const part = fc.integer({ min: -3, max: 3 });
  const agrees = (side, course, x, y, fighting) => {
    const [ship, other] = [
      { ...ORIGIN, course },
      { x, y, fighting },
    ];
    fc.pre(x !== 0 || y !== 0);
    expect(mayAnyLieIn(side, ship, [other])).toBe(fighting && arcTo(ship, other) === side);
  };
  const sides = fc.constantFrom(Arc.port, Arc.starboard);
  fc.assert(fc.property(sides, fc.nat(7), part, part, fc.boolean(), agrees), { seed: 1, numRuns: 500 });
});
