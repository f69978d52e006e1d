import { InputError } from "../../results/problems.ts";
import type { OptimizeResult } from "../../results/results.ts";
import type { Data, Fields, Policy, PolicyLine, SideSetup } from "../../results/scenario.ts";
import type { ArmTally, Tally } from "../../results/tally.ts";
import { changesIn } from "../../stats/changes.ts";
import { estimateAll } from "../../stats/estimates.ts";
import { warningsFor } from "../figures.ts";
import { measureAll } from "../measure.ts";
import { requireWhole } from "../options.ts";
import { independentWarnings, seatedPolicy, seatPolicy } from "../policy-seat.ts";
import { type Contender, headed, type Study } from "../study.ts";
import { Mutator, type Plan } from "./mutations.ts";
import { HEAT_SIZE, RACE_COST, Racetrack } from "./race.ts";

export interface OptimizeRequest {
  side: string;
  /** The battles that the search may fight. By default, 10 times `battles`. */
  budget?: number;
}

interface Entrant {
  plan: Plan;
  arm: Contender;
}

const DEFAULT_BUDGET_MULTIPLE = 10;
const LEAST_BUDGET = 1000;
const RACES = 8;
const MOST_BARREN_RACES = 3;
/** A small budget goes on fewer races, since shorter heats would tell nothing. */
const SHORTEST_HEAT = 500;
/** A large one goes on more races. */
const LONGEST_HEAT = 3000;
const SEARCH_SHARE = 0.85;
const PRUNING_LENGTH = 4;
/** A line that adds less than this to the edge is dropped, to keep the policy short. */
const NEGLIGIBLE = 0.002;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function written(lines: readonly PolicyLine[]): Data {
  const [only] = lines;
  return (lines.length === 1 && only?.if === undefined ? only?.do : lines) as Data;
}

class Search {
  champion: Entrant;
  candidates = 0;
  private readonly study: Study;
  private readonly side: SideSetup;
  private readonly original: Policy;
  private readonly start: Plan;
  private readonly budget: number;
  private readonly unit: number;
  private readonly track: Racetrack;
  private readonly mutator: Mutator;
  private readonly seen = new Set<string>();

  constructor(study: Study, side: SideSetup, budget: number) {
    const { scenario } = study.base;
    this.study = study;
    this.side = side;
    this.budget = budget;
    this.original = scenario.policies.find(({ name }) => name === seatedPolicy(side)) as Policy;
    this.start = Object.fromEntries(this.original.decisions.map(({ decision, lines }) => [decision, lines]));
    this.champion = { plan: this.start, arm: study.base };
    const evenShare = Math.floor((SEARCH_SHARE * budget) / (RACES * RACE_COST));
    this.unit = Math.min(
      LONGEST_HEAT,
      Math.max(Math.min(SHORTEST_HEAT, Math.floor(budget / (2 * RACE_COST))), evenShare),
    );
    this.track = new Racetrack(study, side.name, this.unit);
    this.mutator = new Mutator(study.source.game, scenario, study.seed);
  }

  /** In the scenario language: what differs from the side's policy, or all of it if that has no name to extend. */
  policy(plan: Plan): Fields {
    const { name } = this.original;
    const isNamed = this.study.source.names("policies").includes(name);
    const changed = Object.entries(plan).filter(([decision, lines]) => !isNamed || !same(lines, this.start[decision]));
    return {
      ...(isNamed && { extends: name }),
      ...Object.fromEntries(changed.map(([decision, lines]) => [decision, written(lines)])),
    };
  }

  async improve(): Promise<void> {
    let decisions = await this.liveDecisions();
    let queue = this.mutator.obvious(this.start, decisions);
    let barren = 0;
    while (decisions.length > 0 && this.study.fought + (RACE_COST + 1) * this.unit <= SEARCH_SHARE * this.budget) {
      const heat: Entrant[] = [];
      for (let tries = 0; heat.length < HEAT_SIZE && tries < 20 * HEAT_SIZE; tries++) {
        const plan = queue.shift() ?? this.mutator.random(this.champion.plan, decisions);
        if (!this.seen.has(JSON.stringify(plan)) && !same(plan, this.champion.plan)) heat.push(...this.enter(plan));
      }
      if (heat.length === 0) return;
      const winner = await this.track.race(this.champion.arm, heat);
      barren = winner === undefined ? barren + 1 : 0;
      // A larger budget buys more patience.
      if (queue.length === 0 && barren >= MOST_BARREN_RACES * Math.max(1, this.budget / 1e6)) return;
      if (winner === undefined) continue;
      this.champion = winner;
      decisions = await this.liveDecisions();
      queue = this.mutator.obvious(winner.plan, decisions);
    }
  }

