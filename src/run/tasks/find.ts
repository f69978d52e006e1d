import { faultOf } from "../../engine/faults.ts";
import { Simulation } from "../../engine/simulation.ts";
import { YES_NO } from "../../expr/types.ts";
import type { Scenario } from "../../results/scenario.ts";
import { openJob, type Performer } from "./context.ts";

const MILLISECONDS_FOR_EACH_TASK = 100;

/** Looks for a trial. A search is many tasks in a row, so the last simulation is kept. */
export function trialFinder(): Performer<"find"> {
  let kept: { key: string; simulation: Simulation } | undefined;
  return async ({ job: text, from, to, where }, context) => {
    const { watch } = context;
    const { job, game } = await openJob(text, context);
    const key = text + where;
    const question = { text: where, type: YES_NO };
    if (kept?.key !== key) kept = { key, simulation: new Simulation(game, job.arms[0] as Scenario, { question }) };
    const { simulation } = kept;
    const stopAt = performance.now() + MILLISECONDS_FOR_EACH_TASK;
    let trial = from;
    try {
      watch(() => simulation.activate(job.seed));
      do {
        watch(() => simulation.fight(trial));
        if (simulation.questionValue() === 1) return { next: trial, isMatch: true };
      } while (++trial < to && performance.now() < stopAt);
    } catch (error) {
      return { fault: faultOf(error, 0, trial) };
    }
    return { next: trial, isMatch: false };
  };
}
