// Strong play for both sides, by the double-oracle method. Each side looks for an answer to the mix that the other
// should play. Answers that gain join a tournament, whose solution gives the next mixes.
import { mean } from "simple-statistics";
import type { Match, Plan, PlanMix } from "../../engine/play/plan.ts";
import { bestMix, opposite } from "../../stats/equilibrium.ts";
import type { Arena } from "./arena.ts";
import { sameAs } from "./edits.ts";
import { alone, commonest, type Gain, isSure, matchOf } from "./gain.ts";
import { ResponseSearch } from "./response.ts";

export type BothSides<Value> = [Value, Value];

/** Shares of the budget: for a side's first search, and at most for each later one. */
const SHARE = { full: 0.13, short: 0.06 };
/** Past this many battles, more of a budget goes on further rounds than on longer searches. */
const AMPLE_SEARCH = 100_000;
/** The battles of one pairing in the tournament, as a share of a short search's. */
const PAIRING = { share: 0.05, fewest: 20 };
/** How many pairings' worth of battles test each answer. */
const TEST_LENGTH = 3;
/** The share of battles in which a wary search meets any of the enemy's plans, and not only those of its mix. */
const WARINESS = 0.4;
const LEAST_GAIN = 0.01;
/** A smaller share of a mix is mostly the tournament's noise. */
const LEAST_SHARE = 0.04;

export const SIDES = [0, 1] as const;

/** In whole percent, the largest first. */
function mixOf(pool: readonly Plan[], shares: readonly number[]): PlanMix {
  const members = pool.map((plan, i) => ({ plan, share: shares[i] as number })).sort((a, b) => b.share - a.share);
  const kept = members.filter(({ share }, i) => i === 0 || share >= LEAST_SHARE);
  const total = kept.reduce((sum, { share }) => sum + share, 0);
  const percents = kept.map(({ share }) => Math.round((100 * share) / total));
  const spare = 100 - percents.reduce((sum, percent) => sum + percent, 0);
  return kept.map(({ plan }, i) => ({ plan, share: ((percents[i] as number) + (i === 0 ? spare : 0)) / 100 }));
}

/** All that it holds is sound at any moment, so an interrupted search still has an answer. */
export class EquilibriumSearch {
  readonly arena: Arena;
  /** Every plan in the tournament. */
  readonly pools: BothSides<Plan[]> = [[], []];
  mixes: BothSides<PlanMix>;
  /** Each side's answer to the mixes that the search started from. */
  readonly firstAnswers: BothSides<ResponseSearch | undefined> = [undefined, undefined];
  /** The most that either side gained in the last round that was finished, or null before there is one. */
  gap: number | null = null;
  /** Whether it stopped because neither side could be shown to gain. */
  isSettled = false;
  rounds = 0;
  private readonly budget: number;
  /** The battles of each search after the first round. */
  private readonly short: number;
  private readonly pairing: { battles: number; first: number };
  /** The first side's edge, by its plan and then by the second's. */
  private readonly edges: number[][] = [];

  /** `known` are other plans that the tournament should have from the start. */
  constructor(arena: Arena, start: Match, budget: number, known: BothSides<readonly Plan[]> = [[], []]) {
    const share = SHARE.short * budget;
    this.short = Math.min(share, Math.sqrt(share * AMPLE_SEARCH));
    const battles = Math.max(Math.floor(PAIRING.share * this.short), PAIRING.fewest);
    this.arena = arena;
    this.budget = budget;
    this.mixes = [start[0], start[1]];
    for (const side of SIDES)
      for (const plan of [...start[side].map((one) => one.plan), ...known[side]]) this.enrol(side, plan);
    this.pairing = { battles, first: arena.freshBattles(battles) };
  }

