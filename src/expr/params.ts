import { fold } from "../results/spelling.ts";
import { compileAs } from "./compile.ts";
import { lookUpOf } from "./look-up.ts";
import { meaningOf } from "./names.ts";
import { parseExpression } from "./parse.ts";
import { BattleFault, EXPRESSION_RUNTIME, evaluate } from "./runtime.ts";
import { ListedNames, Names, type Scope } from "./scope.ts";
import { ExpressionError, type Node } from "./syntax.ts";
import type { Type, WordSet } from "./types.ts";

const MOST_EXPANSIONS = 2000;

export interface Param {
  name: string;
  value: string;
}

/** The members of `params`. A param may read other params, but no fact. */
export function paramNames(
  params: readonly Param[],
  outer: Omit<Scope, "names">,
  chain: string[] = [],
  spent = { count: 0 },
): Names {
  return new ListedNames(params, ({ name, value }, at) => {
    if (chain.includes(fold(name))) return { refusal: `The param "${name}" depends on itself.` };
    if (chain.length > 0 && ++spent.count > MOST_EXPANSIONS)
      return { refusal: "Params read each other too many times." };
    const site = (): string => outer.site(at);
    const members = paramNames(params, { ...outer, site }, [...chain, fold(name)], spent);
    return {
      alias: {
        node: parseParam(value),
        scope: { ...outer, site, names: new Names().add("params", () => ({ members })) },
      },
    };
  });
}

/** Text that is no expression, such as a name with a space in it, is a word. */
function parseParam(value: string): Node {
  try {
    return parseExpression(value);
  } catch {
    return { kind: "quoted", name: value, at: 0 };
  }
}

/** Follows a param to the text that it stands for. */
export function followParams(node: Node, scope: Scope): Node {
  const alias =
    node.kind === "member" && lookUpOf(node, scope) === undefined ? meaningOf(node, scope).alias : undefined;
  return alias === undefined ? node : followParams(alias.node, alias.scope);
}

/** A scope that knows only the params, with the helper functions that compiling in it declares. */
export function paramScope(
  params: readonly Param[],
  scales: readonly WordSet[],
  dice: Scope["dice"],
): { scope: Scope; helpers: string[] } {
  const helpers: string[] = [];
  const outer: Omit<Scope, "names"> = {
    scales,
    dice,
    variables: [],
    site: () => "undefined",
    hoist: (parameters, body) =>
      `helper${helpers.push(`function helper${helpers.length}(${parameters.join(", ")}) { ${body} }`) - 1}`,
  };
  return {
    scope: { ...outer, names: new Names().add("params", () => ({ members: paramNames(params, outer) })) },
    helpers,
  };
}

/** The value of an expression that reads nothing but params. */
export function constantValue(
  text: string,
  type: Type,
  params: readonly Param[],
  scales: readonly WordSet[],
): number | boolean {
  const { scope, helpers } = paramScope(
    params,
    scales,
    "This value is fixed before the battle, so it can't roll dice.",
  );
  const code = compileAs(parseExpression(text), scope, type);
  try {
    return evaluate(`${helpers.join("\n")}\nreturn ${code};`, EXPRESSION_RUNTIME);
  } catch (error) {
    throw error instanceof BattleFault ? new ExpressionError(`This can't be worked out: ${error.message}.`, 0) : error;
  }
}
