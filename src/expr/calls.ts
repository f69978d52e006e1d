import { fold, unknown } from "../results/spelling.ts";
import { compileAs, compileOrdered } from "./compile.ts";
import { compilePool } from "./dice.ts";
import { findMeaning, meaningOf, wordText } from "./names.ts";
import { TREATMENTS } from "./notation.ts";
import { type Callable, type Code, callHelper, type Scope, withVariable } from "./scope.ts";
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

/** Reads dice one by one. `ofKept` and `ofThrown` are functions of pool-stack.ts, for a `let`'s dice and for any others. */
const overDice = (example: string, ofKept: string, ofThrown: string): Callable => ({
  example,
  inputs: [2, 2],
  compile([dice, number], scope) {
    const kept = findMeaning(dice, scope)?.kept;
    const call = kept
      ? `${ofKept}(${kept.start}, ${kept.end}`
      : `${ofThrown}(${compilePool(dice, scope, example).code}`;
    const given = compileAs(number as Node, scope, INTEGER);
    const tell = ofKept === "countHits" && typeof scope.dice === "object" ? scope.dice.countHits : undefined;
    return { code: tell?.(call, given, kept && wordText(dice)) ?? `${call}, ${given})`, type: INTEGER };
  },
});

const NTH = overDice("nth(3d6, 2)", "nthFace", "popNth");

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
    return { code: callHelper(scope, {}, body), type };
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
    hits: overDice("hits(5d6, 4)", "countHits", "popHits"),
    nth: {
      ...NTH,
      compile(inputs, scope, hint) {
        const [, place] = inputs;
        if (place?.kind === "number" && place.value === 0)
          scope.report?.warn('This is always 0. The highest die is number 1, as in "nth(3d6, 1)".', place.at);
        return NTH.compile(inputs, scope, hint);
      },
    },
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
  return callableOf(of.name, inputs, at, scope).compile([first, ...inputs.slice(1)], scope, hint);
}

/** The function of this name, which must take so many inputs. */
export function callableOf(name: string, inputs: readonly Node[], at: number, scope: Scope): Callable {
  const callable = BUILT_INS.get(fold(name)) ?? scope.functions?.get(fold(name));
  if (callable === undefined) {
    const known = [...BUILT_INS.keys(), ...Object.keys(TREATMENTS), ...(scope.functions?.keys() ?? [])];
    throw new ExpressionError(unknown("function", name, known), at);
  }
  if (inputs.length < callable.inputs[0] || inputs.length > callable.inputs[1]) {
    throw new ExpressionError(`Wrong number of values. Write it as "${callable.example}".`, at);
  }
  return callable;
}
