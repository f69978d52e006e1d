import { YES_NO } from "../../../expr/types.ts";
import { parametersOf } from "../scopes.ts";
import {
  type Answering,
  compileAnswer,
  conclude,
  countChoice,
  type Deciding,
  type Decision,
  drawBelow,
  type Giving,
  giveNow,
  guarded,
  NO_LINE,
  whenPreset,
  withLegalRules,
} from "./answering.ts";

const [YES, NO] = [0, 1];

/** Yes or no. If a house rule forbids the one wished for, it is the other; if it forbids both, it is no. */
export function yesNoAnswers(deciding: Deciding, point: Decision<"yesNo">): Answering {
  const parameters = parametersOf(point);
  const [mayAgree, mayRefuse] = ["yes", "no"].map((option) => withLegalRules(deciding, point, option, "true"));
  const shown = (answer: number | string): string =>
    typeof answer === "number" ? String(answer === YES) : `${answer} === ${YES}`;
  const giving: Giving = {
    type: YES_NO,
    shown,
    give: (answer, told) => `${countChoice(deciding, answer)} ${told} return ${shown(answer)};`,
  };
  const take = (wish: string, reason: string, end = conclude): string => {
    const answer = mayAgree === "true" && mayRefuse === "true" ? wish : `(${wish} || !${mayRefuse}) && ${mayAgree}`;
    const give = (option: number): string => end(deciding, point, giving, option, reason);
    if (answer === "true" || answer === "false") return give(answer === "true" ? YES : NO);
    return `if (${answer}) { ${give(YES)} } ${give(NO)}`;
  };
  return {
    parameters,
    branching: { ...giving, count: "2", allows: (answer) => `(${answer} === ${YES} ? ${mayAgree} : ${mayRefuse})` },
    scope: (dice) => deciding.scopes.at(point, dice),
    first: () => whenPreset(deciding, (answer, reason) => take(`${answer} === 1`, reason, giveNow)),
    line(line) {
      const wish = line.isRandom ? `${drawBelow(deciding, point, 2)} === 0` : compileAnswer(deciding, line, YES_NO);
      return { code: guarded(point, line.test, `${line.mark} ${take(wish, line.reason)}`), alwaysAnswers: true };
    },
    fallback: () => take(String(point.fallback), NO_LINE),
    link: (body) => ({ decide: deciding.build.link(parameters, body) }),
  };
}
