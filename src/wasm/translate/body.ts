import type { Function as FunctionNode } from "acorn";
import { type Code, type Local, NOTHING, type Routine, sequence, TRAP } from "../code/code.ts";
import { type Type, widthOf } from "../heap/types.ts";
import { isArraySource } from "./array-methods.ts";
import { evaluate } from "./expressions.ts";
import { Frame, type Origin } from "./frame.ts";
import type { Pass } from "./pass.ts";
import { bind } from "./patterns.ts";
import { execute, located, returning } from "./statements.ts";
import { coerce, HandBack, known, UNKNOWN, type Value, withNewFields } from "./values.ts";
import type { Version } from "./versions.ts";

export const resultOf = (type: Type): Routine["result"] =>
  type.isConstant || type.kinds === 0 ? undefined : widthOf(type);

/**
 * `values` are `this` and then the arguments, all held. If it returns a record or a tuple, the locals that hold the
 * fields are added to `outputs`.
 */
export function translateBody(
  pass: Pass,
  origin: Origin,
  node: FunctionNode,
  values: readonly Value[],
  version: Version,
  outputs: Local[],
): { code: Code; returns: Type } {
  const { callee } = origin;
  return pass.gaps.inFunction(isArraySource(callee) ? undefined : { callee, offset: node.start }, () => {
    let frame: Frame;
    let code: Code;
    do {
      frame = new Frame(pass, origin, version.variableTypes);
      code = pass.inFrame(frame, () => attemptBody(frame, node, values)) ?? TRAP;
    } while (frame.isStale);
    version.returns = frame.returns.reduce((type, { value }) => pass.heap.join(type, value.type), version.returns);
    const returns = withNewFields(version.returns, outputs);
    for (const { value, parts, offset } of frame.returns) {
      pass.gaps.moveTo(offset);
      parts.push(pass.attempt(() => coerce(value, returns)) ?? TRAP);
    }
    return { code, returns };
  });
}

function attemptBody(frame: Frame, node: FunctionNode, [receiver, ...given]: readonly Value[]): Code {
  const { params, body } = node;
  const { gaps } = frame.pass;
  const { obstacle } = frame.origin.syntax;
  if (obstacle !== undefined) {
    gaps.moveTo(obstacle.offset);
    gaps.goPast(new HandBack(obstacle.what));
    return returning(frame, UNKNOWN, node).code;
  }
  if (node.type !== "ArrowFunctionExpression") frame.declareConstant("this", receiver as Value);
  frame.reserve(params);
  const bindings = params.map((parameter, i) => bind(frame, parameter, given[i] ?? known(undefined)));
  const step =
    body.type === "BlockStatement"
      ? execute(frame, body)
      : located(frame, body, () => returning(frame, evaluate(frame, body), body));
  return sequence(...bindings, step.code, step.goesOn ? returning(frame, known(undefined), node).code : NOTHING);
}
