import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { balance, check, compare, optimize, replay, run, sweep, tournament, weights } from "../../dist/index.js";
import { folderWith } from "../support/files.ts";
import { EXACT, errorsFrom } from "../support/odds.ts";

const [RULES, GUNS] = ["fudge-house-rules.yaml", "fudge-gun-duel.yaml"];
const path = (name) => `test/reference/${name}`;
const exact = (name, variant = null) => EXACT.find((one) => one.scenario === name && one.variant === variant).metrics;
const MIRROR = {
  ruleset: "fudge",
  rules: { startRange: "cannon" },
  sides: { Red: { ships: { Hawk: { hull: 1, guns: 1 } } }, Blue: { ships: { Bear: { hull: 1, guns: 1 } } } },
};

test("compare gives the exact differences, and pairing needs under a third of the battles", async () => {
  const { baseline, variants, counts } = await compare(path(RULES), {
    variants: ["no-first-broadside", "no-fires"],
    battles: 60_000,
  });
  for (const [i, { name, change }] of variants.entries()) {
    for (const metric of ["win.Red", "turns", "damageTaken.Blue"]) {
      const { differences } = counts[0].pairs[i].find((pair) => pair.name === metric);
      const truth = exact(RULES, name)[metric] - exact(RULES)[metric];
      expect(errorsFrom(change[metric].value, truth, differences)).toBeLessThan(4.5);
      expect(errorsFrom(change[metric].high, change[metric].value, differences)).toBeCloseTo(1.96, 1);
    }
  }
  const variance = ({ value, high }) => (high - value) ** 2;
  expect(
    variance(variants[1].change["win.Red"]) /
      (variance(baseline.metrics["win.Red"]) + variance(variants[1].metrics["win.Red"])),
  ).toBeLessThan(1 / 3);
});

test("a rule that only rolls dice of its own moves no others, and one that never fires is named", async () => {
  const houseRules = { idle: { on: "attacked", if: "d6 > 5 + turn", do: "self.hull -= 1" } };
  const { variants, warnings, counts } = await compare({ ...MIRROR, houseRules }, { battles: 500 });
  expect(counts[0].pairs[0].every(({ differences }) => String(differences) === "0,500")).toBe(true);
  expect([variants[0].name, warnings]).toEqual(["without idle", ['Never took effect: the house rule "idle".']]);
});

test("a ban takes an option from one side or both, and a swap changes only the seats", async () => {
  const { variants } = await compare(path(GUNS), {
    ban: ["action.attack", "Red.action.attack"],
    swap: true,
    battles: 500,
  });
  expect(
    variants.map(({ metrics }) => ["Red", "Blue"].map((side) => metrics[`chosen.${side}.action.attack`].max > 0)),
  ).toEqual([
    [false, false],
    [false, true],
    [true, true],
  ]);
  expect(variants[2].change["win.Red"].value).toBe(0);
});

test("weights raises each attribute by one", async () => {
  const { variants } = await weights(path(GUNS), { side: "red", battles: 250 });
  const raised = await run(path(GUNS), { battles: 250, set: { "Hawk.guns": "Great" } });
  expect(variants.find(({ name }) => name === "sides.Red.ships.Hawk.guns").metrics).toEqual(raised.metrics);
});

test("precision stops at the same fixed count on any threads, and battles cap it", async () => {
  const [one, three, capped] = await Promise.all(
    [{ threads: 1 }, { threads: 3 }, { battles: 1100 }].map((more) => run(path(GUNS), { precision: 0.01, ...more })),
  );
  expect(three).toEqual(one);
  expect([one, capped].map(({ battles, stoppedBy }) => [battles, stoppedBy])).toEqual([
    [10_000, "precision"],
    [1100, "battles"],
  ]);
});

