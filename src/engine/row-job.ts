import type { ChunkResult, Records } from "../results/job.ts";
import { faultOf } from "./faults.ts";
import type { Backend, Simulation } from "./simulation.ts";

/** A job of one scenario that gives a row for each trial, and tallies nothing. */
export abstract class RowJob<Fought extends Simulation> {
  protected readonly simulation: Fought;
  /** What a translation is checked on, at a chunk's end. */
  protected lastTrial = 0;
  private readonly seed: number;
  private backend: Backend | undefined;

  constructor(simulation: Fought, seed: number) {
    this.simulation = simulation;
    this.seed = seed;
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

  abstract run(from: number, to: number, onFought: (() => void) | undefined, request: unknown): ChunkResult;

  protected fight(trial: number): Int32Array {
    this.lastTrial = trial;
    return this.backend === undefined ? this.simulation.fight(trial) : this.backend.fight(trial);
  }

  protected fightEach(
    from: number,
    to: number,
    fight: (trial: number) => unknown,
    onFought: (() => void) | undefined,
    records: () => Records,
  ): ChunkResult {
    let trial = from;
    try {
      this.simulation.activate(this.seed);
      this.backend?.activate();
      for (; trial < to; trial++) fight(trial);
      trial--;
      this.backend?.spotCheck(this.lastTrial);
    } catch (error) {
      return { fault: faultOf(error, 0, trial) };
    }
    onFought?.();
    const arm = { trials: to - from, histograms: {}, kinds: [], idle: [] };
    return { tally: { arms: [arm], pairs: [], groups: [] }, records: records() };
  }
}
