import { add, bounds, negated } from "./range-sets.ts";
import { reachOf } from "./reach.ts";
import type { Scope } from "./scope.ts";
import type { NodeOf } from "./syntax.ts";

/** Whether each comparison holds when the left is less than the right, equal to it, and more. */
const HOLDS: Readonly<Record<string, readonly boolean[]>> = {
  "<": [true, false, false],
  "<=": [true, true, false],
  "==": [false, true, false],
  "!=": [true, false, true],
  ">=": [false, true, true],
  ">": [false, false, true],
};

/** Warns of a comparison that the dice can't change. Whoever writes `5d6 >= 4` usually means to count hits. */
export function warnIfForegone({ operator, left, right, at }: NodeOf<"binary">, scope: Scope): void {
  if (scope.report === undefined) return;
  const [a, b] = [reachOf(left, scope), reachOf(right, scope)];
  // A param that puts one die out of reach is a way to switch a rule on or off.
  if (a.dice + b.dice < (a.readsParams || b.readsParams ? 2 : 1)) return;
  const differences = add(a.ranges, negated(b.ranges));
  const { low, high } = bounds(differences);
  const canBe = [low < 0, differences.some((range) => range.low <= 0 && range.high >= 0), high > 0];
  const results = new Set(HOLDS[operator]?.filter((_, i) => canBe[i]));
  if (results.size !== 1) return;
  scope.report.warn(
    `This comparison can never ${results.has(true) ? "fail" : "hold"}, whatever the dice show. Dice are compared by their sum: to count those that show 4 or more, write "hits(5d6, 4)".`,
    at,
  );
}
