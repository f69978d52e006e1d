// What an edge's interval shows about fairness, so that every report draws the line in the same place.
import type { Interval, Metrics } from "../results/results.ts";

/** An edge of less than this is called even: closer than 52 wins to 48. */
export const EVEN = 0.04;

export type Fairness =
  | { verdict: "unfair"; ahead: string; behind: string }
  /** `open` if the interval holds both even and unfair edges. */
  | { verdict: "even" | "open" };

export function fairnessOfEdge(edge: Interval | undefined, [first, second]: readonly [string, string]): Fairness {
  const [low, high] = [edge?.low ?? -1, edge?.high ?? 1];
  if (low > EVEN) return { verdict: "unfair", ahead: first, behind: second };
  if (high < -EVEN) return { verdict: "unfair", ahead: second, behind: first };
  return { verdict: low >= -EVEN && high <= EVEN ? "even" : "open" };
}

export function fairnessOf(metrics: Metrics, sides: readonly [string, string]): Fairness {
  return fairnessOfEdge(metrics[`edge.${sides[0]}`], sides);
}