test("--by and records account for every battle", async () => {
  const rows = [];
  const { metrics, by } = await run(path(GUNS), {
    battles: 3000,
    by: "winner",
    onRecords: (more) => void rows.push(...more),
  });
  expect(rows.map(([battle]) => battle)).toEqual([...Array(3000).keys()]);
  expect([by.groups[0].battles, rows.filter(([, winner]) => winner === "Red").length]).toEqual([
    metrics["win.Red"].count,
    metrics["win.Red"].count,
  ]);
});

test("a sweep matches the exact values", async () => {
  const { points, counts } = await sweep(path(GUNS), {
    vary: ["rules.baseDamage=0..1", "rules.barrageCounts=all,extra"],
    battles: 60_000,
  });
  for (const [point, variant] of [
    [0, "weak-hits"],
    [2, null],
    [3, "small-barrage"],
  ])
    expect(
      errorsFrom(
        points[point].metrics["win.Red"].value,
        exact(GUNS, variant)["win.Red"],
        counts[point].arms[0].histograms["win.Red"],
      ),
    ).toBeLessThan(4.5);
});

test.each([
  ["Hawk.guns=Poor..Legendary", {}, "met", "Good"],
  ["Hawk.guns=Great..Legendary", {}, "outOfRange", "Great"],
  ["Hawk.guns=-2,3", {}, "bracketed", expect.anything()],
  ["Hawk.guns=-2,3,-3", {}, "nonMonotonic", expect.anything()],
])("balance over %s", async (vary, more, status, best) => {
  expect(await balance(MIRROR, { vary, battles: 8000, tolerance: 0.04, ...more })).toMatchObject({
    status,
    best: { set: { "Hawk.guns": best } },
  });
});

test("balance over 100 steps fights under a fifth of a sweep's battles", async () => {
  const scenario = {
    ...MIRROR,
    params: { odds: 1 },
    houseRules: {
      lot: { on: "roundStart", do: { if: "d100 <= params.odds", do: "winner = Red", else: "winner = Blue" } },
    },
  };
  const { best, battlesFought } = await balance(scenario, { vary: "params.odds=1..100", battles: 40_000 });
  expect([best.set["params.odds"], battlesFought < 800_000]).toEqual([50, true]);
});

test("a mirror tournament is worth 0, and running away is dominated", async () => {
  const { equilibrium, dominant } = await tournament(
    { ...MIRROR, policies: { idle: { action: "wait", flee: false } } },
    { policies: ["gunner", "idle"], battles: 4000 },
  );
  expect([equilibrium.low < 0, equilibrium.high > 0, dominant, equilibrium.mix.Blue]).toEqual([
    true,
    true,
    { Red: "gunner", Blue: "gunner" },
    { gunner: 1, idle: 0 },
  ]);
});

test("a class that is the same ship at half the price has the same fair cost", async () => {
  const classes = { cheap: { class: "brig", cost: 20 }, dear: { class: "brig", cost: 40 } };
  const result = await tournament({ ...MIRROR, classes }, { classes: ["cheap", "dear"], budget: 90, battles: 300 });
  expect(result.classes).toMatchObject([
    { ships: 4, unspent: 10, fairCost: { value: expect.closeTo(40, -0.6) } },
    { ships: 2, fairCost: { value: 40 } },
  ]);
});

test("optimize gains Red five points, with a policy that gives just that when pasted in", async () => {
  const { policy, before, after } = await optimize(path(GUNS), { side: "Red", battles: 20_000, budget: 400_000 });
  expect(after.metrics["win.Red"].value - before.metrics["win.Red"].value).toBeGreaterThan(0.05);
  expect((await run(path(GUNS), { battles: 20_000, set: { "sides.Red.policy": policy } })).metrics["win.Red"]).toEqual(
    after.metrics["win.Red"],
  );
});

