// The library: one function for each command. All that is exported here is promised to keep working.
export { type BundledScenario, init, merge, report, rules, scenarios, schema, validate } from "./library/inspect.ts";
export * from "./library/simulate.ts";
export type { Format, RenderOptions as ReportOptions } from "./report/render.ts";
export { InputError, type Problem, ProductError } from "./results/problems.ts";
export type { ReplayEvent } from "./results/replay.ts";
export type {
  BalanceResult,
  Change,
  CheckResult,
  CompareResult,
  Estimate,
  Metrics,
  OptimizeResult,
  ReplayResult,
  Result,
  RulesResult,
  RunResult,
  SweepResult,
  TournamentResult,
} from "./results/results.ts";
export type { Scenario } from "./results/scenario.ts";
export type { ScenarioInput } from "./scenario/open.ts";
export type { Progress } from "./studies/options.ts";
