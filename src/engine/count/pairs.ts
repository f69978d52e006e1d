import type { ArmTally, Histogram, PairedMetric } from "../../results/tally.ts";
import { ABSENT } from "../state/memory.ts";
import { Histograms } from "./histograms.ts";
import { type MetricColumn, metricValue } from "./metrics.ts";

interface Shared {
  baseline: MetricColumn;
  variant: MetricColumn;
  /** The first of its three slots. */
  slot: number;
}

/** Metrics that read the same two columns. If they read them alike, equal columns mean that none differs. */
interface Group {
  baseline: number;
  variant: number;
  alike: boolean;
  metrics: Shared[];
}

const Slot = { differences: 0, onlyBaseline: 1, onlyVariant: 2, size: 3 } as const;
const timesIn = (histogram: Histogram): number => histogram.reduce((sum, [, times]) => sum + times, 0);

/** Tallies how a variant differs from the baseline in the same trial, for every metric that both have. */
export class PairTallier {
  private readonly shared: Shared[] = [];
  private readonly groups: Group[];
  private readonly histograms: Histograms;

  constructor(baselineMetrics: readonly MetricColumn[], variantMetrics: readonly MetricColumn[]) {
    const variants = new Map(variantMetrics.map((metric) => [metric.info.name, metric]));
    const groups = new Map<string, Group>();
    for (const baseline of baselineMetrics) {
      const variant = variants.get(baseline.info.name);
      if (variant === undefined) continue;
      const metric = { baseline, variant, slot: Slot.size * this.shared.length };
      const alike = String(baseline.map) === String(variant.map);
      const key = `${baseline.column} ${variant.column} ${alike}`;
      const group = groups.get(key) ?? { baseline: baseline.column, variant: variant.column, alike, metrics: [] };
      groups.set(key, group);
      group.metrics.push(metric);
      this.shared.push(metric);
    }
    this.groups = [...groups.values()];
    this.histograms = new Histograms(Slot.size * this.shared.length);
  }

  /** Compares the trial just fought with the baseline's, whose counts were kept from `at` in `rows`. */
  add(counts: Int32Array, rows: Int32Array, at: number): void {
    const { groups, histograms } = this;
    for (let g = 0; g < groups.length; g++) {
      const { baseline, variant, alike, metrics } = groups[g] as Group;
      const before = rows[at + baseline] as number;
      const after = counts[variant] as number;
      if (before === after && alike) continue;
      for (let m = 0; m < metrics.length; m++) {
        const metric = metrics[m] as Shared;
        const x = metricValue(metric.baseline, before);
        const y = metricValue(metric.variant, after);
        if (x === y) continue;
        if (y === ABSENT) histograms.add(metric.slot + Slot.onlyBaseline, x);
        else if (x === ABSENT) histograms.add(metric.slot + Slot.onlyVariant, y);
        else histograms.add(metric.slot + Slot.differences, y - x);
      }
    }
  }

  /** Only the trials that differed were counted. The baseline's tally says how many did not. */
  take(baseline: ArmTally): PairedMetric[] {
    const taken = this.histograms.take();
    return this.shared.map(({ baseline: { info }, slot }) => {
      const [differences, onlyBaseline, onlyVariant] = taken.slice(slot, slot + Slot.size) as [
        Histogram,
        Histogram,
        Histogram,
      ];
      const same = timesIn(baseline.histograms[info.name] as Histogram) - timesIn(onlyBaseline) - timesIn(differences);
      if (same > 0) differences.push([0, same]);
      return { name: info.name, differences: differences.sort(([a], [b]) => a - b), onlyBaseline, onlyVariant };
    });
  }
}
