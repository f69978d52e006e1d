import type { DecisionSpec } from "../../contract/spec.ts";
import { NO_ANSWER } from "../../play/hook.ts";
import { actorsOf, inputsOf } from "../scopes.ts";
import type { Answering, Deciding } from "./answering.ts";
import type { CompiledFact } from "./facts.ts";
import { compilePlanned } from "./planned.ts";

/** The body of a decision that can branch: the policies' `lines` propose an answer, and the hook's listener may overrule it. */
export function branchingBody(
  deciding: Deciding,
  point: DecisionSpec,
  answering: Answering,
  lines: string,
  facts: readonly CompiledFact[],
): string {
  const { build, name } = deciding;
  const { parameters, branching } = answering;
  const { own = "proposal", count, nth = "i", allows, shown, give } = branching;
  const number = Object.keys(build.decisions).indexOf(name);
  const [decider, side] = point.who === "side" ? ["$side", "$side"] : ["$s", "$s.side"];
  const planned = build.probes ? compilePlanned(deciding, point, answering, facts) : undefined;
  // A scenario's own decision is told as its ship's alone, but a person who is asked it needs to know the target.
  const target = parameters.includes("$t") ? ", $t" : "";
  const told = build.logging(
    () =>
      `decided(hook.reason, ${actorsOf(point)}, answer, (other) => ${shown("other")}, [${inputsOf(point)}]${target})`,
  );
  return `
    const { listener } = hook;
    const wish = listener === null ? ${NO_ANSWER} : listener.meet(${number}, ${side}.index, ${decider}.policy);
    const proposal = ${build.hoist(parameters, (planned?.lines ?? "") + lines)}(${parameters});
    let answer = ${own};
    if (listener !== null) {
      if (wish !== ${NO_ANSWER} && wish !== answer && ${allows("wish")}) answer = wish;
      listener.take(answer);
      if (listener.isListing) {
        for (let i = 0; i < ${count}; i++) { const other = ${nth}; if (${allows("other")}) listener.offer(other); }
        ${planned?.readFacts ?? ""}
      }
    }
    ${give("answer", told)}`;
}
