// What the steps that `balance` fought show about the whole range. Steps between two that it fought on the same side
// of the target are taken to lie on that side too.
import type { BalanceResult, Interval } from "../results/results.ts";

/** Where an interval lies against the target, give or take the tolerance. `open` if it reaches within it. */
export type Position = "below" | "above" | "open";

/** A step that was fought, by its index in the range. Lists of them are in order, and hold both ends of the range. */
export interface PlacedStep {
  index: number;
  position: Position;
}

export function positionOf({ low, high }: Interval, target: number, tolerance: number): Position {
  if (low !== null && low > target + tolerance) return "above";
  return high !== null && high < target - tolerance ? "below" : "open";
}

/** The runs of indices that are not ruled out. */
export function possibleRuns(steps: readonly PlacedStep[]): [first: number, last: number][] {
  const runs: [number, number][] = [];
  const add = (first: number, last: number): void => {
    const latest = runs.at(-1);
    if (latest?.[1] === first - 1) latest[1] = last;
    else if (first <= last) runs.push([first, last]);
  };
  for (const [i, { index, position }] of steps.entries()) {
    const previous = steps[i - 1];
    if (previous && (position === "open" || previous.position !== position)) add(previous.index + 1, index - 1);
    if (position === "open") add(index, index);
  }
  return runs;
}

/** The status of a search whose best step missed the target. */
export function statusOf(steps: readonly PlacedStep[]): Exclude<BalanceResult["status"], "met"> {
  const sure = steps.filter(({ position }) => position !== "open");
  const crossings = sure.slice(1).filter(({ position }, i) => position !== sure[i]?.position).length;
  if (crossings > 1) return "nonMonotonic";
  if (possibleRuns(steps).length > 0) return "inconclusive";
  return crossings === 1 ? "bracketed" : "outOfRange";
}
