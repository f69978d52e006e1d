// The samples were written by a release, and must open in every later one. Never rewrite them: add new ones.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, merge, report, run } from "../../dist/index.js";
import { folderWith } from "../support/files.ts";

const sample = (name) => `test/formats/samples/${name}`;
const SCENARIO = sample("1-scenario.yaml");
const stored = (name) => JSON.parse(readFileSync(sample(name), "utf8"));

test.each(readdirSync(sample("")).filter((file) => !/baseline|checkpoint|yaml/.test(file)))(
  "%s opens whole, and reads in every format",
  async (file) => {
    expect(JSON.parse(await report(sample(file), { format: "json" }))).toEqual(stored(file));
    for (const format of ["table", "md", "csv"])
      expect(await report(sample(file), { format })).toMatch(/^(?!.*(undefined|NaN)).*Sample/s);
  },
);

test("a stored scenario fights the battles that it did", async () => {
  expect((await run(SCENARIO, { battles: 200 })).counts).toEqual(stored("1-run.json").counts);
});

test("stored shards merge", async () => {
  expect((await merge([sample("1-shard-1.json"), sample("1-shard-2.json")])).metrics).toEqual(
    stored("1-run.json").metrics,
  );
});

test("a stored baseline is tested against", async () => {
  expect(
    (await check(SCENARIO, { baseline: sample("1-baseline.json"), drift: 0.3, battles: 500 })).checks.map(
      ({ verdict }) => verdict,
    ),
  ).toEqual(Array(4).fill("pass"));
});

test("a stored checkpoint is taken up", async () => {
  const checkpoint = folderWith({ c: readFileSync(sample("1-checkpoint.json")) })("c");
  let fought = 0;
  const { metrics } = await run(SCENARIO, { battles: 200, checkpoint, onProgress: ({ done }) => (fought = done) });
  expect([fought, metrics]).toEqual([100, stored("1-run.json").metrics]);
});
