import { YES_NO } from "../expr/types.ts";
import { TrialError } from "../results/job.ts";
import { LIMITS } from "../results/limits.ts";
import { InputError } from "../results/problems.ts";
import type { ReplayEvent } from "../results/replay.ts";
import type { ReplayResult } from "../results/results.ts";
import { grouped, quote } from "../results/spelling.ts";
import { requireWhole } from "./options.ts";
import { headed, type Study } from "./study.ts";

export interface ReplayRequest {
  /** Which battle, counting from 0. With `where`, the one from which to start looking. */
  battle?: number;
  /** A condition on a battle's end. The first battle that meets it, within `battles`, is replayed. */
  where?: string;
}

/** The error of a replay that stopped partway also has the events up to there. */
export type StoppedReplay = Error & { events?: ReplayEvent[] };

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

export async function replayStudy(study: Study, { battle: first = 0, where }: ReplayRequest): Promise<ReplayResult> {
  requireWhole("--battle", first, 0, LIMITS.battles);
  const battle = where === undefined ? first : await find(study, where, first);
  const { base } = study;
  const arms = await study.seated([base]);
  const told = await study.perform(base, { kind: "replay", from: battle, to: battle + 1 });
  if ("stoppedBy" in told)
    throw Object.assign(study.explain(new TrialError(told.stoppedBy), arms) as Error, { events: told.events });
  return {
    ...headed("replay", study.header(1, ["--battle", String(battle)])),
    battle,
    ...told,
    scenario: base.scenario,
    catalogue: base.catalogue,
  };
}
