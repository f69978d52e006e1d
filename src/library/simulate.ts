// One function for each command that fights battles. The larger studies are loaded only when they are asked for.
import { existsSync } from "node:fs";
import { jsonText } from "../report/json.ts";
import { InputError } from "../results/problems.ts";
import {
  type BalanceResult,
  type Baseline,
  type CheckResult,
  type CompareResult,
  FORMAT,
  type OptimizeResult,
  type ReplayResult,
  type RunResult,
  type SweepResult,
  type TournamentResult,
} from "../results/results.ts";
import { checkWritable, writeWhole } from "../run/files.ts";
import type { ScenarioInput } from "../scenario/open.ts";
import type { BalanceRequest } from "../studies/balance.ts";
import type { CheckRequest } from "../studies/check.ts";
import { type CompareRequest, compareStudy } from "../studies/compare.ts";
import type { OptimizeRequest } from "../studies/optimize/optimize.ts";
import type { SimulationOptions, SplitOptions } from "../studies/options.ts";
import { type ReplayRequest, replayStudy } from "../studies/replay.ts";
import { type RunRequest, runStudy } from "../studies/run.ts";
import { type SweepRequest, sweepStudy } from "../studies/sweep.ts";
import type { TournamentRequest } from "../studies/tournament.ts";
import { weightsStudy } from "../studies/weights.ts";
import { conduct } from "./conduct.ts";

export type RunOptions = SimulationOptions & SplitOptions & RunRequest;
export type CompareOptions = SimulationOptions & SplitOptions & CompareRequest;
export type WeightsOptions = SimulationOptions & SplitOptions & { side: string };
export type SweepOptions = SimulationOptions & SplitOptions & SweepRequest;
export type BalanceOptions = SimulationOptions & BalanceRequest;
export type TournamentOptions = SimulationOptions & TournamentRequest;
export type OptimizeOptions = SimulationOptions & OptimizeRequest;
export type ReplayOptions = SimulationOptions & ReplayRequest;
export type CheckOptions = SimulationOptions &
  CheckRequest & { /** The file of stored results to measure drift against. */ baseline?: string };

/** Keeps the chance of failing a true claim well under 1%. */
const CHECK_CONFIDENCE = 0.99;

/** Who wins, how, and at what cost? If aborted, it gives the battles done, marked `partial`. */
export async function run(scenario: ScenarioInput, options: RunOptions = {}): Promise<RunResult> {
  if (options.onRecords !== undefined && options.checkpoint !== undefined) {
    throw new InputError("--records can't be used with --checkpoint, which keeps counts and not single battles.");
  }
  return conduct([scenario], options, (study) => runStudy(study, options));
}

/** What does each variant or house rule change, on the same dice? If aborted, it gives the battles done. */
export function compare(scenario: ScenarioInput, options: CompareOptions = {}): Promise<CompareResult> {
  return conduct([scenario], options, (study) => compareStudy(study, options));
}

/** What is one more of each attribute worth to a side? If aborted, it gives the battles done. */
export function weights(scenario: ScenarioInput, options: WeightsOptions): Promise<CompareResult> {
  return conduct([scenario], options, (study) => weightsStudy(study, options));
}

/** How does the result move over one value, or a grid? If aborted, it gives the battles done. */
export function sweep(scenario: ScenarioInput, options: SweepOptions): Promise<SweepResult> {
  return conduct([scenario], options, (study) => sweepStudy(study, options));
}

/** Which value makes it fair? If aborted, it rejects with the signal's reason, as do all the functions below. */
export async function balance(scenario: ScenarioInput, options: BalanceOptions): Promise<BalanceResult> {
  const { balanceStudy } = await import("../studies/balance.ts");
  return conduct([scenario], options, (study) => balanceStudy(study, options));
}

/** Which policy, or which class for its cost, wins when both sides choose well? */
export async function tournament(scenario: ScenarioInput, options: TournamentOptions = {}): Promise<TournamentResult> {
  const { tournamentStudy } = await import("../studies/tournament.ts");
  return conduct([scenario], options, (study) => tournamentStudy(study, options));
}

/** How much better can a side be played? */
export async function optimize(scenario: ScenarioInput, options: OptimizeOptions): Promise<OptimizeResult> {
  const { optimizeStudy } = await import("../studies/optimize/optimize.ts");
  return conduct([scenario], options, (study) => optimizeStudy(study, options));
}

/** What happened in one battle, roll by roll? */
export function replay(scenario: ScenarioInput, options: ReplayOptions = {}): Promise<ReplayResult> {
  return conduct([scenario], options, (study) => replayStudy(study, options));
}

async function openBaseline(file: string, update: boolean): Promise<Baseline> {
  if (update) checkWritable(file);
  if (existsSync(file)) return (await import("../run/saved.ts")).readBaseline(file, update);
  if (update) return { format: FORMAT, kind: "baseline", scenarios: [] };
  throw new InputError([{ file, message: "There is no such baseline. Add --update to store one." }]);
}

/** Do the scenarios' `checks` hold, and has anything drifted from the baseline? */
export async function check(
  scenarios: ScenarioInput | readonly ScenarioInput[],
  options: CheckOptions = {},
): Promise<CheckResult> {
  const { baseline: file, update = false, confidence = CHECK_CONFIDENCE } = options;
  if (options.precision !== undefined)
    throw new InputError("check takes no --precision: it fights until it can decide, up to --max-battles.");
  const stored = file === undefined ? undefined : await openBaseline(file, update);
  const inputs = Array.isArray(scenarios) ? scenarios : [scenarios];
  if (inputs.length === 0) throw new InputError("Name the scenarios to check.");
  const { checkStudies } = await import("../studies/check.ts");
  const { result, baseline } = await conduct(inputs, { ...options, confidence }, (...studies) =>
    checkStudies(studies, stored, options),
  );
  if (file !== undefined && update) writeWhole(file, jsonText(baseline));
  return result;
}
