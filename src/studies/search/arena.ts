import { compileScenario, type ProbePlaces } from "../../engine/compile/program.ts";
import { scoreFor } from "../../engine/play/look-ahead.ts";
import { encodeProbe, type Match, type Menu, type ProbeRequest } from "../../engine/play/plan.ts";
import { RaceAt } from "../../engine/play/probe-rows.ts";
import type { Records } from "../../results/job.ts";
import { InputError } from "../../results/problems.ts";
import type { Contender, Study } from "../study.ts";
import { type Gain, gainOf, type Scores } from "./gain.ts";
import { Samples } from "./samples.ts";
import { familiarWords } from "./tests.ts";
import { matchAsWritten } from "./written.ts";

/** A search's battles are numbered in 30 bits, and one that is longer still starts again from the first. */
const BATTLE_NUMBERS = 2 ** 30;
const MOST_TRIALS_IN_PROBE = 2 ** 22;
/** The battles that are fought to see how long a match lasts, and the excess over the usual that is put down to chance. */
const PILOT = 24;
const LENGTH_IGNORED = 0.25;

/** Where a search has its battles fought. They are on dice of their own, which no reported figure shares. */
export class Arena {
  readonly arm: Contender;
  readonly menus: readonly Menu[];
  /** The words of facts that a player would think of first. */
  readonly familiar: ReadonlySet<string>;
  readonly seed: number;
  /** Battles so far. A rollout counts as one, and a battle that is longer than usual as more. */
  spent = 0;
  private readonly study: Study;
  private readonly places: ProbePlaces;
  private nextBattle = 0;
  private usual: number | undefined;
  /** What the progress report has been told to expect: of the search, and after it. */
  private promised = 0;
  private promisedAfter = 0;

  constructor(study: Study, arm: Contender) {
    const slow = arm.scenario.policies.find(({ lookAhead }) => lookAhead);
    if (slow !== undefined) {
      const advice = "Take its lookAhead out, or set it to 0.";
      throw new InputError(`The policy "${slow.name}" looks ahead, which is too slow for a search. ${advice}`);
    }
    this.study = study;
    this.arm = arm;
    const { probe, layout } = compileScenario(study.source.game, arm.scenario, { probes: true });
    this.places = probe as ProbePlaces;
    this.familiar = familiarWords(arm.scenario, layout.tracks);
    this.seed = study.seed;
    this.menus = this.places.menus;
  }

  /** Tells the progress report that about so many battles are still to come, in the search and after it. */
  expect(battles: number, after: number = this.promisedAfter): void {
    this.study.workshop.expect(battles + after - this.promised - this.promisedAfter);
    this.promised = battles;
    this.promisedAfter = after;
  }

  /** As `Study.step`. A step that is skipped leaves the arena as it would have. */
  async step<Value>(asked: unknown, work: () => Promise<Value>): Promise<Value> {
    const { found, spent, nextBattle, usual } = await this.study.step(
      [this.spent, this.nextBattle, asked],
      async () => ({
        found: await work(),
        spent: this.spent,
        nextBattle: this.nextBattle,
        usual: this.usual,
      }),
    );
    this.charge(spent - this.spent);
    this.nextBattle = nextBattle;
    this.usual = usual;
    return found;
  }

  /** What each match gains over the first, for the side that `sides` gives it. */
  gains(champion: Match, matches: readonly Match[], sides: readonly number[], effort: number): Promise<Gain[]> {
    return this.step(["gains", champion, matches, sides, effort], async () => {
      const [before, ...after] = await this.race([champion, ...matches], effort);
      return after.map((scores, i) => gainOf(sides[i] as number, before as Scores, scores));
    });
  }

  /** Sets aside battles that nothing has been judged on yet, and gives the number of the first. */
  freshBattles(count: number): number {
    if (this.nextBattle + count > BATTLE_NUMBERS) this.nextBattle = 0;
    this.nextBattle += count;
    return this.nextBattle - count;
  }

  /**
   * Fights every match on the same dice, for about `effort` battles each. Good play can make battles many times longer,
   * and then it fights fewer, so that a budget takes much the same time whatever the search finds.
   */
  async race(
    matches: readonly Match[],
    effort: number,
    firstBattle: number = this.freshBattles(effort),
  ): Promise<Scores[]> {
    const weight = await this.weightOf(matches, effort);
    return this.raceExactly(matches, Math.ceil(effort / weight), firstBattle);
  }

