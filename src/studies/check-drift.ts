// Tests of drift from a baseline, and how many battles a baseline needs for them.
import { type Baseline, type Estimate, isOutcome } from "../results/results.ts";
import { fold, grouped } from "../results/spelling.ts";
import type { ArmTally, MetricInfo, Tally } from "../results/tally.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { baselineError, driftBetween, timesLonger } from "../stats/drift.ts";
import { estimate, estimateIn } from "../stats/estimates.ts";
import { unseenSize } from "../stats/scale.ts";
import { mayBeNew } from "../stats/uncounted.ts";
import { BATTLES_TO_SHOW_RARITIES, isFraction, mayHideRarities, type Test, undecided } from "./check-test.ts";
import type { Contender, Study } from "./study.ts";

export interface DriftRequest {
  /** How far a rate may move from the baseline: 0.02, the default, is 2 points. For a quantity it is a share of the old value. */
  drift?: number;
  /** The metrics that may not drift. `*` stands for anything. By default, `win.*` and `draw`. */
  metrics?: readonly string[];
}

const DEFAULT_DRIFT = 0.02;
/** With less than this share of the battles that it needs, a baseline's own error is wider than the drift. */
const LEAST_USEFUL_SHARE = 1 / 4;

export function matches(pattern: string, name: string): boolean {
  const parts = fold(pattern)
    .split("*")
    .map((part) => part.replace(/[^\w\s]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`));
  return new RegExp(`^${parts.join(".*")}$`, "su").test(fold(name));
}

export function watchedIn({ base }: Study, { metrics }: DriftRequest): MetricInfo[] {
  return base.catalogue.filter(({ name }) =>
    metrics === undefined ? isOutcome(name) : metrics.some((pattern) => matches(pattern, name)),
  );
}

export function storedFor({ base }: Study, baseline: Baseline): Baseline["scenarios"][number]["metrics"] | undefined {
  return baseline.scenarios.find(({ name }) => name === base.scenario.name)?.metrics;
}

function allowedDrift(info: MetricInfo, before: Estimate | undefined, { drift = DEFAULT_DRIFT }: DriftRequest): number {
  return isFraction(info) ? drift : drift * Math.max(1, Math.abs(before?.value ?? 0));
}

/** Rounded up to two digits, since it is only an estimate. */
function roundedUp(battles: number): number {
  const unit = Number(`1e${Math.max(0, String(Math.ceil(battles)).length - 2)}`);
  return Number.isFinite(battles) ? Math.ceil(battles / unit) * unit : battles;
}

/** The battles that a baseline needs for one metric, judging by a run of `battles`. Infinite if it had too few values. */
function battlesNeeded(run: Estimate, battles: number, size: number, most: number, confidence: number): number {
  const times = timesLonger(run, Number.isFinite(size) ? size : 1, most, confidence);
  return times === 1 ? battles : roundedUp(battles * times);
}

/**
 * The watched metrics that a later release than the baseline's has added. One that is asked for by name, or that is
 * missing because the scenario has changed, is not among them, and so fails.
 */
export function newerThanBaseline(study: Study, baseline: Baseline, request: DriftRequest): Set<string> {
  const stored = storedFor(study, baseline) ?? {};
  const names = Object.keys(stored);
  const inUse = (request.metrics ?? []).filter((pattern) => names.some((name) => matches(pattern, name)));
  const isNewer = (info: MetricInfo): boolean =>
    !Object.hasOwn(stored, info.name) &&
    mayBeNew(info) &&
    Object.hasOwn(stored, `damageDealt.${info.ship ?? info.side ?? study.base.scenario.sides[0].name}`);
  return new Set(watchedIn(study, { metrics: inUse }).flatMap((info) => (isNewer(info) ? info.name : [])));
}

export function driftTests(study: Study, baseline: Baseline, request: DriftRequest): Test[] {
  const stored = storedFor(study, baseline);
  const newer = newerThanBaseline(study, baseline, request);
  return watchedIn(study, request)
    .filter(({ name }) => !newer.has(name))
    .map((info): Test => {
      const before = stored !== undefined && Object.hasOwn(stored, info.name) ? stored[info.name] : undefined;
      const most = allowedDrift(info, before, request);
      const outcome = undecided(study, info, "drift", { variant: null, least: 0 - most, most });
      if (before === undefined) {
        const note = `The ${stored === undefined ? "scenario" : "metric"} is missing from the baseline. Store it with --update.`;
        return { info, outcome: { ...outcome, verdict: "fail", note } };
      }
      const battles = stored?.draw?.n ?? before.n;
      const sizeIn = (tally: Tally): number => unseenSize(info, (tally.arms[0] as ArmTally).histograms);
      return {
        info,
        outcome,
        measure: (tally, confidence, assumeUnit) => ({
          ...driftBetween(before, estimateIn(tally, 0, info, confidence), assumeUnit ? 1 : sizeIn(tally), confidence),
          n: trialsOf(tally),
        }),
        obstacle: (tally, confidence) => {
          const size = Number.isFinite(sizeIn(tally)) ? sizeIn(tally) : 1;
          const needed = battlesNeeded(before, battles, size, most, confidence);
          if (needed === battles) return undefined;
          const isFinal = baselineError(before, size, confidence) >= most;
          const advice = Number.isFinite(needed)
            ? `It needs about ${grouped(needed)}: store it again with --update, and the same --drift and --metrics.`
            : "It holds too few values of that metric.";
          const trouble = isFinal
            ? `can't pass: the error of a baseline of ${grouped(battles)} battles is wider than the drift allowed`
            : `is hard to call from a baseline of ${grouped(battles)} battles`;
          return { isFinal, note: `The drift of ${info.name} ${trouble}. ${advice}` };
        },
      };
    });
}

/**
 * Fights on until the tally will serve as a baseline, which is when an unchanged scenario would pass against it at
 * this confidence. It warns of what `mostBattles` don't suffice for, without fighting them all to find out.
 */
export async function fightForBaseline(
  { study, arms, mostBattles }: { study: Study; arms: readonly Contender[]; mostBattles: number },
  start: Tally,
  request: DriftRequest,
  confidence: number,
): Promise<{ tally: Tally; warnings: string[] }> {
  const arm = start.arms[0] as ArmTally;
  const needs = watchedIn(study, request).map((info) => {
    const run = estimate(info, arm, confidence);
    const size = unseenSize(info, arm.histograms);
    const needed = battlesNeeded(run, arm.trials, size, allowedDrift(info, run, request), confidence);
    return { name: info.name, needed: Math.max(needed, mayHideRarities(info) ? BATTLES_TO_SHOW_RARITIES : 0) };
  });
  const inReach = needs.filter(({ needed }) => LEAST_USEFUL_SHARE * needed <= mostBattles);
  const target = Math.min(mostBattles, Math.max(0, ...inReach.map(({ needed }) => needed)));
  if (target > arm.trials) {
    const tally = addTallies(start, await study.fightAll(arms, arm.trials, target));
    return fightForBaseline({ study, arms, mostBattles }, tally, request, confidence);
  }
  const warnings = needs
    .filter(({ needed }) => needed > arm.trials)
    .map(({ name, needed }) =>
      Number.isFinite(needed)
        ? `a baseline of ${grouped(arm.trials)} battles is too small for the drift of ${name}, which needs about ${grouped(needed)}. Raise --max-battles, or widen --drift.`
        : `${name} had too few values in ${grouped(arm.trials)} battles for its drift to be tested.`,
    );
  return { tally: start, warnings };
}
