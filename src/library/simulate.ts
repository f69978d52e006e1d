// One function for each command that fights battles, as index.ts describes them but with a host.
// The larger studies are loaded only when they are asked for.
import { jsonText } from "../report/json.ts";
import { InputError } from "../results/problems.ts";
import type { AuditResult } from "../results/results.ts";
import {
  type BalanceResult,
  type Baseline,
  type CheckResult,
  type CompareResult,
  type ExplainResult,
  type FleetsResult,
  FORMAT,
  type OptimizeResult,
  type ReplayResult,
  type Result,
  type RunResult,
  type SweepResult,
  type TournamentResult,
} from "../results/results.ts";
import { quote } from "../results/spelling.ts";
import type { ScenarioInput } from "../scenario/load.ts";
import type { AuditRequest } from "../studies/audit.ts";
import type { BalanceRequest } from "../studies/balance.ts";
import type { CheckRequest } from "../studies/check.ts";
import { type CompareRequest, compareStudy } from "../studies/compare.ts";
import type { ExplainRequest } from "../studies/explain.ts";
import type { FleetsRequest } from "../studies/fleets.ts";
import type { OptimizeRequest } from "../studies/optimize.ts";
import {
  type CheckpointOptions,
  checkPlay,
  type ExpertOptions,
  type PlayOptions,
  type ShardOptions,
  type SimulationOptions,
  type SplitOptions,
} from "../studies/options.ts";
import { type ReplayRequest, replayStudy } from "../studies/replay.ts";
import { type RunRequest, runStudy } from "../studies/run.ts";
import type { Study } from "../studies/study.ts";
import { type SweepRequest, sweepStudy } from "../studies/sweep.ts";
import type { TournamentRequest } from "../studies/tournament.ts";
import { weightsStudy } from "../studies/weights.ts";
import {
  arrayOf,
  BOOLEAN,
  checkArgument,
  type Expected,
  either,
  FUNCTION,
  NUMBER,
  type OptionTypes,
  RECORD,
  readOptions,
  required,
  SCENARIO,
  SETTINGS,
  SHARD,
  SIGNAL,
  TEXT,
  TEXTS,
} from "./arguments.ts";
import { conduct } from "./conduct.ts";
import type { Host } from "./host.ts";
import { splitAtSpaces } from "./lists.ts";
import { UnsavedResult } from "./unsaved.ts";

export type RunOptions = SimulationOptions &
  PlayOptions &
  SplitOptions &
  RunRequest & {
    /** Games that were really played, to test against the run: a CSV file's path, or an object for each game. */
    observed?: string | readonly Readonly<Record<string, unknown>>[];
  };
export type CompareOptions = SimulationOptions & PlayOptions & SplitOptions & CompareRequest;
export type WeightsOptions = SimulationOptions & PlayOptions & SplitOptions & { side: string };
export type SweepOptions = SimulationOptions & PlayOptions & SplitOptions & SweepRequest;
export type BalanceOptions = SimulationOptions & PlayOptions & BalanceRequest;
export type TournamentOptions = SimulationOptions & ExpertOptions & TournamentRequest;
export type OptimizeOptions = SimulationOptions & ExpertOptions & CheckpointOptions & OptimizeRequest;
export type ReplayOptions = SimulationOptions & PlayOptions & ReplayRequest;
export type AuditOptions = SimulationOptions & ExpertOptions & CheckpointOptions & AuditRequest;
export type ExplainOptions = SimulationOptions & ExpertOptions & ShardOptions & ExplainRequest;
export type FleetsOptions = SimulationOptions & ExpertOptions & CheckpointOptions & FleetsRequest;
export type CheckOptions = SimulationOptions &
  PlayOptions &
  CheckRequest & { /** The file of stored results to measure drift against. */ baseline?: string };

/** Keeps the chance of failing a true claim well under 1%. */
const CHECK_CONFIDENCE = 0.99;