  async run(): Promise<void> {
    const { arena, budget, short, pairing } = this;
    const stopAt = arena.spent + budget;
    for (let each = SHARE.full * budget, isWary = false; ; ) {
      const answers: Plan[] = [];
      for (const side of SIDES) answers.push(await this.answer(side, each, isWary));
      const gains = await this.gainsOf(answers.map((plan, side) => ({ side, plan })));
      const winners = SIDES.filter((side) => isSure(gains[side] as Gain, LEAST_GAIN));
      this.gap = Math.max(0, ...gains.map(({ value }) => value));
      this.isSettled = winners.length === 0;
      this.rounds++;
      // The last round is only a test, so that the gap is that of the very mixes which are reported.
      const tables = (this.pools[0].length + this.pools[1].length + 2 + 3 * TEST_LENGTH) * pairing.battles;
      const affordable = (stopAt - arena.spent - tables) / 2;
      if (this.isSettled) {
        // A short search that finds nothing is followed by a full one, if there is room.
        if (each > short || affordable < 1.5 * short) break;
        each = Math.min(affordable, SHARE.full * budget);
        isWary = false;
      } else {
        if (this.rounds > 1 && affordable < short / 2) break;
        isWary = affordable >= 2 * short;
        each = isWary ? short : Math.max(affordable, 0);
        await this.admit(winners.map((side) => ({ side, plan: answers[side] as Plan })));
      }
    }
  }

  /** Lets plans from elsewhere into the tournament, if they gain. Gives whether any did. */
  async challenge(plans: BothSides<readonly Plan[]>): Promise<boolean> {
    const fresh = SIDES.flatMap((side) =>
      plans[side].filter((plan) => !this.pools[side].some(sameAs(plan))).map((plan) => ({ side, plan })),
    );
    const gains = await this.gainsOf(fresh);
    const winners = fresh.filter((_, i) => isSure(gains[i] as Gain, LEAST_GAIN));
    if (winners.length === 0) return false;
    await this.admit(winners);
    // The mixes have changed since the gap was measured, and have just been shown to be this far from the best.
    this.gap = Math.max(this.gap ?? 0, ...gains.map(({ value }) => value));
    this.isSettled = false;
    return true;
  }

  /** A `wary` answer also allows for the enemy's other plans, and so doesn't forget what earlier rounds have taught. */
  private answer(side: 0 | 1, budget: number, isWary: boolean): Promise<Plan> {
    const [mix, pool] = [this.mixes[1 - side] as PlanMix, this.pools[1 - side] as Plan[]];
    const shareOf = (plan: Plan): number => mix.find((member) => sameAs(plan)(member.plan))?.share ?? 0;
    const enemy = isWary
      ? pool.map((plan) => ({ plan, share: (1 - WARINESS) * shareOf(plan) + WARINESS / pool.length }))
      : mix;
    const search = new ResponseSearch(this.arena, { side, start: commonest(this.mixes[side]), enemy, budget });
    this.firstAnswers[side] ??= search;
    return search.run();
  }

  /** What each plan gains over its side's mix, on fresh dice. */
  private async gainsOf(challengers: readonly { side: number; plan: Plan }[]): Promise<Gain[]> {
    if (challengers.length === 0) return [];
    const matches = challengers.map(({ side, plan }) => matchOf(side, alone(plan), this.mixes[1 - side] as PlanMix));
    const sides = challengers.map(({ side }) => side);
    return this.arena.gains(this.mixes, matches, sides, TEST_LENGTH * this.pairing.battles);
  }

  private enrol(side: 0 | 1, plan: Plan): void {
    if (!this.pools[side].some(sameAs(plan))) this.pools[side].push(plan);
  }

  private async admit(entrants: readonly { side: 0 | 1; plan: Plan }[]): Promise<void> {
    const { pools, edges, pairing } = this;
    for (const { side, plan } of entrants) this.enrol(side, plan);
    const unplayed = pools[0].flatMap((first, row) =>
      pools[1].flatMap((second, column) =>
        edges[row]?.[column] === undefined ? [{ row, column, match: matchOf(0, alone(first), alone(second)) }] : [],
      ),
    );
    const matches = unplayed.map(({ match }) => match);
    const found = await this.arena.step(["edges", matches, pairing], async () =>
      (await this.arena.race(matches, pairing.battles, pairing.first)).map((scores) => mean([...scores])),
    );
    for (const [i, { row, column }] of unplayed.entries()) {
      edges[row] ??= [];
      edges[row][column] = found[i] as number;
    }
    this.mixes = [mixOf(pools[0], bestMix(edges).mix), mixOf(pools[1], bestMix(opposite(edges)).mix)];
  }
}
