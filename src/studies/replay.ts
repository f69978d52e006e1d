import { wordFor } from "../engine/contract/shapes.ts";
import { Ending } from "../engine/contract/spec.ts";
import { faultOf } from "../engine/faults.ts";
import type { Log } from "../engine/log.ts";
import { Simulation } from "../engine/simulation.ts";
import { YES_NO } from "../expr/types.ts";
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

const MILLISECONDS_BETWEEN_PAUSES = 100;

async function find(study: Study, where: string, from: number): Promise<number> {
  const question = { text: where, type: YES_NO, flag: "--where" };
  const arm = study.arm({ question });
  const simulation = new Simulation(study.source.game, arm.scenario, { question });
  for (let battle = from; battle < study.battles; await study.pause()) {
    const pauseAt = performance.now() + MILLISECONDS_BETWEEN_PAUSES;
    study.options.onProgress?.({ done: battle, total: study.battles });
    simulation.activate(study.seed);
    try {
      for (; battle < study.battles && performance.now() < pauseAt; battle++) {
        simulation.fight(battle);
        if (simulation.answer() === 1) return battle;
      }
    } catch (error) {
      throw arm.explain(faultOf(error, 0, battle), study.replayFlags(arm, study.seed));
    }
  }
  throw new InputError(
    `No battle among the first ${grouped(study.battles)} matches ${quote(where)}. Raise --battles to look further.`,
  );
}

export async function replayStudy(study: Study, { battle: first = 0, where }: ReplayRequest): Promise<ReplayResult> {
  requireWhole("--battle", first, 0, LIMITS.battles);
  const battle = where === undefined ? first : await find(study, where, first);
  const { base, source, seed } = study;
  const { battle: state } = source.game;
  const simulation = new Simulation(source.game, base.scenario, { logged: true });
  simulation.activate(seed);
  const log = state.log as Log;
  try {
    simulation.fight(battle);
  } catch (error) {
    throw Object.assign(base.explain(faultOf(error, 0, battle), study.replayFlags(base, seed)), {
      events: log.story(),
    });
  }
  return {
    ...headed("replay", study.header(1, ["--battle", String(battle)])),
    battle,
    winner: state.winner?.name ?? null,
    ending: wordFor(Ending, state.ending),
    turns: state.turn,
    values: simulation.values(),
    events: log.story(),
    scenario: base.scenario,
    catalogue: base.catalogue,
  };
}