  async raceExactly(matches: readonly Match[], battles: number, firstBattle: number): Promise<Scores[]> {
    const usual = await this.usualLength();
    const { scores, length } = await this.fight(matches, battles, firstBattle);
    this.charge(matches.length * battles * (Math.max(1, length / usual) - 1));
    return scores;
  }

  /** Samples each of a side's decisions from about `effort` battles. With rollouts, about `answers` answers are priced. */
  async sample(
    match: Match,
    side: number,
    menus: readonly Menu[],
    effort: number,
    { rollouts, answers }: { rollouts: number; answers: number },
  ): Promise<Samples[]> {
    const { rowSize, factsAt } = this.places;
    const weight = await this.weightOf([match], effort);
    const battles = Math.ceil(effort / weight);
    const trials = battles * menus.length;
    const samples = menus.map((menu) => new Samples(menu, battles, rollouts));
    const sample = { side, decisions: menus.map(({ number }) => number), rollouts };
    const request = this.encode({ firstBattle: this.freshBattles(trials), matches: [match], sample });
    await this.probe(request, trials, sampleCost(rollouts, answers), (rows, from) => {
      for (let at = 0, trial = from; at < rows.length; at += rowSize, trial++)
        samples[trial % menus.length]?.add(rows.subarray(at, at + factsAt), rows.subarray(at + factsAt, at + rowSize));
    });
    this.charge(trials * sampleCost(rollouts, answers) * (weight - 1));
    return samples;
  }

  /** How many of the scenario's usual battles one of these counts as. A small `effort` isn't worth a pilot. */
  private async weightOf(matches: readonly Match[], effort: number): Promise<number> {
    if (effort <= 2 * PILOT) return 1;
    const { length } = await this.fight(matches, Math.ceil(PILOT / Math.sqrt(matches.length)), 0);
    const weight = length / (await this.usualLength());
    return weight < 1 + LENGTH_IGNORED ? 1 : weight;
  }

  private async usualLength(): Promise<number> {
    this.usual ??= (await this.fight([matchAsWritten(this.arm.scenario)], 2 * PILOT, 0)).length;
    return this.usual;
  }

  /** `length` is the mean of the battles' turns, with one more for setting up. */
  private async fight(
    matches: readonly Match[],
    battles: number,
    firstBattle: number,
  ): Promise<{ scores: Scores[]; length: number }> {
    const request = this.encode({ firstBattle, matches });
    if (matches.length > 1 && (request === undefined || matches.length * battles > MOST_TRIALS_IN_PROBE)) {
      const half = matches.length >> 1;
      const first = await this.fight(matches.slice(0, half), battles, firstBattle);
      const second = await this.fight(matches.slice(half), battles, firstBattle);
      return { scores: [...first.scores, ...second.scores], length: (first.length + second.length) / 2 };
    }
    const scores = matches.map(() => new Int8Array(battles));
    let turns = 0;
    await this.probe(request, matches.length * battles, 1, (rows, from) => {
      for (let at = 0, trial = from; at < rows.length; at += RaceAt.size, trial++) {
        const own = scores[trial % matches.length] as Scores;
        own[Math.floor(trial / matches.length)] = scoreFor(0, rows[at + RaceAt.outcome] as number);
        turns += rows[at + RaceAt.turns] as number;
      }
    });
    return { scores, length: 1 + turns / Math.max(matches.length * battles, 1) };
  }

  private charge(battles: number): void {
    this.spent += Math.round(battles);
    this.expect(Math.max(this.promised - Math.round(battles), 0));
  }

  private encode(request: ProbeRequest): Int32Array | undefined {
    return encodeProbe(this.arm.scenario, this.menus, request);
  }

  private async probe(
    request: Int32Array | undefined,
    trials: number,
    battles: number,
    onRecords: (records: Records, from: number) => void,
  ): Promise<void> {
    if (request === undefined) throw new InputError("The policies in this mix have too many lines for a search.");
    if (trials === 0) return;
    const { study } = this;
    this.charge(trials * battles);
    const bout = { seed: study.searchSeed, probe: { request, battles }, beyond: this.promised, onRecords };
    await study.fightAll([this.arm], 0, trials, bout);
  }
}

/** In battles. The battle is fought once to choose a decision, and again to reach it. */
export function sampleCost(rollouts: number, answers: number): number {
  return 2 + Math.ceil(rollouts * answers);
}
