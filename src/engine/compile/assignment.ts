import { compileAs } from "../../expr/compile.ts";
import { meaningOf, numberCode } from "../../expr/names.ts";
import { parseAssignment } from "../../expr/parse.ts";
import type { Meaning, Scope } from "../../expr/scope.ts";
import { type Assignment, ExpressionError } from "../../expr/syntax.ts";
import { describeType, INTEGER, type Type } from "../../expr/types.ts";
import { bounded } from "./bounds.ts";
import { type EffectContext, subjectOf } from "./scopes.ts";

type Assignable = Required<Pick<Meaning, "value" | "assign">>;

function canStep(type: Type): boolean {
  return type.kind === "integer" || (type.kind === "word" && (type.set.ordered || type.set.ring === true));
}

/** Statements that apply the variable `given`. */
export function changeCode({ value: old, assign }: Assignable, operator: Assignment["operator"], site: string): string {
  const { type } = old;
  let result = operator === "=" ? "given" : `${old.code} ${operator[0]} given`;
  if (type.kind === "integer") result = `whole(${result}, ${site})`;
  if (type.kind === "word" && operator !== "=") {
    const { first, words, ring } = type.set;
    result = ring
      ? `remainder(${result} - ${numberCode(first)}, ${words.length}, ${site}) + ${numberCode(first)}`
      : bounded(result, first, first + words.length - 1);
  }
  return `const result = ${result}; ${assign("result")}`;
}

/** An effect such as `self.hull -= 1`. */
export function compileAssignment(text: string, scope: Scope, context: EffectContext): string {
  const { build, rule, who, id } = context;
  const { to, operator, value } = parseAssignment(text);
  const { value: old, assign } = meaningOf(to, scope);
  if (old === undefined || assign === undefined) {
    const advice = '"broadside rules" marks what it can; for the rest, use a counter or a field.';
    throw new ExpressionError(`${id === undefined ? "An effect" : "A house rule"} can't change this. ${advice}`, to.at);
  }
  const isStep = operator !== "=";
  if (isStep && !canStep(old.type))
    throw new ExpressionError(`This is ${describeType(old.type)}, so set it with "=".`, to.at);
  const type = isStep ? INTEGER : old.type;
  const given = compileAs(value, scope, type);
  const note = (): number => build.note({ name: rule, text, type, isOwnGame: id === undefined });
  return `{
    const given = ${given};
    ${build.logging(() => `effect(${note()}, ${subjectOf({ who })[0] ?? null}, given)`)}
    ${changeCode({ value: old, assign }, operator, scope.site(value.at))}
  }`;
}
