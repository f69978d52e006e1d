// Each bin is an array of its own, so tallies take more room than all else in a sweep or a comparison of fleets.
// Nothing changes a histogram or a bin once it is made, so those that are equal can be one.
import type { ArmTally, Bin, Histogram, PairedMetric } from "./tally.ts";

/** Bins of at most so many battles are the tails of histograms. They are most of the bins, and the same ones keep coming up. */
const MOST_IN_SHARED_BIN = 4096;

/** For fewer pairs of histograms than this, sharing saves little room and costs a few percent of the time. */
const FEWEST_WORTH_SHARING = 2000;

/** A sweep has a hundred thousand histograms, and those that recur do so from one point to the next. */
const MOST_REMEMBERED = 8000;

function hashOf(bins: Histogram): number {
  let hash = bins.length;
  for (const bin of bins) hash = Math.imul(Math.imul(hash ^ bin[0], 0x9e3779b1) ^ bin[1], 0x85ebca6b);
  return hash;
}

function areEqual(a: Histogram, b: Histogram): boolean {
  return a.length === b.length && a.every((bin, i) => bin[0] === b[i]?.[0] && bin[1] === b[i]?.[1]);
}

/** Gives copies that share what they can with those that it has given before. A message to a thread keeps the sharing. */
export class HistogramPool {
  /** By their times, and then their value. */
  private readonly bins: Map<number, Bin>[] = [];
  private readonly byHash = new Map<number, Histogram>();

  arm(tally: ArmTally): ArmTally {
    const entries = Object.entries(tally.histograms).map(([name, bins]) => [name, this.histogram(bins)]);
    return { ...tally, histograms: Object.fromEntries(entries) };
  }

  pairs(pairs: PairedMetric[]): PairedMetric[] {
    return pairs.map(({ name, differences, onlyBaseline, onlyVariant }) => ({
      name,
      differences: this.histogram(differences),
      onlyBaseline: this.histogram(onlyBaseline),
      onlyVariant: this.histogram(onlyVariant),
    }));
  }

  private histogram(bins: Histogram): Histogram {
    const hash = hashOf(bins);
    const known = this.byHash.get(hash);
    if (known !== undefined && areEqual(known, bins)) return known;
    const copy = bins.map((bin) => this.bin(bin));
    if (this.byHash.size === MOST_REMEMBERED) this.byHash.clear();
    this.byHash.set(hash, copy);
    return copy;
  }

  private bin(bin: Bin): Bin {
    if (bin[1] > MOST_IN_SHARED_BIN) return bin;
    const byValue = this.bins[bin[1]] ?? new Map<number, Bin>();
    this.bins[bin[1]] = byValue;
    const known = byValue.get(bin[0]);
    if (known === undefined) byValue.set(bin[0], bin);
    return known ?? bin;
  }
}

type Pool = Pick<HistogramPool, "arm" | "pairs">;

const UNSHARED: Pool = { arm: (tally) => tally, pairs: (pairs) => pairs };

/** A pool for one comparison's tally. For a small one, it gives back just what it is given. */
export function poolFor(variants: number, metrics: number): Pool {
  return variants * metrics < FEWEST_WORTH_SHARING ? UNSHARED : new HistogramPool();
}
