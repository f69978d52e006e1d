// Counts how often the intervals hold the exact values, and how often a true claim fails, over many seeds.
import { readFileSync } from "node:fs";
import type { Interval } from "../src/results/results.ts";
import { Scheduler } from "../src/run/scheduler.ts";
import fightChunk from "../src/run/worker.ts";
import { openScenario } from "../src/scenario/open.ts";
import { checkStudies } from "../src/studies/check.ts";
import { compareStudy } from "../src/studies/compare.ts";
import type { SimulationOptions } from "../src/studies/options.ts";
import { runStudy } from "../src/studies/run.ts";
import { Study } from "../src/studies/study.ts";

const SEEDS = Number(process.argv[2] ?? 1000);
const FILE = "fudge-house-rules.yaml";

const exact: { scenario: string; variant: string | null; metrics: Record<string, number> }[] = JSON.parse(
  readFileSync("test/reference/expected.json", "utf8"),
);
const truth = (metric: string, variant: string | null = null): number =>
  exact.find((one) => one.scenario === FILE && one.variant === variant)?.metrics[metric] as number;
const change = (metric: string): number => truth(metric, "no-fires") - truth(metric);

// The claim lies on its very bound, where a true claim is likeliest to fail.
const source = await openScenario({
  include: `test/reference/${FILE}`,
  checks: [{ metric: "win.Red", atLeast: truth("win.Red") }],
});
const runner = new Scheduler({ threads: 1, capacity: 1, run: fightChunk, close: async () => {} }, undefined, () => {});
// An empty `set` would check every variant again for each seed.
const study = (options: SimulationOptions): Study =>
  new Study(source, FILE, { ...options, set: { maxTurns: 30 } }, { runner, resume: async () => runner, expect() {} });

const hits = new Map<string, number>();
const count = (name: string, holds: boolean): void => void hits.set(name, (hits.get(name) ?? 0) + Number(holds));
const covers = (name: string, interval: Interval | undefined, value: number): void =>
  count(name, (interval?.low ?? 1) <= value && value <= (interval?.high ?? -1));
let pairing = 0;

for (let seed = 1; seed <= SEEDS; seed++) {
  const { baseline, variants } = await compareStudy(study({ seed, battles: 1000 }), { variants: ["no-fires"] });
  const paired = variants[0]?.change["win.Red"];
  covers("a rate", baseline.metrics["win.Red"], truth("win.Red"));
  covers("a mean", baseline.metrics.turns, truth("turns"));
  covers("a paired change in a rate", paired, change("win.Red"));
  covers("a paired change in a mean", variants[0]?.change.turns, change("turns"));
  const apart =
    [null, "no-fires"].reduce((sum, variant) => sum + truth("win.Red", variant) * (1 - truth("win.Red", variant)), 0) /
    1000;
  pairing += (((paired?.high as number) - (paired?.value as number)) / 1.96) ** 2 / apart / SEEDS;
  covers(
    "a rate stopped by precision",
    (await runStudy(study({ seed: SEEDS + seed, precision: 0.025 }), {})).metrics["win.Red"],
    truth("win.Red"),
  );
  const stopped = await compareStudy(study({ seed: 2 * SEEDS + seed, precision: 0.015 }), { variants: ["no-fires"] });
  covers("a change stopped by precision", stopped.variants[0]?.change["win.Red"], change("win.Red"));
  const { result } = await checkStudies(
    [study({ seed: 3 * SEEDS + seed, battles: 250, confidence: 0.99 })],
    undefined,
    { maxBattles: 2000 },
  );
  count("check fails a true claim", result.checks[0]?.verdict === "fail");
}

for (const [name, times] of hits) {
  const share = times / SEEDS;
  const isRight = name.startsWith("check") ? share < 0.01 : share >= 0.93 && share <= 0.97;
  console.log(`${name.padEnd(34)}${(100 * share).toFixed(1).padStart(6)}%${isRight ? "" : "  OUT OF BOUNDS"}`);
  if (!isRight) process.exitCode = 1;
}
console.log(`${"battles needed, paired ÷ apart".padEnd(34)}${pairing.toFixed(2).padStart(6)}`);
