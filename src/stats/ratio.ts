import type { Interval } from "../results/results.ts";
import { UNKNOWN } from "./estimates.ts";
import { studentInterval } from "./mean-interval.ts";

/** The ratio of two totals over some trials, such as idle turns to all turns. Its sums are whole, so they add exactly. */
export class Ratio {
  n = 0;
  private top = 0;
  private bottom = 0;
  private readonly products = { tops: 0, bottoms: 0, mixed: 0 };

  /** With no `bottom`, the ratio is a plain mean. */
  add(top: number, bottom = 1): void {
    this.n++;
    this.top += top;
    this.bottom += bottom;
    this.products.tops += top * top;
    this.products.bottoms += bottom * bottom;
    this.products.mixed += top * bottom;
  }

  /** By the delta method, and held within the bounds that the ratio can have. */
  interval(confidence: number, least: number, most: number): Interval {
    const { n, bottom, products } = this;
    if (bottom === 0) return UNKNOWN;
    const value = this.top / bottom;
    const squares = Math.max(0, products.tops - 2 * value * products.mixed + value * value * products.bottoms);
    const { low, high } = studentInterval({ value, error: Math.sqrt((squares * n) / (n - 1)) / bottom, n }, confidence);
    const held = (end: number | null): number | null => (end === null ? null : Math.min(most, Math.max(least, end)));
    return { value: held(value), low: held(low), high: held(high) };
  }
}
