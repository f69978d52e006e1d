import { beforeAll, describe, expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { distribution, misfit } from "./exact.ts";
import { BOUND_FORMS, DECLARED, FORMS } from "./forms.ts";

const BATTLES = 20_000;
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

describe("each form of dice", () => {
  const results = {};
  const histogramOf = (name, wasm) => results[wasm].counts[0].arms[0].histograms[`${name}Rolled`];
  beforeAll(async () => {
    for (const wasm of ["never", "always"])
      results[wasm] = await run(scenario, { battles: BATTLES, seed: 1, threads: 1, wasm });
  }, 120_000);

  test.each(CASES)("$value has its exact distribution", ({ name, byHand }) => {
    const chances = distribution(byHand);
    const histogram = histogramOf(name, "never");
    expect(histogram.filter(([value]) => !chances.has(value) && value < Math.max(...chances.keys()) / 2)).toEqual([]);
    expect(misfit(histogram, chances)).toBeLessThan(4);
    expect(histogramOf(name, "always")).toEqual(histogram);
  });

  test("a die that is a little off would be noticed", () => {
    const histogram = histogramOf("form0", "never");
    const loaded = (d) => d(6) + (d(10) === 1 ? 6 : d(6));
    expect(misfit(histogram, distribution(loaded))).toBeGreaterThan(4);
  });
});
