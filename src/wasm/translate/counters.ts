// In `for (let i = 0; i < n; i++)`, the test has just shown that `i++` can't overflow, so it needs no check.
// Nor does `list[i]`, straight after the test `i < list.length`.
import type { AnyNode, ForStatement } from "acorn";
import { ANY_INT32 } from "../code/ranges.ts";
import { boundsOf, Kind, type Type } from "../heap/types.ts";
import { evaluate } from "./expressions.ts";
import type { Frame } from "./frame.ts";

const isName = (node: AnyNode | undefined, name: string): boolean => node?.type === "Identifier" && node.name === name;

/** The loop's counter and what it is known to be after the test, if the loop is of that shape. */
export function counterOf(frame: Frame, loop: ForStatement): [name: string, type: Type] | undefined {
  const { init, test, update } = loop;
  if (update?.type !== "UpdateExpression" || update.operator !== "++" || update.argument.type !== "Identifier")
    return undefined;
  const { name } = update.argument;
  const declared =
    init?.type === "VariableDeclaration" ? init.declarations.find(({ id }) => isName(id, name)) : undefined;
  const assignments = frame.origin.syntax.assigns
    .get(name)
    ?.filter(({ start }) => start >= loop.start && start < loop.end);
  if (declared === undefined || assignments?.length !== 1) return undefined;
  if (test?.type !== "BinaryExpression" || test.operator !== "<" || !isName(test.left, name)) return undefined;
  const limit = evaluate(frame, test.right).type;
  if (evaluate(frame, test.left).type.kinds !== Kind.integer || limit.kinds !== Kind.integer) return undefined;
  const first = declared.init?.type === "Literal" ? Number(declared.init.value) : ANY_INT32[0];
  return [name, { kinds: Kind.integer, range: [first, Math.max(first, boundsOf(limit)[1] - 1)] }];
}

/** The `list[i]` that a counted loop's body starts by reading, if the test has just shown it to be inside the list. */
export function testedElementOf(
  frame: Frame,
  { test, body }: ForStatement,
  [name, type]: [string, Type],
): AnyNode | undefined {
  const limit = test?.type === "BinaryExpression" ? test.right : undefined;
  if (limit?.type !== "MemberExpression" || limit.computed || !isName(limit.property, "length")) return undefined;
  const list = limit.object;
  if (list.type !== "Identifier" || !frame.isLocal(list.name) || boundsOf(type)[0] < 0) return undefined;
  const first = body.type === "BlockStatement" ? body.body[0] : undefined;
  const element = first?.type === "VariableDeclaration" ? first.declarations[0]?.init : undefined;
  const isIt =
    element?.type === "MemberExpression" &&
    element.computed &&
    isName(element.object, list.name) &&
    isName(element.property, name);
  return isIt ? element : undefined;
}
