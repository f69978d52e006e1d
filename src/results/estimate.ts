/** All three are null when there is nothing to go on. An end alone is null when nothing shows how far it lies. */
export interface Interval {
  value: number | null;
  low: number | null;
  high: number | null;
}

/** A rate has a `count`. A quantity has its spread instead. */
export interface Estimate extends Interval {
  n: number;
  count?: number;
  sd?: number | null;
  min?: number | null;
  p5?: number | null;
  p50?: number | null;
  p95?: number | null;
  max?: number | null;
}

export type Metrics = Record<string, Estimate>;
