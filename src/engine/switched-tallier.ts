import type { ArmTally, BattleKind, PairedMetric } from "../results/tally.ts";
import { ChangeTallier } from "./count/changes.ts";
import { kindCount, kindIn, kindOf, listKinds } from "./count/kinds.ts";
import { LINES_IN_WORD, type Switchboard } from "./switchboard.ts";

const NEVER = Number.POSITIVE_INFINITY;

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
  private readonly changes: ChangeTallier;
  private readonly lines: LinesSeen;
  /** The first trial of each kind of battle, which no subtraction could find. */
  private readonly firsts: Float64Array;
  /** How many more battles of each kind it had than the baseline. */
  private readonly kindShifts: Int32Array;

  constructor(board: Switchboard, arm: number) {
    const { program } = board;
    this.board = board;
    this.arm = arm;
    this.changes = new ChangeTallier(program);
    this.lines = new LinesSeen(board);
    this.firsts = new Float64Array(kindCount(program)).fill(NEVER);
    this.kindShifts = new Int32Array(this.firsts.length);
  }

  /** For a trial that was fought in this arm too. */
  addOwn(trial: number, counts: Int32Array, baseline: Int32Array): void {
    this.changes.add(counts, baseline);
    (this.kindShifts[kindIn(baseline)] as number)--;
    (this.kindShifts[kindIn(counts)] as number)++;
    this.addShared(trial, counts);
  }

  /** For a trial in which this arm is the baseline. */
  addShared(trial: number, counts: Int32Array): void {
    const kind = kindIn(counts);
    if (trial < (this.firsts[kind] as number)) this.firsts[kind] = trial;
    this.lines.add(counts);
  }

  /** Gives its tally for the trials of the baseline's, and starts again from nothing. */
  take(baseline: ArmTally): { tally: ArmTally; pairs: PairedMetric[] } {
    const { histograms, pairs } = this.changes.take(baseline.histograms);
    const tally: ArmTally = { trials: baseline.trials, histograms, kinds: this.takeKinds(baseline.kinds), idle: [] };
    tally.idle = this.board.idleIn(this.arm, tally, this.lines.take());
    return { tally, pairs };
  }

  private takeKinds(baseline: readonly BattleKind[]): BattleKind[] {
    const { kindShifts: times, firsts } = this;
    for (const [outcome, turns, inBaseline] of baseline) (times[kindOf(outcome, turns)] as number) += inBaseline;
    const kinds = listKinds(times, firsts);
    times.fill(0);
    firsts.fill(NEVER);
    return kinds;
  }
}
