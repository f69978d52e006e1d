// Tests a record of real games against a run. The chance of a false alarm is shared out among its columns.
import type { Observed, ObservedMetric } from "../../results/observed.ts";
import type { ArmTally, Histogram, MetricInfo } from "../../results/tally.ts";
import { estimate } from "../../stats/estimates.ts";
import { histogramOf } from "../../stats/moments.ts";
import { type MeanTest, testMean, testRange } from "../../stats/same-source.ts";
import { type Column, type GameRecord, WINNER } from "./record.ts";

/** Who wins matters most, so however many other columns there are, it keeps this share. */
const WINNERS_SHARE = 0.5;
/** Of a quantity's share, this much goes to values beyond every simulated one, and the rest to its mean. */
const RANGES_SHARE = 0.1;

interface Tested {
  info: MetricInfo;
  few: number[];
  many: Histogram;
  test: MeanTest | undefined;
}

function testsOf({ values }: Column, { histograms }: ArmTally): Tested[] {
  return [...values].flatMap(([info, few]) => {
    const many = histograms[info.name] ?? [];
    return many.length === 0 ? [] : [{ info, few, many, test: testMean(few, many) }];
  });
}

/** `share` is this metric's part of the chance of a false alarm. */
function verdictOn({ info, few, many, test }: Tested, share: number, confidence: number): ObservedMetric {
  const level = 1 - confidence;
  const ofRange = info.kind === "rate" ? 0 : RANGES_SHARE * share;
  const p = Math.min(1, (test?.p ?? 1) / (share - ofRange), testRange(few, many) / ofRange);
  const figure = estimate(info, { histograms: { [info.name]: histogramOf(few) } }, confidence);
  const unseen = few.find((value) => testRange([value], many) < 1);
  return {
    ...figure,
    allowed: test?.allowed(level * (share - ofRange)) ?? [few[0] as number, few[0] as number],
    p,
    fits: p > level,
    ...(unseen !== undefined && { unseen }),
  };
}

export function fitOf(
  record: GameRecord,
  tally: ArmTally,
  confidence: number,
): { observed: Observed; warnings: string[] } {
  const columns = record.columns.map((column) => {
    const tests = testsOf(column, tally);
    const varying = tests.filter(({ test }) => test !== undefined).length;
    // Where only two words ever come up, each one's rate is the same test.
    return { name: column.name, tests, distinct: varying === 2 ? 1 : varying };
  });
  const live = columns.filter(({ distinct }) => distinct > 0);
  const hasWinner = live.length > 1 && live.some(({ name }) => name === WINNER);
  const shareOf = (name: string): number =>
    !hasWinner
      ? 1 / Math.max(live.length, 1)
      : name === WINNER
        ? WINNERS_SHARE
        : (1 - WINNERS_SHARE) / (live.length - 1);
  const verdicts = columns.flatMap(({ name, tests, distinct }) =>
    tests.map(
      (tested) => [tested.info.name, verdictOn(tested, shareOf(name) / Math.max(distinct, 1), confidence)] as const,
    ),
  );
  const metrics = Object.fromEntries(verdicts);
  const misfits = Object.keys(metrics).filter((name) => !metrics[name]?.fits);
  return {
    observed: { games: record.games, fits: misfits.length === 0, misfits, metrics },
    warnings: columns.flatMap(({ name, tests }) =>
      tests.length === 0 ? `The run has no value of ${name}, so that column of the record was not tested.` : [],
    ),
  };
}
