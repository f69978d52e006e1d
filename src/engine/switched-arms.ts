import type { Scenario } from "../results/scenario.ts";
import type { ArmTally, PairedMetric } from "../results/tally.ts";
import type { TrialFault } from "../results/tasks.ts";
import type { Question } from "./compile/program.ts";
import type { Game } from "./contract/rule-set.ts";
import { faultOf } from "./faults.ts";
import { finalHeartbeat } from "./heartbeat.ts";
import { type Backend, Simulation } from "./simulation.ts";
import { MEMORY_SIZE } from "./state/memory.ts";
import { MOST_SWITCHED_ARMS, orderFor, rulesSwitchedOff, Switchboard } from "./switchboard.ts";
import { LinesSeen, SwitchedTallier } from "./switched-tallier.ts";

interface Switched {
  /** Its place among the job's arms. */
  number: number;
  scenario: Scenario;
  rulesOff: string[];
}

/** Fights a job's baseline, and each arm that only switches rules off in just the trials in which those rules acted. */
export class SwitchedArms {
  readonly board: Switchboard;
  /** Of the latest battle. */
  latestOrder = 0;
  private readonly arms: readonly Switched[];
  private readonly talliers: SwitchedTallier[];
  private readonly baselineLines: LinesSeen;
  /** The baseline's counts, kept while the other arms fight the same trial. */
  private readonly row: Int32Array;
  /** Which of `arms` is being fought, if it is not the baseline. */
  private fighting: Switched | undefined;

  /** Undefined if no arm can be fought this way. */
  static among(game: Game, scenarios: readonly Scenario[], question: Question | undefined): SwitchedArms | undefined {
    const [baseline] = scenarios as [Scenario];
    const arms = scenarios
      .flatMap((scenario, number): Switched[] => {
        const rulesOff = rulesSwitchedOff(baseline, scenario);
        return rulesOff === undefined ? [] : [{ number, scenario, rulesOff }];
      })
      .slice(0, MOST_SWITCHED_ARMS);
    if (arms.length === 0) return undefined;
    const rulesOff = arms.map((arm) => arm.rulesOff);
    const board = new Switchboard(game, baseline, rulesOff, question);
    const isUsable = board.program.layout.size <= MEMORY_SIZE && !board.actsBeforeBattle();
    return isUsable ? new SwitchedArms(board, arms) : undefined;
  }

  private constructor(board: Switchboard, arms: readonly Switched[]) {
    this.board = board;
    this.arms = arms;
    this.talliers = arms.map(({ rulesOff }) => new SwitchedTallier(board, rulesOff));
    this.baselineLines = new LinesSeen(board);
    this.row = new Int32Array(board.program.layout.size);
  }

  has(number: number): boolean {
    return this.arms.some((arm) => arm.number === number);
  }

  /** Tallies one trial of every switched arm, and gives the baseline's counts. */
  fight(trial: number, backend: Backend | undefined): Int32Array {
    const { row, talliers, board } = this;
    this.fighting = undefined;
    row.set(this.fightOne(orderFor(trial, 0), backend));
    this.baselineLines.add(row);
    for (let i = 0; i < talliers.length; i++) {
      const tallier = talliers[i] as SwitchedTallier;
      if (row[board.actedAt + i] === 0) tallier.addShared(trial, row);
      else {
        finalHeartbeat();
        this.fighting = this.arms[i];
        tallier.addOwn(trial, this.fightOne(orderFor(trial, 1 + i), backend), row);
      }
    }
    return row;
  }

  /** A fault's site is a place in the arm's own program, so that is made to meet the fault again. */
  faultOf(error: unknown, trial: number, seed: number): TrialFault {
    const { number = 0, scenario } = this.fighting ?? {};
    const fault = faultOf(error, number, trial);
    if (scenario === undefined || fault.site === undefined) return fault;
    try {
      const alone = new Simulation(this.board.game, scenario);
      alone.activate(seed);
      alone.fight(trial);
      return { ...fault, site: undefined };
    } catch (again) {
      return faultOf(again, number, trial);
    }
  }

  /** The labels of the policy lines that the baseline has taken since it was last asked. */
  takeBaselineLines(): Set<string> {
    return this.baselineLines.take();
  }

  take(baseline: ArmTally): { number: number; tally: ArmTally; pairs: PairedMetric[] }[] {
    return this.arms.map(({ number }, i) => ({ number, ...(this.talliers[i] as SwitchedTallier).take(baseline) }));
  }

  private fightOne(order: number, backend: Backend | undefined): Int32Array {
    this.latestOrder = order;
    return backend === undefined ? this.board.fight(order) : backend.fight(order);
  }
}
