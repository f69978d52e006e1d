import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../../dist/index.js";
import { comparisons, expectSameAsInFull } from "../run/switched-rules.ts";

test.each([
  ["never", 30, 40],
  ["always", 2, 300],
])("arms that skip battles give the counts of arms that are fought in full, with --wasm %s", (wasm, numRuns, battles) =>
  fc.assert(
    fc.asyncProperty(comparisons, (scenario) => expectSameAsInFull(scenario, { battles, wasm, threads: 1 })),
    { seed: 1, numRuns, endOnFailure: true },
  ),
);

test("a fault that only the arm without a rule meets is blamed on that arm, and on the right line", async () => {
  const houseRules = {
    stock: { on: "battleStart", do: "shares = 2" },
    again: { reroll: "gunsRoll", if: "value < 0" },
    divide: { on: "roundEnd", if: "6 / shares > 9", do: "shares += 1" },
  };
  await expect(
    compare({ include: "frigate-duel", counters: { shares: { per: "battle" } }, houseRules }, { battles: 20 }),
  ).rejects.toThrow(/In battle 0, house rule "divide" stopped.*houseRules\.stock\.enabled=false/s);
});
