import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../../dist/index.js";
import { comparisons, expectSameAsInFull, TRAPS } from "../run/switched-rules.ts";

test.each([
  ["never", 25, 40],
  ["always", 2, 300],
])("arms that skip battles give the counts of arms that are fought in full, with --wasm %s", (wasm, numRuns, battles) =>
  fc.assert(
    fc.asyncProperty(comparisons, (scenario) => expectSameAsInFull(scenario, { battles, wasm, threads: 1 })),
    { seed: 1, numRuns, endOnFailure: true },
  ),
);

test.each(Object.entries(TRAPS))("a rule that is off is tried without harm to the baseline, if %s", (_, scenario) => {
  const { r0, ...others } = scenario.houseRules;
  return expectSameAsInFull({ ...scenario, houseRules: { r0: { ...r0, enabled: false }, ...others } }, { battles: 10 });
});

test("a rule that is off may have a test that would fail only after it had fired", () => {
  const guard = { on: "roundStart", if: "6 / (2 - turn) > 0", do: "winner = Red", enabled: false };
  return expectSameAsInFull({ include: "frigate-duel", houseRules: { guard } }, { battles: 20 });
});

test("a fault in the test of a rule that is off is blamed on the arm that has it", async () => {
  const guard = { on: "roundStart", if: "6 / (2 - turn) < 0", do: "winner = Red", enabled: false };
  await expect(compare({ include: "frigate-duel", houseRules: { guard } }, { battles: 20 })).rejects.toThrow(
    /house rule "guard" stopped.*houseRules\.guard\.enabled=true/s,
  );
});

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
