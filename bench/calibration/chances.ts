// Are positions that are given a chance of 70% won about that often?
import { InquiryJob } from "../../src/engine/explain/inquiry-job.ts";
import { Ask, type Request } from "../../src/engine/explain/request.ts";
import { openScenario } from "../../src/node/open.ts";
import { DUELS } from "../games.ts";
import type { Finding } from "./findings.ts";

const ROLLOUTS = 64;
const BAND = { least: 0.6, most: 0.8 };
const STANDARD_ERRORS = 3;

/** One position from each battle, so that their results are independent. */
async function positionsOf(name: string, battles: number): Promise<{ chance: number; isWon: boolean }[]> {
  const source = await openScenario(name);
  const job = new InquiryJob(source.game, { arms: [source.resolve().scenario], seed: 1 });
  const rowOf = (ask: Request["ask"], firstBattle: number, trial: number): number[] => {
    const result = job.run(trial, trial + 1, undefined, { ask, firstBattle, number: 1, rollouts: ROLLOUTS });
    if ("fault" in result) throw new Error(result.fault.message);
    return [...(result.records ?? [])];
  };
  return Array.from({ length: battles }, (_, battle) => {
    // The turn is chosen without knowing the battle's length, which would tell of its result.
    const turn = 1 + (battle % 4);
    const [outcome, turns = 0] = rowOf(Ask.trace, battle, 0);
    const wins = turn < turns ? rowOf(Ask.chances, battle, turn) : [];
    return wins.map((won, side) => ({ chance: won / ROLLOUTS, isWon: outcome === side }));
  })
    .flat()
    .filter(({ chance }) => chance >= BAND.least && chance <= BAND.most);
}

export async function seventyPercent(battles: number, fromFile: string): Promise<Finding[]> {
  const byGame: [string, Awaited<ReturnType<typeof positionsOf>>][] = [];
  for (const [game, name] of Object.entries({ ...DUELS, "a game from a file": fromFile }))
    byGame.push([game, await positionsOf(name, battles)]);
  return [...byGame, ["all games", byGame.flatMap(([, positions]) => positions)] as const].map(([game, positions]) => {
    const n = positions.length;
    const given = positions.reduce((sum, { chance }) => sum + chance, 0) / n;
    const doubt = STANDARD_ERRORS * Math.sqrt((given * (1 - given)) / n);
    return {
      name: `won, of ${n} positions given ${(100 * given).toFixed(1)}% in ${game}`,
      share: positions.filter(({ isWon }) => isWon).length / n,
      least: given - doubt,
      most: given + doubt,
    };
  });
}
