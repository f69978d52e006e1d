import { wordFor } from "../../engine/contract/shapes.ts";
import { Ending } from "../../engine/contract/spec.ts";
import { faultOf } from "../../engine/faults.ts";
import type { Log } from "../../engine/log.ts";
import { Simulation } from "../../engine/simulation.ts";
import type { Scenario } from "../../results/scenario.ts";
import { openJob, type Performer } from "./context.ts";

/** A battle that stops at a fault still gives its events up to there. */
export const replayTrial: Performer<"replay"> = async ({ job: text, from }, context) => {
  const { watch } = context;
  const { job, game } = await openJob(text, context);
  const simulation = new Simulation(game, job.arms[0] as Scenario, { logged: true });
  const { battle } = game;
  watch(() => simulation.activate(job.seed));
  const log = battle.log as Log;
  try {
    watch(() => simulation.fight(from));
  } catch (error) {
    return { stoppedBy: faultOf(error, 0, from), events: log.story() };
  }
  return {
    winner: battle.winner?.name ?? null,
    ending: wordFor(Ending, battle.ending),
    turns: battle.turn,
    values: simulation.values(),
    events: log.story(),
  };
};