const SIMULATION: OptionTypes<SimulationOptions> = {
  battles: NUMBER,
  precision: NUMBER,
  seed: NUMBER,
  confidence: NUMBER,
  variant: TEXT,
  set: SETTINGS,
  threads: NUMBER,
  timeout: NUMBER,
  tuneV8: BOOLEAN,
  wasm: TEXT,
  signal: SIGNAL,
  onProgress: FUNCTION,
};
const ANY_PLAY: Expected = { ...TEXT };
const PLAY: OptionTypes<SimulationOptions & PlayOptions> = { ...SIMULATION, play: ANY_PLAY, budget: NUMBER };
const EXPERT: OptionTypes<SimulationOptions & ExpertOptions> = { ...SIMULATION, play: TEXT };
const SEARCH = { ...EXPERT, budget: NUMBER, checkpoint: TEXT };
const SPLIT: OptionTypes<SimulationOptions & PlayOptions & SplitOptions> = { ...PLAY, shard: SHARD, checkpoint: TEXT };

/** Checks the arguments of a function that studies one scenario, and conducts its study. */
function studyOne<Options extends SimulationOptions & PlayOptions, Made extends Result>(
  host: Host,
  [caller, scenario, given]: [caller: string, scenario: ScenarioInput, given: Options | undefined],
  types: OptionTypes<Options>,
  work: (study: Study, options: Options) => Promise<Made>,
): Promise<Made> {
  checkArgument(`The scenario of ${caller}`, scenario, SCENARIO);
  const read = readOptions(caller, given, types);
  const { play } = read.options;
  if (types.play === ANY_PLAY) checkPlay(read.options);
  else if (play !== undefined && play !== "expert") {
    read.warnings.push(`${caller} takes only "expert" for --play, so it ignored ${quote(play)}.`);
    read.options.play = undefined;
  }
  return conduct(host, [scenario], read, (study) => work(study, read.options));
}

export async function run(host: Host, scenario: ScenarioInput, given?: RunOptions): Promise<RunResult> {
  if (given?.onRecords !== undefined && given.checkpoint !== undefined) {
    throw new InputError("--records can't be used with --checkpoint, which keeps counts and not single battles.");
  }
  if (given?.observed !== undefined && given.shard !== undefined)
    throw new InputError("--observed can't be used with --shard, since it is tested against a whole run.");
  const types = { ...SPLIT, by: TEXT, onRecords: FUNCTION, observed: either(TEXT, arrayOf(RECORD)) };
  return studyOne(host, ["run", scenario, given], types, async (study, { observed, ...request }) =>
    observed === undefined
      ? runStudy(study, request)
      : (await import("../studies/observed.ts")).observedStudy(study, request, host.files, observed),
  );
}

export async function compare(host: Host, scenario: ScenarioInput, given?: CompareOptions): Promise<CompareResult> {
  const types = { ...SPLIT, variants: TEXTS, ban: TEXTS, swap: BOOLEAN };
  return studyOne(host, ["compare", scenario, given], types, (study, options) =>
    compareStudy(study, { ...options, ban: splitAtSpaces(options.ban, [study]) }),
  );
}

export async function weights(host: Host, scenario: ScenarioInput, given: WeightsOptions): Promise<CompareResult> {
  return studyOne(host, ["weights", scenario, given], { ...SPLIT, side: required(TEXT) }, weightsStudy);
}

export async function sweep(host: Host, scenario: ScenarioInput, given: SweepOptions): Promise<SweepResult> {
  const types = { ...SPLIT, vary: required(either(TEXT, TEXTS)), metric: either(TEXT, TEXTS) };
  return studyOne(host, ["sweep", scenario, given], types, (study, { vary, metric = [] }) =>
    sweepStudy(study, { vary, metric: splitAtSpaces([metric].flat(), [study]) }),
  );
}

export async function balance(host: Host, scenario: ScenarioInput, given: BalanceOptions): Promise<BalanceResult> {
  const { balanceStudy } = await import("../studies/balance.ts");
  const types = { ...PLAY, vary: required(TEXT), metric: TEXT, target: NUMBER, tolerance: NUMBER };
  return studyOne(host, ["balance", scenario, given], types, balanceStudy);
}

