// A release may add metrics to a scenario whose battles it leaves alone. Counts that were stored earlier lack those.
import type { ArmTally, MetricInfo, Tally } from "../results/tally.ts";

const MOST_NAMED = 6;

/** The metrics that one tally counts, in any arm, and another of the same job doesn't. */
export function uncountedIn(tally: Tally, { arms }: Tally): string[] {
  return arms.flatMap(({ histograms }, i) =>
    Object.keys(histograms).filter((name) => !Object.hasOwn(tally.arms[i]?.histograms ?? {}, name)),
  );
}

/** Whether a release can have added this metric. If stored counts lack any other, they are damaged. */
export function mayBeNew({ name, source }: MetricInfo): boolean {
  return source === undefined ? !/^(win|edge|fired)\.|^(draw|turns)$/.test(name) : source === "ruleset";
}

export function withoutMetrics(tally: Tally, names: ReadonlySet<string>): Tally {
  if (names.size === 0) return tally;
  const trimmed = (arm: ArmTally): ArmTally => ({
    ...arm,
    histograms: Object.fromEntries(Object.entries(arm.histograms).filter(([name]) => !names.has(name))),
  });
  return {
    arms: tally.arms.map(trimmed),
    pairs: tally.pairs.map((pairs) => pairs.filter(({ name }) => !names.has(name))),
    groups: tally.groups.map((group) => ({ ...group, tally: trimmed(group.tally) })),
  };
}

/** `where` is what lacks them, such as "the baseline". */
export function uncountedWarnings(names: ReadonlySet<string>, where: string): string[] {
  const more = names.size > MOST_NAMED ? `, and ${names.size - MOST_NAMED} more` : "";
  const list = [...names].slice(0, MOST_NAMED).join(", ");
  return names.size === 0 ? [] : [`These metrics are left out, since ${where} never counted them: ${list}${more}.`];
}
