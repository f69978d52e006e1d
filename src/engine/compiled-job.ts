import { BattleFault } from "../expr/runtime.ts";
import { showValue } from "../expr/types.ts";
import { poolFor } from "../results/histogram-pool.ts";
import type { ChunkResult, Job } from "../results/job.ts";
import { LIMITS } from "../results/limits.ts";
import type { Scenario } from "../results/scenario.ts";
import type { ArmTally, GroupTally, PairedMetric, Tally } from "../results/tally.ts";
import type { Program } from "./compile/program.ts";
import type { Game } from "./contract/rule-set.ts";
import { idleThings } from "./count/idle.ts";
import { Column } from "./count/layout.ts";
import { type MetricColumn, metricValue } from "./count/metrics.ts";
import { PairTallier } from "./count/pairs.ts";
import { Tallier } from "./count/tallier.ts";
import { faultOf } from "./faults.ts";
import { finalHeartbeat } from "./heartbeat.ts";
import { type Backend, Simulation } from "./simulation.ts";
import { ABSENT, linesTaken } from "./state/memory.ts";
import { SwitchedArms } from "./switched-arms.ts";

/** The baseline's counts are kept for a block of trials, which each other arm then fights in its turn. */
const COUNTS_IN_BLOCK = 1 << 18;

/** An arm that has a program of its own. */
interface Arm {
  /** Its place among the job's. */
  number: number;
  simulation: Simulation;
  tallier: Tallier;
  pairs: PairTallier | undefined;
  taken: Set<string>;
  backend?: Backend;
}

/** A job, compiled once, that fights any range of trials. */
export class CompiledJob {
  private readonly job: Job;
  private readonly arms: Arm[];
  /** The other arms, which the baseline's program serves too. */
  private readonly switched: SwitchedArms | undefined;
  private readonly baseline: Program;
  /** The baseline's counts for each trial of the current block. */
  private readonly rows: Int32Array;
  private readonly groups = new Map<number, Tallier>();
  private records = new Float64Array(0);
  private recorded = 0;
  private trial = 0;

  constructor(game: Game, job: Job) {
    const asked = job.by === undefined ? undefined : { text: job.by };
    const switched = SwitchedArms.among(game, job, asked);
    const first = switched?.board ?? new Simulation(game, job.arms[0] as Scenario, { question: asked });
    this.job = job;
    this.switched = switched;
    this.baseline = first.program;
    this.arms = job.arms.flatMap((scenario, number): Arm[] => {
      if (number > 0 && switched?.has(number)) return [];
      const simulation = number === 0 ? first : new Simulation(game, scenario);
      const pairs = number === 0 ? undefined : new PairTallier(this.baseline.metrics.list, simulation.program);
      return [{ number, simulation, tallier: new Tallier(simulation.program), pairs, taken: new Set() }];
    });
    this.rows = new Int32Array(this.arms.length > 1 ? COUNTS_IN_BLOCK : 0);
  }

  /** The code of each arm. Scenarios that differ only in their numbers have the same. */
  get source(): string {
    return this.arms.map(({ simulation }) => simulation.program.build.source).join();
  }

  /** How many programs its arms need. Each is translated by itself. */
  get programs(): number {
    return this.arms.length;
  }

  /** About how many objects the largest arm has. */
  get size(): number {
    return Math.max(...this.arms.map(({ simulation }) => simulation.size));
  }

  /** Has one more arm's trials fought by another back end from now on. Gives false if every arm already has one. */
  attachBackend(makeBackend: (simulation: Simulation, tallies: boolean) => Backend): boolean {
    const arm = this.arms.find(({ backend }) => backend === undefined);
    if (arm === undefined) return false;
    arm.simulation.activate(this.job.seed);
    arm.backend = makeBackend(arm.simulation, arm.simulation !== this.switched?.board);
    return true;
  }

  /** Whether `tuneBackend` has anything to do. */
  get canTune(): boolean {
    return this.arms.some(({ backend }) => backend?.canTune);
  }

  /** Tunes one more arm's back end. */
  tuneBackend(): void {
    const arm = this.arms.find(({ backend }) => backend?.canTune);
    arm?.simulation.activate(this.job.seed);
    arm?.backend?.tune();
  }

