import { compile, compileAs } from "../../expr/compile.ts";
import { meaningOf } from "../../expr/names.ts";
import { parseExpression } from "../../expr/parse.ts";
import { type Meaning, Names, type Scope, withVariable } from "../../expr/scope.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import { INTEGER, YES_NO } from "../../expr/types.ts";
import { LIMITS } from "../../results/limits.ts";
import type { Effect, EffectMap } from "../../results/scenario.ts";
import { fold, grouped } from "../../results/spelling.ts";
import { DRAW } from "../../results/tally.ts";
import { Fate } from "../contract/spec.ts";
import { compileAssignment } from "./assignment.ts";
import { readsName, splitLet, withLet } from "./let.ts";
import { type EffectContext, subjectOf } from "./scopes.ts";

type Body = (scope: Scope) => string;

/** An effect that is a call, such as `ask(helm)`, and assigns nothing. */
const CALL = /^\s*(ask|draw|roll)\s*\([^=]*\)\s*$/i;

/** As `Scopes.flags` describes. */
export const UNNAMED = -1;

/** A `do`, inside the guard that stops endless chains. */
export function compileEffects(owner: { do: Effect[] }, scope: Scope, context: EffectContext): string {
  if (owner.do.length === 0) return "";
  const { build, id, who } = context;
  const site = build.at(owner, "do", () => build.site());
  const winner: Meaning = {
    value: { code: "battle.outcome", type: context.scopes.facts.sideType },
    assign(side) {
      build.canEnd = true;
      const { named } = context.scopes.flags;
      const now = `battle.$referee.nameWinner(${side});`;
      if (named === undefined) return now;
      // If one phase names two winners, it is a draw.
      return `if (${named} === 0) ${now} else ${named} = ${named} === ${UNNAMED} || ${named} === ${side} + 1 ? ${side} + 1 : ${DRAW + 1};`;
    },
  };
  const inner = { ...scope, names: new Names(scope.names).add("winner", () => winner) };
  // What a house rule has a procedure do still counts as that rule's own doing.
  return `{
    const $by = ${who === "ship" || who === "pair" ? "$s" : "null"};
    const outer = battle.enterRulePart(${id ?? "battle.activeRulePart"}, ${site});
    ${compileList(owner.do, inner, context)}
    battle.leaveRulePart(outer);
  }`;
}

function compileList(effects: readonly Effect[], scope: Scope, context: EffectContext): string {
  const statements = effects.map((effect, i) =>
    needingTarget(context, () => {
      if (typeof effect !== "string") return `{ ${compileMap(effect, scope, context)} }`;
      return context.build.at(effects, i, () => compileText(effect, scope, context)) ?? "";
    }),
  );
  return statements.join("\n");
}

function compileText(text: string, scope: Scope, context: EffectContext): string {
  if (CALL.test(text)) return `${compile(parseExpression(text), scope).code};`;
  const procedure = context.build.scenario.procedures?.find(({ name }) => fold(name) === fold(text));
  if (procedure !== undefined) throw new ExpressionError(`To run a procedure, write "{ run: ${procedure.name} }".`, 0);
  return compileAssignment(text, scope, context);
}

/** An effect that reads `target` is skipped if that has yet to arrive, or in a game's own effects, if there was none. */
export function needingTarget({ build, scopes, id }: EffectContext, make: () => string): string {
  const before = build.targetReads;
  const code = make();
  if (build.targetReads === before) return code;
  build.targetReads = before;
  const tests = [
    ...(id === undefined && scopes.flags.unopposed !== undefined ? [`${scopes.flags.unopposed} === 0`] : []),
    ...(build.hasArrivals ? [`$t.fate !== ${Fate.waiting}`] : []),
  ];
  return tests.length === 0 ? code : `if (${tests.join(" && ")}) { ${code} }`;
}

/**
 * A map's keys apply in this order: target, each, where, repeat, if. But a `target` that reads `it` comes after `where`.
 * A `let` is worked out as late as those allow.
 */