test("check passes, fails, doubles its battles, and owns up when it can't decide", async () => {
  const checks = [
    { metric: "turns", atMost: 3 },
    { metric: "win.Red", atLeast: "50%" },
    { metric: "win.Red", between: ["29%", "36%"] },
    { metric: "win.Red", atMost: exact(GUNS)["win.Red"] },
    { metric: "win.Red", variant: "small-barrage", changeBetween: ["2%", "15%"] },
  ];
  const result = await check({ include: path(GUNS), checks }, { battles: 500, maxBattles: 16_000 });
  expect(result.checks.map(({ verdict }) => verdict)).toEqual(["pass", "fail", "pass", "inconclusive", "pass"]);
  expect([result.checks[0].n, result.checks[2].n > 500, result.checks[3].n]).toEqual([500, true, 16_000]);
});

test("drift is measured against the stored baseline of the same name", async () => {
  const options = { baseline: folderWith()("b.json"), battles: 8000, drift: 0.05 };
  await check(path(GUNS), { ...options, update: true });
  const stored = readFileSync(options.baseline, "utf8");
  const verdicts = async (set) =>
    (await check(path(GUNS), { ...options, seed: 2, set })).checks.map(({ verdict }) => verdict);
  expect([await verdicts({}), await verdicts({ "Hawk.guns": 3 }), await verdicts({ name: "Other" })]).toEqual([
    ["pass", "pass", "pass"],
    ["fail", "fail", "pass"],
    ["fail", "fail", "fail"],
  ]);
  expect(readFileSync(options.baseline, "utf8")).toBe(stored);
});

test("replay finds a battle, or says that there is none", async () => {
  expect(await replay(path(GUNS), { where: "winner == Red and turns == 4" })).toMatchObject({
    winner: "Red",
    turns: 4,
    ending: "sunk",
  });
  await expect(replay(path(GUNS), { where: "turns > 99", battles: 300 })).rejects.toThrow(
    /No battle among the first 300/,
  );
});

test.each([
  [
    "  boom:\n    on: hit\n    do: self.hull -= 1 / (turn - 1)",
    /s.yaml:5:24: In battle \d+, house rule "boom" stopped: division by zero.*--battle \d+/,
  ],
  [
    "  boom:\n    on: hit\n    do: self.hull -= t[d6]\n    tables: { t: { 1..5: 0 } }",
    /s.yaml:5:22: .*"boom".*look-up of 6 is outside the table/,
  ],
  [
    "  boom:\n    parts:\n      - { on: damaged, do: [self.guns += 1, self.guns -= 1] }\n      - { on: damaged, do: [self.guns += 1, self.guns -= 1] }",
    /s.yaml:\d.*"boom".*endless chain/,
  ],
  ["  boom:\n    sets: { rules.dice.default: 0, Hawk.tactics: 0 }", /did not end in 100,000 tries/],
])("fault %# in a battle names its place", async (rule, message) => {
  await expect(
    run(folderWith({ "s.yaml": `include: [frigate-duel]\nhouseRules:\n${rule}\n` })("s.yaml"), { battles: 3000 }),
  ).rejects.toThrow(message);
});

test("balance finds a peak that crosses the target between the steps that it scans", async () => {
  const houseRules = {
    lot: {
      on: "roundStart",
      do: { if: "d100 <= 90 - 45 * abs(params.x - 6)", do: "winner = Red", else: "winner = Blue" },
    },
  };
  const { status } = await balance(
    { ...MIRROR, params: { x: 0 }, houseRules },
    { vary: "params.x=0..20", battles: 2000 },
  );
  expect(status).toBe("nonMonotonic");
});

test("a sweep refuses two spellings of one path", async () => {
  await expect(sweep(MIRROR, { vary: ["Hawk.guns=0,1", "sides.Red.ships.Hawk.guns=2"] })).rejects.toThrow(/twice/);
});

test("carracks: when both sides sail off in one step, both escape", async () => {
  const side = (name) => ({ policy: { move: "withdraw" }, ships: { [name]: { class: "cog" } } });
  const scenario = { ruleset: "carracks", rules: { terrain: 0 }, sides: { Red: side("Hawk"), Blue: side("Bear") } };
  expect((await run(scenario, { battles: 100 })).metrics.draw.value).toBe(1);
});
