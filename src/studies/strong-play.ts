// `--play strong`: before any arm of a study is fought, both its sides are given the strongest play that a search can find.
import { isOnMenu, type Match, type Plan } from "../engine/play/plan.ts";
import { fingerprint } from "../results/fingerprint.ts";
import type { StrongPlay } from "../results/play.ts";
import { Arena } from "./search/arena.ts";
import { checkBudget, DECISIONS_AFFORDED, defaultBudget } from "./search/budget.ts";
import { type BothSides, EquilibriumSearch, SIDES } from "./search/equilibrium.ts";
import { commonest } from "./search/gain.ts";
import { keptWarnings, seat } from "./search/seating.ts";
import { matchAsWritten } from "./search/written.ts";
import type { Contender, StrongPlayers, Study } from "./study.ts";

/** A variant's search starts from the baseline's play, so it needs only this share of the battles. */
const VARIANT_SHARE = 0.5;

interface Found {
  arm: Contender;
  play: StrongPlay;
}

/** A plan as near to this one as another variant allows. Sides go by name, since a variant may swap their seats. */
function carried(plan: Plan, side: 0 | 1, to: Arena): Plan {
  const written = matchAsWritten(to.arm.scenario)[side];
  const base = written.some((member) => member.plan.base === plan.base) ? plan.base : commonest(written).base;
  return { base, lines: plan.lines.filter((line) => isOnMenu(to.menus, line)) };
}

function bySeatIn<Value>(to: Arena, from: Arena, read: (theirs: 0 | 1, ours: 0 | 1) => Value): BothSides<Value> {
  const isSwapped = to.arm.scenario.sides[0].name === from.arm.scenario.sides[1].name;
  return isSwapped ? [read(1, 0), read(0, 1)] : [read(0, 0), read(1, 1)];
}

function plansFor(to: Arena, from: EquilibriumSearch): BothSides<Plan[]> {
  return bySeatIn(to, from.arena, (theirs, ours) => from.pools[theirs].map((plan) => carried(plan, ours, to)));
}

function mixesFor(to: Arena, from: EquilibriumSearch): Match {
  return bySeatIn(to, from.arena, (theirs, ours) =>
    from.mixes[theirs].map(({ plan, share }) => ({ plan: carried(plan, ours, to), share })),
  );
}

export class SearchingPlayers implements StrongPlayers {
  /** Of the baseline's search. It is 0 until that has started. */
  private budget = 0;
  private readonly study: Study;
  private baseline: EquilibriumSearch | undefined;
  private readonly found = new Map<Contender, Found>();
  /** The arms that have their strong policies already. */
  private readonly made = new Set<Contender>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(study: Study) {
    checkBudget(study.options.budget);
    this.study = study;
  }

  /** In the order that the arms were first fought. */
  get plays(): StrongPlay[] {
    return [...this.found.values()].map(({ play }) => play);
  }

  get flags(): string[] {
    return ["--play", "strong", "--budget", String(this.budget)];
  }

  get warnings(): string[] {
    return keptWarnings(this.study.base.scenario.sides);
  }

  /** The same arms, under strong play. The searches run one at a time, so that each worker compiles each only once. */
  seat(arms: readonly Contender[]): Promise<Contender[]> {
    const seated = this.queue.then(async () => {
      const fresh = arms.filter((arm) => !this.found.has(arm) && !this.made.has(arm));
      if (fresh.length > 0) await this.find(fresh);
      return arms.map((arm) => this.found.get(arm)?.arm ?? arm);
    });
    this.queue = seated;
    return seated;
  }

  private async find(arms: readonly Contender[]): Promise<void> {
    const { study } = this;
    const isFirst = this.baseline === undefined;
    this.baseline ??= await this.searchBaseline(arms.length - 1);
    const { baseline } = this;
    const isBaseline = ({ scenario }: Contender): boolean => fingerprint(scenario) === fingerprint(study.base.scenario);
    const searches = arms.map((arm) => {
      if (isBaseline(arm)) return baseline;
      const arena = new Arena(study, arm);
      arena.expect(VARIANT_SHARE * this.budget, 0);
      return new EquilibriumSearch(
        arena,
        mixesFor(arena, baseline),
        VARIANT_SHARE * this.budget,
        plansFor(arena, baseline),
      );
    });
    const variants = searches.filter((search) => search !== baseline);
    await study.untilInterrupted(this.adapt(variants, isFirst && variants.length < searches.length));
    for (const [i, arm] of arms.entries()) {
      const { arena, mixes, gap, isSettled } = searches[i] as EquilibriumSearch;
      const { arm: seated, play } = seat(study, { arm, menus: arena.menus }, mixes, "strong");
      this.made.add(seated);
      this.found.set(arm, { arm: seated, play: { name: arm.name, gap, isSettled, ...play } });
    }
  }

  private async searchBaseline(variants: number): Promise<EquilibriumSearch> {
    const { study } = this;
    const arena = new Arena(study, study.base);
    this.budget = study.options.budget ?? (await defaultBudget(study, arena, DECISIONS_AFFORDED.audit));
    const search = new EquilibriumSearch(arena, matchAsWritten(study.base.scenario), this.budget);
    arena.expect(this.budget, variants * VARIANT_SHARE * this.budget);
    await study.untilInterrupted(search.run());
    arena.expect(0, 0);
    return search;
  }

  /**
   * A variant's search goes on from where the baseline's stopped, and may find what was there all along. That would pass
   * for the rule's effect. So where they are compared, each is also offered the plans that the others found.
   */
  private async adapt(variants: readonly EquilibriumSearch[], areCompared: boolean): Promise<void> {
    const baseline = this.baseline as EquilibriumSearch;
    for (const search of variants) {
      await search.run();
      search.arena.expect(0, 0);
    }
    if (!areCompared || variants.length === 0) return;
    const offered = variants.map((search) => plansFor(baseline.arena, search));
    const [first, second] = SIDES.map((side) => offered.flatMap((plans) => plans[side])) as BothSides<Plan[]>;
    if (!(await baseline.challenge([first, second]))) return;
    for (const search of variants) await search.challenge(plansFor(search.arena, baseline));
  }
}
