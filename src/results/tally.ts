/** `[value, times]` pairs in rising order of value. Everything is counted this way, so adding up is exact. One with very many values is rounded: see stats/rounding.ts. */
export type Histogram = [value: number, times: number][];

export type Bin = Histogram[number];

export const timesIn = (bins: Histogram = []): number => bins.reduce((sum, bin) => sum + bin[1], 0);

export interface MetricInfo {
  name: string;
  /** A rate is 0 or 1 in each trial; a quantity is any whole number. */
  kind: "rate" | "quantity";
  side?: string;
  ship?: string;
  /** Set on the scenario's and the rule set's own metrics. */
  source?: "scenario" | "ruleset";
}

/** How many battles had this outcome (a side's index, or 2 for a draw) and length, and the first that did. */
export type BattleKind = [outcome: number, turns: number, times: number, first: number];

/** What one scenario did over some trials. */
export interface ArmTally {
  trials: number;
  /** By the metric's name. */
  histograms: Record<string, Histogram>;
  kinds: BattleKind[];
  /** The house rules, options and policy lines that never took effect. */
  idle: string[];
}

/** One metric in two arms, trial by trial. A conditional metric may have a value in only one of them. */
export interface PairedMetric {
  name: string;
  differences: Histogram;
  onlyBaseline: Histogram;
  onlyVariant: Histogram;
}

export interface GroupTally {
  value: number;
  label: string;
  tally: ArmTally;
}

/** What a job's arms did over a range of trials. */
export interface Tally {
  arms: ArmTally[];
  /** For each arm after the first, how it differed from the first. */
  pairs: PairedMetric[][];
  /** The first arm, split by the job's `by` expression. */
  groups: GroupTally[];
}

export const DRAW = 2;
