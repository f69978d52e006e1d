import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Fight } from "../../src/engine/fight.ts";
import { openScenario, readOverrides } from "../../src/scenario/open.ts";

/** Fights a scenario on this thread, and gives each metric's mean and standard error. */
export async function odds(scenario, { battles = 20_000, variant = null, set = {}, seed = 1 } = {}) {
  const source = await openScenario(scenario);
  const arm = source.resolve([...(variant ? source.variant(variant).overrides : []), ...readOverrides(set)]);
  const result = new Fight(source.game, { arms: [arm.scenario], seed }).run(0, battles);
  if ("fault" in result) throw arm.explain(result.fault, "");
  const entries = arm.catalogue.map(({ name, kind }, i) => {
    const histogram = result.tally.arms[0].histograms[i];
    const moment = (power) => histogram.reduce((sum, [value, times]) => sum + value ** power * times, 0);
    const n = moment(0);
    const mean = moment(1) / n;
    return [name, { kind, n, mean, error: Math.sqrt((moment(2) / n - mean ** 2) / n) }];
  });
  return Object.fromEntries(entries);
}

export const EXACT = JSON.parse(readFileSync("test/reference/expected.json", "utf8"));

/** One test for each reference scenario and variant whose file name starts this way. */
export function testExactOdds(prefix, battles = 200_000) {
  const cases = EXACT.filter(({ scenario }) => scenario.startsWith(prefix));
  test.each(cases)(
    "$scenario, variant $variant, is within 4.5 standard errors",
    async ({ scenario, variant, metrics }) => {
      const measured = await odds(`test/reference/${scenario}`, { variant, battles });
      for (const [name, exact] of Object.entries(metrics)) {
        const { kind, mean, error } = measured[name];
        const standardError = kind === "rate" ? Math.sqrt((exact * (1 - exact)) / battles) : error;
        expect(Math.abs(mean - exact), `${name} is ${mean}, not ${exact}`).toBeLessThanOrEqual(
          4.5 * standardError + 5e-7,
        );
      }
    },
  );
}
