// As samples.test.ts, for the files of searches and explanations that are split or unfinished.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { explain, merge, optimize, report } from "../../dist/index.js";
import { folderWith } from "../support/files.ts";

const sample = (name) => `test/formats/samples/${name}`;
const SCENARIO = sample("1-scenario.yaml");

test("stored shards of an explanation merge", async () => {
  const merged = await merge([sample("4-explain-shard-1.json"), sample("4-explain-shard-2.json")]);
  const { comeback, swing, skill, courses } = await explain(SCENARIO, { budget: 2000, battles: 20, threads: 1 });
  expect(merged).toMatchObject({ comeback, swing, skill, courses });
  expect(await report(sample("4-explain-shard-2.json"))).toMatch(/Shard 2 of 2.*broadside merge/s);
});

test("a stored checkpoint of an unfinished search says how far it has got, and is taken up", async () => {
  const checkpoint = folderWith({ c: readFileSync(sample("4-optimize-checkpoint.json")) })("c");
  const { searched } = JSON.parse(await report(checkpoint, { format: "json" })).unfinished;
  for (const format of ["table", "md", "html"])
    expect(await report(checkpoint, { format })).toMatch(/no\s+result\s+yet.*broadside\s+optimize/s);
  let fought = 0;
  const options = { side: "Red", budget: 1500, battles: 20, threads: 1 };
  const resumed = await optimize(SCENARIO, { ...options, checkpoint, onProgress: ({ done }) => (fought = done) });
  expect([resumed, fought]).toEqual([await optimize(SCENARIO, options), resumed.battlesFought - searched]);
});

test("a stored checkpoint of a finished search opens as its result", async () => {
  const file = sample("4-fleets-checkpoint.json");
  expect(JSON.parse(await report(file, { format: "json" }))).toEqual(
    JSON.parse(readFileSync(file, "utf8")).search.result,
  );
});
