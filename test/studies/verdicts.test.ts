// What `check`, `balance` and `compare` may claim.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { balance, check, compare, report } from "../../dist/index.js";
import { possibleRuns, statusOf } from "../../src/studies/balance-status.ts";
import { folderWith } from "../support/files.ts";

const ONE = { threads: 1 };
const flowed = async (result, format = "table") => (await report(result, { format })).replace(/\s+/g, " ");
/** A game decided at once by lot, which is quick to fight. */
const lottery = (redWins, more = {}) => ({
  ruleset: "fudge",
  sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } },
  houseRules: { lot: { on: "roundStart", do: { if: redWins, do: "winner = Red", else: "winner = Blue" } } },
  ...more,
});

test("rare plunder fails a claim of half its mean, though the first battles show none", async () => {
  const scenario = { include: ["sloop-and-galleon"], checks: [{ metric: "plunder.Crown", atMost: 0.16 }] };
  const outcome = async (maxBattles) =>
    (await check(scenario, { ...ONE, battles: 200, seed: 17, maxBattles })).checks[0];
  expect(await outcome(200)).toMatchObject({
    value: 0,
    verdict: "inconclusive",
    note: expect.stringMatching(/too few/),
  });
  expect((await outcome(undefined)).verdict).toBe("fail");
});

test("a claim that a quantity is always 0, or never changes, passes and says what it assumed", async () => {
  const checks = [
    { metric: "none", between: [0, 0.01] },
    { metric: "none", variant: "same", changeBetween: [-0.01, 0.01] },
  ];
  const scenario = lottery("d2 == 1", { metrics: { none: "0" }, variants: { same: { maxTurns: 9 } }, checks });
  const result = await check(scenario, { ...ONE, battles: 100 });
  const passed = { verdict: "pass", n: 10_000, note: expect.stringMatching(/never varied.*assumes/) };
  expect(result.checks).toMatchObject([passed, passed]);
  expect(await flowed(result, "junit")).toContain("<system-out>none never varied");
});

test.each([[undefined], [["loot"]]])("--update fights enough for the drift of %s", async (metrics) => {
  const scenario = lottery("d2 == 1", { metrics: { loot: "if winner == Red then 40 else 0" } });
  const options = { ...ONE, baseline: folderWith()("b.json"), battles: 200, drift: metrics ? 0.1 : 0.05, metrics };
  const { battles, warnings } = await check(scenario, { ...options, update: true });
  expect([battles > 4000, battles <= 10_000, warnings]).toEqual([true, true, []]);
  for (const seed of [2, 3]) {
    const { checks } = await check(scenario, { ...options, seed });
    expect(new Set(checks.map(({ verdict }) => verdict))).toEqual(new Set(["pass"]));
  }
});

test("a baseline that is too small is named at once, when it is stored and when it is used", async () => {
  const options = { ...ONE, baseline: folderWith()("b.json"), battles: 500 };
  const { warnings } = await check(lottery("d2 == 1"), { ...options, update: true, maxBattles: 5000 });
  expect(warnings[0]).toMatch(/too small for the drift of win.Red, which needs about 3\d,000/);
  expect(JSON.parse(readFileSync(options.baseline, "utf8")).scenarios[0].metrics.draw.n).toBeLessThan(5000);
  expect((await check(lottery("d2 == 1"), options)).checks[0]).toMatchObject({
    verdict: "inconclusive",
    n: 500,
    note: expect.stringMatching(/can't pass.*needs about 3\d,000/),
  });
  expect((await check(lottery("d10 == 1"), options)).checks[0].verdict).toBe("fail");
});

test.each([
  ["0 above, 4 above, 5 below, 9 below", "bracketed", []],
  ["0 above, 9 above", "outOfRange", []],
  ["0 above, 5 open, 9 above", "inconclusive", [[1, 8]]],
  [
    "0 open, 1 above, 4 above, 9 below",
    "inconclusive",
    [
      [0, 0],
      [5, 8],
    ],
  ],
  ["0 above, 1 below, 2 above", "nonMonotonic", []],
])("steps %s are %s", (written, status, possible) => {
  const steps = written.split(", ").map((step) => ({ index: Number.parseInt(step, 10), position: step.slice(2) }));
  expect([statusOf(steps), possibleRuns(steps)]).toEqual([status, possible]);
});

test("balance on a fine dial names the steps that may be fair", async () => {
  const dial = {
    include: ["sloop-and-galleon"],
    params: { luck: 0 },
    houseRules: { luck: { modify: "gunsRoll", if: "self.side == Crown and d100 <= params.luck", add: 1 } },
  };
  const result = await balance(dial, { ...ONE, vary: "params.luck=0..100", battles: 1000, seed: 3 });
  const isPossible = result.possible.some(([first, last]) => first <= 25 && 25 <= last);
  expect([["met", "inconclusive"].includes(result.status), isPossible]).toEqual([true, true]);
  expect(await flowed(result)).toContain("Steps that may be fair");
});

test.each([true, false])("a rule that starts enabled: %s is told off and then on", async (enabled) => {
  const scenario = lottery("d2 == 1", { counters: { hoard: { per: "battle" } }, metrics: { loot: "hoard + 10" } });
  scenario.houseRules = { rich: { enabled, on: "roundStart", do: "hoard += 5" }, ...scenario.houseRules };
  const text = await flowed(await compare(scenario, { ...ONE, variants: ["rich"], battles: 200 }));
  expect(text).toContain('With rich on, "Loot" goes from 10 each time to 15 each time.');
  expect(text).toMatch(/rich off .* rich on .* Off On Change rich loot 10 each time 15 each time \+5/);
});
