// A search tries thousands of policies, too many to compile. So a scenario that is compiled for probes reads extra lines
// from an array, laid out by play/plan.ts, and tries them ahead of the written policy's.
import type { DecisionSpec } from "../../contract/spec.ts";
import { LineAt, type Menu, RELATIONS, TEST_SIZE } from "../../play/plan.ts";
import { withTarget } from "../scopes.ts";
import type { Answering, Deciding } from "./answering.ts";
import { type CompiledFact, factsAt, scoresAt } from "./facts.ts";

export interface Planned {
  menu: Menu;
  /** Statements that propose the answer of the first planned line that applies. */
  lines: string;
  /** Statements that put every fact into `factValues`. */
  readFacts: string;
}

/** Code that finds one fact by halving. */
function factSwitch(facts: readonly CompiledFact[], from: number, to: number): string {
  if (to - from <= 1) return `return (${facts[from]?.code ?? 0}) | 0;`;
  const middle = (from + to) >> 1;
  return `if (fact < ${middle}) { ${factSwitch(facts, from, middle)} } ${factSwitch(facts, middle, to)}`;
}

export function compilePlanned(deciding: Deciding, point: DecisionSpec, answering: Answering): Planned {
  const { build, layout, name } = deciding;
  const number = Object.keys(build.game.spec.decisions ?? {}).indexOf(name);
  const scope = answering.scope({ refusal: "" });
  const inputs = (point.inputs ?? []).filter(({ type }) => type.shape.kind !== "optional").map((input) => input.name);
  const { candidate } = answering;
  const facts = candidate === undefined ? factsAt(scope, inputs) : scoresAt(scope, candidate);
  const { variables } = scope;
  const reader = build.hoist(["fact", ...variables], factSwitch(facts, 0, facts.length));
  const fact = (index: string): string => `${reader}(${[index, ...variables]})`;
  const relations = RELATIONS.map((sign, i) => `relation === ${i} && value ${sign.replace(/[=!]=/, "$&=")} bound`);
  const tester = build.hoist(
    ["line", ...variables],
    `for (let at = line + ${LineAt.tests}; at < plans[line + ${LineAt.answer}]; at += ${TEST_SIZE}) {
      const value = ${fact("plans[at]")}, relation = plans[at + 1], bound = plans[at + 2];
      if (!(${relations.join(" || ")})) return false;
    }
    return true;`,
  );
  const test = `${tester}(${["line", ...variables]})`;
  const answer = (offset: string): string => `plans[plans[line + ${LineAt.answer}] + ${offset}]`;
  const plain = (): string =>
    withTarget(point, `if (${test} && ${answering.branching.allows(answer("0"))}) return ${answer("0")};`);
  const seat = point.who === "side" ? "$side.index" : "$s.index + 2";
  return {
    menu: {
      decision: name,
      number,
      point,
      words: layout.choices.get(name)?.words ?? [],
      facts: facts.map(({ code: _, ...rest }) => rest),
    },
    lines: `for (let line = plans[seats[${seat}] + ${1 + number}]; line !== 0; line = plans[line + ${LineAt.next}]) {
      ${answering.plannedLine?.(test, answer, fact) ?? plain()}
    }`,
    // A pick's facts are each candidate's own, and are not sampled.
    readFacts:
      point.kind === "pick"
        ? ""
        : withTarget(point, `for (let i = 0; i < ${facts.length}; i++) factValues[i] = ${fact("i")};`),
  };
}
