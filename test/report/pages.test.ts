import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { report, sweep } from "../../dist/index.js";

const FOLDER = "test/formats/samples";
const samples = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".json") && !/baseline|checkpoint|shard/.test(file))
  .map((file) => JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8")));
const sampleOf = (kind: string) => structuredClone(samples.find((sample) => sample.kind === kind));
const flowed = async (result) => (await report(result)).replace(/\s+/g, " ");
const figuresIn = (text: string) => new Set(text.match(/\S+ ±\S+/g));

test.each([60, 80])("every result fits %i columns, with every figure whole", async (width) => {
  for (const sample of samples) {
    const text = await report(sample, { width });
    // A policy is printed to be pasted, and can't be wrapped.
    const lines = sample.kind === "optimize" ? [] : text.split("\n");
    expect(lines.filter(({ length }) => length > width)).toEqual([]);
    expect(figuresIn(text)).toEqual(figuresIn(await report(sample)));
  }
});

test("a sweep shows the scenario's own metrics, or those asked for", async () => {
  const options = { vary: "Hawk.guns=1..2", battles: 50, threads: 1, set: { "metrics.seven": "7" } };
  expect(await flowed(await sweep("frigate-duel", options))).toMatch(/Hawk.guns Seven 1 7\b/);
  const asked = await sweep("frigate-duel", { ...options, metric: "shipslost.red" });
  expect(await flowed(asked)).toMatch(/Hawk.guns Ships lost by Red 1 0\..*"Ships lost by Red" is shipsLost.Red/);
  await expect(sweep("frigate-duel", { ...options, metric: "turn" })).rejects.toThrow('Did you mean "turns"');
});

test("an interrupted sweep does not call its only point the fairest", async () => {
  const result = sampleOf("sweep");
  for (const point of result.points.slice(1)) point.metrics = {};
  const text = await flowed(result);
  expect(text).toContain(`Only 1 of ${result.points.length} points had any battles.`);
  expect(text).not.toContain("fairest");
});

test.each([
  [0.005, "Steps that may be fair"],
  [0.025, "No step of Hawk.guns is fair"],
])("a stored best step whose edge may be as low as %f: %s", async (low, verdict) => {
  const result = { ...sampleOf("balance"), status: "bracketed" };
  Object.assign(result.best.metrics[result.metric], { value: 0.03, low, high: 0.06 - low });
  expect(await flowed(result)).toContain(verdict);
});

test("a class is cheap or dear only outside its fair cost's interval", async () => {
  const priced = (name: string, low: number, high: number) => ({
    name,
    cost: 40,
    ships: 1,
    unspent: 0,
    fairCost: { value: (low + high) / 2, low, high },
  });
  const classes = [priced("a", 40, 40), priced("b", 42, 46), priced("c", 39, 45), priced("d", 30, 34)];
  expect(await flowed({ ...sampleOf("tournament"), classes })).toContain(
    "Measured against a, b is cheap at 40 (fair is 44 ±2) and d is dear at 40 (fair is 32 ±2).",
  );
});

test("a check's rare rate has no ± that reaches below zero", async () => {
  const result = sampleOf("check");
  const rare = { metric: "draw", test: "bounds", isRate: true, value: 0.003, low: 0.001, high: 0.01, n: 2000 };
  Object.assign(result.checks[0], rare);
  expect(await flowed(result)).toContain("0.3% (0.1 to 1.0)");
});

test.each([
  [0.19, true],
  [0.1, false],
])("a change of %f is too near one of 0.2 to rank: %s", async (second, isNear) => {
  const variant = (name: string, value: number) => {
    const change = { value, low: value - 0.02, high: value + 0.02, n: 1000, significant: true };
    return { name, metrics: {}, change: { draw: change, [`edge.${result.scenario.sides[0].name}`]: change } };
  };
  const result = sampleOf("compare");
  const text = await flowed({ ...result, variants: [variant("b", -second), variant("a", 0.2)] });
  expect([text.includes("a matters most"), text.includes("b comes too near")]).toEqual([true, isNear]);
});

test("a series' report doesn't call a won last battle a typical win", async () => {
  const result = sampleOf("run");
  expect(await flowed(result)).toContain("Typical wins");
  result.scenario.series = 2;
  expect(await flowed(result)).not.toContain("Typical wins");
});

test("a fleet's classes are counted without a plural", async () => {
  expect(await flowed(sampleOf("fleets"))).toMatch(/best fleet found .*? is \d+ × \w/);
});
