import { LIMITS } from "../results/limits.ts";
import { InputError } from "../results/problems.ts";
import { type Baseline, type CheckResult, FORMAT } from "../results/results.ts";
import { findWord, fold, unknown } from "../results/spelling.ts";
import type { ArmTally, MetricInfo, Tally } from "../results/tally.ts";
import type { Claim } from "../scenario/resolve/checks.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { changeIn, differenceIn } from "../stats/changes.ts";
import { bonferroni } from "../stats/critical.ts";
import { estimateAll, estimateIn, estimateRateStrictly } from "../stats/estimates.ts";
import { unseenRate } from "../stats/mean-interval.ts";
import { uncountedWarnings } from "../stats/uncounted.ts";
import {
  type DriftRequest,
  driftTests,
  fightForBaseline,
  matches,
  newerThanBaseline,
  storedFor,
  watchedIn,
} from "./check-drift.ts";
import {
  BATTLES_TO_SHOW_RARITIES,
  isFraction,
  judge,
  type Measurement,
  mayHideRarities,
  type Test,
  undecided,
} from "./check-test.ts";
import { warningsFor } from "./figures.ts";
import { requireFraction, requireWhole } from "./options.ts";
import { type Contender, headed, type Study } from "./study.ts";

export interface CheckRequest extends DriftRequest {
  /** The most battles for one scenario. By default, 64 times as many as it starts with, or more if a baseline needs it. */
  maxBattles?: number;
  /** Measure the scenarios for a new baseline, instead of testing their drift. */
  update?: boolean;
}

const DEFAULT_DOUBLINGS = 6;
/** How far `update` goes unasked, however few battles it starts with. */
const MOST_FOR_BASELINE = 640_000;

interface Plan {
  study: Study;
  /** The scenario, and then each of `variants`. */
  arms: Contender[];
  variants: string[];
  tests: Test[];
  /** The counts of battles at which the tests are judged. */
  looks: number[];
}

function measureClaim(claim: Claim, info: MetricInfo, tally: Tally, arm: number, confidence: number): Measurement {
  if (claim.isChange)
    return { ...changeIn(tally, arm, info, confidence), n: differenceIn(tally, arm, info.name)?.n ?? 0 };
  return info.kind === "rate"
    ? estimateRateStrictly(tally.arms[arm]?.histograms[info.name] ?? [], confidence)
    : estimateIn(tally, arm, info, confidence);
}

/** Closes the open ends of a value that never varied, as if an exception were off by one and never below 0. */
function assumingUnit(measured: Measurement, isChange: boolean, confidence: number): Measurement {
  const [value, margin] = [measured.value as number, unseenRate(measured.n, confidence)];
  return { ...measured, low: value === 0 && !isChange ? 0 : value - margin, high: value + margin };
}

function claimTest(study: Study, claim: Claim, arms: readonly Contender[], arm: number): Test {
  const { catalogue } = arms[arm] as Contender;
  const info = catalogue.find(({ name }) => fold(name) === fold(claim.metric));
  const refuse = (message: string): never => {
    throw new InputError([{ ...claim.at, message }]);
  };
  if (info === undefined)
    return refuse(
      unknown(
        "metric",
        claim.metric,
        catalogue.map(({ name }) => name),
      ),
    );
  if (isFraction(info) && [claim.least, claim.most].some((bound) => Math.abs(bound ?? 0) > 1)) {
    refuse(`"${info.name}" is a fraction. Write its bounds as 45% or 0.45.`);
  }
  return {
    outcome: undecided(study, info, claim.isChange ? "change" : "bounds", claim),
    info,
    measure: (tally, confidence, assumeUnit) => {
      const measured = measureClaim(claim, info, tally, arm, confidence);
      return assumeUnit ? assumingUnit(measured, claim.isChange, confidence) : measured;
    },
  };
}

function plan(study: Study, baseline: Baseline | undefined, request: CheckRequest): Plan {
  const claims = study.base.settings.checks;
  const variants = [...new Set(claims.flatMap(({ variant }) => variant ?? []))];
  const arms = [study.base, ...variants.map((name) => study.arm({ variant: study.source.variant(name).overrides }))];
  const tests = claims.map((claim) =>
    claimTest(study, claim, arms, claim.variant === null ? 0 : variants.indexOf(claim.variant) + 1),
  );
  if (baseline !== undefined && !request.update) tests.push(...driftTests(study, baseline, request));
  const storedBattles = (baseline && !request.update && storedFor(study, baseline)?.draw?.n) || 0;
  const most =
    request.maxBattles ??
    Math.max(
      study.battles * 2 ** DEFAULT_DOUBLINGS,
      storedBattles,
      tests.some(({ info }) => mayHideRarities(info)) ? BATTLES_TO_SHOW_RARITIES : 0,
    );
  const looks = [Math.min(study.battles, most)];
  for (let battles = study.battles; battles < most; battles *= 2) looks.push(Math.min(2 * battles, most));
  return { study, arms, variants, tests, looks };
}

