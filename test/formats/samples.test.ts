// The samples were written by a release, and must open in every later one. Never rewrite them: add new ones.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, merge, report, run, validate } from "../../dist/index.js";
import { folderWith } from "../support/files.ts";

const sample = (name) => `test/formats/samples/${name}`;
const SCENARIO = sample("1-scenario.yaml");
const stored = (name) => JSON.parse(readFileSync(sample(name), "utf8"));

test.each(readdirSync(sample("")).filter((file) => !/baseline|checkpoint|yaml|plug-in|swap|workbench/.test(file)))(
  "%s opens whole, and reads in every format",
  async (file) => {
    expect(JSON.parse(await report(sample(file), { format: "json" }))).toEqual(stored(file));
    for (const format of ["table", "md", "csv"])
      expect(await report(sample(file), { format })).toMatch(/^(?!.*(undefined|NaN)).*Sample/s);
  },
);

test("stored strong policies are played", async () => {
  const { metrics } = await run({ include: [SCENARIO, sample("2-strong.yaml")] }, { battles: 200 });
  expect(metrics).toEqual(stored("2-audit.json").strong.metrics);
});

test("a stored scenario fights the battles that it did", async () => {
  expect((await run(SCENARIO, { battles: 200 })).counts).toEqual(stored("1-run.json").counts);
});

test("stored shards merge", async () => {
  const { counts, metrics } = await merge([sample("1-shard-1.json"), sample("1-shard-2.json")]);
  expect([counts, metrics.draw]).toEqual([stored("1-run.json").counts, stored("1-run.json").metrics.draw]);
});

test("a stored baseline is tested against", async () => {
  expect(
    (await check(SCENARIO, { baseline: sample("1-baseline.json"), drift: 0.3, battles: 500 })).checks.map(
      ({ verdict }) => verdict,
    ),
  ).toEqual(Array(4).fill("pass"));
});

const copyOf = (name) => folderWith({ c: readFileSync(sample(name)) })("c");

test("a stored checkpoint of a game that has been corrected says so, and still opens whole", async () => {
  const checkpoint = copyOf("1-checkpoint.json");
  await expect(run(SCENARIO, { battles: 200, checkpoint })).rejects.toThrow(/under revision 1 of the rules of fudge/);
  const opened = JSON.parse(await report(checkpoint, { format: "json" }));
  expect(opened).toMatchObject(stored("1-checkpoint.json"));
  expect(opened.arms[0].metrics.draw.n).toBe(100);
  for (const format of ["table", "md", "html"])
    expect(await report(checkpoint, { format })).toMatch(/those of fudge.*be\s+continued.*100 battles.*win\./s);
  expect(await report(checkpoint, { format: "csv" })).toMatch(/^baseline,draw,.*,100$/m);
});

test("a stored checkpoint of a plug-in is taken up", async () => {
  const [scenario, checkpoint] = [sample("plug-in/scenario.yaml"), copyOf("plug-in/1-checkpoint.json")];
  let fought = 0;
  const options = { battles: 150, threads: 1 };
  const resumed = await run(scenario, { ...options, checkpoint, onProgress: ({ done }) => (fought = done) });
  expect([fought, resumed]).toEqual([50, await run(scenario, options)]);
});

test("a stored checkpoint with a subject opens as a result", async () => {
  const { kind, battles, variants } = JSON.parse(await report(sample("2-checkpoint.json"), { format: "json" }));
  expect([kind, battles, variants.length]).toEqual(["compare", 20, 1]);
});

test("a stored comparison whose changes bear the other side's names opens with them put right", async () => {
  const errors = ({ baseline, variants: [{ metrics, change }] }) =>
    Object.keys(change).filter(
      (name) => Math.abs(metrics[name].value - baseline.metrics[name].value - change[name].value) > 1e-9,
    );
  expect(errors(stored("1-swap.json"))).not.toEqual([]);
  expect(errors(JSON.parse(await report(sample("1-swap.json"), { format: "json" })))).toEqual([]);
});

test("stored costs are used", async () => {
  const { sides } = await validate(
    { include: [SCENARIO, sample("3-costs.yaml")] },
    { set: { "Hawk.class": "frigate" } },
  );
  expect(sides[0].ships[0].cost).toBe(stored("3-costs.json").classes[1].suggestedCost);
});

test("counts that were stored before costLost was a metric go on without it", async () => {
  const options = { set: ["Hawk.cost=10"], battles: 40 };
  const { "costLost.Red": added, "costLost.Blue": _, ...expected } = (await run(SCENARIO, options)).metrics;
  const leftOut = expect.arrayContaining([expect.stringMatching(/left out.*costLost\.Red/)]);
  expect(added.n).toBe(40);
  for (const { metrics, warnings } of [
    await run(SCENARIO, { ...options, checkpoint: copyOf("2-run-checkpoint.json") }),
    await merge([sample("2-shard-1.json"), await run(SCENARIO, { ...options, shard: { index: 2, of: 2 } })]),
  ])
    expect([metrics, warnings]).toEqual([expected, leftOut]);
  const drift = { baseline: sample("2-baseline.json"), metrics: ["*Lost.*"], drift: 0.3, battles: 500 };
  const { checks, warnings } = await check(SCENARIO, { ...options, ...drift });
  expect([checks.map(({ verdict }) => verdict), warnings]).toEqual([Array(3).fill("pass"), leftOut]);
});
