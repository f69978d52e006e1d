import { expect, test } from "vitest";
import { odds } from "../../support/odds.ts";

const battles = 1000;

test("frigates under the default policy tack, rake and come to a result", async () => {
  const measured = await odds("sister-frigates", { battles });
  expect(measured["ending.turnLimit"].mean).toBeLessThan(0.02);
  expect(measured["tacks.British"].mean).toBeGreaterThan(0.2);
  expect(measured["rakes.British"].mean).toBeGreaterThan(1);
});

test.each([
  ["constitution-and-guerriere", "American"],
  ["shannon-and-chesapeake", "British"],
  ["phoebe-and-essex", "British"],
])("in %s, the %s ship is the favourite", async (scenario, side) => {
  const { mean, error } = (await odds(scenario, { battles }))[`edge.${side}`];
  expect(mean).toBeGreaterThan(4.5 * error);
});

test("all five house rules change the showcase's battles", async () => {
  const damage = async (set) => (await odds("inshore-squadrons", { battles: 50, set }))["damageTaken.French"].mean;
  const withAll = await damage({});
  for (const rule of ["tack-penalty", "rate-table", "last-guns", "range-criticals", "unrated-guns"]) {
    expect(await damage({ [`houseRules.${rule}.enabled`]: false }), rule).not.toBe(withAll);
  }
});
