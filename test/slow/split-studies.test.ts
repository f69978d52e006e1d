import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { explain, merge, run } from "../../dist/index.js";
import { checksumOf } from "../../src/studies/explain/shards.ts";
import { broadside, CLI, folderWith } from "../support/files.ts";

async function shardsOf(study, scenario, options, of) {
  const shards = [];
  for (let index = 1; index <= of; index++) shards.push(await study(scenario, { ...options, shard: { index, of } }));
  return JSON.parse(JSON.stringify(shards));
}

const expectSameBytes = (a, b) => expect(JSON.stringify(a)).toBe(JSON.stringify(b));
const battlesIn = (stderr) => Number(/([\d,]+) battles in/.exec(stderr)?.[1].replaceAll(",", "") ?? 0);

test("an audit that is killed outright ends with the same bytes and fewer battles", async () => {
  const checkpoint = folderWith()("c.json");
  const words = [
    "audit",
    "frigate-duel",
    "--budget",
    "100k",
    "--battles",
    "2000",
    "--threads",
    "1",
    "--format",
    "json",
  ];
  const child = spawn(process.execPath, [CLI, ...words, "--checkpoint", checkpoint], { stdio: "ignore" });
  const exit = once(child, "exit");
  const steps = () =>
    existsSync(checkpoint) ? Object.keys(JSON.parse(readFileSync(checkpoint, "utf8")).search.steps) : [];
  while (steps().length < 2 && child.exitCode === null) await setTimeout(10);
  child.kill("SIGKILL");
  expect((await exit)[1]).toBe("SIGKILL");
  const [resumed, plain] = [await broadside(...words, "--checkpoint", checkpoint), await broadside(...words)];
  expect([resumed.status, resumed.stdout]).toEqual([0, plain.stdout]);
  expect(battlesIn(resumed.stderr)).toBeLessThan(battlesIn(plain.stderr));
});

test("the scenario in an explanation's shard is checked before it is compiled", async () => {
  const scenario = { include: "frigate-duel", counters: { tally: { per: "ship", max: 3 } } };
  const [shard] = await shardsOf(explain, scenario, { battles: 20, budget: 2000 }, 1);
  shard.scenario.counters[0].max = "process.exit(9)";
  shard.share.checksum = checksumOf(shard, shard.share);
  await expect(merge([shard])).rejects.toThrow(/the scenario in result 1:\d+/);
});

test("shards of a run with look-ahead merge to the same bytes", async () => {
  const scenario = { include: "frigate-duel", policies: { deep: { extends: "balanced", lookAhead: 16 } } };
  const options = { set: { "Red.policy": "deep" }, battles: 9, threads: 1 };
  expectSameBytes(
    await merge(await shardsOf(run, scenario, options, 3)),
    await run(scenario, { ...options, threads: 2 }),
  );
});

test.each([
  ["where the budget runs out", { budget: 30_000 }, 2],
  ["where the battles run out", { budget: 30_000, battles: 7 }, 5],
])("shards of an explanation merge to the same bytes, %s", async (_, size, of) => {
  const options = { ...size, threads: 1 };
  const shards = await shardsOf(explain, "examples/risk.yaml", options, of);
  expectSameBytes(await merge(shards.toReversed()), await explain("examples/risk.yaml", options));
});

test("shards of an explanation are refused if one is missing, changed, or of another study", async () => {
  const options = { budget: 1000, battles: 4, threads: 1 };
  const second = (given) => explain("examples/risk.yaml", { ...options, ...given, shard: { index: 2, of: 2 } });
  const [first, own] = await shardsOf(explain, "examples/risk.yaml", options, 2);
  await expect(merge([first])).rejects.toThrow("Missing shard: 2/2.");
  await expect(merge([first, await second({ budget: 2000 })])).rejects.toThrow(/another budget: 2000/);
  await expect(merge([first, await second({ set: { "Alaska.armies": 4 } })])).rejects.toThrow(/another scenario/);
  const [, ofRun] = await shardsOf(run, "examples/risk.yaml", { battles: 4 }, 2);
  await expect(merge([first, ofRun])).rejects.toThrow(/another command/);
  own.share.stories[0][1]++;
  await expect(merge([first, own])).rejects.toThrow(/damaged/);
});

test("the merge of a plug-in's explanation needs that very plug-in", async () => {
  const sample = (name) => readFileSync(`test/formats/samples/plug-in/${name}`);
  const file = folderWith({ "risk.js": sample("risk.js"), "scenario.yaml": sample("scenario.yaml") });
  const options = { budget: 2000, threads: 1 };
  const shards = await shardsOf(explain, file("scenario.yaml"), options, 2);
  expectSameBytes(await merge(shards), await explain(file("scenario.yaml"), options));
  renameSync(file("risk.js"), file("moved.js"));
  await expect(merge(shards)).rejects.toThrow(/needs the plug-in "risk.js"/);
});
