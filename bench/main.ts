// npm run bench [-- --only TEXT] [--long] [--save FILE] [--against FILE]
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { EXPLAIN_ROWS } from "./explain.ts";
import { FLEET_ROWS } from "./fleets.ts";
import { GAMES } from "./games.ts";
import { PLAY_ROWS } from "./play.ts";
import {
  buildC,
  type Measured,
  medianOf,
  output,
  type Row,
  runBroadside,
  runC,
  runHobbyist,
  secondsOf,
  type Yardstick,
} from "./processes.ts";
import { RELEASE_ROWS } from "./release.ts";
import { SIZE_ROWS } from "./sizes.ts";
import { SKIPPING_ROWS } from "./skipping.ts";
import { WORKBENCH_ROWS } from "./workbench.ts";

const DUEL = "bench/duel.yaml";
const C_BATTLES = 1_000_000;
const SECONDS = 4;
const SLOWER = 0.85;
const TO_C = "× duel.c";

const { values: flags } = parseArgs({
  options: {
    only: { type: "string" },
    long: { type: "boolean" },
    save: { type: "string" },
    against: { type: "string" },
  },
});

/** A benchmark counts only if the odds agree. */
function checkOdds(ours: Measured, theirs: Yardstick, theirBattles: number): void {
  for (const [name, expected] of Object.entries(theirs.metrics)) {
    const { value = Number.NaN, sd = Math.sqrt(value * (1 - value)) } = ours.metrics[name] ?? {};
    const error = sd * Math.sqrt(1 / ours.battles + 1 / theirBattles);
    if (!(Math.abs(value - expected) <= 4.5 * error))
      throw new Error(`The odds disagree: ${name} is ${value}, against ${expected}.`);
  }
}

/** C is timed just before and just after. */
async function toC(scenario: string, wasm = "always"): Promise<number> {
  const [before, ours, after] = [
    await runC(C_BATTLES),
    await runBroadside(scenario, { seconds: SECONDS, wasm }),
    await runC(C_BATTLES),
  ];
  if (scenario === DUEL) checkOdds(ours, after, C_BATTLES);
  return (2 * ours.battlesPerSecond) / (before.battlesPerSecond + after.battlesPerSecond);
}

async function toHobbyist(): Promise<number> {
  const [ours, theirs] = [await runBroadside(DUEL, { seconds: SECONDS }), await runHobbyist(100_000)];
  checkOdds(ours, theirs, 100_000);
  return ours.battlesPerSecond / theirs.battlesPerSecond;
}

async function toPlugIn(wasm: string): Promise<number> {
  const [file, plugIn] = [
    await runBroadside("examples/risk.yaml", { seconds: SECONDS, wasm }),
    await runBroadside("bench/scenarios/risk-plug-in.yaml", { seconds: SECONDS, wasm }),
  ];
  const odds = Object.fromEntries(["win.Attack", "turns"].map((name) => [name, plugIn.metrics[name]?.value as number]));
  checkOdds(file, { ...plugIn, metrics: odds }, plugIn.battles);
  return file.battlesPerSecond / plugIn.battlesPerSecond;
}

async function scaling(): Promise<number> {
  const oneC = await secondsOf(() => runC(2 * C_BATTLES));
  const twoC = await secondsOf(() => Promise.all([runC(2 * C_BATTLES), runC(2 * C_BATTLES)]));
  const [one, two] = [
    await runBroadside(DUEL, { seconds: SECONDS }),
    await runBroadside(DUEL, { seconds: SECONDS + 2, threads: 2 }),
  ];
  return two.battlesPerSecond / one.battlesPerSecond / ((2 * oneC) / twoC);
}

/** The seconds for one unit of work, where `units` says how many a battle has. */
async function costOf(scenario: string, units: (metrics: Measured["metrics"]) => number, set = {}): Promise<number> {
  const { battlesPerSecond, metrics } = await runBroadside(scenario, { seconds: SECONDS + 2, set });
  return 1 / battlesPerSecond / units(metrics);
}

const helmOrders = (metrics: Measured["metrics"]): number =>
  Object.entries(metrics).reduce(
    (sum, [name, { value }]) => sum + (/^chosen\.[^.]+\.helm\./.test(name) ? value : 0),
    0,
  );
const rounds = (metrics: Measured["metrics"]): number => metrics.rounds?.value as number;

async function startUp(): Promise<number> {
  const bare = await secondsOf(() => output(process.execPath, "-e", "0"));
  return (await secondsOf(() => output(process.execPath, "dist/cli.js", "run", DUEL, "--battles", "1000"))) / bare;
}

