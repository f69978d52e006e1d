// How a policy's line answers a decision: what all kinds share, and the kinds that are a plain value.
import { numberCode } from "../../expr/names.ts";
import type { Scope } from "../../expr/scope.ts";
import { INTEGER, type Type, YES_NO } from "../../expr/types.ts";
import type { PolicyLine } from "../../results/scenario.ts";
import { findWord, unknown } from "../../results/spelling.ts";
import type { Procedure } from "../contract/rule-set.ts";
import { typeOf, wordSetOf } from "../contract/shapes.ts";
import type { DecisionSpec } from "../contract/spec.ts";
import type { DecisionContext } from "./decisions.ts";
import { bounded } from "./facts.ts";
import { forcedAt } from "./options.ts";
import { actorsOf, type DiceRule, inputsOf, parametersOf, withTarget } from "./scopes.ts";

export type Decision<Kind extends DecisionSpec["kind"]> = Extract<DecisionSpec, { kind: Kind }>;

export interface Deciding extends DecisionContext {
  name: string;
  /** Code for where the deciding side's counts start. */
  counted: string;
  /** The options that the policy being compiled might choose. Only those need to be counted. */
  possible: Set<number>;
}

export interface Line {
  line: PolicyLine;
  scope: Scope;
  /** Code for its `if`. */
  test: string | undefined;
  /** How a replay explains it. */
  reason: string;
  isRandom: boolean;
  /** The statement that notes that it was taken. */
  mark: string;
}

export interface Answering {
  hasProcedures?: boolean;
  scope(dice: DiceRule): Scope;
  /** Statements that come before any line. */
  first?(): string;
  line(line: Line): { code: string; alwaysAnswers: boolean };
  fallback(): string;
  link(body: string): Record<string, Procedure>;
}

export const NO_LINE = "no line of the policy applied";

export function guarded(point: DecisionSpec, test: string | undefined, code: string): string {
  return withTarget(point, test === undefined ? code : `if (${test}) { ${code} }`);
}

export function logChoice(
  { build, name }: Deciding,
  point: DecisionSpec,
  choice: string,
  reason: string,
  type?: Type,
): string {
  if (point.quiet) return "";
  return build.logging(
    () =>
      `chose(${build.note({ name, point, type, text: reason })}, ${actorsOf(point)}, ${choice}, [${inputsOf(point)}])`,
  );
}

/** Counts a choice, given as an option's number or as code that gives one. */
export function countChoice(deciding: Deciding, option: number | string): string {
  const { at, words } = deciding.layout.choices.get(deciding.name) as { at: number; words: readonly string[] };
  for (const possible of typeof option === "number" ? [option] : words.keys()) deciding.possible.add(possible);
  const column = `(${deciding.counted} + ${typeof option === "number" ? at + option : `${at} + ${option}`}) | 0`;
  return `{ const column = ${column}; counts[column] = (counts[column] + 1) | 0; }`;
}

/** The answer that an option's `with` gives, ahead of the policy. `take` is given the code of that number. */
export function whenForced({ build, hooks, name }: Deciding, take: (answer: string, reason: string) => string): string {
  if (![...hooks.options.values()].some(({ forces }) => forces.includes(name))) return "";
  const at = forcedAt(build, name);
  return `if (forced[${at}] === 1) { ${take(`forced[${at + 1}]`, "set by a house rule's option")} }`;
}

export function drawBelow({ build, name }: Deciding, { who }: DecisionSpec, count: number | string): string {
  return `below(${build.stream(who, `decision ${name}`)}, ${count})`;
}

/** An option's test, with the house rules on `legal.<option>` applied. */
export function withLegalRules(
  { build, hooks, name }: Deciding,
  point: DecisionSpec,
  option: string,
  test: string,
): string {
  const modifies = hooks.at(`legal.${name}.${option}`);
  if (modifies.length === 0) return test;
  const parameters = parametersOf(point);
  return `${build.hoist(parameters, `let $value = ${test};\n${modifies.join("\n")}\nreturn $value;`)}(${parameters})`;
}

function compileAnswer({ build, scopes }: Deciding, { line, scope }: Line, type: Type): string {
  if (typeof line.do === "string") return scopes.compile(line, "do", scope, type);
  build.complain(line, "do", `Expected ${type.kind === "yesNo" ? "yes, no or a condition" : "an amount"}.`);
  return "0";
}