/** Doubles the battles until every test is decided. The error budget is split over all the checks and all the looks. */
async function decide(
  { study, arms, tests, looks }: Plan,
  checks: number,
  mustFight: boolean,
): Promise<Tally | undefined> {
  const confidence = bonferroni(study.confidence, checks * looks.length);
  let tally: Tally | undefined;
  let open = tests.filter(({ measure }) => measure !== undefined);
  for (const battles of looks) {
    if (open.length === 0 && !(mustFight && tally === undefined)) break;
    const sofar = addTallies(tally, await study.fightAll(arms, trialsOf(tally), battles));
    open = open.filter((test) => !judge(test, sofar, confidence, battles === looks.at(-1)));
    tally = sofar;
  }
  return tally;
}

function checkRequest(studies: readonly Study[], baseline: Baseline | undefined, request: CheckRequest): void {
  requireWhole("--max-battles", request.maxBattles, 1, LIMITS.battles);
  requireFraction("--drift", request.drift, "2%");
  if (baseline === undefined && (request.update || request.drift !== undefined || request.metrics !== undefined)) {
    throw new InputError("--drift, --metrics and --update go with --baseline FILE.");
  }
  const names = studies.map(({ base }) => base.scenario.name);
  const twice = names.find((name, i) => findWord(name, names.slice(0, i)));
  if (baseline !== undefined && twice !== undefined)
    throw new InputError(`Two scenarios are called "${twice}". A baseline tells them apart by name.`);
  const known = studies.flatMap(({ base }) => base.catalogue.map(({ name }) => name));
  const stray = request.metrics?.find((pattern) => !known.some((name) => matches(pattern, name)));
  if (stray !== undefined) throw new InputError(unknown("metric", stray, known));
}

/** The baseline goes by a stand-in name, since a result holds no path. */
function flagsOf({ options, confidence }: Study, baseline: Baseline | undefined, request: CheckRequest): string[] {
  const values = {
    battles: options.battles,
    "max-battles": request.maxBattles,
    confidence,
    baseline: baseline && "baseline.json",
    drift: request.drift,
    metrics: request.metrics?.join(","),
  };
  const flags = Object.entries(values).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  );
  return request.update ? [...flags, "--update"] : flags;
}

function playOf(studies: readonly Study[]): Pick<CheckResult, "play"> {
  const play = studies.flatMap((study) =>
    (study.header(0).play ?? []).map((one) => ({ ...one, name: `${study.base.scenario.name}: ${one.name}` })),
  );
  return play.length === 0 ? {} : { play };
}

/** Also gives the baseline as `update` would store it. Scenarios that were not run keep their entries. */
export async function checkStudies(
  studies: readonly Study[],
  baseline: Baseline | undefined,
  request: CheckRequest,
): Promise<{ result: CheckResult; baseline: Baseline }> {
  checkRequest(studies, baseline, request);
  const plans = studies.map((study) => plan(study, baseline, request));
  const checks = plans.flatMap(({ tests }) => tests.map(({ outcome }) => outcome));
  if (checks.length === 0 && !request.update)
    throw new InputError('There is nothing to check. Give the scenario "checks", or use --baseline.');
  const stored = new Map(baseline?.scenarios.map((entry) => [entry.name, entry]));
  const warnings = [...new Set(studies.flatMap((study) => study.warnings))];
  // A later check against the baseline shares its confidence between these claims and the drifts.
  const laterChecks = checks.length + studies.flatMap((study) => watchedIn(study, request)).length;
  let battles = 0;
  for (const planned of plans) {
    const { base, seed, confidence } = planned.study;
    const { name } = base.scenario;
    let tally = await decide(planned, checks.length, request.update === true);
    if (request.update) {
      const mostBattles = request.maxBattles ?? Math.max(planned.looks.at(-1) as number, MOST_FOR_BASELINE);
      const laterConfidence = bonferroni(confidence, laterChecks * (DEFAULT_DOUBLINGS + 1));
      const grown = await fightForBaseline({ ...planned, mostBattles }, tally as Tally, request, laterConfidence);
      warnings.push(...grown.warnings.map((warning) => `${name}: ${warning}`));
      tally = grown.tally;
    } else if (baseline !== undefined) {
      const newer = uncountedWarnings(newerThanBaseline(planned.study, baseline, request), "the baseline");
      warnings.push(...newer.map((warning) => `${name}: ${warning} To test them too, store it again with --update.`));
    }
    const [arm, ...others] = tally?.arms ?? [];
    if (planned.tests.length === 0 && !request.update) warnings.push(`${name}: it has no checks.`);
    if (arm === undefined) continue;
    battles = Math.max(battles, arm.trials);
    const variants = others.map((tally, i): [string, ArmTally] => [`"${planned.variants[i]}"`, tally]);
    warnings.push(...warningsFor([["", arm], ...variants], arm.idle).map((warning) => `${name}: ${warning}`));
    stored.set(name, { name, seed, metrics: estimateAll(base.catalogue, arm, confidence) });
  }
  const scenarios = studies.map(({ base }) => base.scenario);
  const header = (studies[0] as Study).header(battles, flagsOf(studies[0] as Study, baseline, request));
  const updated = request.update ? scenarios.map(({ name }) => name) : [];
  return {
    result: { ...headed("check", header), ...playOf(studies), warnings, checks, updated, scenarios },
    baseline: { format: FORMAT, kind: "baseline", scenarios: [...stored.values()] },
  };
}
