import { compile } from "../../../expr/compile.ts";
import { parseExpression } from "../../../expr/parse.ts";
import { callsAnything, mentions, type Scope, withVariable } from "../../../expr/scope.ts";
import { ExpressionError } from "../../../expr/syntax.ts";
import { describeType, YES_NO } from "../../../expr/types.ts";
import type { Procedure } from "../../contract/rule-set.ts";
import { type DiceRule, inputsOf, parametersOf, subjectOf, withTarget } from "../scopes.ts";
import {
  type Answering,
  conclude,
  type Deciding,
  type Decision,
  drawBelow,
  type Giving,
  NO_LINE,
} from "./answering.ts";

/** Code for what follows `highest` or `lowest`. Yes is higher than no. */
export function compileScore(text: string, scope: Scope): string {
  const { code, type } = compile(parseExpression(text), scope);
  if (type.kind === "word" && !type.set.ordered)
    throw new ExpressionError(`This is ${describeType(type)}, which has no order. Use "==", "!=" or "in".`, 0);
  return type.kind === "yesNo" ? `(${code} ? 1 : 0)` : code;
}

/** A choice of a ship or a part: the lowest or highest of those for which the line holds. The dice break ties. */
export function pickAnswers(deciding: Deciding, point: Decision<"pick">): Answering {
  const { build, scopes, name } = deciding;
  const isShip = point.among === "ships";
  const called = point.as ?? (isShip ? "target" : (build.game.spec.parts?.[point.among]?.one as string));
  const declared = deciding.own?.declared;
  const isSidesShip = isShip && point.who === "side" && declared === undefined;
  const isTarget = isShip && point.who === "ship" && called === "target";
  const bindings = isSidesShip ? "const $s = $pick, $t = $pick;" : isTarget ? "const $t = $pick;" : "";

  const { legal: ownTest, score: ownScore } = build.game.code.decisions?.[name] ?? {};
  const call = (procedure: Procedure): string =>
    `${build.procedure(procedure)}(${[...subjectOf(point), "$pick", ...inputsOf(point)]})`;
  // With no line to go by, a scenario's own pick takes the first candidate, and a game's its best, or else any.
  const usualScore = declared !== undefined ? "0 - i" : ownScore ? `0 - ${call(ownScore)}` : "0";
  const where = declared?.kind === "ship" &&
    declared.where !== undefined && { refusal: "A legality test can't roll dice." };
  const legal = [
    ...(isShip && !point.anyFate ? ["$pick.fighting === true"] : []),
    ...(ownTest ? [call(ownTest as Procedure)] : []),
    ...(deciding.own?.legal ? [deciding.own.legal] : []),
    ...(where ? [scopes.compile(declared, "where", scope(where), YES_NO)] : []),
  ];

  const parameters =
    point.place === undefined
      ? [...subjectOf(point), "candidates", ...inputsOf(point)]
      : [...parametersOf(point), "candidates"];
  const isLegal = legal.join(" && ") || "true";
  const picked = (answer: number | string): string => `(${answer} < 0 ? null : candidates[${answer}])`;
  const giving: Giving = {
    shown: picked,
    give: (answer, told) => `${told} return ${picked(answer)};`,
  };
  // Neither a lone candidate nor the lack of one is worth a line in a replay.
  const take = (answer: string, reason: string): string =>
    conclude(
      deciding,
      point,
      { ...giving, give: (at, told) => giving.give(at, told && `if (candidates.length > 1 && ${at} >= 0) ${told}`) },
      answer,
      reason,
    );

  function scope(dice: DiceRule): Scope {
    if (isSidesShip || isTarget) return scopes.at({ ...point, who: "pair" }, dice);
    const hasSelf = point.who !== "side";
    const candidate = isShip ? scopes.facts.ship("$pick", hasSelf) : scopes.facts.part(point.among, "$pick", hasSelf);
    return withVariable(scopes.at(point, dice), called, "$pick", candidate);
  }

  // Testing a candidate leaves no trace, unless a house rule counts the values that it reads, or a plug-in has a hand in it.
  const isQuiet = build.scenario.ruleset.hash === undefined && !deciding.houseRules.modifiesAnyValue();
  const isOfCandidate = (code: string): boolean =>
    ["$pick", ...(isSidesShip ? ["$s"] : []), "$t"].some((variable) => mentions(code, variable));

  /** Statements for one line. If no candidate is legal they may answer at once, since no later line would find one. */
  function best(test: string | undefined, score: string, reason: string, mark: string): string {
    if (test !== undefined && isQuiet && !isOfCandidate(test) && !callsAnything(test))
      return `if (${test}) ${best(undefined, score, reason, mark)}`;
    const search = `let best = -1, top = 0, ties = 0, isAnyLegal = false;
      for (let i = 0; i < candidates.length; i++) {
        const $pick = candidates[i]; ${bindings}
        if (!(${isLegal})) continue;
        ${test === undefined ? "" : `isAnyLegal = true; if (!(${test})) continue;`}
        const score = ${score};
        if (score === top && best >= 0) { best = ${drawBelow(deciding, point, "++ties")} === 0 ? i : best; continue; }
        const isBetter = best < 0 || score > top;
        best = isBetter ? i : best; top = isBetter ? score : top; ties = isBetter ? 1 : ties;
      }
      if (best >= 0) { ${mark} ${take("best", reason)} }
      ${isQuiet ? `if (!isAnyLegal) { ${take("-1", NO_LINE)} }` : ""}`;
    return bindings === "" ? withTarget(point, search) : `{ ${search} }`;
  }

  let isTracked = false;
  return {
    parameters,
    branching: {
      ...giving,
      count: "candidates.length",
      allows: (answer) =>
        `(${answer} >= 0 && ${answer} < candidates.length && ${build.hoist(["$pick", ...parameters], `return ${isLegal};`)}(${[`candidates[${answer}]`, ...parameters]}))`,
    },
    candidate: { name: called, variable: isSidesShip ? "$s" : isTarget ? "$t" : "$pick" },
    plannedLine: (test, answer, fact) => best(test, `${answer("1")} * ${fact(answer("0"))}`, "", ""),
    scope,
    line({ line, scope, test, reason, mark, isRandom }) {
      isTracked ||= mark !== "";
      const [aim] = typeof line.do === "object" && !Array.isArray(line.do) ? Object.keys(line.do) : [];
      if (aim === undefined && !isRandom)
        build.complain(line, "do", `Expected "lowest" or "highest" of something, or "random".`);
      const owner = line.do as Record<string, string>;
      const score = aim && build.at(owner, aim, () => compileScore(owner[aim] as string, scope));
      if (declared !== undefined && score && mentions(score, "$t") && !mentions(score, "$pick"))
        build.complain(owner, aim, 'This is the same for every candidate. The candidate is "it", as in "it.hull".');
      return {
        code: best(test, score ? `${aim === "lowest" ? "0 - " : ""}${score}` : "0", reason, mark),
        alwaysAnswers: isQuiet,
      };
    },
    fallback: () => `${best(undefined, usualScore, NO_LINE, "")} ${take("-1", NO_LINE)}`,
    link(body) {
      const onlyOne = `if (candidates.length === 1) { const $pick = candidates[0]; return ${isLegal} ? $pick : null; }`;
      const search = `return ${build.hoist(parameters, body)}(${parameters});`;
      return { pick: build.link(parameters, isTracked ? body : `${onlyOne}\n${search}`) };
    },
  };
}
