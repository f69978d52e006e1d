import { expect, test } from "vitest";
import { odds } from "../support/odds.ts";

// To three places, these are table 3 of Osborne's "Markov Chains for the RISK Board Game Revisited" (2003).
test.each([
  [1, 1, 0.416667],
  [3, 2, 0.655954],
  [5, 5, 0.506203],
  [10, 10, 0.567593],
])("in Risk as a file, %i armies beat %i with a chance of %f", async (attackers, defenders, exact) => {
  const set = { "Alaska.armies": attackers, "Kamchatka.armies": defenders };
  const { mean, error } = (await odds("examples/risk.yaml", { set, battles: 100_000 }))["win.Attack"];
  expect(Math.abs(mean - exact)).toBeLessThan(4.5 * error);
});
