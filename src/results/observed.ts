// How a record of real games compares with a run.
import type { Estimate } from "./estimate.ts";

export interface ObservedMetric extends Estimate {
  /** The values that so many games could have without being called a misfit. */
  allowed: [least: number, most: number];
  /** The chance of a difference so large, in this or any other metric, if the games were like the simulated ones. */
  p: number;
  fits: boolean;
  /** A value of the record that lies beyond every simulated battle's. */
  unseen?: number;
}

export interface Observed {
  games: number;
  /** Whether no metric is further from the run's than chance allows. It doesn't show that the two agree. */
  fits: boolean;
  /** The metrics that don't fit. */
  misfits: string[];
  /** The record's own figures. */
  metrics: Record<string, ObservedMetric>;
}
