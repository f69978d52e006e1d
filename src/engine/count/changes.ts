// An arm that shares the baseline's program is tallied by how it differs, since most counts of most battles are the same.
import { type Bin, type Histogram, type PairedMetric, timesIn } from "../../results/tally.ts";
import type { Program } from "../compile/program.ts";
import { Histograms } from "./histograms.ts";
import type { MetricColumn } from "./metrics.ts";
import { PairCounts, type Reading } from "./pairs.ts";
import { liveColumns, readThrough } from "./tallier.ts";

/** Adds a histogram whose counts may be negative. */
function shifted(whole: Histogram, shift: Histogram): Histogram {
  if (shift.length === 0) return whole;
  const joined: Histogram = [];
  let at = 0;
  for (let i = 0; i < shift.length; i++) {
    const bin = shift[i] as Bin;
    while (at < whole.length && (whole[at] as Bin)[0] < bin[0]) joined.push(whole[at++] as Bin);
    const times = bin[1] + (whole[at]?.[0] === bin[0] ? (whole[at++] as Bin)[1] : 0);
    if (times > 0) joined.push([bin[0], times]);
  }
  while (at < whole.length) joined.push(whole[at++] as Bin);
  return joined;
}

export class ChangeTallier {
  private readonly metrics: readonly MetricColumn[];
  private readonly columns: Int32Array;
  /** For each of those columns, how much more often than the baseline it had each value. */
  private readonly shifts: Histograms;
  private readonly pairs: PairCounts;
  private readonly readings: Reading[][];
  /** The places in `columns` of those that differ in the latest trial. */
  private readonly changed: Int32Array;

  constructor(program: Program) {
    const columns = liveColumns(program);
    this.metrics = program.metrics.list;
    this.columns = Int32Array.from(columns);
    this.shifts = new Histograms(columns.length);
    this.changed = new Int32Array(columns.length);
    this.pairs = new PairCounts(this.metrics, this.metrics);
    const byColumn = new Map(columns.map((column): [number, Reading[]] => [column, []]));
    for (const reading of this.pairs.readings) byColumn.get(reading.baseline.column)?.push(reading);
    this.readings = [...byColumn.values()];
  }

  add(counts: Int32Array, baseline: Int32Array): void {
    const { columns, changed, shifts, pairs } = this;
    let found = 0;
    // Every column is noted, and only the changed ones kept, since no processor can guess which those are.
    for (let slot = 0; slot < columns.length; slot++) {
      const column = columns[slot] as number;
      const bits = (counts[column] as number) ^ (baseline[column] as number);
      changed[found] = slot;
      found += (bits | (0 - bits)) >>> 31;
    }
    for (let i = 0; i < found; i++) {
      const slot = changed[i] as number;
      const before = baseline[columns[slot] as number] as number;
      const after = counts[columns[slot] as number] as number;
      const readings = this.readings[slot] as Reading[];
      shifts.add(slot, before, -1);
      shifts.add(slot, after, 1);
      for (let r = 0; r < readings.length; r++) pairs.add(readings[r] as Reading, before, after);
    }
  }

  /** Gives the arm's tally for the trials of the baseline's histograms, and starts again from nothing. */
  take(baseline: Record<string, Histogram>): { histograms: Record<string, Histogram>; pairs: PairedMetric[] } {
    const shifts = new Map(this.shifts.take().map((shift, slot) => [this.columns[slot], shift]));
    const histograms = this.metrics.map((metric) => {
      const { name } = metric.info;
      return [name, shifted(baseline[name] as Histogram, readThrough(metric, shifts.get(metric.column) ?? []))];
    });
    const pairs = this.pairs.take().map((pair) => {
      const changed = timesIn(pair.differences) + timesIn(pair.onlyBaseline);
      const unchanged = timesIn(baseline[pair.name] as Histogram) - changed;
      return { ...pair, differences: shifted(pair.differences, [[0, unchanged]]) };
    });
    return { histograms: Object.fromEntries(histograms), pairs };
  }
}
