import { type Change, type Interval, isOutcome } from "../results/results.ts";
import type { ArmTally, Histogram, MetricInfo, PairedMetric, Tally } from "../results/tally.ts";
import { bonferroni } from "./critical.ts";
import { UNKNOWN } from "./estimates.ts";
import {
  effectiveEvents,
  isNearlyConstant,
  type Mean,
  meanInterval,
  reachBeyond,
  studentInterval,
  type Tails,
} from "./mean-interval.ts";
import { meanOf, momentsOf, sumOfSquares } from "./moments.ts";
import { limitsOf, unseenSize } from "./scale.ts";

/** A variant's mean less the baseline's. `n` is the smaller of the two arms' counts. */
export type Difference = Mean;

/** How the risk of a false star is shared between families of metrics. A fifth is kept for the normal curve's inexactness. */
const RISK_SHARES = { outcome: 0.4, own: 0.2, other: 0.2 };

/**
 * A variant's mean less the baseline's, from paired trials. A conditional metric has a value in different trials in
 * each arm, so its means are ratios, and only the trials that both have correlate them.
 */
export function pairedDifference(baseline: Histogram, variant: Histogram, pair: PairedMetric): Difference | undefined {
  const [x, y] = [momentsOf(baseline), momentsOf(variant)];
  const [nx, ny] = [Number(x.n), Number(y.n)];
  if (nx === 0 || ny === 0) return undefined;
  const [d, onlyX, onlyY] = [momentsOf(pair.differences), momentsOf(pair.onlyBaseline), momentsOf(pair.onlyVariant)];
  const n = Math.min(nx, ny);
  // Two imagined trials, one up and one down (after Bonett and Price), keep rare changes from seeming certain.
  const imagined = 2 / (n * n);
  if (onlyX.n === 0n && onlyY.n === 0n)
    return { value: meanOf(d), error: Math.sqrt(sumOfSquares(d) / (n * n) + imagined), n };
  const [sumX, sumY] = [x.sum - onlyX.sum, y.sum - onlyY.sum];
  const products = (x.squares - onlyX.squares + y.squares - onlyY.squares - d.squares) / 2n;
  const covariation =
    Number(products * x.n * y.n - x.sum * sumY * y.n - y.sum * sumX * x.n + d.n * x.sum * y.sum) / (nx * ny);
  const variance = sumOfSquares(x) / (nx * nx) + sumOfSquares(y) / (ny * ny) - (2 * covariation) / (nx * ny);
  return { value: meanOf(y) - meanOf(x), error: Math.sqrt(Math.max(0, variance) + imagined), n };
}

/** The interval of a change in a rate. */
export function intervalOf(difference: Difference | undefined, confidence: number): Interval {
  return difference === undefined ? UNKNOWN : studentInterval(difference, confidence);
}

/** `arm` counts from 1, since arm 0 is the baseline. */
export function differenceIn(tally: Tally, arm: number, metric: string): Difference | undefined {
  const pair = pairIn(tally, arm, metric);
  return pair && pairedDifference(...samplesOf(tally, arm, metric), pair);
}

function pairIn(tally: Tally, arm: number, metric: string): PairedMetric | undefined {
  return tally.pairs[arm - 1]?.find(({ name }) => name === metric);
}

function samplesOf({ arms }: Tally, arm: number, metric: string): [baseline: Histogram, variant: Histogram] {
  return [arms[0]?.histograms[metric] ?? [], arms[arm]?.histograms[metric] ?? []];
}

/** From the least value in any of the samples to the greatest. */
function span(...samples: Histogram[]): number {
  const ends = samples.flatMap((sample) => [...sample.slice(0, 1), ...sample.slice(-1)]).map(([value]) => value);
  return Math.max(...ends) - Math.min(...ends);
}

function furthestFromMean(sample: Histogram): number {
  const mean = meanOf(momentsOf(sample));
  return sample.reduce((furthest, [value]) => Math.max(furthest, Math.abs(value - mean)), 0);
}

/** The change in a conditional metric rests on the fewest events of either arm that varied, or of where they differ. */
function conditionalEvents(samples: readonly Histogram[], pair: PairedMetric): number {
  const inArms = samples.map((sample) => effectiveEvents(sample)).filter((events) => events > 0);
  const differing = effectiveEvents(pair.differences, pair.onlyBaseline, pair.onlyVariant);
  return inArms.length === 0 ? 0 : Math.max(1, Math.min(...inArms, differing));
}

/** Once several battles have differed, they show how large a difference can be. Until then, the arms' own values do. */
function tailsOf(tally: Tally, arm: number, pair: PairedMetric, info: MetricInfo): Tails {
  const { differences, onlyBaseline, onlyVariant } = pair;
  const samples = samplesOf(tally, arm, pair.name);
  const isConditional = onlyBaseline.length + onlyVariant.length > 0;
  const events = isConditional ? conditionalEvents(samples, pair) : effectiveEvents(differences);
  const limits = limitsOf(info);
  const seen = isConditional || isNearlyConstant(differences) ? span(...samples) : furthestFromMean(differences);
  const reach = limits
    ? limits[1] - limits[0]
    : reachBeyond(seen, events) || unseenSize(info, (tally.arms[0] as ArmTally).histograms);
  return { events, below: reach, above: reach };
}

/** A metric's change in one arm, with room for differences too rare to have been seen. */
export function changeIn(tally: Tally, arm: number, info: MetricInfo, confidence: number): Interval {
  const [pair, difference] = [pairIn(tally, arm, info.name), differenceIn(tally, arm, info.name)];
  return pair && difference ? meanInterval(difference, tailsOf(tally, arm, pair, info), confidence) : UNKNOWN;
}

/** Without a catalogue, a metric that was only ever 0 or 1 is taken for a rate. */
function infoFromValues(name: string, samples: readonly Histogram[]): MetricInfo {
  return { name, kind: samples.flat().every(([value]) => value === 0 || value === 1) ? "rate" : "quantity" };
}

const excludesZero = ({ low, high }: Interval): boolean => (low ?? 0) > 0 || (high ?? 0) < 0;

/** Each variant's changes. Who wins and the scenario's own metrics are tested apart, so that the rest don't drown them. */
export function changesIn(
  tally: Tally,
  confidence: number,
  catalogue: readonly MetricInfo[] = [],
): Record<string, Change>[] {
  const infos = new Map(catalogue.map((info) => [info.name, info]));
  const familyOf = (name: string): keyof typeof RISK_SHARES =>
    isOutcome(name) ? "outcome" : infos.get(name)?.source === "scenario" ? "own" : "other";
  const sizes = { outcome: 0, own: 0, other: 0 };
  for (const { name } of tally.pairs.flat()) sizes[familyOf(name)]++;
  const change = (arm: number, pair: PairedMetric): Change => {
    const samples = samplesOf(tally, arm, pair.name);
    const difference = pairedDifference(...samples, pair);
    if (difference === undefined) return { ...UNKNOWN, n: 0, significant: false };
    const info = infos.get(pair.name) ?? infoFromValues(pair.name, samples);
    const interval =
      info.kind === "rate"
        ? studentInterval(difference, confidence)
        : meanInterval(difference, tailsOf(tally, arm, pair, info), confidence);
    const family = familyOf(pair.name);
    const strict = studentInterval(difference, bonferroni(confidence, sizes[family] / RISK_SHARES[family]));
    return { ...interval, n: difference.n, significant: excludesZero(strict) && excludesZero(interval) };
  };
  return tally.pairs.map((pairs, i) => Object.fromEntries(pairs.map((pair) => [pair.name, change(i + 1, pair)])));
}
