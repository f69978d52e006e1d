import type { ArmTally, Histogram } from "../../results/tally.ts";
import type { Program } from "../compile/program.ts";
import type { Procedure } from "../contract/rule-set.ts";
import { ABSENT } from "../state/memory.ts";
import { Histograms } from "./histograms.ts";
import { kindCount, kindIn, listKinds } from "./kinds.ts";
import { Column } from "./layout.ts";
import { type MetricColumn, metricValue } from "./metrics.ts";

const COLUMNS_IN_PIECE = 100;

/** The columns of `counts` that some metric reads. */
export function liveColumns({ metrics }: Program): number[] {
  return [...new Set(metrics.list.map(({ column }) => column))].filter((column) => column !== Column.zero);
}

/** V8 optimises no very long function, so code for a large fleet's columns comes in pieces. */
export function linkInPieces<Item>(
  program: Program,
  items: readonly Item[],
  parameters: string[],
  write: (piece: Item[]) => string,
): Procedure[] {
  return Array.from({ length: Math.ceil(items.length / COLUMNS_IN_PIECE) }, (_, i) =>
    program.build.link(parameters, write(items.slice(i * COLUMNS_IN_PIECE, (i + 1) * COLUMNS_IN_PIECE))),
  );
}

/** Tallies one scenario's trials. */
export class Tallier {
  private readonly metrics: readonly MetricColumn[];
  private readonly columns: readonly number[];
  private readonly histograms: Histograms;
  private readonly kindTimes: Int32Array;
  private readonly kindFirst: Float64Array;
  private readonly adders: Procedure[];
  private trials = 0;

  constructor(program: Program) {
    this.metrics = program.metrics.list;
    this.columns = liveColumns(program);
    this.histograms = new Histograms(this.columns.length);
    const additions = this.columns.map((column, slot): [number, string] => [slot, `row[${column}]`]);
    this.adders = linkInPieces(program, additions, ["histograms", "row"], (piece) =>
      this.histograms.sourceToAdd(piece),
    );
    this.kindTimes = new Int32Array(kindCount(program));
    this.kindFirst = new Float64Array(this.kindTimes.length);
  }

  /** Counts the trial that has just been fought. */
  add(trial: number, counts: Int32Array): void {
    for (let i = 0; i < this.adders.length; i++) (this.adders[i] as Procedure)(this.histograms, counts);
    this.addKind(trial, counts);
  }

  /** The same for a trial that `countRow` has counted, apart from what it left `uncounted`. */
  addRest(trial: number, counts: Int32Array, uncounted: Int32Array): void {
    for (let i = uncounted[0] as number; i > 0; i--) {
      const slot = uncounted[i] as number;
      this.histograms.add(slot, counts[this.columns[slot] as number] as number);
    }
    this.addKind(trial, counts);
  }

  /** Moves in what `countRow` has counted. */
  takeOver(rowCounts: Int32Array): void {
    const { dense } = this.histograms;
    for (let i = 0; i < dense.length; i++) (dense[i] as number) += rowCounts[i] as number;
    rowCounts.fill(0);
  }

  private addKind(trial: number, counts: Int32Array): void {
    this.trials++;
    const kind = kindIn(counts);
    if ((this.kindTimes[kind] as number)++ === 0) this.kindFirst[kind] = trial;
  }

  /** Gives the tally, and starts again from nothing. */
  take(): ArmTally {
    const { trials } = this;
    const byColumn = new Map(this.histograms.take().map((histogram, slot) => [this.columns[slot], histogram]));
    byColumn.set(Column.zero, trials === 0 ? [] : [[0, trials]]);
    const histograms = Object.fromEntries(
      this.metrics.map((metric) => [metric.info.name, readThrough(metric, byColumn.get(metric.column) as Histogram)]),
    );
    const kinds = listKinds(this.kindTimes, this.kindFirst);
    this.kindTimes.fill(0);
    this.trials = 0;
    return { trials, histograms, kinds, idle: [] };
  }
}

/** The histogram of a metric, from that of its column. */
export function readThrough(metric: MetricColumn, stored: Histogram): Histogram {
  if (metric.map === undefined) return stored[0]?.[0] === ABSENT ? stored.slice(1) : stored;
  const times = new Map<number, number>();
  for (const [raw, count] of stored) {
    const value = metricValue(metric, raw);
    if (value !== ABSENT) times.set(value, (times.get(value) ?? 0) + count);
  }
  return [...times].sort(([a], [b]) => a - b);
}
