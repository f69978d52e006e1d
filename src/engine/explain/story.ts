// Reads a battle's story from rollouts: was it a comeback, when was it decided, and how often did the lead change?
// Each asks whether a chance is past a limit. A noisy estimate would often cross it by luck, at some turn or other. So a
// position gets more rollouts until the answer is sure, and one that stays in doubt counts only if it is well past.
import { DRAW } from "../../results/tally.ts";
import { FIRST_ROLLOUTS, READINGS } from "./request.ts";

/**
 * No number of rollouts could show that a chance is exactly 25%, 90% or even, as many are in simple games. So the limits
 * stand a little to the side of those.
 */
const COMEBACK_BELOW = 0.245;
const OPEN_BELOW = 0.895;
const LEAST_LEAD = 0.02;
/** In standard errors: how far past a limit, or short of it, settles the question. */
const SURE = { past: 3.5, short: -2.5 };
/** How far past its limit an unsettled position must be to count. */
const BARS = { least: 3, value: 2.5, most: -1.5 };

/** The rollouts that a position gets while it is in doubt: `usual`, or up to `most` if it seems to be past a limit. */
export interface Allowance {
  fewest: number;
  usual: number;
  most: number;
}

export type Wins = readonly [first: number, second: number];

/** One position, whose rollouts are played only when they are asked for. */
export class Prospects {
  /** The most that were asked for. */
  rollouts = 0;
  /** In those rollouts. */
  wins: Wins = [0, 0];
  private readonly allowance: Allowance;
  private readonly winsAfter: (batch: number) => Wins;

  /** `winsAfter` gives each side's wins in all the batches up to one. */
  constructor(allowance: Allowance, winsAfter: (batch: number) => Wins) {
    this.allowance = allowance;
    this.winsAfter = winsAfter;
  }

  /** How many standard errors a side's chance is below a limit. */
  below(side: number, limit: number): number {
    return this.settle((wins, n) => (n * limit - (wins[side] as number)) / Math.sqrt(n * limit * (1 - limit)));
  }

  /** How many standard errors a side's lead is above the least that counts. One that seems to be behind has none. */
  lead(side: number): number {
    return this.settle((wins, n) => {
      const lead = (wins[side] as number) - (wins[1 - side] as number);
      const past = (lead - n * LEAST_LEAD) / Math.sqrt(wins[0] + wins[1] + 1);
      return lead > 0 ? past : Math.min(past, BARS.most);
    });
  }

  private settle(distance: (wins: Wins, n: number) => number): number {
    const { fewest, usual, most } = this.allowance;
    for (let batch = 0; ; batch++) {
      const n = FIRST_ROLLOUTS << batch;
      if (n < Math.min(fewest, usual)) continue;
      const wins = this.winsAfter(batch);
      if (n > this.rollouts) [this.rollouts, this.wins] = [n, wins];
      const past = distance(wins, n);
      if (past >= SURE.past || past <= SURE.short || n >= (past > 0 ? most : usual)) return past;
    }
  }
}

/** Only a side that isn't the favourite is tested, which spares the rollouts that would confirm the one that is. */
function leadChanges(positions: readonly Prospects[], outcome: number, bar: number): number {
  let [favourite, changes] = [DRAW, 0];
  const putAhead = (side: number): void => {
    if (side === DRAW || side === favourite) return;
    changes += Number(favourite !== DRAW);
    favourite = side;
  };
  for (const position of positions)
    putAhead([0, 1].find((side) => side !== favourite && position.lead(side) > bar) ?? DRAW);
  putAhead(outcome);
  return changes;
}

/** `positions` has one for each turn but the last, from turn 0. The figures are in the order of `StoryAt`, from `lowest` on. */
export function storyOf(positions: readonly Prospects[], outcome: number): number[] {
  const changes = READINGS.map((reading) => leadChanges(positions, outcome, BARS[reading]));
  if (outcome === DRAW) return [0, ...READINGS.flatMap(() => [0, 0]), ...changes];
  const isBelow = (limit: number, reading: (typeof READINGS)[number]) => (position: Prospects) =>
    position.below(outcome, limit) > BARS[reading];
  const comeback = READINGS.map((reading) => Number(positions.some(isBelow(COMEBACK_BELOW, reading))));
  const decidedBy = READINGS.map((reading) => 1 + positions.findLastIndex(isBelow(OPEN_BELOW, reading)));
  const lowest = positions.reduce(
    (least, { wins, rollouts }) => Math.min(least, (wins[outcome] as number) / rollouts),
    1,
  );
  return [Math.round(1000 * lowest), ...comeback, ...decidedBy, ...changes];
}
