import { LIMITS } from "../results/limits.ts";
import { InputError } from "../results/problems.ts";
import {
  type Baseline,
  type CheckOutcome,
  type CheckResult,
  FORMAT,
  type Interval,
  isOutcome,
} from "../results/results.ts";
import { findWord, fold, unknown } from "../results/spelling.ts";
import type { ArmTally, MetricInfo, Tally } from "../results/tally.ts";
import type { Claim } from "../scenario/resolve/checks.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { differenceIn, independentDifference, intervalOf } from "../stats/changes.ts";
import { bonferroni } from "../stats/critical.ts";
import { estimateAll, estimateIn, UNKNOWN } from "../stats/estimates.ts";
import { warningsFor } from "./figures.ts";
import { requireFraction, requireWhole } from "./options.ts";
import { type Contender, headed, type Study } from "./study.ts";

export interface CheckRequest {
  /** The most battles for one scenario. By default, 64 times as many as it starts with. */
  maxBattles?: number;
  /** How far a rate may move from the baseline: 0.02, the default, is 2 points. For a quantity it is a share of the old value. */
  drift?: number;
  /** The metrics that may not drift. `*` stands for anything. By default, `win.*` and `draw`. */
  metrics?: readonly string[];
  /** Measure the scenarios for a new baseline, instead of testing their drift. */
  update?: boolean;
}

const DEFAULT_DRIFT = 0.02;
const DEFAULT_DOUBLINGS = 6;

interface Test {
  outcome: CheckOutcome;
  /** Absent if the verdict is known without fighting. */
  measure?: (tally: Tally, confidence: number) => Interval & { n?: number };
}

interface Plan {
  study: Study;
  /** The scenario, and then each of `variants`. */
  arms: Contender[];
  variants: string[];
  tests: Test[];
  looks: number[];
}

const isFraction = ({ kind, name }: MetricInfo): boolean => kind === "rate" || name.startsWith("edge.");

function undecided(
  study: Study,
  info: MetricInfo,
  test: CheckOutcome["test"],
  claim: Pick<Claim, "variant" | "least" | "most">,
): CheckOutcome {
  const { variant, least, most } = claim;
  return {
    scenario: study.base.scenario.name,
    metric: info.name,
    variant,
    test,
    verdict: "inconclusive",
    ...UNKNOWN,
    n: 0,
    least,
    most,
    isRate: isFraction(info),
  };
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
    measure: (tally, confidence) =>
      claim.isChange
        ? intervalOf(differenceIn(tally, arm, info.name), confidence)
        : estimateIn(tally, arm, info, confidence),
  };
}

function matches(pattern: string, name: string): boolean {
  const parts = fold(pattern)
    .split("*")
    .map((part) => part.replace(/[^\w\s]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`));
  return new RegExp(`^${parts.join(".*")}$`, "su").test(fold(name));
}

function driftTests(study: Study, baseline: Baseline, { drift = DEFAULT_DRIFT, metrics }: CheckRequest): Test[] {
  const { scenario, catalogue } = study.base;
  const stored = baseline.scenarios.find(({ name }) => name === scenario.name)?.metrics;
  const watched = catalogue.filter(({ name }) =>
    metrics === undefined ? isOutcome(name) : metrics.some((pattern) => matches(pattern, name)),
  );
  return watched.map((info) => {
    const before = stored !== undefined && Object.hasOwn(stored, info.name) ? stored[info.name] : undefined;
    const most = isFraction(info) ? drift : drift * Math.max(1, Math.abs(before?.value ?? 0));
    const outcome = undecided(study, info, "drift", { variant: null, least: 0 - most, most });
    if (before !== undefined)
      return {
        outcome,
        measure: (tally, confidence) =>
          independentDifference(before, estimateIn(tally, 0, info, confidence), confidence),
      };
    return {
      outcome: {
        ...outcome,
        verdict: "fail",
        note: `The ${stored === undefined ? "scenario" : "metric"} is missing from the baseline. Store it with --update.`,
      },
    };
  });
}

function plan(study: Study, baseline: Baseline | undefined, request: CheckRequest): Plan {
  const claims = study.base.settings.checks;
  const variants = [...new Set(claims.flatMap(({ variant }) => variant ?? []))];
  const arms = [study.base, ...variants.map((name) => study.arm({ variant: study.source.variant(name).overrides }))];
  const tests = claims.map((claim) =>
    claimTest(study, claim, arms, claim.variant === null ? 0 : variants.indexOf(claim.variant) + 1),
  );
  if (baseline !== undefined && !request.update) tests.push(...driftTests(study, baseline, request));
  const most = request.maxBattles ?? study.battles * 2 ** DEFAULT_DOUBLINGS;
  const looks = [Math.min(study.battles, most)];
  for (let battles = study.battles; battles < most; battles *= 2) looks.push(Math.min(2 * battles, most));
  return { study, arms, variants, tests, looks };
}

function verdictOf(
  { low, high }: Interval,
  { least, most }: Pick<CheckOutcome, "least" | "most">,
): CheckOutcome["verdict"] {
  if (low === null || high === null) return "inconclusive";
  if ((least !== null && high < least) || (most !== null && low > most)) return "fail";
  return (least === null || low >= least) && (most === null || high <= most) ? "pass" : "inconclusive";
}

/** Doubles the battles until every test is decided. The error budget is split over all the checks and all the looks. */
async function decide(
  { study, arms, tests, looks }: Plan,
  checks: number,
  mustFight: boolean,
): Promise<Tally | undefined> {
  const confidence = bonferroni(study.confidence, checks * looks.length);
  let tally: Tally | undefined;
  for (const battles of looks) {
    const open = tests.filter(({ outcome, measure }) => outcome.verdict === "inconclusive" && measure !== undefined);
    if (open.length === 0 && !(mustFight && tally === undefined)) break;
    tally = addTallies(tally, await study.fightAll(arms, trialsOf(tally), battles));
    for (const { outcome, measure } of open) {
      const { value, low, high, n = battles } = (measure as NonNullable<Test["measure"]>)(tally, confidence);
      Object.assign(outcome, { value, low, high, n, verdict: verdictOf({ value, low, high }, outcome) });
    }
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
  const warnings: string[] = [];
  let battles = 0;
  for (const planned of plans) {
    const { base, seed, confidence } = planned.study;
    const { name } = base.scenario;
    const [arm, ...others] = (await decide(planned, checks.length, request.update === true))?.arms ?? [];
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
    result: { ...headed("check", header), warnings, checks, updated, scenarios },
    baseline: { format: FORMAT, kind: "baseline", scenarios: [...stored.values()] },
  };
}
