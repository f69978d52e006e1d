import type { ChunkResult, Job } from "../results/job.ts";
import type { Scenario } from "../results/scenario.ts";
import type { Game } from "./contract/rule-set.ts";
import { faultOf } from "./faults.ts";
import { finalHeartbeat } from "./heartbeat.ts";
import { type Backend, Simulation } from "./simulation.ts";
import { plans } from "./state/memory.ts";

/** A scenario, compiled once for a whole search. It gives a row for each trial, and tallies nothing. */
export class ProbeJob {
  private readonly seed: number;
  private readonly simulation: Simulation;
  private backend: Backend | undefined;

  constructor(game: Game, { arms, seed }: Job) {
    this.seed = seed;
    this.simulation = new Simulation(game, arms[0] as Scenario, { probes: true });
  }

  get source(): string {
    return this.simulation.program.build.source;
  }

  get size(): number {
    return this.simulation.size;
  }

  attachBackend(makeBackend: (simulation: Simulation) => Backend): boolean {
    if (this.backend !== undefined) return false;
    this.simulation.activate(this.seed);
    this.backend = makeBackend(this.simulation);
    return true;
  }

  run(from: number, to: number, onFought?: () => void, request: Int32Array = new Int32Array()): ChunkResult {
    const { simulation, backend } = this;
    plans.set(request);
    const columns = simulation.resultColumns();
    const records = new Float64Array((to - from) * columns.length);
    let trial = from;
    try {
      simulation.activate(this.seed);
      backend?.activate();
      for (let at = 0; trial < to; trial++) {
        const counts = backend === undefined ? simulation.fight(trial) : backend.fight(trial);
        for (const column of columns) records[at++] = counts[column] as number;
        finalHeartbeat();
      }
      backend?.spotCheck(--trial);
    } catch (error) {
      return { fault: faultOf(error, 0, trial) };
    }
    onFought?.();
    const arm = { trials: to - from, histograms: {}, kinds: [], idle: [] };
    return { tally: { arms: [arm], pairs: [], groups: [] }, records };
  }
}