export async function tournament(
  host: Host,
  scenario: ScenarioInput,
  given?: TournamentOptions,
): Promise<TournamentResult> {
  const { tournamentStudy } = await import("../studies/tournament.ts");
  const types = { ...EXPERT, policies: TEXTS, classes: TEXTS, budget: NUMBER };
  return studyOne(host, ["tournament", scenario, given], types, (study, options) => {
    const [policies, classes] = [options.policies, options.classes].map((list) => splitAtSpaces(list, [study]));
    return tournamentStudy(study, { ...options, policies, classes });
  });
}

export async function fleets(host: Host, scenario: ScenarioInput, given: FleetsOptions): Promise<FleetsResult> {
  const { fleetsStudy } = await import("../studies/fleets.ts");
  const types = { ...SEARCH, side: required(TEXT), classes: required(TEXTS) };
  return studyOne(host, ["fleets", scenario, given], types, (study, options) =>
    fleetsStudy(study, { ...options, classes: splitAtSpaces(options.classes, [study]) ?? [] }),
  );
}

export async function optimize(host: Host, scenario: ScenarioInput, given: OptimizeOptions): Promise<OptimizeResult> {
  const { optimizeStudy } = await import("../studies/optimize.ts");
  const types = { ...SEARCH, side: required(TEXT), bestSoFar: BOOLEAN };
  return studyOne(host, ["optimize", scenario, given], types, optimizeStudy);
}

export async function audit(host: Host, scenario: ScenarioInput, given?: AuditOptions): Promise<AuditResult> {
  const { auditStudy } = await import("../studies/audit.ts");
  return studyOne(host, ["audit", scenario, given], SEARCH, auditStudy);
}

export async function explain(host: Host, scenario: ScenarioInput, given?: ExplainOptions): Promise<ExplainResult> {
  const { explainStudy } = await import("../studies/explain.ts");
  return studyOne(host, ["explain", scenario, given], { ...EXPERT, budget: NUMBER, shard: SHARD }, explainStudy);
}

export async function replay(host: Host, scenario: ScenarioInput, given?: ReplayOptions): Promise<ReplayResult> {
  return studyOne(
    host,
    ["replay", scenario, given],
    { ...PLAY, battle: NUMBER, where: TEXT, chances: BOOLEAN },
    replayStudy,
  );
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
  given?: CheckOptions,
): Promise<CheckResult> {
  const inputs: readonly ScenarioInput[] = Array.isArray(scenarios) ? scenarios : [scenarios];
  if (inputs.length === 0) throw new InputError("Name the scenarios to check.");
  for (const input of inputs) checkArgument("Each scenario of check", input, SCENARIO);
  const types = { ...PLAY, baseline: TEXT, maxBattles: NUMBER, drift: NUMBER, metrics: TEXTS, update: BOOLEAN };
  const { options, warnings } = readOptions("check", given, types);
  checkPlay(options);
  const { baseline: file, update = false, confidence = CHECK_CONFIDENCE } = options;
  if (options.precision !== undefined)
    throw new InputError("check takes no --precision: it fights until it can decide, up to --max-battles.");
  let baseline = file === undefined ? undefined : await openBaseline(host, file, update);
  const { checkStudies } = await import("../studies/check.ts");
  const result = await conduct(host, inputs, { options: { ...options, confidence }, warnings }, async (...studies) => {
    const checked = await checkStudies(studies, baseline, {
      ...options,
      metrics: splitAtSpaces(options.metrics, studies),
    });
    baseline = checked.baseline;
    return checked.result;
  });
  try {
    if (file !== undefined && update) host.files.write(file, jsonText(baseline));
  } catch (error) {
    throw error instanceof InputError ? new UnsavedResult(error, { ...result, updated: [] }) : error;
  }
  return result;
}
