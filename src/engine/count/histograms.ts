import type { Histogram } from "../../results/tally.ts";

const LOWEST = -16;
const WINDOW = 144;

/** Counts values in many slots at once: small values in one flat array, and the rare large ones in maps. */
export class Histograms {
  private readonly slots: number;
  /** Ordered by value and then by slot, so that the common small values share cache lines. */
  readonly dense: Int32Array;
  private readonly sparse: Map<number, number>[];

  constructor(slots: number) {
    this.slots = slots;
    this.dense = new Int32Array(slots * WINDOW);
    this.sparse = Array.from({ length: slots }, () => new Map());
  }

  add(slot: number, value: number): void {
    if (value >= LOWEST && value < LOWEST + WINDOW) (this.dense[(value - LOWEST) * this.slots + slot] as number)++;
    else this.addLarge(slot, value);
  }

  /** Source that adds each column to its slot, for a function of `histograms` and `row`. Written out, it has no loop to run. */
  static rowSource(columns: readonly number[], firstSlot: number, slots: number): string {
    const steps = columns.map((column, i) => {
      const cell = `dense[(value * ${slots} + ${firstSlot + i - LOWEST * slots}) | 0]`;
      return `value = row[${column}]; if (value >>> 0 < ${LOWEST + WINDOW}) ${cell}++; else histograms.add(${firstSlot + i}, value);`;
    });
    return `const { dense } = histograms; let value;\n${steps.join("\n")}`;
  }

  private addLarge(slot: number, value: number): void {
    const large = this.sparse[slot] as Map<number, number>;
    large.set(value, (large.get(value) ?? 0) + 1);
  }

  /** Gives each slot's histogram, and starts again from nothing. */
  take(): Histogram[] {
    const { dense, slots } = this;
    const taken = this.sparse.map((large): Histogram => [...large]);
    for (let i = 0; i < dense.length; i++) {
      if (dense[i] !== 0) taken[i % slots]?.push([Math.floor(i / slots) + LOWEST, dense[i] as number]);
    }
    dense.fill(0);
    for (const large of this.sparse) large.clear();
    return taken.map((histogram) => histogram.sort(([a], [b]) => a - b));
  }
}
