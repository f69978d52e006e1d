// The library: one function for each command. All that is exported here is promised to keep working.
import type { BundledScenario } from "./library/inspect.ts";
import * as inspect from "./library/inspect.ts";
import { type SheetOptions, sheet as sheetFor } from "./library/sheet.ts";
import type {
  AuditOptions,
  BalanceOptions,
  CheckOptions,
  CompareOptions,
  ExplainOptions,
  FleetsOptions,
  OptimizeOptions,
  ReplayOptions,
  RunOptions,
  SweepOptions,
  TournamentOptions,
  WeightsOptions,
} from "./library/simulate.ts";
import * as simulate from "./library/simulate.ts";
import { nodeHost } from "./node/host.ts";
import type { RenderOptions } from "./report/render.ts";
import type {
  AuditResult,
  BalanceResult,
  CheckResult,
  CompareResult,
  ExplainResult,
  FleetsResult,
  OptimizeResult,
  ReplayResult,
  Result,
  RulesResult,
  RunResult,
  SweepResult,
  TournamentResult,
} from "./results/results.ts";
import type { Scenario } from "./results/scenario.ts";
import type { ScenarioInput, Settings } from "./scenario/load.ts";
import type { JsonSchema } from "./scenario/schema.ts";
import type { Mergeable } from "./studies/outline.ts";

export type { BundledScenario } from "./library/inspect.ts";
export type { SheetOptions } from "./library/sheet.ts";
export type {
  AuditOptions,
  BalanceOptions,
  CheckOptions,
  CompareOptions,
  ExplainOptions,
  FleetsOptions,
  OptimizeOptions,
  ReplayOptions,
  RunOptions,
  SweepOptions,
  TournamentOptions,
  WeightsOptions,
} from "./library/simulate.ts";
export type { Format, RenderOptions as ReportOptions } from "./report/render.ts";
export type { StrongPlay } from "./results/play.ts";
export { InputError, type Problem, ProductError } from "./results/problems.ts";
export type { ReplayEvent } from "./results/replay.ts";
export type {
  AuditResult,
  BalanceResult,
  Change,
  CheckResult,
  CompareResult,
  Estimate,
  ExplainResult,
  FleetsResult,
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
export type { ScenarioInput } from "./scenario/load.ts";
export type { Progress } from "./studies/options.ts";

/** Who wins, how, and at what cost? If aborted, it gives the battles done, marked `partial`. */
export function run(scenario: ScenarioInput, options: RunOptions = {}): Promise<RunResult> {
  return simulate.run(nodeHost(), scenario, options);
}

/** What does each variant or house rule change, on the same dice? If aborted, it gives the battles done. */
export function compare(scenario: ScenarioInput, options: CompareOptions = {}): Promise<CompareResult> {
  return simulate.compare(nodeHost(), scenario, options);
}

/** What is one more of each attribute worth to a side? If aborted, it gives the battles done. */
export function weights(scenario: ScenarioInput, options: WeightsOptions): Promise<CompareResult> {
  return simulate.weights(nodeHost(), scenario, options);
}

/** How does the result move over one value, or a grid? If aborted, it gives the battles done. */
export function sweep(scenario: ScenarioInput, options: SweepOptions): Promise<SweepResult> {
  return simulate.sweep(nodeHost(), scenario, options);
}

/** Which value makes it fair? If aborted, it rejects with the signal's reason, as do those below that say no other. */
export function balance(scenario: ScenarioInput, options: BalanceOptions): Promise<BalanceResult> {
  return simulate.balance(nodeHost(), scenario, options);
}

/** Which policy, or which class for its cost, wins when both sides choose well? */
export function tournament(scenario: ScenarioInput, options: TournamentOptions = {}): Promise<TournamentResult> {
  return simulate.tournament(nodeHost(), scenario, options);
}

/** Which mixed fleets are best for the points, and what answers each? */
export function fleets(scenario: ScenarioInput, options: FleetsOptions): Promise<FleetsResult> {
  return simulate.fleets(nodeHost(), scenario, options);
}

/** How much better can a side be played? */
export function optimize(scenario: ScenarioInput, options: OptimizeOptions): Promise<OptimizeResult> {
  return simulate.optimize(nodeHost(), scenario, options);
}

/** Does the balance survive good play? If aborted, it gives the best found so far, marked `partial`. */
export function audit(scenario: ScenarioInput, options: AuditOptions = {}): Promise<AuditResult> {
  return simulate.audit(nodeHost(), scenario, options);
}

/** What kind of game is it? When is it decided, and by what luck or skill? */
export function explain(scenario: ScenarioInput, options: ExplainOptions = {}): Promise<ExplainResult> {
  return simulate.explain(nodeHost(), scenario, options);
}

/** What happened in one battle, roll by roll? */
export function replay(scenario: ScenarioInput, options: ReplayOptions = {}): Promise<ReplayResult> {
  return simulate.replay(nodeHost(), scenario, options);
}

/** Do the scenarios' `checks` hold, and has anything drifted from the baseline? */
export function check(
  scenarios: ScenarioInput | readonly ScenarioInput[],
  options: CheckOptions = {},
): Promise<CheckResult> {
  return simulate.check(nodeHost(), scenarios, options);
}

/** A sheet to print for the table: the briefing, victory conditions, set-up, rosters and rules. By default it is HTML. */
export function sheet(scenario: ScenarioInput, options: SheetOptions = {}): Promise<string> {
  return sheetFor(nodeHost(), scenario, options);
}

/** Checks a scenario and all its variants. It gives the resolved scenario, or throws an `InputError` with every problem. */
export function validate(scenario: ScenarioInput, options: { set?: Settings } = {}): Promise<Scenario> {
  return inspect.validate(nodeHost(), scenario, options);
}

/** What a game, named by its id, its file or its plug-in's path, lets a designer write. With no name, the list of games. */
export function rules(ruleset?: string): Promise<RulesResult> {
  return inspect.rules(nodeHost(), ruleset);
}

/** The text of a commented scenario that runs as it is, or a copy of a bundled game such as `salvo`. `writtenAs` is how that file will name a plug-in. */
export function init(ruleset = "fudge", writtenAs?: string): Promise<string> {
  return inspect.init(nodeHost(), ruleset, writtenAs);
}

/** A JSON Schema for one game's scenarios, or for those of all the built-in ones. */
export function schema(ruleset?: string): Promise<JsonSchema> {
  return inspect.schema(nodeHost(), ruleset);
}

/** The scenarios that come with the package. */
export function scenarios(): BundledScenario[] {
  return inspect.scenarios(nodeHost());
}

/** Joins shards, given as results or as their files, into what one plain run would have given. */
export function merge(shards: readonly ExplainResult[]): Promise<ExplainResult>;
export function merge(shards: readonly (string | Result)[]): Promise<Mergeable>;
/** For the files of an explanation's shards, say so: `merge<ExplainResult>(files)`. */
export function merge<Merged extends ExplainResult>(shards: readonly string[]): Promise<Merged>;
export function merge(shards: readonly (string | Result)[]): Promise<Mergeable | ExplainResult> {
  return inspect.merge(nodeHost(), shards);
}

/** A result, or the file that holds one, as text in any format. */
export function report(result: string | Result | RulesResult, options: RenderOptions = {}): Promise<string> {
  return inspect.report(nodeHost(), result, options);
}
