import type { Histogram } from "../../results/tally.ts";

export const LOWEST = -16;
export const WINDOW = 144;

/** Counts values in many slots at once: small values in one flat array, and the rare large ones in maps. */
export class Histograms {
  private readonly slots: number;
  /** Ordered by value and then by slot, so that the common small values share cache lines. */
  readonly dense: Int32Array;
  /** By slot, for those few that have had a large value. */
  private readonly sparse = new Map<number, Map<number, number>>();

  constructor(slots: number) {
    this.slots = slots;
    this.dense = new Int32Array(slots * WINDOW);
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
    let large = this.sparse.get(slot);
    if (large === undefined) {
      large = new Map();
      this.sparse.set(slot, large);
    }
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
    for (const [slot, large] of this.sparse) taken[slot] = [...(taken[slot] ?? []), ...large].sort(([a], [b]) => a - b);
    this.sparse.clear();
    return taken;
  }
}
