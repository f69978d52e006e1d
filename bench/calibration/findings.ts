import type { Interval } from "../../src/results/results.ts";

/** How often something happened over many seeds, and the shares that a sound method keeps within. */
export interface Finding {
  name: string;
  share: number;
  least: number;
  most: number;
}

export type Bounds = Pick<Finding, "least" | "most">;

/** A 95% interval with plenty of events. One that holds too often is too wide. */
export const COVERS: Bounds = { least: 0.93, most: 0.97 };
/** With few events no interval holds just 95% of the time, so only too seldom is a fault. */
export const COVERS_AT_LEAST: Bounds = { least: 0.93, most: 1 };
export const under = (most: number): Bounds => ({ least: 0, most });

export function holds(interval: Interval | undefined, truth: number): boolean {
  if (interval === undefined || interval.value === null) return false;
  return (interval.low ?? Number.NEGATIVE_INFINITY) <= truth && truth <= (interval.high ?? Number.POSITIVE_INFINITY);
}

/** Counts, by name, how often things happen. */
export class Findings {
  private readonly counts = new Map<string, Bounds & { times: number; of: number }>();

  count(name: string, bounds: Bounds, happened: boolean): void {
    const { times = 0, of = 0 } = this.counts.get(name) ?? {};
    this.counts.set(name, { ...bounds, times: times + Number(happened), of: of + 1 });
  }

  list(): Finding[] {
    return [...this.counts].map(([name, { times, of, least, most }]) => ({ name, share: times / of, least, most }));
  }
}

export function isOutOfBounds({ share, least, most }: Finding): boolean {
  return share < least || share > most;
}
