import type { Menu } from "../engine/play/plan.ts";
import type { AuditResult, Change, Exploit, Metrics } from "../results/results.ts";
import type { Scenario } from "../results/scenario.ts";
import { findWord } from "../results/spelling.ts";
import type { ArmTally, Tally } from "../results/tally.ts";
import { changesIn } from "../stats/changes.ts";
import { estimateAll } from "../stats/estimates.ts";
import { warningsFor } from "./figures.ts";
import { measure } from "./measure.ts";
import { Arena } from "./search/arena.ts";
import { checkBudget, DECISIONS_AFFORDED, defaultBudget } from "./search/budget.ts";
import { EquilibriumSearch, SIDES } from "./search/equilibrium.ts";
import { commonest } from "./search/gain.ts";
import { keptWarnings, seat, seatOne, writtenPolicy } from "./search/seating.ts";
import { matchAsWritten } from "./search/written.ts";
import { headed, type Study } from "./study.ts";

export interface AuditRequest {
  /** The battles that the search may fight. By default, more where they are short. */
  budget?: number;
}

const MOST_STALLED = 0.05;

/** An option of a house rule that is switched off was never on offer. */
function unusedOptions({ sides, houseRules }: Scenario, menus: readonly Menu[], metrics: Metrics): string[] {
  const switchedOff = houseRules.flatMap(({ enabled, parts }) =>
    enabled ? [] : parts.flatMap((part) => ("option" in part ? [`${part.option}.${part.name}`] : [])),
  );
  return menus
    .flatMap(({ decision, words }) => words.map((word) => `${decision}.${word}`))
    .filter((option) => sides.every(({ name }) => metrics[`chosen.${name}.${option}`]?.max === 0))
    .filter((option) => findWord(option, switchedOff) === undefined);
}

export async function auditStudy(study: Study, request: AuditRequest): Promise<AuditResult> {
  checkBudget(request.budget);
  const { scenario, catalogue } = study.base;
  const arena = new Arena(study, study.base);
  const written = matchAsWritten(scenario);
  const budget = request.budget ?? (await defaultBudget(study, arena, DECISIONS_AFFORDED.audit));
  const flags = ["--budget", String(budget)];
  await study.resumeSearch("audit", flags);
  const search = new EquilibriumSearch(arena, written, budget);
  arena.expect(budget, 4 * study.battles);
  await study.untilInterrupted(search.run());
  arena.expect(0, 0);

  const answers = SIDES.map((side) => search.firstAnswers[side]?.plan ?? commonest(written[side]));
  const strong = seat(study, arena, search.mixes, "strong");
  const arms = [study.base, ...answers.map((plan, side) => seatOne(study, arena, side, plan)), strong.arm];
  const { header, counts } = await measure(study, [arms], flags);
  const tally = counts[0] as Tally;
  const changes = changesIn(tally, study.confidence, study.base.catalogue);
  const metricsOf = (arm: number): Metrics => estimateAll(catalogue, tally.arms[arm] as ArmTally, study.confidence);
  const figuresOf = (arm: number) => ({ metrics: metricsOf(arm), change: changes[arm - 1] as Record<string, Change> });
  const exploits = answers.map((plan, side): [string, Exploit] => [
    scenario.sides[side]?.name as string,
    {
      policy: writtenPolicy(study, arena, plan),
      lines: search.firstAnswers[side]?.foundLines() ?? [],
      ...figuresOf(1 + side),
    },
  ]);
  const underStrongPlay = figuresOf(3);
  const stalled = underStrongPlay.metrics["ending.turnLimit"]?.value ?? 0;
  const stalls = [
    ...warningsFor([["", tally.arms[0] as ArmTally]], []),
    ...(stalled < MOST_STALLED
      ? []
      : [`Under strong play, ${Math.round(100 * stalled)}% of battles hit the turn limit.`]),
  ];
  return {
    ...headed("audit", header),
    warnings: [...header.warnings, ...stalls, ...keptWarnings(scenario.sides)],
    asWritten: { metrics: metricsOf(0) },
    exploits: Object.fromEntries(exploits),
    strong: { ...strong.play, ...underStrongPlay },
    gap: search.gap,
    isSettled: search.isSettled,
    unused: search.gap === null ? [] : unusedOptions(scenario, arena.menus, underStrongPlay.metrics),
    rounds: search.rounds,
    battlesFought: study.fought,
    scenario,
    catalogue,
  };
}
