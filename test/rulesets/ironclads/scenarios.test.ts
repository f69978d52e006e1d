import { expect, test } from "vitest";
import { rolls } from "../../../src/rulesets/ironclads/vocabulary/rolls.ts";
import { odds } from "../../support/odds.ts";

test.each([
  ["monitor-and-virginia", "draw", 0.7],
  ["virginia-and-the-blockade", "win.Confederacy", 0.95],
  ["kearsarge-and-alabama", "win.Union", 0.55],
])("in %s, %s is over %f", async (scenario, metric, least) => {
  const { mean, error } = (await odds(scenario, { battles: 600 }))[metric];
  expect(mean - 4.5 * error).toBeGreaterThan(least);
});

test("every roll of a battle is really made in some bundled scenario", async () => {
  const names = Object.keys(rolls).filter((roll) => !roll.endsWith("RiseRoll"));
  const houseRules = Object.fromEntries(names.map((roll) => [`count-${roll}`, { modify: roll, add: 1 }]));
  const made = new Set();
  for (const scenario of ["river-squadrons", "launch-and-albemarle"]) {
    const metrics = await odds(scenario, { battles: 50, set: { houseRules } });
    for (const roll of names) if (metrics[`fired.count-${roll}`].mean > 0) made.add(roll);
  }
  expect(names.filter((roll) => !made.has(roll))).toEqual([]);
});

test.each([-50, 0, 50])("a battle ends even if every die shows %i and every order is forced", async (face) => {
  const set = {
    "rules.dice": Object.fromEntries(Object.keys(rolls).map((roll) => [roll, face])),
    houseRules: Object.fromEntries(["ram", "torpedo"].map((order) => [order, { modify: `legal.${order}`, set: true }])),
    "Union.policy": "random",
    series: 2,
  };
  expect((await odds("river-squadrons", { battles: 20, set })).turns.n).toBe(20);
});
