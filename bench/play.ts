// What positions, look-ahead and searches cost.
import { writeFileSync } from "node:fs";
import { build } from "rolldown";
import { commandCost } from "./explain.ts";
import { DUELS, GAMES } from "./games.ts";
import { medianOf, output, type Row, runBroadside } from "./processes.ts";

const PROGRAM = "bench/.build/positions.js";
const SCENARIO = "bench/.build/scenario.json";

let built: Promise<unknown> | undefined;

/** What one `unit` of work costs, as a multiple of another. */
async function costRatio(scenario: string, unit: string, against: string): Promise<number> {
  built ??= build({ input: "bench/positions.ts", platform: "node", output: { file: PROGRAM, codeSplitting: false } });
  await built;
  const result = await output(process.execPath, "dist/cli.js", "run", scenario, "--battles", "1", "--format", "json");
  writeFileSync(SCENARIO, JSON.stringify(JSON.parse(result).scenario));
  const seconds = async (what: string): Promise<number> =>
    Number(await output(process.execPath, PROGRAM, what, SCENARIO));
  return medianOf(3, async () => (await seconds(unit)) / (await seconds(against)));
}

async function lookAheadMemory(): Promise<number> {
  const peak = async (set: object): Promise<number> =>
    (await runBroadside("frigate-duel", { seconds: 10, threads: 2, set })).peakMegabytes;
  return (await peak({ "Red.policy": "look-ahead" })) / (await peak({}));
}

export const PLAY_ROWS: Row[] = [
  ...Object.entries(GAMES).map(
    ([name, scenario]): Row => [`restore: ${name}`, "× a turn", () => costRatio(scenario, "restore", "turn")],
  ),
  ...Object.entries({ "the benchmark duel": "bench/duel.yaml", ...GAMES }).map(
    ([name, scenario]): Row => [`rollout: ${name}`, "× a plain battle", () => costRatio(scenario, "rollout", "battle")],
  ),
  ["memory: peak with look-ahead", "× a plain run's", lookAheadMemory],
  ...Object.entries(DUELS).map(
    ([game, scenario]): Row => [
      `audit: a duel in ${game}`,
      "million of duel.c's battles",
      () => commandCost("audit", scenario),
    ],
  ),
];
