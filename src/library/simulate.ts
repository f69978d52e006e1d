// One function for each command that fights battles, as index.ts describes them but with a host.
// The larger studies are loaded only when they are asked for.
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
import type { ScenarioInput } from "../scenario/load.ts";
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
import type { Host } from "./host.ts";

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

export async function run(host: Host, scenario: ScenarioInput, options: RunOptions = {}): Promise<RunResult> {
  if (options.onRecords !== undefined && options.checkpoint !== undefined) {
    throw new InputError("--records can't be used with --checkpoint, which keeps counts and not single battles.");
  }
  return conduct(host, [scenario], options, (study) => runStudy(study, options));
}

export function compare(host: Host, scenario: ScenarioInput, options: CompareOptions = {}): Promise<CompareResult> {
  return conduct(host, [scenario], options, (study) => compareStudy(study, options));
}

export function weights(host: Host, scenario: ScenarioInput, options: WeightsOptions): Promise<CompareResult> {
  return conduct(host, [scenario], options, (study) => weightsStudy(study, options));
}

export function sweep(host: Host, scenario: ScenarioInput, options: SweepOptions): Promise<SweepResult> {
  return conduct(host, [scenario], options, (study) => sweepStudy(study, options));
}

export async function balance(host: Host, scenario: ScenarioInput, options: BalanceOptions): Promise<BalanceResult> {
  const { balanceStudy } = await import("../studies/balance.ts");
  return conduct(host, [scenario], options, (study) => balanceStudy(study, options));
}

export async function tournament(
  host: Host,
  scenario: ScenarioInput,
  options: TournamentOptions = {},
): Promise<TournamentResult> {
  const { tournamentStudy } = await import("../studies/tournament.ts");
  return conduct(host, [scenario], options, (study) => tournamentStudy(study, options));
}

export async function optimize(host: Host, scenario: ScenarioInput, options: OptimizeOptions): Promise<OptimizeResult> {
  const { optimizeStudy } = await import("../studies/optimize/optimize.ts");
  return conduct(host, [scenario], options, (study) => optimizeStudy(study, options));
}

export function replay(host: Host, scenario: ScenarioInput, options: ReplayOptions = {}): Promise<ReplayResult> {
  return conduct(host, [scenario], options, (study) => replayStudy(study, options));
}

async function openBaseline({ files }: Host, file: string, update: boolean): Promise<Baseline> {
  if (update) files.reserve(file, "--baseline");
  if (files.stat(file))
    return (await import("../run/saved.ts")).readBaseline(update ? files.unguarded : files, file, update);
  if (update) return { format: FORMAT, kind: "baseline", scenarios: [] };
  throw new InputError([{ file, message: "There is no such baseline. Add --update to store one." }]);
}

export async function check(
  host: Host,
  scenarios: ScenarioInput | readonly ScenarioInput[],
  options: CheckOptions = {},
): Promise<CheckResult> {
  const { baseline: file, update = false, confidence = CHECK_CONFIDENCE } = options;
  if (options.precision !== undefined)
    throw new InputError("check takes no --precision: it fights until it can decide, up to --max-battles.");
  const stored = file === undefined ? undefined : await openBaseline(host, file, update);
  const inputs = Array.isArray(scenarios) ? scenarios : [scenarios];
  if (inputs.length === 0) throw new InputError("Name the scenarios to check.");
  const { checkStudies } = await import("../studies/check.ts");
  const { result, baseline } = await conduct(host, inputs, { ...options, confidence }, (...studies) =>
    checkStudies(studies, stored, options),
  );
  if (file !== undefined && update) host.files.write(file, jsonText(baseline));
  return result;
}
