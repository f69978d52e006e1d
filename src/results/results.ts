import type { Estimate, Interval, Metrics } from "./estimate.ts";
import type { Chance, Course, ExplainShare, Reason, Skill, Story, StoryFigure } from "./explanation.ts";
import type { BoughtFleet, CostTrial, RankedFleet } from "./fleets.ts";
import type { Observed } from "./observed.ts";
import type { FoundLine, Play, SearchEnd, StrongPlay } from "./play.ts";
import type { ReplayEvent } from "./replay.ts";
import type { Data, Fields, Scenario } from "./scenario.ts";
import type { MetricInfo, Tally } from "./tally.ts";

export const FORMAT = "broadside/1";

export type { Estimate, Interval, Metrics };

/** A variant's value less the baseline's. */
export interface Change extends Interval {
  n: number;
  /** Whether it stands out from chance, allowing for how many comparisons were made. */
  significant: boolean;
}

export interface Shard {
  index: number;
  of: number;
  /** The battles of the whole run. */
  total: number;
}

export interface Header {
  format: typeof FORMAT;
  version: string;
  seed: number;
  battles: number;
  confidence: number;
  stoppedBy: "battles" | "precision" | "interrupt";
  partial: boolean;
  shard?: Shard;
  /** The arguments that repeat it, beside the scenario, the seed and the battles. */
  flags: string[];
  warnings: string[];
  /** Advice that is no warning: that a side played the default policy, and a stronger one exists. */
  hint?: string;
  /** Under `--play strong`: how the sides played, for each variant or point. */
  play?: StrongPlay[];
}

export interface Described {
  scenario: Scenario;
  /** What kind each metric is, and whose. */
  catalogue: MetricInfo[];
}

export interface Counted {
  /** Tells whether two results are of the same scenarios. */
  fingerprint: string;
  counts: Tally[];
}

export interface RunResult extends Header, Described, Counted {
  kind: "run";
  variant: string | null;
  metrics: Metrics;
  /** Battles worth replaying, by number. A typical win is the first of median length. */
  examples: { shortest: number | null; longest: number | null; typical: Record<string, number | null> };
  by?: { expression: string; groups: { value: string; battles: number; metrics: Metrics }[] };
  /** How a record of real games compares, if one was given. */
  observed?: Observed;
}

export interface VariantLabel {
  name: string;
  /** For a house rule that was switched: its name, and whether the variant has it on. */
  rule?: { name: string; enabled: boolean };
}

export interface CompareResult extends Header, Described, Counted {
  kind: "compare" | "weights";
  /** Whose attributes `weights` raised. */
  side?: string;
  baseline: { metrics: Metrics };
  variants: (VariantLabel & { metrics: Metrics; change: Record<string, Change> })[];
}

export interface Point {
  set: Record<string, Data>;
  metrics: Metrics;
}

export interface SweepResult extends Header, Described, Counted {
  kind: "sweep";
  paths: string[];
  points: Point[];
}

export interface BalanceResult extends Header, Described {
  kind: "balance";
  path: string;
  metric: string;
  target: number;
  tolerance: number;
  status: "met" | "bracketed" | "outOfRange" | "nonMonotonic" | "inconclusive";
  /** The runs of steps, first to last, that may be within the tolerance for all that the battles show. */
  possible?: [first: Data, last: Data][];
  /** How many steps of the range the search never fought. */
  untried?: number;
  /** Measured on battles that the search never saw, as are the nearest steps below and above the target. */
  best: Point;
  below: Point | null;
  above: Point | null;
  /** What the search measured. */
  points: Point[];
  battlesFought: number;
}

export interface ClassCost {
  name: string;
  cost: number;
  ships: number;
  unspent: number;
  fairCost: Interval;
  /** A whole cost to use. It is the present one, unless a list of new ones did better when it was tried. */
  suggestedCost?: number;
}

export interface TournamentResult extends Header, Described {
  kind: "tournament";
  of: "policies" | "classes";
  rows: string[];
  columns: string[];
  /** The first side's edge. */
  matrix: number[][];
  /** For each cell, its wins, draws and edges with their intervals. */
  cells: Metrics[][];
  equilibrium: Interval & { mix: Record<string, Record<string, number>> };
  /** By side. */
  dominant: Record<string, string | null>;
  dominated: Record<string, { name: string; by: string }[]>;
  budget?: number;
  classes?: ClassCost[];
  fairCostMethod?: string;
  suggestion?: CostTrial;
}

