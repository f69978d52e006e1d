import { poolFor } from "../results/histogram-pool.ts";
import type { ArmTally, BattleKind, GroupTally, Histogram, PairedMetric, Tally } from "../results/tally.ts";
import { roundHistogram } from "./rounding.ts";

/** Merges two lists that are each in rising order of `key`. */
function mergeSorted<Item>(
  a: readonly Item[],
  b: readonly Item[],
  key: (item: Item) => number,
  join: (x: Item, y: Item) => Item,
): Item[] {
  const merged: Item[] = [];
  let [i, j] = [0, 0];
  while (i < a.length && j < b.length) {
    const order = key(a[i] as Item) - key(b[j] as Item);
    merged.push(order === 0 ? join(a[i++] as Item, b[j++] as Item) : ((order < 0 ? a[i++] : b[j++]) as Item));
  }
  return i === a.length && j === b.length ? merged : merged.concat(a.slice(i), b.slice(j));
}

function addHistograms(a: Histogram, b: Histogram): Histogram {
  // Nothing changes a histogram once it is made, so one may be shared.
  if (a.length === 0 || b.length === 0) return roundHistogram(a.length === 0 ? b : a);
  return roundHistogram(
    mergeSorted(
      a,
      b,
      (bin) => bin[0],
      (x, y) => [x[0], x[1] + y[1]],
    ),
  );
}

function addArms(a: ArmTally, b: ArmTally): ArmTally {
  const joinKinds = (x: BattleKind, y: BattleKind): BattleKind => [x[0], x[1], x[2] + y[2], Math.min(x[3], y[3])];
  return {
    trials: a.trials + b.trials,
    histograms: Object.fromEntries(
      Object.entries(a.histograms).map(([name, bins]) => [name, addHistograms(bins, b.histograms[name] ?? [])]),
    ),
    kinds: mergeSorted(a.kinds, b.kinds, ([outcome, turns]) => 3 * turns + outcome, joinKinds),
    idle: a.trials === 0 ? b.idle : a.idle.filter((thing) => b.trials === 0 || b.idle.includes(thing)),
  };
}

function addPairs(a: PairedMetric, b: PairedMetric): PairedMetric {
  return {
    name: a.name,
    differences: addHistograms(a.differences, b.differences),
    onlyBaseline: addHistograms(a.onlyBaseline, b.onlyBaseline),
    onlyVariant: addHistograms(a.onlyVariant, b.onlyVariant),
  };
}

/** The tally of both sets of trials. How the trials were split makes no difference. */
export function addTallies(a: Tally | undefined, b: Tally): Tally {
  if (a === undefined) return b;
  const joinGroups = (x: GroupTally, y: GroupTally): GroupTally => ({ ...x, tally: addArms(x.tally, y.tally) });
  const pool = poolFor(a.pairs.length, a.pairs[0]?.length ?? 0);
  return {
    arms: a.arms.map((arm, i) => pool.arm(addArms(arm, b.arms[i] as ArmTally))),
    pairs: a.pairs.map((metrics, i) =>
      pool.pairs(metrics.map((metric, m) => addPairs(metric, b.pairs[i]?.[m] as PairedMetric))),
    ),
    groups: mergeSorted(a.groups, b.groups, ({ value }) => value, joinGroups),
  };
}

export function trialsOf(tally: Tally | undefined): number {
  return tally?.arms[0]?.trials ?? 0;
}