export function yesNoAnswers(deciding: Deciding, point: Decision<"yesNo">): Answering {
  const [mayAgree, mayRefuse] = ["yes", "no"].map((option) => withLegalRules(deciding, point, option, "true"));
  const take = (wish: string, reason: string): string => {
    const answer = mayAgree === "true" && mayRefuse === "true" ? wish : `(${wish} || !${mayRefuse}) && ${mayAgree}`;
    const give = (isYes: boolean): string =>
      `${countChoice(deciding, isYes ? 0 : 1)} ${logChoice(deciding, point, String(isYes), reason, YES_NO)} return ${isYes};`;
    return answer === "true" || answer === "false"
      ? give(answer === "true")
      : `if (${answer}) { ${give(true)} } ${give(false)}`;
  };
  return {
    scope: (dice) => deciding.scopes.at(point, dice),
    first: () => whenForced(deciding, (answer, reason) => take(`${answer} === 1`, reason)),
    line(line) {
      const wish = line.isRandom ? `${drawBelow(deciding, point, 2)} === 0` : compileAnswer(deciding, line, YES_NO);
      return { code: guarded(point, line.test, `${line.mark} ${take(wish, line.reason)}`), alwaysAnswers: true };
    },
    fallback: () => take(String(point.fallback), NO_LINE),
    link: (body) => ({ decide: deciding.build.link(parametersOf(point), body) }),
  };
}

export function amountAnswers(deciding: Deciding, point: Decision<"amount">): Answering {
  const { min, max } = point;
  const take = (amount: string, reason: string): string =>
    `const answer = ${bounded(amount, min, max)} | 0; ${logChoice(deciding, point, "answer", reason, INTEGER)} return answer;`;
  return {
    scope: (dice) => deciding.scopes.at(point, dice),
    first: () => whenForced(deciding, take),
    line(line) {
      const amount = line.isRandom
        ? `${numberCode(min)} + ${drawBelow(deciding, point, Math.min(max - min + 1, 1000))}`
        : compileAnswer(deciding, line, INTEGER);
      return { code: guarded(point, line.test, `${line.mark} ${take(amount, line.reason)}`), alwaysAnswers: true };
    },
    fallback: () => take(numberCode(point.fallback), NO_LINE),
    link: (body) => ({ decide: deciding.build.link(parametersOf(point), body) }),
  };
}

export function rankingAnswers(deciding: Deciding, point: Decision<"ranking">): Answering {
  const { build } = deciding;
  const { words } = wordSetOf(point.options);
  const constants = new Set([`const shuffled = [${[...words.keys()]}];\n`]);
  const told = (ranking: string, reason: string): string =>
    `${logChoice(deciding, point, ranking, reason, typeOf(point.options.shape))} return ${ranking};`;
  const take = (options: number[], reason: string): string => {
    const ranking = `ranking${options.join("_")}`;
    constants.add(`const ${ranking} = [${options}];\n`);
    return `${options.map((option) => countChoice(deciding, option)).join(" ")} ${told(ranking, reason)}`;
  };
  const shuffle = (reason: string): string => `
    for (let i = 0; i < ${words.length}; i++) {
      const other = ${drawBelow(deciding, point, "i + 1")};
      shuffled[i] = shuffled[other];
      shuffled[other] = i;
      ${countChoice(deciding, "i")}
    }
    ${told("shuffled", reason)}`;
  const numbered = (line: PolicyLine): number[] => {
    const listed = typeof line.do === "string" ? [line.do] : Array.isArray(line.do) ? line.do : undefined;
    if (listed === undefined) build.complain(line, "do", "Expected a list of words, the most important first.");
    return (listed ?? []).flatMap((word, i, all) => {
      const option = findWord(word, words);
      const problem =
        option === undefined
          ? unknown("option", word, words)
          : findWord(word, all.slice(0, i)) && `"${word}" is listed twice.`;
      if (problem) build.complain(listed === line.do ? all : line, listed === line.do ? i : "do", problem);
      return option === undefined ? [] : [words.indexOf(option)];
    });
  };
  return {
    scope: (dice) => deciding.scopes.at(point, dice),
    line: ({ line, test, mark, reason, isRandom }) => ({
      code: guarded(point, test, `${mark} ${isRandom ? shuffle(reason) : take(numbered(line), reason)}`),
      alwaysAnswers: true,
    }),
    fallback: () =>
      take(
        point.fallback.map((word) => words.indexOf(word)),
        NO_LINE,
      ),
    link: (body) => ({ decide: build.link(parametersOf(point), body, [...constants].join("")) }),
  };
}
