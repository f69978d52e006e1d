import { compile, compileAs } from "../../expr/compile.ts";
import { meaningOf } from "../../expr/names.ts";
import { parseAssignment, parseExpression } from "../../expr/parse.ts";
import { type Meaning, Names, type Scope, withVariable } from "../../expr/scope.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import { describeType, INTEGER, YES_NO } from "../../expr/types.ts";
import type { Binding, Effect } from "../../results/scenario.ts";
import { Ending, type Who } from "../contract/spec.ts";
import type { Build } from "./build.ts";
import { bounded } from "./facts.ts";
import { type Scopes, subjectOf } from "./scopes.ts";

/** One part of a house rule, as it is being compiled. */
export interface RulePartContext {
  build: Build;
  scopes: Scopes;
  rule: string;
  /** Its number among all the scenario's parts. */
  id: number;
  who: Who;
}

/** Declares a `let`'s values, and gives the scope in which they can be read. */
export function compileLet(
  bindings: readonly Binding[],
  outer: Scope,
  { build }: RulePartContext,
): { code: string; scope: Scope } {
  let scope = outer;
  let code = "";
  for (const binding of bindings) {
    if (scope.names.has(binding.name))
      build.complain(binding, "name", `The name "${binding.name}" is already in use here.`);
    const value = build.at(binding, "value", () => compile(parseExpression(binding.value), scope));
    const variable = `$let${scope.variables.length}`;
    code += `const ${variable} = ${value?.code ?? 0};\n`;
    scope = withVariable(scope, binding.name, variable, { value: { code: variable, type: value?.type ?? INTEGER } });
  }
  return { code, scope };
}

/** A part's `do`, inside the guard that stops endless chains. */
export function compileEffects(part: { do: Effect[] }, scope: Scope, context: RulePartContext): string {
  if (part.do.length === 0) return "";
  const { build, id, who } = context;
  const site = build.at(part, "do", () => build.site());
  const winner: Meaning = {
    value: { code: "battle.outcome", type: context.scopes.facts.sideType },
    assign: (side) => `battle.finish(${side}, ${Ending.declared});`,
  };
  const inner = { ...scope, names: new Names(scope.names).add("winner", () => winner) };
  return `{
    const $by = ${who === "ship" || who === "pair" ? "$s" : "null"};
    const outer = battle.enterRulePart(${id}, ${site});
    ${compileList(part.do, inner, context)}
    battle.leaveRulePart(outer);
  }`;
}

function compileList(effects: readonly Effect[], scope: Scope, context: RulePartContext): string {
  const statements = effects.map((effect, i) => {
    if (typeof effect === "string")
      return context.build.at(effects, i, () => compileAssignment(effect, scope, context));
    const { code, scope: inner } = compileLet(effect.let, scope, context);
    const test = effect.if === undefined ? "true" : context.scopes.compile(effect, "if", inner, YES_NO);
    const [yes, no] = [effect.do, effect.else].map((branch) => compileList(branch, inner, context));
    return `{ ${code} if (${test}) { ${yes} } else { ${no} } }`;
  });
  return statements.join("\n");
}

function compileAssignment(text: string, scope: Scope, { build, rule, who }: RulePartContext): string {
  const { to, operator, value } = parseAssignment(text);
  const { value: old, assign } = meaningOf(to, scope);
  if (old === undefined || assign === undefined) {
    throw new ExpressionError(
      'A house rule can\'t change this. "broadside rules" marks what it can; for the rest, use a counter.',
      to.at,
    );
  }
  const { type } = old;
  const isStep = operator !== "=";
  if (isStep && type.kind !== "integer" && !(type.kind === "word" && type.set.ordered)) {
    throw new ExpressionError(`This is ${describeType(type)}, so set it with "=".`, to.at);
  }
  const given = compileAs(value, scope, isStep ? INTEGER : type);
  let result = isStep ? `${old.code} ${operator[0]} given` : "given";
  if (type.kind === "integer") result = `whole(${result}, ${scope.site(value.at)})`;
  if (type.kind === "word" && isStep)
    result = bounded(result, type.set.first, type.set.first + type.set.words.length - 1);
  const note = (): number => build.note({ name: rule, text, type: isStep ? INTEGER : type });
  return `{
    const given = ${given};
    const result = ${result};
    ${build.logging(() => `effect(${note()}, ${subjectOf({ who })[0] ?? null}, given)`)}
    ${assign("result")}
  }`;
}
