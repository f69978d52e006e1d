import { YES_NO } from "../../../expr/types.ts";
import type { Policy, PolicyDecision, PolicyLine } from "../../../results/scenario.ts";
import { fold } from "../../../results/spelling.ts";
import type { Procedure } from "../../contract/rule-set.ts";
import type { DecisionSpec } from "../../contract/spec.ts";
import { policiesBehind } from "../mixes.ts";
import type { Point } from "../scopes.ts";
import { amountAnswers } from "./amount.ts";
import type { Answering, Deciding, DecisionContext } from "./answering.ts";
import { branchingBody } from "./branch.ts";
import type { CompiledFact } from "./facts.ts";
import { optionAnswers } from "./option.ts";
import { pickAnswers } from "./pick.ts";
import { plannedFacts } from "./planned.ts";
import { rankingAnswers } from "./ranking.ts";
import { yesNoAnswers } from "./yes-no.ts";

function describeLine(line: PolicyLine): string {
  const answer =
    typeof line.do === "string"
      ? line.do
      : Array.isArray(line.do)
        ? line.do.join(", ")
        : Object.entries(line.do)[0]?.join(" ");
  return line.if === undefined ? `${answer}` : `if ${line.if}, ${answer}`;
}

function answeringFor(deciding: Deciding, point: DecisionSpec): Answering {
  switch (point.kind) {
    case "yesNo":
      return yesNoAnswers(deciding, point);
    case "amount":
      return amountAnswers(deciding, point);
    case "ranking":
      return rankingAnswers(deciding, point);
    case "option":
      return optionAnswers(deciding, point);
    case "pick":
      return pickAnswers(deciding, point);
  }
}

/** A decision whose policies have been compiled. `link` gives its functions, with the facts that a search may test. */
export interface PreparedDecision {
  facts: CompiledFact[];
  link(facts: readonly CompiledFact[]): Record<string, Procedure>;
}

export function compileDecision(
  context: DecisionContext,
  name: string,
  point: DecisionSpec,
): Record<string, Procedure> {
  const { facts, link } = prepareDecision(context, name, point);
  return link(facts);
}

/** Every policy's lines are written into one function, under a switch on who is deciding. */
export function prepareDecision(
  context: DecisionContext,
  name: string,
  point: DecisionSpec & Pick<Point, "place">,
  own?: Deciding["own"],
): PreparedDecision {
  const { build, scopes, layout, lineLabels } = context;
  const decider = point.who === "side" ? "$side" : "$s";
  const deciding: Deciding = {
    ...context,
    name,
    own,
    branches: build.branches && layout.isInPlay(name),
    counted: point.who === "side" ? "$side.countsAt" : "$s.sideCountsAt",
    possible: new Set(),
  };
  const answering = answeringFor(deciding, point);
  const first = (): string => answering.first?.() ?? "";
  const { scenario } = build;
  /** For each side, the policies by which it may make this decision. */
  const followed = scenario.sides.map(
    (side) =>
      new Set((point.who === "side" ? [side] : side.ships).flatMap(({ policy }) => policiesBehind(scenario, policy))),
  );

  const mark = (entry: PolicyDecision, index: number, isUsed: boolean): string => {
    const line = entry.lines[index] as PolicyLine;
    const isWorthTracking = entry.lines.length > 1 || line.if !== undefined || answering.hasProcedures === true;
    if (entry.builtIn || !isUsed || !isWorthTracking) return "";
    const label = `line ${index + 1} of "${name}" in the policy "${entry.from}" (${describeLine(line)})`;
    return `linesTaken[${lineLabels.includes(label) ? lineLabels.indexOf(label) : lineLabels.push(label) - 1}] = 1;`;
  };

  const compilePolicy = (policy: Policy, isUsed: boolean): string => {
    const entry = policy.decisions.find(({ decision }) => decision === name);
    deciding.possible = new Set();
    let isSettled = false;
    build.isInBuiltIn = entry?.builtIn ?? false;
    const lines = (entry?.lines ?? []).map((line, index, all) => {
      const { from } = entry as PolicyDecision;
      build.subject = `policy "${from}"`;
      const scope = answering.scope({ stream: `decision ${name}`, teller: name });
      const test = line.if === undefined ? undefined : scopes.compile(line, "if", scope, YES_NO);
      const reason = `${from}${all.length > 1 ? `, line ${index + 1}` : ""}: ${describeLine(line)}`;
      const isRandom =
        typeof line.do === "string" &&
        fold(line.do) === "random" &&
        !layout.choices.get(name)?.words.includes("random");
      const { code, alwaysAnswers } = answering.line({
        line,
        scope,
        test,
        reason,
        isRandom,
        mark: mark(entry as PolicyDecision, index, isUsed),
      });
      const wasSettled = isSettled;
      isSettled ||= test === undefined && alwaysAnswers;
      return wasSettled ? "" : code;
    });
    build.isInBuiltIn = false;
    const code = [deciding.branches ? "" : first(), ...lines, isSettled ? "" : answering.fallback()].join("\n");
    for (const [side, names] of followed.entries()) {
      if (isUsed && names.has(policy.name)) layout.allowChoices(side, name, deciding.possible);
    }
    return code;
  };

  const isFollowed = (policy: Policy): boolean => followed.some((names) => names.has(policy.name));
  const bodies = scenario.policies.map((policy) => compilePolicy(policy, isFollowed(policy)));
  for (const policy of build.spare) compilePolicy(policy, false);
  const distinct = [...new Set(bodies.filter((_, number) => isFollowed(scenario.policies[number] as Policy)))];
  const cases = distinct.map((body, i) => {
    const labels = bodies.flatMap((other, number) => (other === body ? [`case ${number}:`] : []));
    return `${i === distinct.length - 1 ? "default:" : labels.join(" ")} { ${body} }`;
  });
  const lines =
    distinct.length === 1 ? (distinct[0] as string) : `switch (${decider}.policy) {\n${cases.join("\n")}\n}`;
  return {
    facts: build.probes && deciding.branches ? plannedFacts(deciding, point, answering) : [],
    link(facts) {
      if (!deciding.branches) return answering.link(lines);
      const body = first() + branchingBody(deciding, point, answering, lines, facts);
      for (const side of followed.keys()) layout.allowChoices(side, name, deciding.possible);
      return answering.link(body);
    },
  };
}
