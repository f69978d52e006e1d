import { Ask, FIRST_ROLLOUTS, type Request } from "../../engine/explain/request.ts";
import type { Chance } from "../../results/explanation.ts";
import type { Records } from "../../results/job.ts";
import { InputError, ProductError } from "../../results/problems.ts";
import { estimateRate } from "../../stats/estimates.ts";
import { Forecast } from "../forecast.ts";
import type { Bout, Contender, Workshop } from "../study.ts";

/** The most rollouts that an order to a worker can name. */
const MOST_ROLLOUTS = 2 ** 30;

type Arm = Pick<Contender, "scenario">;

/** As much of a `Study` as an inquiry needs. A merge of shards has no more, since it has no scenario's files. */
export interface InquiringStudy {
  readonly battles: number;
  readonly confidence: number;
  readonly workshop: Pick<Workshop, "expect">;
  fightAll(arms: readonly Arm[], from: number, to: number, bout: Bout): Promise<unknown>;
}

export interface Trace {
  outcome: number;
  /** One for its position after each turn but the last, from turn 0. */
  keys: number[];
}

/** The least number of rollouts, of those that whole batches make, that is at least this. */
export function wholeBatches(rollouts: number): number {
  let whole = FIRST_ROLLOUTS;
  while (whole < Math.min(rollouts, MOST_ROLLOUTS)) whole *= 2;
  return whole;
}

/** No replay can show a fault in a rollout, or in a battle that was fought on other dice than its own. */
function withoutBattleNumber(error: unknown): unknown {
  const reworded = (message: string): string =>
    message.replace(/\sTo see it, replay.*/s, "").replace(/(?<=[Ii]n )battle \d+/, "a battle that was played out");
  if (error instanceof InputError)
    return new InputError(error.problems.map((problem) => ({ ...problem, message: reworded(problem.message) })));
  return error instanceof ProductError ? new ProductError(reworded(error.message)) : error;
}

/** Puts questions about one arm's battles to the workers. */
export class Inquirer {
  readonly study: InquiringStudy;
  readonly arm: Arm;
  readonly forecast: Forecast;

  constructor(study: InquiringStudy, arm: Arm) {
    const slow = arm.scenario.policies.find(({ lookAhead }) => lookAhead);
    if (slow !== undefined) {
      const advice = "Take its lookAhead out, or set it to 0.";
      throw new InputError(`The policy "${slow.name}" looks ahead, which is too slow to work out chances. ${advice}`);
    }
    this.study = study;
    this.arm = arm;
    this.forecast = new Forecast(study.workshop);
  }

  /** `cost` is about how many battles each trial takes. By default, trial 0 is battle 0, the last of its series. */
  async ask(
    given: Partial<Request> & Pick<Request, "ask">,
    [from, to]: [from: number, to: number],
    cost: number,
    onRecords: (rows: Records, from: number) => void,
  ): Promise<void> {
    const request: Request = { firstBattle: 0, number: this.arm.scenario.series, ...given };
    const battles = Math.ceil(cost);
    // A translation pays by the battles to come, of which one trial may hold thousands.
    const beyond = this.forecast.left;
    this.forecast.spend((to - from) * battles);
    const bout = { probe: { request, battles }, inquires: true, beyond, onRecords };
    const isPlain = request.ask === Ask.trace && request.firstBattle === 0;
    await this.study.fightAll([this.arm], from, to, bout).catch((error) => {
      throw isPlain ? error : withoutBattleNumber(error);
    });
  }

  /** How each of the first battles went. */
  async traces(battles: number, given: Partial<Request> = {}): Promise<Trace[]> {
    const traces: Trace[] = [];
    await this.ask({ ask: Ask.trace, ...given }, [0, battles], 1, (rows) => {
      for (let at = 0; at < rows.length; at += 2 + (rows[at + 1] as number)) {
        const keys = Array.from(rows.subarray(at + 2, at + 2 + (rows[at + 1] as number)));
        traces.push({ outcome: rows[at] as number, keys });
      }
    });
    return traces;
  }

  /** The chances before one battle's first turn, and after each. `number` is its place in the series. */
  async chances(battle: number, number: number, rollouts: number): Promise<Chance[]> {
    const { sides, series } = this.arm.scenario;
    const which = { firstBattle: battle, number };
    const [{ outcome, keys } = { outcome: 0, keys: [] }] = await this.traces(1, which);
    const chanceOf = (turn: number, wins: readonly number[], n: number): Chance => ({
      turn,
      ...(series > 1 && { series: number }),
      win: Object.fromEntries(sides.map(({ name }, side) => [name, (wins[side] as number) / n])),
      draw: wins.reduce((left, won) => left - won, n) / n,
    });
    const rateOf = (share: number) =>
      estimateRate(
        [
          [0, rollouts - share * rollouts],
          [1, share * rollouts],
        ],
        this.study.confidence,
      );
    const chances: Chance[] = [];
    await this.ask({ ask: Ask.chances, ...which, rollouts }, [0, keys.length], rollouts, (rows) => {
      for (let at = 0; at < rows.length; at += 2) {
        const chance = chanceOf(chances.length, Array.from(rows.subarray(at, at + 2)), rollouts);
        const wins = Object.entries(chance.win).map(([side, share]) => [`win.${side}`, rateOf(share)]);
        chances.push({ ...chance, intervals: { ...Object.fromEntries(wins), draw: rateOf(chance.draw) } });
      }
    });
    return [...chances, chanceOf(keys.length, [Number(outcome === 0), Number(outcome === 1)], 1)];
  }
}
