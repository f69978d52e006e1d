// A search tries thousands of policies, too many to compile. So a scenario that is compiled for probes reads extra lines
// from an array, laid out by play/plan.ts, and tries them ahead of the written policy's.
import type { DecisionSpec } from "../../contract/spec.ts";
import { LineAt, RELATIONS, TEST_SIZE } from "../../play/plan.ts";
import { type Point, withTarget } from "../scopes.ts";
import type { Answering, Deciding } from "./answering.ts";
import { type CompiledFact, factsAt, scoresAt } from "./facts.ts";

export interface Planned {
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

/** The facts that a plan may test at a decision, or for a pick, go by. */
export function plannedFacts({ layout }: Deciding, point: Point, answering: Answering): CompiledFact[] {
  const scope = answering.scope({ refusal: "" });
  const inputs = (point.inputs ?? []).filter(({ type }) => type.shape.kind !== "optional").map((input) => input.name);
  const { candidate } = answering;
  const others = point.place === undefined ? inputs : ["roll", "it"];
  const facts = candidate === undefined ? factsAt(scope, others) : scoresAt(scope, candidate);
  return facts.filter(({ text }) => text.split(".").every((name) => layout.isOpenToSearch(name)));
}

/** Puts the decision on the menus, unless it is there already from another place where it is asked. */
function menuPlace(
  { build, layout, menus, name }: Deciding,
  point: DecisionSpec,
  facts: readonly CompiledFact[],
): number {
  const known = menus.findIndex(({ decision }) => decision === name);
  if (known >= 0) return known;
  const { words = [], notOffered = [] } = layout.choices.get(name) ?? {};
  const menu = {
    decision: name,
    number: Object.keys(build.decisions).indexOf(name),
    point: build.decisions[name] ?? point,
    words,
    offered: words.filter((_, option) => !(notOffered as number[]).includes(option)),
    facts: facts.map(({ code: _, ...rest }) => rest),
  };
  return menus.push(menu) - 1;
}

export function compilePlanned(
  deciding: Deciding,
  point: DecisionSpec,
  answering: Answering,
  facts: readonly CompiledFact[],
): Planned {
  const { build } = deciding;
  const place = menuPlace(deciding, point, facts);
  const { variables } = answering.scope({ refusal: "" });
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
    lines: `for (let line = plans[seats[${seat}] + ${1 + place}]; line !== 0; line = plans[line + ${LineAt.next}]) {
      ${answering.plannedLine?.(test, answer, fact) ?? plain()}
    }`,
    // A pick's facts are each candidate's own, and are not sampled.
    readFacts:
      point.kind === "pick"
        ? ""
        : withTarget(point, `for (let i = 0; i < ${facts.length}; i++) factValues[i] = ${fact("i")};`),
  };
}
