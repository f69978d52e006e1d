import { type CompiledBinding, compileBinding } from "../../expr/bindings.ts";
import { parseExpression } from "../../expr/parse.ts";
import { Names, type Scope } from "../../expr/scope.ts";
import { INTEGER } from "../../expr/types.ts";
import type { Binding } from "../../results/scenario.ts";
import { findWord } from "../../results/spelling.ts";
import { typeOfChoice } from "./new-words.ts";
import type { EffectContext } from "./scopes.ts";
import { isAlsoSummed, keepsDice } from "./written.ts";

/** Whether a text has this name in it, other than after a dot. */
export function readsName(text: string | undefined, name: string): boolean {
  const words = (text ?? "")
    .split(/[^\p{L}\p{N}_.-]+/u)
    .map((word) => word.replace(/^-/, "").replace(/\.(?!\.).*/, ""));
  // In "n-1" it is not read, but the message for that is better if it is known.
  return findWord(name, [...words, ...words.map((word) => word.replace(/-\d+$/, ""))]) !== undefined;
}

/** The bindings that a text needs, itself or through others, and then the rest. */
export function splitLet(bindings: readonly Binding[], text: string | undefined): [Binding[], Binding[]] {
  const needed: Binding[] = [];
  for (const binding of bindings.toReversed())
    if ([text, ...needed.map(({ value }) => value)].some((reader) => readsName(reader, binding.name)))
      needed.unshift(binding);
  return [needed, bindings.filter((binding) => !needed.includes(binding))];
}

/** A named roll whose dice are kept is changed die by die, and that shows in its sum too. */
function warnOfRulesOnEachDie(binding: Binding, { build }: EffectContext): void {
  const [, roll] = /^\s*roll\s*\(\s*([^\s)]+)/i.exec(binding.value) ?? [];
  const rule = build.scenario.houseRules.find(({ parts }) =>
    parts.some((part) => findWord(roll ?? "", ["modify" in part ? part.modify : "reroll" in part ? part.reroll : "."])),
  );
  if (rule === undefined || !isAlsoSummed(build.scenario, binding)) return;
  const message = `"${binding.name}" is read both die by die and as a sum. The house rule "${rule.name}" applies to each die, and so to the sum more than once.`;
  build.at(binding, "name", () => build.warn(message));
}

function standIn(name: string, outer: Scope): CompiledBinding {
  const meaning = { value: { code: "0", type: INTEGER }, kept: { start: "0", end: "0", die: "plainDie" } };
  return { declare: "", release: "", scope: { ...outer, names: new Names(outer.names).add(name, () => meaning) } };
}

/** Statements that work out a `let`, and run a body that can read it. If it asks for a ship and gets none, they skip the body. */
export function withLet(
  bindings: readonly Binding[],
  outer: Scope,
  context: EffectContext,
  body: (scope: Scope) => string,
): string {
  const { build } = context;
  if (bindings.length === 0) return body(outer);
  if (!build.logged || context.id === undefined) return bindEach(bindings, outer, context, body);
  const code = bindEach(bindings, outer, context, (scope) => `battle.log?.endLet(thrown); ${body(scope)}`);
  return `{ const thrown = battle.log?.beginLet(); ${code} battle.log?.dropIdleDice(thrown); }`;
}

export function bindEach(
  [binding, ...rest]: readonly Binding[],
  outer: Scope,
  context: EffectContext,
  body: (scope: Scope) => string,
): string {
  if (binding === undefined) return body(outer);
  const { build, scopes } = context;
  const { name } = binding;
  if (scopes.isInUse(context.isInlined ? scopes.root(context.who) : outer.names, name))
    build.complain(binding, "name", `The name "${name}" is already in use here.`);
  const options = { keepsDice: keepsDice(build.scenario, binding) };
  if (options.keepsDice) warnOfRulesOnEachDie(binding, context);
  const compiled = build.at(binding, "value", () => {
    const node = parseExpression(binding.value);
    return compileBinding(name, node, outer, { ...options, hint: typeOfChoice(build, scopes, name, node, outer) });
  });
  // After a fault, some dice stand in, so that what reads the name adds no complaint of its own.
  const { declare, release, scope: declared } = compiled ?? standIn(name, outer);
  const bound = declared.names.find(name, 0)?.value;
  const inner = bindEach(rest, bound ? scopes.withFactsOf(declared, name, bound) : declared, context, body);
  const isFound = bound && scopes.facts.isFound(bound, binding.value);
  const named = build.logged && !/\broll\s*\(/i.test(binding.value);
  const told = named
    ? `${build.logging(() => `binds(${build.note({ name })})`)} ${declare} battle.log?.binds(null);`
    : declare;
  return `${told}\n${isFound ? `if (${isFound}) { ${inner} }` : inner} ${release}`;
}
