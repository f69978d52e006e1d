import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, merge, report, run, scenarios, sweep } from "../../dist/index.js";
import { addTallies } from "../../src/stats/add.ts";
import { inconsistencyIn } from "../../src/stats/consistency.ts";
import { roundHistogram } from "../../src/stats/rounding.ts";
import { folderWith } from "../support/files.ts";

const json = (result) => report(result, { format: "json" });
const DUEL = { include: "frigate-duel", metrics: { late: { of: "turns", given: "turns > 3" } } };

test("the counts of every bundled scenario are consistent, with its sides swapped too", async () => {
  for (const { name } of scenarios().filter(({ runs }) => runs)) {
    const { counts, catalogue } = await compare(name, { battles: 3, swap: true, threads: 1, set: { maxTurns: 8 } });
    expect(inconsistencyIn(counts, catalogue), name).toBeUndefined();
  }
});

/** Every `[…, times]` row of a tally, with the place of its times. */
const countsIn = ({ arms, pairs, groups }) => [
  ...[...arms, ...groups.map(({ tally }) => tally)].flatMap(({ histograms, kinds }) => [
    ...Object.values(histograms).flatMap((bins) => bins.map((bin) => [bin, 1])),
    ...kinds.map((kind) => [kind, 2]),
  ]),
  ...pairs
    .flat()
    .flatMap((pair) => [pair.differences, pair.onlyBaseline, pair.onlyVariant].flat().map((bin) => [bin, 1])),
];

test.each([
  ["run", (shard) => run(DUEL, { battles: 40, shard })],
  ["run by", (shard) => run(DUEL, { battles: 40, by: "ending", shard })],
  ["compare", (shard) => compare(DUEL, { battles: 40, swap: true, shard })],
])("a shard of %s with any one count changed is refused", async (_, fight) => {
  const shard = JSON.parse(await json(await fight({ index: 1, of: 1 })));
  await merge([shard]);
  const late = shard.counts[0].arms[0].histograms.late[0];
  for (const [row, at] of [
    [late, 1],
    ...fc.sample(fc.constantFrom(...countsIn(shard.counts[0])), { seed: 1, numRuns: 40 }),
  ]) {
    row[at]++;
    await expect(merge([shard])).rejects.toThrow(/don't add up|damaged/);
    row[at]--;
  }
});

test("shards fought under different revisions of a game don't merge", async () => {
  const [first, second] = await Promise.all(
    [1, 2].map((index) => run("chase", { battles: 9, shard: { index, of: 2 } })),
  );
  const older = { ...second, shard: { index: 2, of: 2, total: 9 } };
  await expect(merge([first, older])).rejects.toThrow(/another revision of its game's rules: 1/);
});

test("a merge keeps the scenario's warnings, once", async () => {
  const fight = (shard) => run({ include: "chase", params: { unread: 1 } }, { battles: 9, shard });
  const whole = await fight();
  expect(whole.warnings[0]).toContain("unread");
  expect(await json(await merge([await fight({ index: 1, of: 2 }), await fight({ index: 2, of: 2 })]))).toBe(
    await json(whole),
  );
});

test.each([
  ["run", (options) => run("chase", { by: "ending", ...options })],
  ["sweep", (options) => sweep("chase", { vary: "maxTurns=3,9", ...options })],
])("a checkpoint of %s reports as the result itself", async (_, fight) => {
  const checkpoint = folderWith()("c");
  const result = await fight({ battles: 30, checkpoint });
  expect(await json(checkpoint)).toBe(await json(result));
});

test("a checkpoint says what differs, and refuses a changed count", async () => {
  const checkpoint = folderWith()("c");
  const fight = (options) => run(DUEL, { battles: 30, checkpoint, ...options });
  await fight();
  await expect(fight({ seed: 2, set: { maxTurns: 7 } })).rejects.toThrow(
    /seed is 1, not 2; .*maxTurns was \d+ and is 7/,
  );
  await expect(fight({ shard: { index: 1, of: 2 } })).rejects.toThrow(/of a whole run, not of shard 1\/2/);
  await expect(fight({ by: "turns" })).rejects.toThrow('of "run", not of "run --by turns"');
  const saved = JSON.parse(readFileSync(checkpoint, "utf8"));
  Object.values(saved.tallies)[0].arms[0].histograms.late[0][1]++;
  writeFileSync(checkpoint, JSON.stringify(saved));
  await expect(fight()).rejects.toThrow(/has been changed/);
});

test("a checkpoint that can't be saved is a warning", async () => {
  const file = folderWith();
  mkdirSync(file("gone"));
  const onProgress = () => rmSync(file("gone"), { recursive: true, force: true });
  const { battles, warnings } = await run("chase", { battles: 50, checkpoint: file("gone/c"), onProgress });
  expect([battles, warnings.at(-1)]).toEqual([50, expect.stringMatching(/checkpoint does not hold.*folder/)]);
});

test("a wide histogram keeps its count, sum and extremes, and is the same however it was split", () => {
  const exact = (values) => {
    const times = new Map();
    for (const value of values) times.set(value, (times.get(value) ?? 0) + 1);
    return [...times].sort(([a], [b]) => a - b);
  };
  const tallyOf = (values) => ({
    arms: [{ trials: values.length, histograms: { x: roundHistogram(exact(values)) }, kinds: [], idle: [] }],
    pairs: [],
    groups: [],
  });
  const facts = (bins) => [
    bins[0][0],
    bins.at(-1)[0],
    ...[0, 1].map((power) => bins.reduce((sum, [value, times]) => sum + value ** power * times, 0)),
  ];
  const shape = fc.record({
    start: fc.integer({ min: -1e9, max: 1e9 }),
    span: fc.constantFrom(3e5, 1e9),
    cut: fc.nat(120_000),
  });
  const holds = ({ start, span, cut }) => {
    const values = Array.from({ length: 120_000 }, (_, i) => start + Math.floor(((i * Math.SQRT2) % 1) * span));
    const whole = tallyOf(values).arms[0].histograms.x;
    const joined = addTallies(tallyOf(values.slice(0, cut)), tallyOf(values.slice(cut))).arms[0].histograms.x;
    expect([whole.length <= 80_002, facts(whole), String(joined) === String(whole)]).toEqual([
      true,
      facts(exact(values)),
      true,
    ]);
  };
  fc.assert(fc.property(shape, holds), { seed: 1, numRuns: 3, endOnFailure: true });
});
