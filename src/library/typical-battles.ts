// The battles that a run's page tells in full: a typical win for each side.
import type { StrongPlay } from "../results/play.ts";
import type { ReplayResult, RunResult } from "../results/results.ts";
import type { ScenarioInput } from "../scenario/load.ts";
import type { Host } from "./host.ts";
import { replayToRead } from "./replay-to-read.ts";
import { type RunOptions, run } from "./simulate.ts";

/** Those that the run was given. */
export type TypicalOptions = Pick<RunOptions, "variant" | "set" | "timeout" | "signal" | "play">;

/** About how many battles are fought in looking for typical series. */
const BATTLES_SEARCHED = 1600;

/** The paths that put strong play into a scenario, so that a replay needn't search for it again. */
function settingsOf({ policies, seats }: StrongPlay): [path: string, value: unknown][] {
  const written = Object.entries(policies).map(([name, policy]): [string, unknown] => [`policies.${name}`, policy]);
  return [...written, ...Object.entries(seats)];
}

function withSettings(set: RunOptions["set"] = [], more: [path: string, value: unknown][]): RunOptions["set"] {
  if (!Array.isArray(set)) return { ...set, ...Object.fromEntries(more) };
  return [...set, ...more.map(([path, value]) => `${path}=${JSON.stringify(value)}`)];
}

/**
 * A run's examples go by the last battle of a series, which a side may win after losing all the others. So of the first
 * trials in which it wins both that battle and the series, each side gets the one with the median lead.
 */
async function typicalSeries(
  host: Host,
  scenario: ScenarioInput,
  result: RunResult,
  options: RunOptions,
): Promise<(number | null)[]> {
  const { series, sides } = result.scenario;
  const trials: { battle: number; winner: unknown; wins: number[] }[] = [];
  await run(host, scenario, {
    ...options,
    battles: Math.min(result.battles, Math.ceil(BATTLES_SEARCHED / series)),
    onRecords(rows, columns) {
      const winColumns = sides.map(({ name }) =>
        Array.from({ length: series }, (_, i) => columns.indexOf(`series.${i + 1}.win.${name}`)),
      );
      for (const row of rows) {
        const wins = winColumns.map((own) => own.filter((column) => row[column] === 1).length);
        trials.push({ battle: Number(row[0]), winner: row[1], wins });
      }
    },
  });
  return sides.map(({ name }, side) => {
    const leadOf = ({ wins }: (typeof trials)[number]): number => (wins[side] ?? 0) - (wins[1 - side] ?? 0);
    const won = trials.filter((trial) => trial.winner === name && leadOf(trial) > 0);
    return won.sort((a, b) => leadOf(a) - leadOf(b))[won.length >> 1]?.battle ?? null;
  });
}

export async function typicalBattles(
  host: Host,
  scenario: ScenarioInput,
  result: RunResult,
  { variant, set, timeout, signal, play }: TypicalOptions = {},
): Promise<ReplayResult[]> {
  const options = {
    seed: result.seed,
    variant,
    set: withSettings(set, (result.play ?? []).flatMap(settingsOf)),
    play: play === "expert" ? play : undefined,
    timeout,
    signal,
    threads: 1,
  };
  const battles =
    result.scenario.series > 1
      ? await typicalSeries(host, scenario, result, options)
      : Object.values(result.examples.typical);
  return Promise.all(
    battles.flatMap((battle) => (battle === null ? [] : [replayToRead(host, scenario, { ...options, battle })])),
  );
}