function compileMap(effect: EffectMap, outer: Scope, context: EffectContext): string {
  const { scopes } = context;
  let lets = effect.let;
  const afterLets = (text: string | undefined, scope: Scope, body: Body): string => {
    const [needed, rest] = splitLet(lets, text);
    lets = rest;
    return withLet(needed, scope, context, body);
  };
  const pass: Body = (scope) =>
    withLet(lets, scope, context, (inner) => {
      const test = effect.if === undefined ? "true" : scopes.compile(effect, "if", inner, YES_NO);
      return `if (${test}) { ${compileActions(effect, inner, context)} } else { ${compileList(effect.else, inner, context)} }`;
    });
  const repeated: Body = (scope) =>
    effect.repeat === undefined
      ? pass(scope)
      : afterLets(effect.repeat, scope, (inner) => repeat(effect, inner, context, pass));
  const aimedAt =
    (body: Body): Body =>
    (scope) =>
      afterLets(effect.target, scope, (inner) => withChosenTarget(effect, inner, context, body));
  const targetReads = [effect.target, ...splitLet(lets, effect.target)[0].map(({ value }) => value)];
  const isAimedAtEach = effect.each !== undefined && targetReads.some((text) => readsName(text, "it"));
  const once = isAimedAtEach ? aimedAt(repeated) : repeated;
  const filtered: Body = (scope) =>
    effect.where === undefined
      ? once(scope)
      : afterLets(
          effect.where,
          scope,
          (inner) => `if (${scopes.compile(effect, "where", inner, YES_NO)}) { ${once(inner)} }`,
        );
  const looped: Body = (scope) =>
    effect.each === undefined ? filtered(scope) : forEach(effect, scope, context, filtered);
  return (effect.target === undefined || isAimedAtEach ? looped : aimedAt(looped))(outer);
}

function compileActions(effect: EffectMap, scope: Scope, context: EffectContext): string {
  const { build, scopes, who, rule } = context;
  const actor = who === "side" ? null : (subjectOf({ who })[0] ?? null);
  const said =
    effect.say === undefined
      ? ""
      : build.logging(() => `said(${build.note({ name: rule, text: effect.say })}, ${actor})`);
  const commands = [...scopes.commands].map(([key, command]) =>
    effect[key] === undefined ? "" : build.at(effect, key, () => command(effect, scope, context)),
  );
  return [said, ...commands, compileList(effect.do, scope, context)].join("\n");
}

function repeat(effect: EffectMap, scope: Scope, { build }: EffectContext, body: Body): string {
  const passes = build.at(effect, "repeat", () => {
    const node = parseExpression(effect.repeat as string);
    if (node.kind === "number" && node.value > LIMITS.passesOfRepeat)
      throw new ExpressionError(`"repeat" is limited to ${grouped(LIMITS.passesOfRepeat)} passes.`, 0);
    return `battle.$countPasses(${compileAs(node, scope, INTEGER)}, ${build.site()})`;
  });
  return `for (let passes = ${passes ?? 0}; passes > 0; passes--) { ${body(scope)} }`;
}

function forEach(effect: EffectMap, scope: Scope, { build }: EffectContext, body: Body): string {
  const found = build.at(effect, "each", () => {
    const { fleet } = meaningOf(parseExpression(effect.each as string), scope);
    if (fleet === undefined) throw new ExpressionError("Expected a group, such as enemies, friends or ships.", 0);
    return { fleet, site: build.site() };
  });
  if (found === undefined) return "";
  const { fleet, site } = found;
  const item = `$it${scope.variables.length}`;
  return `for (let i = 0, list = ${fleet.list}; i < list.length; i++) {
    const ${item} = list[i];
    if (!${fleet.only?.(item) ?? true}) continue;
    battle.$countPasses(1, ${site});
    ${body(withVariable(scope, "it", item, fleet.item(item)))}
  }`;
}

/** Statements that run a body with `target` as the owner's expression gives it, unless that is no ship. */
export function withChosenTarget(
  owner: { target?: string },
  scope: Scope,
  { build, scopes }: EffectContext,
  body: Body,
): string {
  const chosen = scopes.compile(owner, "target", scope, scopes.facts.shipType);
  const code = build.aside(build.subject, () => body(scopes.withTargetName(scope)));
  const isThere = build.hasArrivals ? `chosen >= 0 && battle.ships[chosen].fate !== ${Fate.waiting}` : "chosen >= 0";
  const flag = scopes.flags.unopposed;
  const aimed = flag === undefined ? code : `const was = ${flag}; ${flag} = 0; { ${code} } ${flag} = was;`;
  return `const chosen = ${chosen};
    if (${isThere}) { const $t = battle.ships[chosen]; ${aimed} }`;
}
