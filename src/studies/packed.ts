// A thousand tallies take more room than all else in a sweep: each bin of each histogram is an array of its own.
import type { Histogram, Tally } from "../results/tally.ts";

/** A tally as text, which takes about a tenth of the room. */
export type Packed = string;

export function pack(tally: Tally): Packed {
  return JSON.stringify(tally);
}

/** Nothing changes a histogram once it is made, so those that are equal become one. Most metrics have such a twin. */
export function unpack(packed: Packed): Tally {
  const tally: Tally = JSON.parse(packed);
  const known = new Map<string, Histogram>();
  for (const { histograms } of tally.arms) {
    for (const [name, bins] of Object.entries(histograms)) {
      const key = bins.join();
      histograms[name] = known.get(key) ?? bins;
      known.set(key, histograms[name]);
    }
  }
  return tally;
}
