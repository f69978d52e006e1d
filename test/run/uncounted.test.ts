// Counts that were stored before a release added a metric. Taking one out of new counts stands in for that.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, compare, merge, report, run, sweep } from "../../dist/index.js";
import { fingerprint } from "../../src/results/fingerprint.ts";
import { folderWith } from "../support/files.ts";

const LATE = "plunder.Red";
const without = (name, data) =>
  JSON.parse(JSON.stringify(data), (key, value) => {
    if (key === name) return undefined;
    return Array.isArray(value) ? value.filter((item) => item?.name !== name) : value;
  });
const stored = (file) => JSON.parse(readFileSync(file, "utf8"));
const figures = ({ warnings, ...rest }) => JSON.parse(JSON.stringify(rest));
const leftOut = expect.stringMatching(/left out.*plunder\.Red/);

const STUDIES = [
  ["run", (options) => run("frigate-duel", { by: "turns", ...options })],
  ["compare", (options) => compare("frigate-duel", { swap: true, ...options })],
  ["sweep", (options) => sweep("frigate-duel", { vary: "maxTurns=3,9", ...options })],
];

test.each(STUDIES)("an older checkpoint of %s goes on without the new metric", async (_, fight) => {
  const checkpoint = folderWith()("c");
  await fight({ battles: 10, checkpoint });
  const older = without(LATE, stored(checkpoint));
  writeFileSync(checkpoint, JSON.stringify({ ...older, checksum: fingerprint(older.tallies) }));
  for (const battles of [30, 50]) {
    const resumed = await fight({ battles, checkpoint });
    expect(figures(resumed)).toEqual(without(LATE, figures(await fight({ battles }))));
    expect(resumed.warnings).toContainEqual(leftOut);
    expect(JSON.parse(await report(checkpoint, { format: "json" }))).toEqual(resumed);
  }
});

test.each(STUDIES)("an older shard of %s merges with a newer one, in either place", async (_, fight) => {
  const shards = await Promise.all([1, 2].map((index) => fight({ battles: 30, shard: { index, of: 2 } })));
  for (const older of [0, 1]) {
    const merged = await merge(shards.with(older, without(LATE, shards[older])));
    expect(figures(merged)).toEqual(without(LATE, figures(await fight({ battles: 30 }))));
    expect(merged.warnings).toContainEqual(leftOut);
  }
});

test("an older baseline passes without the new metric, unless it is asked for by name", async () => {
  const baseline = folderWith()("b.json");
  const drifts = async (metrics) => {
    const { checks, warnings } = await check("frigate-duel", { baseline, metrics, drift: 0.9, battles: 50 });
    return [checks.flatMap(({ test, metric, verdict }) => (test === "drift" ? `${metric} ${verdict}` : [])), warnings];
  };
  await check("frigate-duel", { baseline, update: true, drift: 0.9, battles: 500 });
  writeFileSync(baseline, JSON.stringify(without("shipsLost.Red", stored(baseline))));
  expect(await drifts(["shipsLost.*"])).toEqual([
    ["shipsLost.Blue pass"],
    expect.arrayContaining([expect.stringMatching(/left out.*shipsLost\.Red/)]),
  ]);
  expect((await drifts(["shipsLost.Red"]))[0]).toEqual(["shipsLost.Red fail"]);
});

test("a battle's row has the newer metrics last, after the scenario's own", async () => {
  let columns: string[] = [];
  const onRecords = (_, names) => {
    columns = names;
  };
  await run({ include: ["sister-frigates"], metrics: { own: "turns" } }, { battles: 1, onRecords });
  expect(columns.slice(-3)).toEqual(["own", "costLost.British", "costLost.French"]);
});
