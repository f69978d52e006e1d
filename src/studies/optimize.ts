import type { PlanMix } from "../engine/play/plan.ts";
import type { OptimizeResult } from "../results/results.ts";
import type { SideSetup } from "../results/scenario.ts";
import type { ArmTally, Tally } from "../results/tally.ts";
import { changesIn } from "../stats/changes.ts";
import { estimateAll } from "../stats/estimates.ts";
import { warningsFor } from "./figures.ts";
import { measure } from "./measure.ts";
import { Arena } from "./search/arena.ts";
import { checkBudget, DECISIONS_AFFORDED, defaultBudget } from "./search/budget.ts";
import { commonest } from "./search/gain.ts";
import { ResponseSearch } from "./search/response.ts";
import { keptWarnings, seatOne, writtenPolicy } from "./search/seating.ts";
import { matchAsWritten } from "./search/written.ts";
import { headed, type Study } from "./study.ts";

export interface OptimizeRequest {
  side: string;
  /** The battles that the search may fight. By default, more where they are short. */
  budget?: number;
  /** If it is aborted, give the best policy so far, marked `partial`, instead of rejecting. */
  bestSoFar?: boolean;
}

export async function optimizeStudy(study: Study, request: OptimizeRequest): Promise<OptimizeResult> {
  checkBudget(request.budget);
  const { scenario, catalogue } = study.base;
  const name = study.sideNamed(request.side);
  const side = scenario.sides.findIndex((candidate) => candidate.name === name);
  const arena = new Arena(study, study.base);
  const written = matchAsWritten(scenario);
  const budget = request.budget ?? (await defaultBudget(study, arena, DECISIONS_AFFORDED.optimize));
  const flags = ["--side", name, "--budget", String(budget)];
  await study.resumeSearch("optimize", flags);
  const start = commonest(written[side] as PlanMix);
  const search = new ResponseSearch(arena, { side, start, enemy: written[1 - side] as PlanMix, budget });
  arena.expect(budget, 2 * study.battles);
  await (request.bestSoFar ? study.untilInterrupted(search.run()) : search.run());
  arena.expect(0, 0);

  const arm = seatOne(study, arena, side, search.plan);
  const { header, counts } = await measure(study, [[study.base, arm]], flags);
  if (!request.bestSoFar) study.options.signal?.throwIfAborted();
  const tally = counts[0] as Tally;
  const [before, after] = tally.arms as [ArmTally, ArmTally];
  return {
    ...headed("optimize", header),
    warnings: [
      ...header.warnings,
      ...warningsFor([["", after]], []),
      ...keptWarnings([scenario.sides[side] as SideSetup]),
    ],
    side: name,
    policy: writtenPolicy(study, arena, search.plan),
    lines: search.foundLines(),
    before: { metrics: estimateAll(catalogue, before, study.confidence) },
    after: { metrics: estimateAll(catalogue, after, study.confidence) },
    change: changesIn(tally, study.confidence, study.base.catalogue)[0] ?? {},
    candidates: search.candidates,
    battlesFought: study.fought,
    scenario,
    catalogue,
  };
}
