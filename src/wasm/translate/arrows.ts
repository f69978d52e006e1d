// An arrow that is made during a battle is never an object. Its body is written out where it is called, and so is that of
// any function which it is passed to, so that it can use the local variables round it.
import type { ArrowFunctionExpression } from "acorn";
import { NOTHING } from "../code/code.ts";
import { Kind, NEVER, type Type } from "../heap/types.ts";
import { resultOf, translateBody } from "./body.ts";
import type { Frame, Origin } from "./frame.ts";
import type { Pass } from "./pass.ts";
import { HandBack, holding, known, type Value } from "./values.ts";

export const RECURSIVE = "recursion through a new function";

export class Arrow {
  private readonly node: ArrowFunctionExpression;
  private readonly origin: Origin;
  private isOpen = false;

  constructor(node: ArrowFunctionExpression, origin: Origin) {
    this.node = node;
    this.origin = origin;
  }

  call(pass: Pass, given: readonly Value[]): Value {
    if (this.isOpen) throw new HandBack(RECURSIVE);
    this.isOpen = true;
    try {
      return expand(pass, this.origin, [known(undefined), ...given], this.node);
    } finally {
      this.isOpen = false;
    }
  }
}

export function makeArrow(frame: Frame, node: ArrowFunctionExpression): Value {
  if (node.async) throw new HandBack("an async function");
  return { code: NOTHING, type: { kinds: Kind.other, isConstant: true, value: new Arrow(node, frame.innerOrigin) } };
}

export function holdsArrow({ value, fields }: Type): boolean {
  return value instanceof Arrow || (fields !== undefined && [...fields.values()].some(({ type }) => holdsArrow(type)));
}

/** Writes a function out in place. `values` are `this` and then the arguments. */
export function expand(pass: Pass, origin: Origin, values: readonly Value[], node = origin.syntax.node): Value {
  return holding(values, (...held) => {
    const { code, returns } = translateBody(pass, origin, node, held, { returns: NEVER, variableTypes: new Map() }, []);
    if (returns.kinds === 0) throw new HandBack();
    return { code: { op: "expansion", width: resultOf(returns), parts: [code] }, type: returns };
  });
}