export interface FleetsResult extends Header, Described {
  kind: "fleets";
  side: string;
  budget: number;
  classes: { name: string; cost: number }[];
  /** What the fleets were ranked against. It is null for the other side as written. */
  opponent: BoughtFleet | null;
  /** Best first. */
  fleets: RankedFleet[];
  /** The classes that are in all of the fleets that are among the best, and in none of them. */
  inAll: string[];
  inNone: string[];
  fleetsTried: number;
}

export interface OptimizeResult extends Header, Described {
  kind: "optimize";
  side: string;
  before: { metrics: Metrics };
  after: { metrics: Metrics };
  change: Record<string, Change>;
  /** In the scenario language. */
  policy: Fields;
  /** What is new in it. */
  lines?: FoundLine[];
  candidates: number;
  battlesFought: number;
}

export interface Exploit {
  /** In the scenario language. */
  policy: Fields;
  /** What is new in it. */
  lines: FoundLine[];
  metrics: Metrics;
  /** From the scenario as written. */
  change: Record<string, Change>;
}

export interface AuditResult extends Header, Described, SearchEnd {
  kind: "audit";
  asWritten: { metrics: Metrics };
  /** By side: the best policy found against the other side as written. */
  exploits: Record<string, Exploit>;
  strong: Play & { metrics: Metrics; change: Record<string, Change> };
  /** The options that neither side ever took under strong play, as `decision.option`. */
  unused: string[];
  rounds: number;
  battlesFought: number;
}

export interface ExplainResult extends Header, Described, Story {
  kind: "explain";
  /** Who wins and how soon, as `run` gives them from so many battles. */
  metrics: Metrics;
  /** By roll, deck or house rule: its share of the variance in the result. */
  swing: Record<string, StoryFigure>;
  /** By side. */
  skill: Record<string, Skill>;
  reasons: Reason[];
  /** A spread of battles, from an easy win to a hard one. */
  courses: Course[];
  /** In a shard. Its story figures are then of its own battles, it has no courses, and it may lack swing, skill and reasons. */
  share?: ExplainShare;
}

export interface CheckOutcome extends Interval {
  scenario: string;
  metric: string;
  variant: string | null;
  /** What was measured: the metric, its change in the variant, or its drift from the baseline. */
  test: "bounds" | "change" | "drift";
  least: number | null;
  most: number | null;
  isRate: boolean;
  verdict: "pass" | "fail" | "inconclusive";
  n: number;
  note?: string;
}

export interface CheckResult extends Header {
  kind: "check";
  checks: CheckOutcome[];
  scenarios: Scenario[];
  /** The scenarios whose baseline was written. */
  updated: string[];
}

export interface ReplayResult extends Header, Described {
  kind: "replay";
  battle: number;
  winner: string | null;
  ending: string;
  turns: number;
  /** Every metric, for this one battle. */
  values: Record<string, number | null>;
  events: ReplayEvent[];
  /** If they were asked for. */
  chances?: Chance[];
}

export type Result =
  | RunResult
  | CompareResult
  | SweepResult
  | BalanceResult
  | TournamentResult
  | OptimizeResult
  | AuditResult
  | ExplainResult
  | FleetsResult
  | CheckResult
  | ReplayResult;

/** What `check` measures drift against. */
export interface Baseline {
  format: typeof FORMAT;
  kind: "baseline";
  scenarios: { name: string; seed: number; metrics: Metrics }[];
}

/** What a rule set lets a designer write, as tables of text. */
export interface RulesResult {
  format: typeof FORMAT;
  kind: "rules";
  title: string;
  about: string;
  sections: { heading: string; about?: string; columns: string[]; rows: string[][] }[];
  /** The built-in classes and policies, as YAML. */
  builtIns?: string;
}

/** `win.*` and `draw`: what precision and drift are about. */
export function isOutcome(metric: string): boolean {
  return metric === "draw" || metric.startsWith("win.");
}

/** Who wins and how soon: the metrics that mean the same whatever ships fight. */
export function isOverview(metric: string): boolean {
  return isOutcome(metric) || metric.startsWith("edge.") || metric === "turns";
}
