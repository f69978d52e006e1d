import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { compare, merge, report, run, sweep } from "../../dist/index.js";
import { run as runFromSource } from "../../src/index.ts";
import { quotaCores } from "../../src/node/threads.ts";
import { CLI, folderWith } from "../support/files.ts";
import { expectKilledRunToResume } from "../support/killed-run.ts";

const json = (result) => report(result, { format: "json" });

test("the JSON is the same bytes on 1, 2 and 5 threads and from source, and differs with the seed", async () => {
  const bytes = async (options, fight = run) => json(await fight("veterans", { battles: 2500, ...options }));
  const one = await bytes({ threads: 1 });
  expect([
    await bytes({ threads: 2 }),
    await bytes({ threads: 5 }),
    await bytes({ threads: 1 }, runFromSource),
  ]).toEqual([one, one, one]);
  expect(JSON.parse(await bytes({ seed: 2 })).metrics).not.toEqual(JSON.parse(one).metrics);
});

test.each([
  ["run", { by: "turns" }],
  ["compare", {}],
  ["sweep", { vary: "Hawk.guns=0..2" }],
])("merged shards of %s are the same bytes as one run", async (study, more) => {
  const fight = (shard) => ({ run, compare, sweep })[study]("nightfall", { battles: 601, shard, ...more });
  const shards = [];
  for (const index of [3, 1, 2]) shards.push(await json(await fight({ index, of: 3 })));
  const file = folderWith({ ...shards });
  expect(await json(await merge(["0", "1", "2"].map((name) => file(name))))).toBe(await json(await fight()));
});

test("merge refuses shards that don't make one run", async () => {
  const shard = (index, more) => run("chase", { battles: 30, shard: { index, of: 3 }, ...more });
  const [first, second] = [await shard(1), await shard(2)];
  const thirds = [
    [first, /overlap/],
    [await shard(3, { seed: 2 }), /another seed/],
    [await shard(3, { set: { maxTurns: 9 } }), /another scenario/],
    [{ ...(await shard(3)), version: "9" }, /another version/],
  ];
  for (const [third, message] of thirds) await expect(merge([first, second, third])).rejects.toThrow(message);
  await expect(merge([second])).rejects.toThrow("Missing shards: 1/3, 3/3.");
});

test("a run killed at 4 moments and resumed is the same bytes as one run", () => expectKilledRunToResume(4));

test("Ctrl-C reports the battles done, which are a run in their own right", async () => {
  const checkpoint = folderWith()("c.json");
  const child = spawn(process.execPath, [
    CLI,
    "run",
    "chase",
    "--battles",
    "1e10",
    "--format",
    "json",
    "--checkpoint",
    checkpoint,
  ]);
  const output = child.stdout.toArray();
  while (!existsSync(checkpoint)) await setTimeout(20);
  child.kill("SIGINT");
  const [status] = await once(child, "exit");
  const { partial, battles, metrics } = JSON.parse(Buffer.concat(await output));
  expect([status, partial, metrics]).toEqual([130, true, (await run("chase", { battles })).metrics]);
});

test.each([
  [
    {
      "/proc/self/cgroup": "0::/a/b",
      "/sys/fs/cgroup/a/cpu.max": "250000 100000",
      "/sys/fs/cgroup/a/b/cpu.max": "max 100000",
    },
    3,
  ],
  [{ "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": "50000", "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000" }, 1],
  [
    { "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": "-1", "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000" },
    Number.POSITIVE_INFINITY,
  ],
])("CPU quota %# allows its cores", (files, cores) => expect(quotaCores((file) => files[file])).toBe(cores));
