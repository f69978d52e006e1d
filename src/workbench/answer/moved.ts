import type { Work } from "../../library/work.ts";
import { mean, points } from "../../report/figures.ts";
import { sidesOf } from "../../report/views/common.ts";
import { type Interval, isOverview, type RunResult } from "../../results/results.ts";
import { driftBetween } from "../../stats/drift.ts";
import type { Conditions } from "../conditions.ts";
import type { Pin } from "../state/drafts.ts";

export interface Move {
  label: string;
  text: string;
  /** Whether its interval leaves out zero. */
  isClear: boolean;
}

export function pinOf(result: RunResult, work: Work, conditions: Conditions): Pin {
  const metrics = Object.fromEntries(Object.entries(result.metrics).filter(([name]) => isOverview(name)));
  return { work, conditions, sides: sidesOf(result), battles: result.battles, metrics };
}

/** The pin's name for each of today's sides. One that has been renamed is the one that is left over. */
export function pinnedNames({ sides }: Pin, now: readonly string[]): string[] {
  return sides[0] === now[1] || sides[1] === now[0] ? sides.toReversed() : sides;
}

const isClear = ({ low, high }: Interval): boolean => (low ?? 0) > 0 || (high ?? 0) < 0;

/** How the answer differs from the pin's, with the error of both runs counted. */
export function movesSince(pin: Pin, result: RunResult): Move[] {
  const sides = sidesOf(result);
  const before = pinnedNames(pin, sides);
  const figures = [
    ...sides.map((side, i) => [`Wins for ${side}`, `win.${before[i]}`, `win.${side}`]),
    ["Draws", "draw", "draw"],
    ["Length", "turns", "turns"],
  ] as [label: string, was: string, is: string][];
  return figures.flatMap(([label, was, is]) => {
    const [then, now] = [pin.metrics[was], result.metrics[is]];
    if (then === undefined || now === undefined || (is === "draw" && then.count === 0 && now.count === 0)) return [];
    const drift = driftBetween(then, now, 1, result.confidence);
    const text = is === "turns" ? `${mean(drift, true).text} turns` : `${points(drift).text} points`;
    return { label, text, isClear: isClear(drift) };
  });
}
