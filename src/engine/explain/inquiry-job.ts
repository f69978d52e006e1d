import type { ChunkResult, Job } from "../../results/job.ts";
import type { Scenario } from "../../results/scenario.ts";
import type { Game } from "../contract/rule-set.ts";
import { finalHeartbeat } from "../heartbeat.ts";
import { RowJob } from "../row-job.ts";
import { Inquiry, orderFor, Step } from "./inquiry.ts";
import { Ask, FIRST_ROLLOUTS, type Request } from "./request.ts";
import { Prospects, storyOf, type Wins } from "./story.ts";

const MOST_POSITIONS_KEPT = 100_000;
/** A position that seems to be past a limit may get this many times the usual rollouts, to make sure. */
const CONFIRMING = 8;

function joined(rows: readonly ArrayLike<number>[]): Float64Array {
  const records = new Float64Array(rows.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const row of rows) {
    records.set(row, at);
    at += row.length;
  }
  return records;
}

/** A scenario, compiled once for all that `explain` asks. Each trial's row depends only on the request and its number. */
export class InquiryJob extends RowJob<Inquiry> {
  /** Each position's wins after each batch of rollouts. It saves only time, since they would come out the same again. */
  private readonly known = new Map<number, Wins[]>();

  constructor(game: Game, { arms, seed }: Job) {
    super(new Inquiry(game, arms[0] as Scenario), seed);
  }

  run(from: number, to: number, onFought: (() => void) | undefined, asked: unknown): ChunkResult {
    const request = asked as Request;
    const times = new Map(request.common?.times);
    const { first = 0, every = 1 } = request.stripe ?? {};
    const rows: ArrayLike<number>[] = [];
    this.simulation.accept(request);
    const fight = (trial: number): unknown => rows.push(this.rowOf(first + trial * every, request, times));
    return this.fightEach(from, to, fight, onFought, () => joined(rows));
  }

  private rowOf(trial: number, request: Request, times: ReadonlyMap<number, number>): ArrayLike<number> {
    const { sources, omens } = this.simulation;
    const { ask, turns = [], rollouts = FIRST_ROLLOUTS } = request;
    if (ask === Ask.swing) return this.take(orderFor(Step.swing, trial), 1 + sources.names.length);
    if (ask === Ask.facts) return this.take(orderFor(Step.facts, trial), 1 + turns.length * (1 + omens.length));
    if (ask === Ask.chances) return [...this.winsAfter([], 0, trial, 31 - Math.clz32(rollouts / FIRST_ROLLOUTS))];
    const [outcome = 0, length = 0, ...keys] = this.traceOf(trial);
    if (ask === Ask.trace) return [outcome, length, ...keys];

    if (this.known.size > MOST_POSITIONS_KEPT) this.known.clear();
    const { battles = 0, mostRollouts = rollouts } = request.common ?? {};
    const positions = keys.map((key, turn) => {
      const batches = this.known.get(key) ?? [];
      const weight = times.get(key) ?? 1;
      this.known.set(key, batches);
      const usual = Math.min(weight * rollouts, mostRollouts);
      const most = Math.max(Math.min(CONFIRMING * usual, mostRollouts), CONFIRMING * rollouts);
      const allowance = { fewest: weight * FIRST_ROLLOUTS, usual, most };
      return new Prospects(allowance, (batch) => this.winsAfter(batches, trial, turn, batch));
    });
    const story = storyOf(positions, outcome);
    // The battles in which a common position was counted share the cost of its rollouts, and later ones have them free.
    const cost = keys.reduce((sum, key, turn) => {
      const played = (positions[turn] as Prospects).rollouts;
      return sum + (times.has(key) ? Number(trial < battles) * (played / (times.get(key) as number)) : played);
    }, 1 + length);
    return [outcome, length, Math.round(cost), ...story];
  }

  private traceOf(trial: number): number[] {
    const { rowAt } = this.simulation;
    const counts = this.step(orderFor(Step.trace, trial), 2);
    const word = (at: number): number => counts[rowAt + at] as number;
    const keys = Array.from(
      { length: word(1) },
      (_, turn) => (word(2 + 2 * turn) >>> 11) * 2 ** 32 + (word(3 + 2 * turn) >>> 0),
    );
    return [word(0), word(1), ...keys];
  }

  /** Adds to `batches` those that it lacks. */
  private winsAfter(batches: Wins[], trial: number, turn: number, batch: number): Wins {
    while (batches.length <= batch) {
      const [first = 0, second = 0] = this.take(orderFor(Step.rollouts, trial, turn, batches.length), 2);
      const before = batches.at(-1) ?? [0, 0];
      // The quickest of these is the one to fight both ways.
      if (batches.length > 0) this.lastTrial = orderFor(Step.rollouts, trial, turn, 0);
      batches.push([before[0] + first, before[1] + second]);
    }
    return batches[batch] as Wins;
  }

  private take(order: number, columns: number): Int32Array {
    const { rowAt } = this.simulation;
    return this.step(order, columns).slice(rowAt, rowAt + columns);
  }

  private step(order: number, columns: number): Int32Array {
    this.simulation.checkedColumns = columns;
    const counts = this.fight(order);
    finalHeartbeat();
    return counts;
  }
}
