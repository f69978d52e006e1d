// What is found by buying fleets for points.
import type { Interval, Metrics } from "./estimate.ts";
import type { Fields } from "./scenario.ts";

export interface BoughtFleet {
  /** How many of each class. One of which it has none is left out. */
  ships: Record<string, number>;
  cost: number;
}

export interface RankedFleet extends BoughtFleet {
  /** Who wins, against the opponent that all the fleets were ranked against. */
  metrics: Metrics;
  /** Whether it is within 10 points of edge of the best. */
  isAmongBest: boolean;
  /** The best fleet that was found for the other side against it, and who wins then. */
  answer: BoughtFleet & { metrics: Metrics };
}

/** The mean size of the edge between fleets of equal points, each fought from both seats. */
export interface Imbalance {
  before: Interval & { n: number };
  after: Interval & { n: number };
}

/** A list of whole costs, and how it did when it was tried on fresh fleets. */
export interface CostTrial {
  costs: Record<string, number>;
  /** Between random mixed fleets, at budgets round the given one. */
  imbalance: Imbalance & { change: Interval };
  /** Between fleets of one class, at the given budget. */
  oneClassImbalance: Imbalance;
  /** Whether mixed fleets were fairer with it. If not, the present costs stay the suggestion. */
  isSuggested: boolean;
  /** The suggestion, as a scenario's `classes`. */
  classes: Fields;
}
