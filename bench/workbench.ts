// The workbench's rows. Its page is timed by browser.mjs, in a process of its own.
import { statSync } from "node:fs";
import { medianOf, output, type Row, runBroadside } from "./processes.ts";

const SECONDS = 4;
const SCENARIOS = { "the duel": "bench/duel.yaml", "twelve a side": "bench/scenarios/line-of-battle-fleet.yaml" };

const inBrowser = async (measure: string, scenario: string): Promise<number> =>
  Number(await output(process.execPath, "--import", "tsx", "bench/browser.mjs", measure, scenario, String(SECONDS)));

async function toNode(scenario: string): Promise<number> {
  const { battlesPerSecond } = await runBroadside(scenario, { seconds: SECONDS, wasm: "never" });
  return (await inBrowser("rate", scenario)) / battlesPerSecond;
}

export const WORKBENCH_ROWS: Row[] = [
  ["workbench: the file", "MB", async () => statSync("dist/workbench.html").size / 1e6],
  ...Object.entries(SCENARIOS).flatMap(([name, scenario]): Row[] => [
    [`workbench: a worker, ${name}`, "× --wasm never", () => medianOf(3, () => toNode(scenario))],
    [`workbench: longest frame, ${name}`, "× a usual frame", () => medianOf(3, () => inBrowser("frames", scenario))],
  ]),
];
