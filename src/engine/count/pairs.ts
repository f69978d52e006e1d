import type { Histogram, PairedMetric } from "../../results/tally.ts";
import type { Program } from "../compile/program.ts";
import type { Procedure } from "../contract/rule-set.ts";
import { ABSENT } from "../state/memory.ts";
import { Histograms } from "./histograms.ts";
import { type MetricColumn, metricValue } from "./metrics.ts";
import { linkInPieces } from "./tallier.ts";

/** One metric's column in each of the two arms. Metrics that read the same columns share a `slot` of the histograms. */
export interface Reading {
  baseline: MetricColumn;
  variant: MetricColumn;
  slot: number;
  /** Where both values are tallied as one number of two digits, that number's base. Otherwise 0. */
  base: number;
}

const Slot = { differences: 0, onlyBaseline: 1, onlyVariant: 2, size: 3 } as const;

const digitOf = (stored: number): number => (stored === ABSENT ? 0 : stored + 1);
const digitCode = (stored: string): string => `(${stored} === ${ABSENT} ? 0 : ${stored} + 1)`;
const fromDigit = (digit: number): number => (digit === 0 ? ABSENT : digit - 1);

/** Whether one number is tallied, in one slot. It isn't for a metric that may not apply, or that only one arm maps. */
function isOneNumber({ baseline, variant, base }: Omit<Reading, "slot">): boolean {
  return base > 0 || ![baseline, variant].some(({ map, info }) => map ?? info.source);
}

/** Code for that number. */
function codeOf({ baseline, variant, base }: Reading): string {
  const [before, after] = [`rows[at + ${baseline.column}]`, `row[${variant.column}]`];
  return base > 0 ? `${digitCode(before)} * ${base} + ${digitCode(after)}` : `${after} - ${before}`;
}

function count(histograms: Histograms, slot: number, before: number, after: number, times: number): void {
  if (before !== ABSENT && after !== ABSENT) histograms.add(slot + Slot.differences, after - before, times);
  else if (before !== ABSENT) histograms.add(slot + Slot.onlyBaseline, before, times);
  else if (after !== ABSENT) histograms.add(slot + Slot.onlyVariant, after, times);
}

/**
 * How a variant differs from the baseline in the same trial, for every metric that both have. One column, such as a
 * ship's fate, may be many metrics. So its two values are tallied as one number of two digits, and read at the end.
 */
export class PairCounts {
  /** One for each slot. */
  readonly readings: readonly Reading[];
  readonly histograms: Histograms;
  /** One for each metric. */
  private readonly shared: Reading[] = [];

  constructor(baselineMetrics: readonly MetricColumn[], variantMetrics: readonly MetricColumn[]) {
    const variants = new Map(variantMetrics.map((metric) => [metric.info.name, metric]));
    const tallied = new Map<string, Reading>();
    let slots = 0;
    for (const baseline of baselineMetrics) {
      const variant = variants.get(baseline.info.name);
      if (variant === undefined) continue;
      const base = baseline.map && variant.map ? variant.map.length + 1 : 0;
      const width = isOneNumber({ baseline, variant, base }) ? 1 : Slot.size;
      const key = `${baseline.column} ${variant.column} ${width} ${base || `${baseline.map} ${variant.map}`}`;
      const reading = { baseline, variant, base, slot: tallied.get(key)?.slot ?? slots };
      if (!tallied.has(key)) slots += width;
      tallied.set(key, reading);
      this.shared.push(reading);
    }
    this.readings = [...tallied.values()];
    this.histograms = new Histograms(slots);
  }

  /** Counts what the two arms stored in a reading's columns. */
  add({ baseline, variant, slot, base }: Reading, before: number, after: number): void {
    if (base > 0) this.histograms.add(slot, digitOf(before) * base + digitOf(after));
    else count(this.histograms, slot, metricValue(baseline, before), metricValue(variant, after), 1);
  }

  /** Gives the tally, and starts again from nothing. */
  take(): PairedMetric[] {
    const taken = this.histograms.take();
    const unpacked = new Histograms(Slot.size);
    return this.shared.map((reading) => {
      const { baseline, variant, slot, base } = reading;
      for (const [digits, times] of base > 0 ? (taken[slot] as Histogram) : []) {
        const before = metricValue(baseline, fromDigit(Math.floor(digits / base)));
        count(unpacked, 0, before, metricValue(variant, fromDigit(digits % base)), times);
      }
      const own = base > 0 ? unpacked.take() : taken.slice(slot, slot + (isOneNumber(reading) ? 1 : Slot.size));
      const [differences = [], onlyBaseline = [], onlyVariant = []] = own;
      return { name: baseline.info.name, differences, onlyBaseline, onlyVariant };
    });
  }
}

/** Tallies the pairs of an arm that is fought in every trial. */
export class PairTallier {
  private readonly counts: PairCounts;
  private readonly adders: Procedure[];
  private readonly others: Reading[];

  constructor(baselineMetrics: readonly MetricColumn[], program: Program) {
    this.counts = new PairCounts(baselineMetrics, program.metrics.list);
    const { readings, histograms } = this.counts;
    const additions = readings.filter(isOneNumber).map((reading): [number, string] => [reading.slot, codeOf(reading)]);
    const parameters = ["histograms", "row", "rows", "at"];
    this.adders = linkInPieces(program, additions, parameters, (piece) => histograms.sourceToAdd(piece));
    this.others = readings.filter((reading) => !isOneNumber(reading));
  }

  /** Compares a trial's row of counts with the baseline's, which was kept from `at` in `rows`. */
  add(row: Int32Array, rows: Int32Array, at: number): void {
    const { adders, others, counts } = this;
    for (let i = 0; i < adders.length; i++) (adders[i] as Procedure)(counts.histograms, row, rows, at);
    for (let i = 0; i < others.length; i++) {
      const reading = others[i] as Reading;
      counts.add(reading, rows[at + reading.baseline.column] as number, row[reading.variant.column] as number);
    }
  }

  /** Gives the tally, and starts again from nothing. */
  take(): PairedMetric[] {
    return this.counts.take();
  }
}
