// One thing that `check` tests, be it a claim or a drift, and how its verdict is reached.
import type { CheckOutcome, Interval } from "../results/results.ts";
import { grouped } from "../results/spelling.ts";
import type { MetricInfo, Tally } from "../results/tally.ts";
import { UNKNOWN } from "../stats/estimates.ts";
import { limitsOf } from "../stats/scale.ts";
import type { Study } from "./study.ts";

/** A scenario's or rule set's own quantity may hide rare values of any size, so it gets this many battles to show them. */
export const BATTLES_TO_SHOW_RARITIES = 10_000;

export type Measurement = Interval & { n: number };

export interface Test {
  outcome: CheckOutcome;
  info: MetricInfo;
  /** Absent if the verdict is known without fighting. With `assumeUnit`, an unseen exception is taken to be off by 1. */
  measure?: (tally: Tally, confidence: number, assumeUnit: boolean) => Measurement;
  /** Why it is inconclusive, if that is known, and whether more battles are of no use. */
  obstacle?: (tally: Tally, confidence: number) => { note: string; isFinal: boolean } | undefined;
}

export const isFraction = (info: MetricInfo): boolean => limitsOf(info) !== undefined;

export const mayHideRarities = ({ kind, source }: MetricInfo): boolean => kind === "quantity" && source !== undefined;

export function undecided(
  study: Study,
  info: MetricInfo,
  test: CheckOutcome["test"],
  { variant, least, most }: Pick<CheckOutcome, "variant" | "least" | "most">,
): CheckOutcome {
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

function verdictOf({ low, high }: Interval, { least, most }: CheckOutcome): CheckOutcome["verdict"] {
  const [from, to] = [low ?? Number.NEGATIVE_INFINITY, high ?? Number.POSITIVE_INFINITY];
  if ((least !== null && to < least) || (most !== null && from > most)) return "fail";
  return (least === null || from >= least) && (most === null || to <= most) ? "pass" : "inconclusive";
}

/** Writes what the battles so far show into the test's outcome. Tells whether that is its last word. */
export function judge(test: Test, tally: Tally, confidence: number, isLastLook: boolean): boolean {
  const { outcome, info, measure, obstacle } = test;
  const record = (assumeUnit: boolean): Measurement => {
    const { value, low, high, n } = (measure as NonNullable<Test["measure"]>)(tally, confidence, assumeUnit);
    Object.assign(outcome, { value, low, high, n, verdict: verdictOf({ value, low, high }, outcome) });
    return { value, low, high, n };
  };
  const { value, low, high, n } = record(false);
  if (!isLastLook && mayHideRarities(info) && (tally.arms[0]?.trials ?? 0) < BATTLES_TO_SHOW_RARITIES) return false;
  if (outcome.verdict !== "inconclusive") return true;
  const found = obstacle?.(tally, confidence);
  if (!isLastLook && !found?.isFinal) return false;
  if (found) outcome.note = found.note;
  const neverVaried = value !== null && n > 1 && (low === null || high === null);
  if (!neverVaried || found?.isFinal) return true;
  const fact = `${outcome.test === "change" ? "The change in " : ""}${info.name} never varied in ${grouped(n)} battles`;
  if (n < BATTLES_TO_SHOW_RARITIES) {
    outcome.note = `${fact}, which is too few to rule out a rare large value. Raise --max-battles until it has ${grouped(BATTLES_TO_SHOW_RARITIES)}.`;
    return true;
  }
  record(true);
  if (outcome.verdict !== "inconclusive")
    outcome.note = `${fact}. The verdict assumes that any rarer exception is off by no more than 1.`;
  return true;
}
