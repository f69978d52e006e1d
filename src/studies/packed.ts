// A thousand tallies take more room than all else in a sweep: each bin of each histogram is an array of its own.
import type { Histogram, Tally } from "../results/tally.ts";

type Bin = Histogram[number];

/** Bins of at most so many battles are the tails of histograms. They are most of the bins, and the same ones keep coming up. */
const MOST_IN_SHARED_BIN = 4096;

/** A tally as text, which takes about a fifth of the room. */
export type Packed = string;

export function pack(tally: Tally): Packed {
  return JSON.stringify(tally);
}

/** Nothing changes a histogram or a bin once it is made, so the tallies that this unpacks share those that are equal. */
export class Unpacker {
  /** By their times, and then their value. */
  private readonly bins: Map<number, Bin>[] = [];
  /** Those of the latest tally, by their text. */
  private latest = new Map<string, Histogram>();

  unpack(packed: Packed): Tally {
    const tally: Tally = JSON.parse(packed);
    const known = new Map<string, Histogram>();
    for (const { histograms } of tally.arms) {
      for (const [name, bins] of Object.entries(histograms)) {
        const key = bins.join();
        histograms[name] = known.get(key) ?? this.latest.get(key) ?? bins.map((bin) => this.shared(bin));
        known.set(key, histograms[name]);
      }
    }
    this.latest = known;
    return tally;
  }

  private shared(bin: Bin): Bin {
    const [value, times] = bin;
    if (times > MOST_IN_SHARED_BIN) return bin;
    const byValue = this.bins[times] ?? new Map<number, Bin>();
    this.bins[times] = byValue;
    if (!byValue.has(value)) byValue.set(value, bin);
    return byValue.get(value) as Bin;
  }
}
