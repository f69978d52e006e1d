import fc from "fast-check";
import { expect, test } from "vitest";
import { tallyOf } from "../../bench/calibration/samples.ts";
import { quantity } from "../../src/report/figures.ts";
import { changesIn } from "../../src/stats/changes.ts";
import { estimateIn } from "../../src/stats/estimates.ts";

const LOOT = { name: "loot", kind: "quantity", source: "ruleset" };
const sample = (events, size, n = 1000) => Array.from({ length: n }, (_, i) => (i < events ? size : 0));
const estimateOf = (info, arm) => estimateIn(tallyOf(arm), 0, info, 0.95);

// The exact Poisson bounds on the number of events.
test.each([
  [1, 5.57, 4],
  [3, 8.77, 2],
  [8, 15.76, 1.3],
  [25, 36.9, 1.1],
])("%i events of 40 reach past %f events, but not %f times as far", (events, exact, most) => {
  const ratio = estimateOf(LOOT, { loot: sample(events, 40) }).high / ((40 * exact) / 1000);
  expect([ratio >= 1, ratio < most]).toEqual([true, true]);
});

test("an own quantity that never varied has an open interval, and reads as what was seen", () => {
  const never = estimateOf(LOOT, { loot: sample(0, 0) });
  expect([never.value, never.low, never.high, quantity(never).text]).toEqual([0, null, null, "0 each time"]);
});

test("damage that was never taken is bounded by the most that any ship took", () => {
  const info = { name: "damageTaken.Hawk", kind: "quantity" };
  const highIf = (other) => estimateOf(info, { [info.name]: sample(0, 0), "damageTaken.Bear": sample(1, other) }).high;
  expect([highIf(9), highIf(0)]).toEqual([expect.closeTo((9 * 3.84) / 1003.84, 4), null]);
});

test("a change that was never seen takes its scale from the arms, or else is open", () => {
  const change = (loot) => changesIn(tallyOf({ loot }, { loot }), 0.95, [LOOT])[0].loot;
  expect(change(sample(500, 40)).high).toBeCloseTo((40 * 3.84) / 1003.84, 3);
  expect(change(sample(0, 0))).toMatchObject({ value: 0, low: null, high: null, significant: false });
});

test("a real change gets its star, even between two constants", () => {
  const isStarred = (before, after) =>
    changesIn(tallyOf({ loot: before }, { loot: after }), 0.95, [LOOT])[0].loot.significant;
  expect([isStarred(sample(0, 0), sample(20, 40)), isStarred(sample(1000, 5), sample(1000, 7))]).toEqual([true, true]);
});

test("an interval holds its value, and grows in step with the size of the events", () => {
  const property = fc.property(fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 1 }), (events) => {
    fc.pre(events.some((event) => event !== 0));
    const [small, large] = [1000, 1_000_000].map((size) =>
      estimateOf(LOOT, { loot: [...events.map((event) => event * size), ...sample(0, 0, 100)] }),
    );
    expect([small.low <= small.value, small.value <= small.high]).toEqual([true, true]);
    expect(large.high / 1000).toBeCloseTo(small.high, 6);
  });
  fc.assert(property, { seed: 1 });
});
