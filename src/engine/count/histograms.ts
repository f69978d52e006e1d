import type { Histogram } from "../../results/tally.ts";

export const LOWEST = -16;
export const WINDOW = 144;

/** Counts values in many slots at once: small values in one flat array, and the rare large ones in maps. */
export class Histograms {
  private readonly slots: number;
  /** Ordered by value and then by slot, so that the common small values share cache lines. */
  readonly dense: Int32Array;
  /** Only the few slots that have had a large value have a map. */
  private readonly sparse: (Map<number, number> | undefined)[];

  constructor(slots: number) {
    this.slots = slots;
    this.dense = new Int32Array(slots * WINDOW);
    this.sparse = Array.from({ length: slots });
  }

  add(slot: number, value: number, times = 1): void {
    if (value >= LOWEST && value < LOWEST + WINDOW)
      (this.dense[(value - LOWEST) * this.slots + slot] as number) += times;
    else this.addLarge(slot, value, times);
  }

  /** Source that adds what some code gives to a slot, for a function of `histograms`. Written out, it has no loop to run. */
  sourceToAdd(additions: readonly [slot: number, code: string][]): string {
    const steps = additions.map(([slot, code]) => {
      const cell = `dense[(step * ${this.slots} + ${slot}) | 0]`;
      return `step = (${code}) + ${-LOWEST}; if (step >>> 0 < ${WINDOW}) ${cell}++; else histograms.add(${slot}, step - ${-LOWEST});`;
    });
    return `const { dense } = histograms; let step;\n${steps.join("\n")}`;
  }

  private addLarge(slot: number, value: number, times: number): void {
    this.sparse[slot] ??= new Map();
    const large = this.sparse[slot];
    large.set(value, (large.get(value) ?? 0) + times);
  }

  /** Gives each slot's histogram, and starts again from nothing. */
  take(): Histogram[] {
    const { dense, slots } = this;
    const taken = Array.from({ length: slots }, (): Histogram => []);
    for (let i = 0; i < dense.length; i++) {
      if (dense[i] === 0) continue;
      taken[i % slots]?.push([Math.floor(i / slots) + LOWEST, dense[i] as number]);
      // Not a fill, since pages that are never written take no memory.
      dense[i] = 0;
    }
    const joined = taken.map((small, slot) => {
      const large = this.sparse[slot];
      return large === undefined ? small : [...small, ...large].sort(([a], [b]) => a - b);
    });
    this.sparse.fill(undefined);
    return joined;
  }
}
