// What a default `explain` of a duel costs.
import { DUELS } from "./games.ts";
import { output, type Row, runC, secondsOf } from "./processes.ts";

const C_BATTLES = 2_000_000;

/** In millions of the battles that two C processes would fight in the time. */
export async function commandCost(command: string, scenario: string): Promise<number> {
  const twoC = (): Promise<number> => secondsOf(() => Promise.all([runC(C_BATTLES), runC(C_BATTLES)]));
  const before = await twoC();
  const seconds = await secondsOf(() => output(process.execPath, "dist/cli.js", command, scenario, "--threads", "2"));
  return (2 * C_BATTLES * seconds) / ((before + (await twoC())) / 2) / 1e6;
}

export const EXPLAIN_ROWS: Row[] = Object.entries({ "the benchmark": "bench/duel.yaml", ...DUELS }).map(
  ([game, scenario]): Row => [
    `explain: a duel in ${game}`,
    "million of duel.c's battles",
    () => commandCost("explain", scenario),
  ],
);
