import { beforeAll, expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { distribution, misfit, sum } from "./exact.ts";
import { BOUND_FORMS, DECLARED, FORMS } from "./forms.ts";

const CASES = [...Object.entries(FORMS).map(([value, byHand]) => ({ value, byHand, lets: {} })), ...BOUND_FORMS].map(
  (form, i) => ({ ...form, name: `form${i}` }),
);
const byName = (make) => Object.fromEntries(CASES.map((form) => [form.name, make(form)]));

const scenario = {
  ruleset: "fudge",
  maxTurns: 1,
  sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } },
  ...DECLARED,
  counters: { ...DECLARED.counters, ...byName(() => ({ per: "battle", min: -1000 })) },
  houseRules: byName(({ name, value, lets }) => ({ on: "battleStart", let: lets, do: `${name} = ${value}` })),
  metrics: Object.fromEntries(CASES.map(({ name }) => [`${name}Rolled`, name])),
};

/** One test for each form, all fought in one scenario. */
export function testDistributions(wasm, battles) {
  let histograms = {};
  beforeAll(async () => {
    ({ histograms } = (await run(scenario, { battles, seed: 1, threads: 1, wasm })).counts[0].arms[0]);
  }, 120_000);

  test.each(CASES)("$value has its exact distribution", ({ name, byHand }) => {
    const chances = distribution(byHand);
    const histogram = histograms[`${name}Rolled`];
    // Long explosions are left out of the chances, so only the lower results are known to be complete.
    const leftOut = 1 - sum([...chances.values()]);
    expect(leftOut * battles).toBeLessThan(1);
    const knownUpTo = leftOut < 1e-11 ? Infinity : Math.max(...chances.keys()) / 2;
    expect(histogram.filter(([value]) => value < knownUpTo && !chances.has(value))).toEqual([]);
    expect(misfit(histogram, chances)).toBeLessThan(4);
  });

  test("a die that is a little off would be noticed", () => {
    const loaded = (d) => d(6) + (d(10) === 1 ? 6 : d(6));
    expect(misfit(histograms.form0Rolled, distribution(loaded))).toBeGreaterThan(4);
  });
}