/** Both fight ten million battles, and are timed from start to end. */
async function sweepSpeed(): Promise<number> {
  const vary = ["Lion.cargo=1..10", "rules.escapeRounds=1..10"];
  const single = await secondsOf(() => runBroadside(DUEL, { battles: 1e7, threads: 2 }));
  return single / (await secondsOf(() => runBroadside(DUEL, { study: "sweep", vary, battles: 1e5, threads: 2 })));
}

/** Independent runs each need 2p(1 − p)(z / 0.001)² battles. */
async function timeToKnow(): Promise<number> {
  const { battlesPerSecond, metrics } = await runC(C_BATTLES);
  const p = metrics["win.Red"] as number;
  const inC = (2 * 2 * p * (1 - p) * (1.96 / 0.001) ** 2) / battlesPerSecond;
  return (await secondsOf(() => runBroadside(DUEL, { study: "compare", precision: 0.001 }))) / inC;
}

const peaks = new Map<number, number>();
async function peak(battles: number): Promise<number> {
  peaks.set(battles, peaks.get(battles) ?? (await runBroadside(DUEL, { battles, threads: 2 })).peakMegabytes);
  return peaks.get(battles) as number;
}

const allocation = async (scenario: string): Promise<number> =>
  Number(
    await output(
      process.execPath,
      "--expose-gc",
      "--min-semi-space-size=256",
      "--max-semi-space-size=256",
      "bench/allocation.mjs",
      scenario,
    ),
  );
const [few, many] = flags.long ? [10, 100] : [2, 20];
const [FLEET, FRIGATES, BOARDING] = ["line-of-battle-fleet", "line-of-battle-duel", "ship-turn-boarding"].map(
  (name) => `bench/scenarios/${name}.yaml`,
) as [string, string, string];

const ROWS: Row[] = [
  ["speed: the benchmark duel", TO_C, () => medianOf(5, () => toC(DUEL))],
  ["speed: the duel, with --wasm never", TO_C, () => medianOf(3, () => toC(DUEL, "never"))],
  ...Object.entries(GAMES).map(
    ([name, scenario]): Row => [`speed: ${name}`, TO_C, () => medianOf(3, () => toC(scenario))],
  ),
  ...["always", "never"].map(
    (wasm): Row => [
      `speed: Risk in YAML${wasm === "never" ? ", with --wasm never" : ""}`,
      "× the plug-in's",
      () => medianOf(3, () => toPlugIn(wasm)),
    ],
  ),
  ["speed: the duel, against plain JavaScript", "× hobbyist.mjs", toHobbyist],
  ["scaling: two threads", "× two C processes' gain", () => medianOf(5, scaling)],
  ["scaling: a sweep of 100 points", "× one run's speed", () => medianOf(3, sweepSpeed)],
  [
    "size: a ship's move, twelve a side",
    "× its cost in a duel",
    async () => (await costOf(FLEET, helmOrders)) / (await costOf(FRIGATES, helmOrders)),
  ],
  [
    "size: a round with 200 people a side",
    "× its cost with 20",
    async () => (await costOf(BOARDING, rounds, { "params.people": 200 })) / (await costOf(BOARDING, rounds)),
  ],
  ["time: a house rule's effect to ±0.1 point", "× duel.c's, unpaired", timeToKnow],
  ["time: a run of 1,000 battles", "× node -e 0", () => medianOf(21, startUp)],
  [`memory: peak at ${many}M battles, two threads`, "MB", () => peak(many * 1e6)],
  [`memory: that peak against ${few}M battles`, "×", async () => (await peak(many * 1e6)) / (await peak(few * 1e6))],
  ...Object.entries(GAMES).map(
    ([name, scenario]): Row => [`heap: ${name}`, "bytes a battle", () => allocation(scenario)],
  ),
  ...PLAY_ROWS,
  ...EXPLAIN_ROWS,
  ...WORKBENCH_ROWS,
  ...SIZE_ROWS,
  ...SKIPPING_ROWS,
  ...RELEASE_ROWS,
  ...FLEET_ROWS,
];

const stored: Record<string, number> =
  flags.against === undefined ? {} : JSON.parse(readFileSync(flags.against, "utf8"));
const figures: Record<string, number> = {};
await buildC();
for (const [name, unit, measure] of ROWS.filter(([label]) => new RegExp(flags.only ?? "").test(label))) {
  const figure = await measure();
  const change = figure / (stored[name] ?? Number.NaN);
  const isSlower = unit === TO_C && change < SLOWER;
  figures[name] = figure;
  console.log(
    `${name.padEnd(50)}${figure.toPrecision(3).padStart(8)} ${unit.padEnd(25)}${Number.isFinite(change) ? `${change.toFixed(2)} of the stored run` : ""}${isSlower ? "  SLOWER" : ""}`.trimEnd(),
  );
  if (isSlower) process.exitCode = 1;
}
if (flags.save !== undefined) writeFileSync(flags.save, `${JSON.stringify(figures, null, 2)}\n`);