  /** After a fault the tallies are unfinished, so the job must not be used again. */
  run(from: number, to: number, onFought?: () => void): ChunkResult {
    const { arms, job } = this;
    const block = arms.length > 1 ? Math.floor(COUNTS_IN_BLOCK / this.baseline.layout.size) : to - from;
    if (job.records !== undefined) this.records = new Float64Array((to - from) * (job.records.length + 2));
    this.recorded = 0;
    for (let start = from; start < to; start += block) {
      for (const arm of arms) {
        const switched = arm.number === 0 ? this.switched : undefined;
        try {
          this.fightBlock(arm, switched, start, Math.min(start + block, to));
          if (start + block >= to) arm.backend?.spotCheck(switched?.latestOrder ?? to - 1);
        } catch (error) {
          return { fault: switched?.faultOf(error, this.trial) ?? faultOf(error, arm.number, this.trial) };
        }
      }
    }
    onFought?.();
    return { tally: this.take(), ...(job.records && { records: this.records }) };
  }

  private fightBlock(arm: Arm, switched: SwitchedArms | undefined, from: number, to: number): void {
    const { simulation, tallier, pairs, taken, backend } = arm;
    const { rows } = this;
    const width = this.baseline.layout.size;
    const hasExtras = pairs === undefined && (this.job.by !== undefined || this.job.records !== undefined);
    this.trial = from;
    simulation.activate(this.job.seed);
    backend?.activate();
    for (let trial = from, at = 0; trial < to; trial++, at += rows.length > 0 ? width : 0) {
      this.trial = trial;
      let counts: Int32Array;
      if (backend !== undefined && switched === undefined) counts = backend.fightFor(tallier, trial);
      else {
        counts = switched?.fight(trial, backend) ?? simulation.fight(trial);
        tallier.add(trial, counts);
      }
      finalHeartbeat();
      if (pairs !== undefined) pairs.add(counts, rows, at);
      else if (rows.length > 0) rows.set(counts, at);
      if (hasExtras) this.addExtras(trial, counts);
    }
    backend?.finish();
    for (const [line, label] of simulation.program.lineLabels.entries()) if (linesTaken[line] === 1) taken.add(label);
  }

  private addExtras(trial: number, counts: Int32Array): void {
    const { question, metrics } = this.baseline;
    if (question !== undefined) this.groupFor(counts[question.column] as number).add(trial, counts);
    if (this.job.records === undefined) return;
    this.records[this.recorded++] = counts[Column.outcome] as number;
    this.records[this.recorded++] = counts[Column.ending] as number;
    for (const index of this.job.records) {
      const metric = metrics.list[index] as MetricColumn;
      const value = metricValue(metric, counts[metric.column] as number);
      this.records[this.recorded++] = value === ABSENT ? Number.NaN : value;
    }
  }

  private groupFor(value: number): Tallier {
    const group = this.groups.get(value) ?? new Tallier(this.baseline);
    if (this.groups.set(value, group).size > LIMITS.groups) {
      throw new BattleFault(
        `--by is limited to ${LIMITS.groups} different values. Divide the expression to group them`,
      );
    }
    return group;
  }

  private take(): Tally {
    const arms: ArmTally[] = [];
    const pairs: PairedMetric[][] = [];
    const pool = poolFor(this.arms.length - 1, this.baseline.metrics.list.length);
    for (const { number, simulation, tallier, pairs: paired, taken } of this.arms) {
      const tally = tallier.take();
      tally.idle =
        (number === 0 && this.switched?.idleInBaseline(tally)) || idleThings(simulation.program, tally, taken);
      taken.clear();
      arms[number] = pool.arm(tally);
      if (paired !== undefined) pairs[number - 1] = pool.pairs(paired.take());
    }
    for (const { number, tally, pairs: paired } of this.switched?.take(arms[0] as ArmTally) ?? []) {
      arms[number] = tally;
      pairs[number - 1] = paired;
    }
    const type = this.baseline.question?.type;
    const groups = [...this.groups].flatMap(([value, tallier]): GroupTally[] => {
      const tally = tallier.take();
      return tally.trials === 0 || type === undefined ? [] : [{ value, label: showValue(type, value), tally }];
    });
    return { arms, pairs, groups: groups.sort((a, b) => a.value - b.value) };
  }
}
