import { numberCode } from "../../../expr/names.ts";
import { INTEGER } from "../../../expr/types.ts";
import { bounded } from "../bounds.ts";
import { parametersOf } from "../scopes.ts";
import {
  type Answering,
  compileAnswer,
  conclude,
  type Deciding,
  type Decision,
  drawBelow,
  type Giving,
  giveNow,
  guarded,
  NO_LINE,
  whenPreset,
} from "./answering.ts";

const MOST_TRIED_IN_FULL = 12;
const LADDER = [0, 1, 2, 3, 5, 8, 13, 20, 34];

/** The amounts that a search tries: all of a short range, or else a ladder each way from nothing, the middle and the ends. */
export function amountsToTry({ min, max }: Decision<"amount">): number[] {
  if (max - min < MOST_TRIED_IN_FULL) return Array.from({ length: max - min + 1 }, (_, i) => min + i);
  const foot = Math.min(Math.max(0, min), max);
  const amounts = [...LADDER.flatMap((step) => [foot + step, foot - step]), min, Math.floor((min + max) / 2), max];
  return [...new Set(amounts)].filter((amount) => amount >= min && amount <= max).sort((a, b) => a - b);
}

/** A whole number, held within the decision's bounds. */
export function amountAnswers(deciding: Deciding, point: Decision<"amount">): Answering {
  const { build, name } = deciding;
  const { min, max } = point;
  const parameters = parametersOf(point);
  const tried = amountsToTry(point);
  const giving: Giving = { type: INTEGER, shown: String, give: (answer, told) => `${told} return ${answer};` };
  const take = (amount: string, reason: string, end = conclude): string =>
    `const answer = ${bounded(amount, min, max)} | 0; ${end(deciding, point, giving, "answer", reason)}`;
  return {
    parameters,
    branching: {
      ...giving,
      count: String(tried.length),
      nth: deciding.branches ? `numbers[${build.store(`amounts ${name}`, () => tried)} + i]` : undefined,
      allows: (answer) => `(${answer} >= ${numberCode(min)} && ${answer} <= ${numberCode(max)})`,
    },
    scope: (dice) => deciding.scopes.at(point, dice),
    first: () => whenPreset(deciding, (answer, reason) => take(answer, reason, giveNow)),
    line(line) {
      const amount = line.isRandom
        ? `${numberCode(min)} + ${drawBelow(deciding, point, Math.min(max - min + 1, 1000))}`
        : compileAnswer(deciding, line, INTEGER);
      return { code: guarded(point, line.test, `${line.mark} ${take(amount, line.reason)}`), alwaysAnswers: true };
    },
    fallback: () => take(numberCode(point.fallback), NO_LINE),
    link: (body) => ({ decide: build.link(parameters, body) }),
  };
}
