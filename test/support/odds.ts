import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../../dist/index.js";

/** Fights a scenario with the built library, which is several times as fast, and gives each metric's mean and standard error. */
export async function odds(scenario, { battles = 20_000, variant = null, set = {}, seed = 1 } = {}) {
  const { metrics } = await run(scenario, { battles, variant: variant ?? undefined, set, seed, threads: 1 });
  const entries = Object.entries(metrics).map(([name, { value, n, count, sd }]) => {
    const spread = count === undefined ? sd : Math.sqrt(value * (1 - value));
    return [
      name,
      { kind: count === undefined ? "quantity" : "rate", n, mean: value ?? Number.NaN, error: spread / Math.sqrt(n) },
    ];
  });
  return Object.fromEntries(entries);
}

/** How many standard errors lie between two numbers. The error comes from the counts, and not from the interval under test. */
export function errorsFrom(value, truth, histogram) {
  const total = (term) => histogram.reduce((sum, [x, times]) => sum + term(x) * times, 0);
  const n = total(() => 1);
  const mean = total((x) => x) / n;
  return Math.abs(value - truth) / (Math.sqrt(total((x) => (x - mean) ** 2)) / n);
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
