import { fold, unknown } from "../results/spelling.ts";
import { compileAs, compileOrdered } from "./compile.ts";
import { compileDice, type Treatment } from "./dice.ts";
import { meaningOf, wordText } from "./names.ts";
import { type Callable, type Code, mentions, type Scope, withVariable } from "./scope.ts";
import { ExpressionError, type Node, type NodeOf } from "./syntax.ts";
import { INTEGER, type Type, YES_NO } from "./types.ts";

const extreme = (name: "min" | "max"): Callable => ({
  example: `${name}(a, b)`,
  inputs: [2, 50],
  compile(inputs, scope, hint) {
    const { codes, type } = compileOrdered(inputs, scope, inputs[0].at, hint);
    return { code: `Math.${name}(${codes.join(", ")})`, type };
  },
});

const treated = (name: Treatment["name"], example: string): Callable => ({
  example,
  inputs: name === "explode" ? [1, 1] : [2, 2],
  compile([dice, amount], scope) {
    if (dice.kind !== "dice") throw new ExpressionError(`Expected dice, as in "${example}".`, dice.at);
    if (name === "explode" && dice.sides === 1) throw new ExpressionError("A d1 would explode for ever.", dice.at);
    if (name !== "reroll" && amount?.kind === "number" && (amount.value < 1 || amount.value > dice.count)) {
      throw new ExpressionError(`Keep between 1 and ${dice.count} of ${dice.text}.`, amount.at);
    }
    return compileDice(dice, scope, { name, amount: amount === undefined ? "0" : compileAs(amount, scope, INTEGER) });
  },
});

/** A loop over a fleet, in which `it` is each member. `step` is given the code of the second input. */
const overFleet = (example: string, each: Type, type: Type, step: (code: string) => string, end: string): Callable => ({
  example,
  inputs: [example.startsWith("count") ? 1 : 2, 2],
  compile([group, expression], scope) {
    const { fleet } = meaningOf(group, scope);
    if (fleet === undefined) throw new ExpressionError(`Expected a group, as in "${example}".`, group.at);
    const item = `$it${scope.variables.length}`;
    const inner = withVariable(scope, "it", item, fleet.item(item));
    const body = `let total = 0;
      for (let i = 0, list = ${fleet.list}; i < list.length; i++) {
        const ${item} = list[i];
        if (${fleet.only?.(item) ?? true}) ${step(expression === undefined ? "true" : compileAs(expression, inner, each))}
      }
      return ${end};`;
    const used = scope.variables.filter((variable) => mentions(body, variable));
    return { code: `${scope.hoist(used, body)}(${used.join(", ")})`, type };
  },
});

const BUILT_INS = new Map<string, Callable>(
  Object.entries<Callable>({
    min: extreme("min"),
    max: extreme("max"),
    abs: {
      example: "abs(a)",
      inputs: [1, 1],
      compile: ([value], scope) => ({ code: `Math.abs(${compileAs(value, scope, INTEGER)})`, type: INTEGER }),
    },
    clamp: {
      example: "clamp(value, low, high)",
      inputs: [3, 3],
      compile(inputs, scope, hint) {
        const { codes, type } = compileOrdered(inputs, scope, inputs[0].at, hint);
        return { code: `Math.min(Math.max(${codes[0]}, ${codes[1]}), ${codes[2]})`, type };
      },
    },
    explode: treated("explode", "explode(d6)"),
    reroll: treated("reroll", "reroll(2d6, 1)"),
    best: treated("best", "best(3d6, 2)"),
    worst: treated("worst", "worst(3d6, 2)"),
    count: overFleet("count(enemies, it.hull < 2)", YES_NO, INTEGER, (test) => `if (${test}) total++;`, "total"),
    sum: overFleet("sum(friends, it.hull)", INTEGER, INTEGER, (amount) => `total += ${amount};`, "total"),
    any: overFleet("any(enemies, it.hull < 2)", YES_NO, YES_NO, (test) => `if (${test}) return true;`, "false"),
    all: overFleet("all(friends, it.hull > 2)", YES_NO, YES_NO, (test) => `if (!${test}) return false;`, "true"),
  }),
);

export function compileCall({ of, inputs, at }: NodeOf<"call">, scope: Scope, hint: Type | undefined): Code {
  const [first] = inputs as [Node];
  if (of.kind !== "name") {
    const { ask } = meaningOf(of, scope);
    if (ask === undefined) throw new ExpressionError("This is not a function.", of.at);
    const word = inputs.length === 1 ? wordText(first) : undefined;
    if (word === undefined) throw new ExpressionError('Expected one word, as in "self.has(flagship)".', first.at);
    return { code: ask(word, first.at), type: YES_NO };
  }
  const builtIn = BUILT_INS.get(fold(of.name)) ?? scope.functions?.get(fold(of.name));
  if (builtIn === undefined) {
    const known = [...BUILT_INS.keys(), ...(scope.functions?.keys() ?? [])];
    throw new ExpressionError(unknown("function", of.name, known), at);
  }
  if (inputs.length < builtIn.inputs[0] || inputs.length > builtIn.inputs[1]) {
    throw new ExpressionError(`Wrong number of values. Write it as "${builtIn.example}".`, at);
  }
  return builtIn.compile([first, ...inputs.slice(1)], scope, hint);
}
