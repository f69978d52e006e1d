// Each side's edge when it plays badly and well. Every way of playing is a plan in one arena, so that they share one
// compilation, where a scenario for each would take longer to warm up than to fight.
import { seatedPolicy } from "../../engine/compile/mixes.ts";
import type { PlanMix } from "../../engine/play/plan.ts";
import type { Skill } from "../../results/explanation.ts";
import type { Estimate } from "../../results/results.ts";
import type { Policy, Scenario } from "../../results/scenario.ts";
import { findWord } from "../../results/spelling.ts";
import { child, keysOf } from "../../scenario/document.ts";
import { bonferroni } from "../../stats/critical.ts";
import { estimate } from "../../stats/estimates.ts";
import { histogramOf } from "../../stats/moments.ts";
import { seatPolicy } from "../policy-seat.ts";
import { Arena } from "../search/arena.ts";
import { SIDES } from "../search/equilibrium.ts";
import { alone, commonest, matchOf } from "../search/gain.ts";
import { ResponseSearch } from "../search/response.ts";
import { matchAsWritten } from "../search/written.ts";
import type { Study } from "../study.ts";

/** Of the battles for the figures, this share goes first to choosing the policy that the search starts from. */
const PILOT_SHARE = 1 / 8;

/** Only the policies that a side may follow are compiled for it. So each gets a mix of all its ways, in which the others have no share. */
function readyFor(scenario: Scenario, policies: readonly Policy[], ways: readonly Map<string, PlanMix>[]): Scenario {
  const mixes = ways.map((own, side): Policy => {
    const names = new Set([...own.values()].flat().map(({ plan }) => plan.base));
    const shareOf = (name: string): number => own.get("asWritten")?.find(({ plan }) => plan.base === name)?.share ?? 0;
    return {
      name: `ways.${side}`,
      decisions: [],
      mix: [...names].map((policy) => ({ policy, share: shareOf(policy) })),
    };
  });
  const sides = scenario.sides.map((side, i) => {
    const reseated = <Owner extends { policy: string }>(owner: Owner): Owner =>
      owner.policy === seatedPolicy(side) ? { ...owner, policy: (mixes[i] as Policy).name } : owner;
    return { ...reseated(side), ships: side.ships.map(reseated) };
  });
  return { ...scenario, sides: sides as Scenario["sides"], policies: [...policies, ...mixes] };
}

export class SkillTrial {
  readonly arena: Arena;
  private readonly study: Study;
  /** By side, and then by the name of the way of playing. */
  private readonly ways: Map<string, PlanMix>[];

  constructor(study: Study) {
    const { base, source } = study;
    const named = {
      random: "random",
      default: keysOf(child(source.layers.builtIns, "policies"))[0],
      expert: findWord("expert", source.names("policies")),
    };
    const policies = new Map(base.scenario.policies.map((policy) => [policy.name, policy]));
    const seated = Object.entries(named).flatMap(([way, policy]) => {
      if (policy === undefined) return [];
      const { scenario } = base.amended(base.scenario.sides.flatMap((side) => seatPolicy(side, policy, "explain")));
      // A policy that looks ahead is too slow to try.
      if (scenario.policies.some(({ lookAhead }) => lookAhead) && way === "expert") return [];
      for (const one of scenario.policies) policies.set(one.name, policies.get(one.name) ?? one);
      return [[way, matchAsWritten(scenario)] as const];
    });
    const matches = [...seated, ["asWritten", matchAsWritten(base.scenario)] as const];
    this.study = study;
    this.ways = SIDES.map((side) => new Map(matches.map(([way, match]) => [way, match[side]])));
    this.arena = new Arena(study, { ...base, scenario: readyFor(base.scenario, [...policies.values()], this.ways) });
  }

  /** By side. `searches` is the battles of both searches together, and `figures` those for all the figures. */
  async measure(searches: number, figures: number): Promise<Record<string, Skill>> {
    const skills: [string, Skill][] = [];
    for (const [side, { name }] of this.study.base.scenario.sides.entries())
      skills.push([name, await this.skillOf(side, searches / 2, figures / 2)]);
    return Object.fromEntries(skills);
  }

  private async skillOf(side: number, budget: number, figures: number): Promise<Skill> {
    const { arena, study } = this;
    const ways = new Map(this.ways[side]);
    const enemy = this.ways[1 - side]?.get("asWritten") as PlanMix;
    const battles = Math.min(study.battles, Math.ceil(figures / (ways.size + 1)));
    const edgesOf = async (each: number): Promise<(confidence: number) => Estimate[]> => {
      const matches = [...ways.values()].map((mix) => matchOf(side, mix, enemy));
      const scores = await arena.race(matches, each);
      const edges = scores.map((own) => histogramOf(Array.from(own, (score) => (side === 0 ? score : 0 - score))));
      return (confidence) =>
        edges.map((edge) => estimate({ name: "edge", kind: "quantity" }, { histograms: { edge } }, confidence));
    };
    const bestOf = (edges: readonly Estimate[]): number =>
      edges.reduce((best, { value }, i) => ((value as number) > (edges[best]?.value as number) ? i : best), 0);

    const pilot = await edgesOf(Math.ceil(PILOT_SHARE * battles));
    const start = commonest([...ways.values()][bestOf(pilot(study.confidence))] as PlanMix);
    ways.set("strong", alone(await new ResponseSearch(arena, { side, start, enemy, budget }).run()));
    const edges = await edgesOf(battles);
    // The best of several owes something to luck, so its interval is one that holds for them all.
    const cautious = edges(bonferroni(study.confidence, ways.size));
    const plain = edges(study.confidence);
    return {
      ...Object.fromEntries([...ways.keys()].map((way, i) => [way, plain[i]])),
      strong: cautious[bestOf(cautious)],
    } as Skill;
  }
}
