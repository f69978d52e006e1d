import type { ArmTally, BattleKind, Histogram, PairedMetric } from "../results/tally.ts";
import { Column } from "./count/layout.ts";
import { PairTallier } from "./count/pairs.ts";
import { Tallier } from "./count/tallier.ts";
import { LINES_IN_WORD, type Switchboard } from "./switchboard.ts";

const OUTCOMES = 3;
const NEVER = Number.POSITIVE_INFINITY;

const kindOf = (outcome: number, turns: number): number => OUTCOMES * turns + outcome;

type Bin = Histogram[number];

const valueAt = (histogram: Histogram, at: number): number =>
  at < histogram.length ? (histogram[at] as Bin)[0] : NEVER;

/** `whole`, with `added` in the place of `removed`. */
function exchanged(whole: Histogram, removed: Histogram, added: Histogram): Histogram {
  const joined: Histogram = [];
  for (let w = 0, r = 0, a = 0; w < whole.length || a < added.length; ) {
    const [value] = (valueAt(whole, w) < valueAt(added, a) ? whole[w] : added[a]) as Bin;
    let times = 0;
    if (valueAt(whole, w) === value) times += (whole[w++] as Bin)[1];
    if (valueAt(removed, r) === value) times -= (removed[r++] as Bin)[1];
    if (valueAt(added, a) === value) times += (added[a++] as Bin)[1];
    if (times > 0) joined.push([value, times]);
  }
  return joined;
}

const timesIn = (histogram: Histogram): number => histogram.reduce((sum, [, times]) => sum + times, 0);

/** The policy lines that some of a switchboard's battles took. */
export class LinesSeen {
  private readonly board: Switchboard;
  private readonly words: Int32Array;

  constructor(board: Switchboard) {
    this.board = board;
    this.words = new Int32Array(board.lineWords);
  }

  add(counts: Int32Array): void {
    const { words, board } = this;
    for (let i = 0; i < words.length; i++) (words[i] as number) |= counts[board.linesAt + i] as number;
  }

  /** Gives their labels, and starts again from nothing. */
  take(): Set<string> {
    const isTaken = (_: string, line: number): boolean =>
      ((this.words[Math.floor(line / LINES_IN_WORD)] as number) & (1 << (line % LINES_IN_WORD))) !== 0;
    const labels = new Set(this.board.program.lineLabels.filter(isTaken));
    this.words.fill(0);
    return labels;
  }
}

/**
 * Tallies an arm of which only some trials are fought, since in the rest it is the baseline. Its tally is the baseline's,
 * with its own battles in the place of those that they replace.
 */
export class SwitchedTallier {
  private readonly board: Switchboard;
  /** Its number on the board. */
  private readonly arm: number;
  private readonly own: Tallier;
  private readonly replaced: Tallier;
  private readonly pairs: PairTallier;
  private readonly lines: LinesSeen;
  /** The first trial of each kind of battle, which no subtraction could find. */
  private readonly firsts: Float64Array;

  constructor(board: Switchboard, arm: number) {
    const { program } = board;
    this.board = board;
    this.arm = arm;
    this.own = new Tallier(program);
    this.replaced = new Tallier(program);
    this.pairs = new PairTallier(program.metrics.list, program);
    this.lines = new LinesSeen(board);
    this.firsts = new Float64Array(OUTCOMES * (program.build.scenario.maxTurns + 1)).fill(NEVER);
  }

  /** For a trial that was fought in this arm too. */
  addOwn(trial: number, counts: Int32Array, baseline: Int32Array): void {
    this.own.add(trial, counts);
    this.replaced.add(trial, baseline);
    this.pairs.add(counts, baseline, 0);
    this.addShared(trial, counts);
  }

  /** For a trial in which this arm is the baseline. */
  addShared(trial: number, counts: Int32Array): void {
    const kind = kindOf(counts[Column.outcome] as number, counts[Column.turns] as number);
    if (trial < (this.firsts[kind] as number)) this.firsts[kind] = trial;
    this.lines.add(counts);
  }

  /** Gives its tally for the trials of the baseline's, and starts again from nothing. */
  take(baseline: ArmTally): { tally: ArmTally; pairs: PairedMetric[] } {
    const [own, replaced] = [this.own.take(), this.replaced.take()];
    const joined = (read: (tally: ArmTally) => Histogram): Histogram =>
      exchanged(read(baseline), read(replaced), read(own));
    const metric = (name: string) => (tally: ArmTally) => tally.histograms[name] as Histogram;
    const kinds = joined((tally) => tally.kinds.map(([outcome, turns, times]) => [kindOf(outcome, turns), times])).map(
      ([kind, times]): BattleKind => [kind % OUTCOMES, Math.floor(kind / OUTCOMES), times, this.firsts[kind] as number],
    );
    this.firsts.fill(NEVER);
    const histograms = Object.fromEntries(Object.keys(own.histograms).map((name) => [name, joined(metric(name))]));
    const tally: ArmTally = { trials: baseline.trials, histograms, kinds, idle: [] };
    tally.idle = this.board.idleIn(this.arm, tally, this.lines.take());
    const pairs = this.pairs.take().map((pair) => {
      const unchanged = timesIn(metric(pair.name)(baseline)) - timesIn(metric(pair.name)(replaced));
      return { ...pair, differences: exchanged(pair.differences, [], [[0, unchanged]]) };
    });
    return { tally, pairs };
  }
}
