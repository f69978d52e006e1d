import type { ChunkResult, Job } from "../results/job.ts";
import type { Scenario } from "../results/scenario.ts";
import type { Game } from "./contract/rule-set.ts";
import { finalHeartbeat } from "./heartbeat.ts";
import { RowJob } from "./row-job.ts";
import { Simulation } from "./simulation.ts";
import { plans } from "./state/memory.ts";

/** A scenario, compiled once for a whole search. */
export class ProbeJob extends RowJob<Simulation> {
  constructor(game: Game, { arms, seed }: Job) {
    super(new Simulation(game, arms[0] as Scenario, { probes: true }), seed);
  }

  run(from: number, to: number, onFought?: () => void, request: unknown = new Int32Array()): ChunkResult {
    plans.set(request as Int32Array);
    const columns = this.simulation.resultColumns();
    const records = new Float64Array((to - from) * columns.length);
    let at = 0;
    const fight = (trial: number): void => {
      const counts = this.fight(trial);
      for (const column of columns) records[at++] = counts[column] as number;
      finalHeartbeat();
    };
    return this.fightEach(from, to, fight, onFought, () => records);
  }
}
