import { expect, test } from "vitest";
import { tFor } from "../../src/stats/critical.ts";

test.each([
  [0.95, 1, 12.706],
  [0.95, 3, 3.182],
  [0.999, 3, 12.924],
  [0.999, 29, 3.659],
  [0.999, 30, 3.646],
  [0.95, 1e10, 1.96],
])("Student's t at %f with %i degrees of freedom is %f", (confidence, freedom, t) => {
  expect(tFor(confidence, freedom)).toBeCloseTo(t, 3);
});