  /** Undoes changes and drops lines, one at a time, for as long as that costs next to nothing. */
  async shorten(): Promise<void> {
    for (;;) {
      const { plan, arm } = this.champion;
      const changed = Object.entries(plan).filter(([decision, lines]) => !same(lines, this.start[decision]));
      const shorter = changed.flatMap(([decision, lines]) =>
        [this.start[decision] ?? [], ...(lines.length > 1 ? lines.map((_, i) => lines.toSpliced(i, 1)) : [])].map(
          (fewer) => ({ ...plan, [decision]: fewer }),
        ),
      );
      const affordable = Math.floor((this.budget - this.study.fought) / (PRUNING_LENGTH * this.unit)) - 1;
      const entrants = shorter.slice(0, Math.max(0, affordable)).flatMap((fewer) => this.enter(fewer));
      if (entrants.length === 0) return;
      const gains = await this.track.gains(
        arm,
        entrants.map((entrant) => entrant.arm),
        PRUNING_LENGTH,
      );
      const harmless = entrants.find(
        (_, i) => (gains[i]?.value as number) - (gains[i]?.error as number) > -NEGLIGIBLE || gains[i]?.value === 0,
      );
      if (harmless === undefined) return;
      this.champion = harmless;
    }
  }

  /** None if the plan doesn't type-check, as a line put together by chance may not. */
  private enter(plan: Plan): Entrant[] {
    this.seen.add(JSON.stringify(plan));
    try {
      const arm = this.study.arm({ last: seatPolicy(this.side, this.policy(plan), "optimize") });
      this.candidates++;
      return [{ plan, arm }];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  /** The decisions that the side is ever asked. Those whose answers aren't counted are taken to be. */
  private async liveDecisions(): Promise<string[]> {
    const { histograms } = (await this.track.fight([this.champion.arm], 1)).arms[0] as ArmTally;
    const isDuel = this.study.base.scenario.sides.every(({ ships }) => ships.length === 1);
    const live = Object.entries(this.study.source.game.spec.decisions ?? {}).filter(([name, decision]) => {
      if (decision.kind === "pick") return !(isDuel && decision.among === "ships");
      const counted = Object.entries(histograms).filter(([metric]) =>
        metric.startsWith(`chosen.${this.side.name}.${name}.`),
      );
      return decision.kind === "amount" || counted.some(([, histogram]) => histogram.at(-1)?.[0] !== 0);
    });
    return live.map(([name]) => name);
  }
}

export async function optimizeStudy(study: Study, request: OptimizeRequest): Promise<OptimizeResult> {
  requireWhole("--budget", request.budget, LEAST_BUDGET, 1e12);
  const { scenario, catalogue } = study.base;
  const name = study.sideNamed(request.side);
  const side = scenario.sides.find((candidate) => candidate.name === name) as SideSetup;
  const budget = request.budget ?? Math.max(LEAST_BUDGET, DEFAULT_BUDGET_MULTIPLE * study.battles);
  const search = new Search(study, side, budget);
  await search.improve();
  await search.shorten();
  const { header, counts } = await measureAll(
    study,
    [[study.base, search.champion.arm]],
    ["--side", name, "--budget", String(budget)],
  );
  const tally = counts[0] as Tally;
  const [before, after] = tally.arms as [ArmTally, ArmTally];
  return {
    ...headed("optimize", header),
    warnings: [...warningsFor([["", after]], []), ...independentWarnings([side])],
    side: name,
    policy: search.policy(search.champion.plan),
    before: { metrics: estimateAll(catalogue, before, study.confidence) },
    after: { metrics: estimateAll(catalogue, after, study.confidence) },
    change: changesIn(tally, study.confidence)[0] ?? {},
    candidates: search.candidates,
    battlesFought: study.fought,
    scenario,
    catalogue,
  };
}
