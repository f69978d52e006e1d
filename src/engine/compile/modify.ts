import { compileAs } from "../../expr/compile.ts";
import { followParams } from "../../expr/params.ts";
import { parseExpression } from "../../expr/parse.ts";
import { type Scope, withVariable } from "../../expr/scope.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import { describeType, INTEGER, type Type, YES_NO } from "../../expr/types.ts";
import type { ModifyPart, RerollPart } from "../../results/scenario.ts";
import { compileEffects } from "./effects.ts";
import { withLet } from "./let.ts";
import { type EffectContext, subjectOf, withTarget } from "./scopes.ts";

const MOST_DECIMALS = 6;

export interface Modified {
  type: Type;
  /** A legality test has no entry of its own in the log. */
  isLogged: boolean;
  /** A statement to run after each change. */
  after: string;
}

/** A statement that applies one `modify` to `$value`. */
export function compileModify(
  part: ModifyPart,
  outer: Scope,
  what: Modified,
  fired: string,
  context: EffectContext,
): string {
  const { complaints } = context.build;
  const earlier = complaints.length;
  const withBefore = (): string => {
    const scope = withVariable(outer, "before", "$before", { value: { code: "$before", type: what.type } });
    return `{ const $before = $value; ${compileInScope(part, scope, what, fired, context)} }`;
  };
  // Inside another `modify`, that one's `before` must not show through.
  if (outer.variables.includes("$before")) return withBefore();
  const code = compileInScope(part, outer, what, fired, context);
  // `before` is not reserved: a counter, a table, a let, a ship or a word of that name comes first.
  if (!complaints.slice(earlier).some(({ message }) => /^Unknown .*?"before"\./i.test(message))) return code;
  complaints.length = earlier;
  return withBefore();
}

function compileInScope(part: ModifyPart, outer: Scope, what: Modified, fired: string, context: EffectContext): string {
  const { build, scopes, rule } = context;
  const withValue = withVariable(outer, "value", "$value", { value: { code: "$value", type: what.type } });
  const code = withLet(part.let, withValue, context, (scope) => {
    const test = part.if === undefined ? "true" : scopes.compile(part, "if", scope, YES_NO);
    const key = (["add", "multiply", "set"] as const).find((operation) => part[operation] !== undefined);
    const changed =
      key && build.at(part, key, () => compileChange(key, part[key] as string, scope, what.type, context));
    const told = what.isLogged
      ? build.logging(() => `modified(pending, ${build.note({ name: rule })}, before, $value)`)
      : "";
    const change =
      changed === undefined ? "" : `${told && "const before = $value;"} $value = ${changed}; ${told} ${what.after}`;
    return `if (${test}) { ${fired} ${change} ${compileEffects(part, scope, context)} }`;
  });
  return withTarget(context, code);
}

/** A statement that sets `again`, if this `reroll` applies and no other has. */
export function compileReroll(part: RerollPart, outer: Scope, fired: string, context: EffectContext): string {
  const { build, scopes, rule, who } = context;
  const withValue = withVariable(outer, "value", "$value", { value: { code: "$value", type: INTEGER } });
  const told = build.logging(() => `rerolled(${build.note({ name: rule })}, ${subjectOf({ who })[0] ?? null})`);
  const code = withLet(part.let, withValue, context, (scope) => {
    const test = part.if === undefined ? "true" : scopes.compile(part, "if", scope, YES_NO);
    return `if (${test}) { ${fired} again = true; ${told} ${compileEffects(part, scope, context)} }`;
  });
  return `if (!again) ${withTarget(context, code)}`;
}

function compileChange(
  key: "add" | "multiply" | "set",
  text: string,
  scope: Scope,
  type: Type,
  { build, id }: EffectContext,
): string {
  const node = parseExpression(text);
  if (type.kind !== "integer") {
    if (key === "set") return compileAs(node, scope, type);
    throw new ExpressionError(`This value is ${describeType(type)}, so use "set", not "${key}".`, 0);
  }
  // A plain number goes in an array, so that a sweep over it compiles once.
  const stored = (name: string, value: number): string =>
    `numbers[${build.store(`part ${id} ${name}`, () => [value])}]`;
  const site = scope.site(0);
  const factor = followParams(node.kind === "negate" ? node.of : node, scope);
  if (key === "multiply" && factor.kind === "binary" && factor.operator === "/") {
    throw new ExpressionError(
      'A division would be rounded down first. Write a decimal such as 0.5, or "set: value * 1 / 2".',
      0,
    );
  }
  if (key === "multiply" && factor.kind === "number") {
    const [units, decimals = ""] = factor.text.split(".");
    if (decimals.length > MOST_DECIMALS || factor.text.length > 10 || factor.text.includes("e")) {
      throw new ExpressionError(`A factor is limited to 9 digits, and ${MOST_DECIMALS} after the point.`, 0);
    }
    const numerator = Number(`${node.kind === "negate" ? "-" : ""}${units}${decimals}`);
    return `scale($value, ${stored("numerator", numerator)}, ${stored("denominator", 10 ** decimals.length)}, ${site})`;
  }
  const code = compileAs(node, scope, key === "set" ? type : INTEGER);
  const amount = /^-?\d+$/.test(text) ? stored(key, Number(text)) : code;
  return `whole(${{ add: "$value + ", multiply: "$value * ", set: "" }[key]}${amount}, ${site})`;
}
