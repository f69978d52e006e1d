import type { StrongPlay } from "../results/play.ts";
import type { Change } from "../results/results.ts";

/** A change that is smaller than what two searches left to gain may be the players' doing, and not the rule's. */
export function starredBeyondGaps(
  changes: Record<string, Change>,
  plays: readonly (StrongPlay | undefined)[],
): Record<string, Change> {
  const doubt = plays.reduce((sum, play) => sum + (play?.gap ?? Number.POSITIVE_INFINITY), 0);
  const entries = Object.entries(changes).map(([metric, change]) => [
    metric,
    { ...change, significant: change.significant && Math.abs(change.value ?? 0) > doubt },
  ]);
  return Object.fromEntries(entries);
}
