// Are positions that are given a chance of 70% won about that often?
import { InquiryJob } from "../../src/engine/explain/inquiry-job.ts";
import { Ask, type Request } from "../../src/engine/explain/request.ts";
import { openScenario } from "../../src/node/open.ts";
import { DUELS } from "../games.ts";
import type { Finding } from "./findings.ts";

const ROLLOUTS = 32;
const BAND = { least: 0.62, most: 0.85 };
const STANDARD_ERRORS = 3;

/**
 * One position from each battle, so that their results are independent. Positions that are picked by an estimate are
 * mostly those that it overrates, so the chance comes from other rollouts than the ones that picked it.
 */
async function positionsOf(name: string, battles: number): Promise<{ chance: number; isWon: boolean }[]> {
  const source = await openScenario(name);
  const job = new InquiryJob(source.game, { arms: [source.resolve().scenario], seed: 1 });
  const rowOf = (ask: Request["ask"], firstBattle: number, trial: number, rollouts = ROLLOUTS): number[] => {
    const result = job.run(trial, trial + 1, undefined, { ask, firstBattle, number: 1, rollouts });
    if ("fault" in result) throw new Error(result.fault.message);
    return [...(result.records ?? [])];
  };
  const positions: { chance: number; isWon: boolean }[] = [];
  // The turn goes by the length of the battle before, since this one's would tell of its result.
  for (let battle = 0, turn = 1; battle < battles; battle++) {
    const [outcome, turns = 0] = rowOf(Ask.trace, battle, 0);
    const wins = turn < turns ? rowOf(Ask.chances, battle, turn) : [];
    const side = wins.findIndex((won) => won >= BAND.least * ROLLOUTS && won <= BAND.most * ROLLOUTS);
    if (side >= 0) {
      const later = (rowOf(Ask.chances, battle, turn, 2 * ROLLOUTS)[side] as number) - (wins[side] as number);
      positions.push({ chance: later / ROLLOUTS, isWon: outcome === side });
    }
    turn = Math.ceil(turns / 2);
  }
  return positions;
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
