import { compileOrdered } from "../../expr/compile.ts";
import { parseExpression } from "../../expr/parse.ts";
import { type Scope, withVariable } from "../../expr/scope.ts";
import type { Procedure } from "../contract/rule-set.ts";
import { type Answering, type Deciding, type Decision, drawBelow, logChoice, NO_LINE } from "./answers.ts";
import { type DiceRule, inputsOf, subjectOf, withTarget } from "./scopes.ts";

/** A choice of a ship or a part: the lowest or highest of those for which the line holds. The dice break ties. */
export function pickAnswers(deciding: Deciding, point: Decision<"pick">): Answering {
  const { build, scopes, name } = deciding;
  const isShip = point.among === "ships";
  const called = point.as ?? (isShip ? "target" : (build.game.spec.parts?.[point.among]?.one as string));
  const isSidesShip = isShip && point.who === "side";
  const isTarget = isShip && point.who === "ship" && called === "target";
  const bindings = isSidesShip ? "const $s = $pick, $t = $pick;" : isTarget ? "const $t = $pick;" : "";

  const ownTest = build.game.code.decisions?.[name]?.legal as Procedure | undefined;
  const legal = [
    ...(isShip && !point.anyFate ? ["$pick.fighting === true"] : []),
    ...(ownTest ? [`${build.procedure(ownTest)}(${[...subjectOf(point), "$pick", ...inputsOf(point)]})`] : []),
  ];

  function scope(dice: DiceRule): Scope {
    if (isSidesShip || isTarget) return scopes.at({ ...point, who: "pair" }, dice);
    const hasSelf = point.who !== "side";
    const candidate = isShip ? scopes.facts.ship("$pick", hasSelf) : scopes.facts.part(point.among, "$pick", hasSelf);
    return withVariable(scopes.at(point, dice), called, "$pick", candidate);
  }

  function best(test: string | undefined, score: string, reason: string, mark: string): string {
    const told = logChoice(deciding, point, "best", reason);
    const search = `let best = null, top = 0, ties = 0;
      for (let i = 0; i < candidates.length; i++) {
        const $pick = candidates[i]; ${bindings}
        if (!(${[...legal, test ?? "true"].join(" && ")})) continue;
        const score = ${score};
        if (best === null || score > top) { best = $pick; top = score; ties = 1; }
        else if (score === top && ${drawBelow(deciding, point, "++ties")} === 0) best = $pick;
      }
      if (best !== null) { ${mark} ${told && `if (candidates.length > 1) ${told}`} return best; }`;
    return bindings === "" ? withTarget(point, search) : `{ ${search} }`;
  }

  let isTracked = false;
  return {
    scope,
    line({ line, scope, test, reason, mark, isRandom }) {
      isTracked ||= mark !== "";
      const [aim] = typeof line.do === "object" && !Array.isArray(line.do) ? Object.keys(line.do) : [];
      if (aim === undefined && !isRandom)
        build.complain(line, "do", `Expected "lowest" or "highest" of something, or "random".`);
      const owner = line.do as Record<string, string>;
      const score =
        aim && build.at(owner, aim, () => compileOrdered([parseExpression(owner[aim] as string)], scope, 0).codes[0]);
      return {
        code: best(test, score ? `${aim === "lowest" ? "0 - " : ""}${score}` : "0", reason, mark),
        alwaysAnswers: false,
      };
    },
    fallback: () => `${best(undefined, "0", NO_LINE, "")} return null;`,
    link(body) {
      const onlyOne = `if (candidates.length === 1) { const $pick = candidates[0]; return ${legal.join(" && ") || "true"} ? $pick : null; }`;
      const parameters = [...subjectOf(point), "candidates", ...inputsOf(point)];
      const search = `return ${build.hoist(parameters, body)}(${parameters});`;
      return { pick: build.link(parameters, isTracked ? body : `${onlyOne}\n${search}`) };
    },
  };
}
