import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { audit, fleets, optimize, report, run } from "../../dist/index.js";
import { folderWith } from "../support/files.ts";

const SCENARIO = "test/formats/samples/1-scenario.yaml";
const FLEETS = { side: "Red", classes: ["sloop", "brig"], budget: 40, battles: 20 };
const SEARCHES = [
  ["optimize", (options) => optimize(SCENARIO, { side: "Red", budget: 1500, battles: 20, ...options })],
  ["fleets", (options) => fleets(SCENARIO, { ...FLEETS, ...options })],
];

/** Gives the result's JSON, and the battles that were really fought. It is interrupted once `stopAt` have been. */
async function attempt(search, options = {}, stopAt = Number.POSITIVE_INFINITY) {
  const stop = new AbortController();
  let fought = 0;
  const onProgress = ({ done }) => {
    fought = done;
    if (done >= stopAt) stop.abort();
  };
  const result = await search({ ...options, threads: 1, signal: stop.signal, onProgress }).catch((error) => {
    if (error !== stop.signal.reason) throw error;
  });
  return { json: JSON.stringify(result), fought };
}

test.each(SEARCHES)("an interrupted %s goes on from its checkpoint to the same bytes", async (kind, search) => {
  const checkpoint = folderWith()("c.json");
  const plain = await attempt(search);
  await attempt(search, { checkpoint }, 0.8 * plain.fought);
  expect(JSON.parse(await report(checkpoint, { format: "json" })).unfinished.command).toMatch(`broadside ${kind} `);
  const resumed = await attempt(search, { checkpoint });
  expect(resumed.json).toBe(plain.json);
  expect(resumed.fought).toBeLessThan(0.7 * plain.fought);
  expect(JSON.parse(await report(checkpoint, { format: "json" }))).toEqual(JSON.parse(plain.json));
});

test("a search's checkpoint is refused by any other study, and is left as it was", async () => {
  const checkpoint = folderWith()("c.json");
  const withBrig = (guns) => ({ include: SCENARIO, classes: { brig: { guns, cost: 40 } } });
  await fleets(SCENARIO, { ...FLEETS, checkpoint });
  const written = readFileSync(checkpoint, "utf8");
  const refusal = (options) => expect(fleets(SCENARIO, { ...FLEETS, checkpoint, ...options })).rejects;
  await refusal({ seed: 99 }).toThrow(/its seed is \d+, not 99/);
  await refusal({ battles: 30 }).toThrow(/--battles 20", not of "fleets .*--battles 30"/);
  await refusal({ set: { maxTurns: 3 } }).toThrow(/its scenario differs \(maxTurns/);
  await expect(fleets(withBrig("Superb"), { ...FLEETS, checkpoint })).rejects.toThrow(/its classes have changed/);
  await expect(run(SCENARIO, { checkpoint })).rejects.toThrow(/it is of "fleets .*", not of "run"/);
  await expect(audit(SCENARIO, { budget: 1000, checkpoint })).rejects.toThrow(/not of "audit --budget 1000"/);
  expect(readFileSync(checkpoint, "utf8")).toBe(written);
  writeFileSync(checkpoint, written.replace('"value":[', '"value":[1,'));
  await refusal({}).toThrow(/it has been changed since it was written/);
});
