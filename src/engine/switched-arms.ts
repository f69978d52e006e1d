import { BattleFault } from "../expr/runtime.ts";
import type { Job } from "../results/job.ts";
import type { Scenario } from "../results/scenario.ts";
import type { ArmTally, PairedMetric } from "../results/tally.ts";
import type { TrialFault } from "../results/tasks.ts";
import type { Question } from "./compile/program.ts";
import { PLAIN_BASELINE } from "./compile/rule-switches.ts";
import type { Game } from "./contract/rule-set.ts";
import { faultOf } from "./faults.ts";
import { finalHeartbeat } from "./heartbeat.ts";
import { type Backend, Simulation } from "./simulation.ts";
import { onlySwitches, orderFor, Switchboard } from "./switchboard.ts";
import { LinesSeen, SwitchedTallier } from "./switched-tallier.ts";

/** Fights a job's baseline, and each arm that only switches rules in just the trials in which those rules would act. */
export class SwitchedArms {
  readonly board: Switchboard;
  /** Of the latest battle. */
  latestOrder = 0;
  private readonly job: Job;
  /** For each of the board's arms, its place among the job's. The first is the baseline. */
  private readonly numbers: readonly number[];
  /** For each of them but the first. */
  private readonly talliers: SwitchedTallier[];
  private readonly baselineLines: LinesSeen;
  /** The baseline's counts, kept while the other arms fight the same trial. */
  private readonly row: Int32Array;
  /** Which of the board's arms is being fought. */
  private fighting = 0;

  /** Undefined if no arm can be fought this way. */
  static among(game: Game, job: Job, question: Question | undefined): SwitchedArms | undefined {
    const scenarioOf = (number: number): Scenario => job.arms[number] as Scenario;
    const numbers = [...job.arms.keys()]
      .filter((number) => number === 0 || onlySwitches(scenarioOf(0), scenarioOf(number)))
      .slice(0, PLAIN_BASELINE);
    if (numbers.length === 1) return undefined;
    const board = new Switchboard(game, numbers.map(scenarioOf), question);
    return board.isUsable() ? new SwitchedArms(board, job, numbers) : undefined;
  }

  private constructor(board: Switchboard, job: Job, numbers: readonly number[]) {
    this.board = board;
    this.job = job;
    this.numbers = numbers;
    this.talliers = numbers.slice(1).map((_, i) => new SwitchedTallier(board, 1 + i));
    this.baselineLines = new LinesSeen(board);
    this.row = new Int32Array(board.program.layout.size);
  }

  has(number: number): boolean {
    return this.numbers.includes(number);
  }

  /** Tallies one trial of every other arm, and gives the baseline's counts. */
  fight(trial: number, backend: Backend | undefined): Int32Array {
    const { row, talliers, board } = this;
    this.fighting = 0;
    if (!this.tryBaseline(trial, backend)) {
      finalHeartbeat();
      row.set(this.fightOne(orderFor(trial, PLAIN_BASELINE), backend));
      row.fill(1, board.differsAt, board.differsAt + this.numbers.length);
    }
    this.baselineLines.add(row);
    for (let arm = 1; arm <= talliers.length; arm++) {
      const tallier = talliers[arm - 1] as SwitchedTallier;
      if (row[board.differsAt + arm] === 0) tallier.addShared(trial, row);
      else {
        finalHeartbeat();
        this.fighting = arm;
        tallier.addOwn(trial, this.fightOne(orderFor(trial, arm), backend), row);
      }
    }
    return row;
  }

  /** A fault's site is a place in the arm's own program, so that is made to meet the fault again. */
  faultOf(error: unknown, trial: number): TrialFault {
    const number = this.numbers[this.fighting] as number;
    const fault = faultOf(error, number, trial);
    if (fault.site === undefined) return fault;
    try {
      const alone = new Simulation(this.board.game, this.job.arms[number] as Scenario);
      alone.activate(this.job.seed);
      alone.fight(trial);
      return { ...fault, site: undefined };
    } catch (again) {
      return faultOf(again, number, trial);
    }
  }

  /** Call it once for each of the baseline's tallies. */
  idleInBaseline(tally: ArmTally): string[] {
    return this.board.idleIn(0, tally, this.baselineLines.take());
  }

  take(baseline: ArmTally): { number: number; tally: ArmTally; pairs: PairedMetric[] }[] {
    return this.talliers.map((tallier, i) => ({ number: this.numbers[1 + i] as number, ...tallier.take(baseline) }));
  }

  /** Puts the baseline's counts in `row`, unless trying the tests of the rules that it lacks may have spoilt its battle. */
  private tryBaseline(trial: number, backend: Backend | undefined): boolean {
    try {
      this.row.set(this.fightOne(orderFor(trial, 0), backend));
      return this.row[this.board.differsAt] === 0;
    } catch (error) {
      if (!(error instanceof BattleFault)) throw error;
      this.board.activate(this.job.seed);
      backend?.activate();
      return false;
    }
  }

  private fightOne(order: number, backend: Backend | undefined): Int32Array {
    this.latestOrder = order;
    return backend === undefined ? this.board.fight(order) : backend.fight(order);
  }
}
