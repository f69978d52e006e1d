import { YES_NO } from "../expr/types.ts";
import type { Chance } from "../results/explanation.ts";
import { TrialError } from "../results/job.ts";
import { LIMITS } from "../results/limits.ts";
import { InputError, ProductError } from "../results/problems.ts";
import type { ReplayEvent } from "../results/replay.ts";
import type { ReplayResult } from "../results/results.ts";
import { grouped, quote } from "../results/spelling.ts";
import { zFor } from "../stats/critical.ts";
import { Inquirer, wholeBatches } from "./explain/inquirer.ts";
import { requireWhole } from "./options.ts";
import { type Contender, headed, type Study } from "./study.ts";

export interface ReplayRequest {
  /** Which battle, counting from 0. With `where`, the one from which to start looking. */
  battle?: number;
  /** A condition on a battle's end. The first battle that meets it, within `battles`, is replayed. */
  where?: string;
  /** Whether to work out each side's chance after each turn: to within `precision`, or by default 1.6 points. */
  chances?: boolean;
}

/** The error of a replay that stopped partway also has the events up to there. */
export type StoppedReplay = Error & { events?: ReplayEvent[] };

const USUAL_ROLLOUTS = 4096;
/** These give a chance to within 3 to 12 points. */
const ROUGH_ROLLOUTS = [1024, 512, 256, 128, 64];

async function find(study: Study, where: string, first: number): Promise<number> {
  const arm = study.arm({ question: { text: where, type: YES_NO, flag: "--where" } });
  for (let from = first; from < study.battles; ) {
    study.options.onProgress?.({ done: from, total: study.battles });
    const { next, isMatch } = await study.perform(arm, { kind: "find", from, to: study.battles, where });
    if (isMatch) return next;
    from = next;
  }
  throw new InputError(
    `No battle among the first ${grouped(study.battles)} matches ${quote(where)}. Raise --battles to look further.`,
  );
}

async function chancesIn(study: Study, arm: Contender, told: ReplayResult, rollouts: number): Promise<Chance[]> {
  const inquirer = new Inquirer(study, arm);
  const chances: Chance[] = [];
  inquirer.forecast.expect(arm.scenario.series * told.turns * rollouts);
  for (let number = 1; number <= arm.scenario.series; number++)
    chances.push(...(await inquirer.chances(told.battle, number, rollouts)));
  inquirer.forecast.expect(0);
  return chances;
}

async function tell(study: Study, request: ReplayRequest): Promise<{ result: ReplayResult; arm: Contender }> {
  const { battle: first = 0, where, chances = false } = request;
  requireWhole("--battle", first, 0, LIMITS.battles);
  const battle = where === undefined ? first : await find(study, where, first);
  const { base } = study;
  const arms = await study.seated([base]);
  const told = await study.perform(base, { kind: "replay", from: battle, to: battle + 1 });
  if ("stoppedBy" in told)
    throw Object.assign(study.explain(new TrialError(told.stoppedBy), arms) as Error, { events: told.events });
  const { precision } = study.options;
  const asked = chances ? ["--chances", ...(precision === undefined ? [] : ["--precision", String(precision)])] : [];
  const header = headed("replay", study.header(1, ["--battle", String(battle), ...asked]));
  const result = { ...header, battle, ...told, scenario: base.scenario, catalogue: base.catalogue };
  return { result, arm: arms[0] as Contender };
}

const withChances = ({ scenario, catalogue, ...rest }: ReplayResult, chances: Chance[]): ReplayResult => ({
  ...rest,
  chances,
  scenario,
  catalogue,
});

const NO_ROUGH_CHANCES = "The chances by turn are left out.";

/** What `replayStudy` gives for the same request, so that a file for programs doesn't depend on what else is written. */
export function withoutRoughChances(result: ReplayResult): ReplayResult {
  if (result.flags.includes("--chances")) return result;
  const { chances: _, ...asked } = result;
  return { ...asked, warnings: result.warnings.filter((warning) => !warning.startsWith(NO_ROUGH_CHANCES)) };
}

export async function replayStudy(study: Study, request: ReplayRequest): Promise<ReplayResult> {
  const { result, arm } = await tell(study, request);
  if (!request.chances) return result;
  const { precision } = study.options;
  const rollouts =
    precision === undefined ? USUAL_ROLLOUTS : wholeBatches((zFor(study.confidence) / (2 * precision)) ** 2);
  return withChances(result, await chancesIn(study, arm, result, rollouts));
}

/** The most rollouts that the budget allows, if that is enough. An event is played again from each turn before it. */
function roughRollouts({ events }: ReplayResult, budget: number): number | undefined {
  const cost = events.reduce((sum, { turn }) => sum + turn, 0);
  return ROUGH_ROLLOUTS.find((rollouts) => rollouts * cost <= budget);
}

/**
 * Unless chances are asked for, they come within a budget or not at all, and a fault in them doesn't cost the reader the
 * story. The budget counts events that are played again, and not time, so that a replay is always the same.
 */
export async function replayWithRoughChances(
  study: Study,
  request: ReplayRequest,
  budget: number,
): Promise<ReplayResult> {
  if (request.chances) return replayStudy(study, request);
  const { result, arm } = await tell(study, request);
  const rollouts = roughRollouts(result, budget);
  if (rollouts === undefined || arm.scenario.policies.some(({ lookAhead }) => lookAhead)) return result;
  try {
    return withChances(result, await chancesIn(study, arm, result, rollouts));
  } catch (error) {
    if (!(error instanceof InputError || error instanceof ProductError)) throw error;
    return { ...result, warnings: [...result.warnings, `${NO_ROUGH_CHANCES} ${error.message}`] };
  }
}
