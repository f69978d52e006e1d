import { numberCode } from "../../expr/names.ts";
import type { Scope } from "../../expr/scope.ts";
import { INTEGER, type Type, YES_NO } from "../../expr/types.ts";
import type { Binding, OptionPart } from "../../results/scenario.ts";
import { findWord, unknown } from "../../results/spelling.ts";
import type { Procedure } from "../contract/rule-set.ts";
import { typeOf, wordSetOf } from "../contract/shapes.ts";
import type { DecisionSpec } from "../contract/spec.ts";
import type { Build } from "./build.ts";
import { compileEffects, compileLet, type RulePartContext } from "./effects.ts";
import { type DiceRule, parametersOf, withTarget } from "./scopes.ts";

/** An option that a house rule gives to a decision. */
export interface AddedOption {
  /** An expression, and a statement. */
  legal: string;
  perform: string;
  /** The number of the rule set's option that it is like. */
  like: number | undefined;
  /** The decisions that its `with` answers. */
  presetDecisions: string[];
}

/** Code for the rule set's own test of an option. */
export function ownLegality(build: Build, decision: string, option: string): string {
  const { spec, code } = build.game;
  const test = (code.decisions?.[decision]?.legal as Record<string, Procedure> | undefined)?.[option];
  return test === undefined
    ? "true"
    : `${build.procedure(test)}(${parametersOf(spec.decisions?.[decision] as DecisionSpec)})`;
}

/** Code that runs the rule set's own procedure for an option. */
export function ownProcedure(build: Build, decision: string, option: string): string {
  const { spec, code } = build.game;
  const perform = code.decisions?.[decision]?.perform?.[option];
  return perform === undefined
    ? ""
    : `${build.procedure(perform)}(${parametersOf(spec.decisions?.[decision] as DecisionSpec)});`;
}

export function presetAt(build: Build, decision: string): number {
  return 2 * Object.keys(build.game.spec.decisions ?? {}).indexOf(decision);
}

export function compileAddedOption(
  part: OptionPart,
  compiling: Omit<RulePartContext, "who">,
  dice: DiceRule,
  fired: string,
): AddedOption | undefined {
  const { build, scopes } = compiling;
  const decisions = build.game.spec.decisions ?? {};
  const open = Object.keys(decisions).filter((name) => decisions[name]?.kind === "option");
  const decision = findWord(part.option, open);
  const point = decisions[decision ?? ""];
  if (decision === undefined || point?.kind !== "option") {
    build.complain(part, "option", unknown("decision with options", part.option, open));
    return undefined;
  }
  const { words } = wordSetOf(point.options);
  const like = part.like === undefined ? undefined : findWord(part.like, words);
  if (part.like !== undefined && like === undefined) build.complain(part, "like", unknown("option", part.like, words));
  if (part.with.length > 0 && build.game.code.decisions?.[decision]?.perform === undefined) {
    build.complain(part, "with", `The options of "${decision}" have no procedure for "with" to change.`);
  }
  const context = { ...compiling, who: point.who };
  const parameters = parametersOf(point);

  const testing = compileLet(
    part.let.filter(({ name }) => isUsedBy(part, name)),
    scopes.at(point, { refusal: "A legality test can't roll dice." }),
    context,
  );
  const test = part.if === undefined ? "true" : scopes.compile(part, "if", testing.scope, YES_NO);
  const fixed = part.with.filter(({ value }) => /^(-?\d+|\p{L}+)$/u.test(value));
  const ownTest = under(
    fixed,
    testing.scope,
    context,
    `legal = ${like === undefined ? "true" : ownLegality(build, decision, like)};`,
  );
  const legal = withTarget(point, `${testing.code} let legal = ${test}; if (legal) { ${ownTest.code} } return legal;`);

  const { code: lets, scope } = compileLet(part.let, scopes.at(point, dice), context);
  const procedure = under(part.with, scope, context, like === undefined ? "" : ownProcedure(build, decision, like));
  const effects = part.do.length === 0 ? "" : `if (!battle.over) ${compileEffects(part, scope, context)}`;
  return {
    legal: `${build.hoist(parameters, legal)}(${parameters})`,
    perform: withTarget(point, `${fired} ${lets} ${procedure.code} ${effects}`),
    like: like === undefined ? undefined : words.indexOf(like),
    presetDecisions: procedure.presetDecisions,
  };
}

/** Whether the option's `if` needs this `let`, itself or through another. The rest may roll dice. */
function isUsedBy(part: OptionPart, name: string): boolean {
  const reads = (text: string | undefined): boolean =>
    (text ?? "")
      .toLowerCase()
      .split(/[^\p{L}\p{N}_.-]+/u)
      .some((word) => word.replace(/^-/, "") === name.toLowerCase());
  const later = part.let.slice(part.let.findIndex((binding) => binding.name === name) + 1);
  return reads(part.if) || later.some((binding) => reads(binding.value) && isUsedBy(part, binding.name));
}

/** Runs a statement with some parameters changed and some decisions answered, and then puts them back. */
function under(
  settings: readonly Binding[],
  scope: Scope,
  { build, scopes }: RulePartContext,
  statement: string,
): { code: string; presetDecisions: string[] } {
  const { rules, decisions = {} } = build.game.spec;
  const types = new Map<string, Type | undefined>([
    ...Object.entries(rules).map(([name, { type }]) => [name, typeOf(type.shape)] as const),
    ...Object.entries(decisions).map(([name, decision]) => [name, answerType(decision)] as const),
  ]);
  const known = [...types.keys()].filter((name) => types.get(name) !== undefined);
  const presetDecisions: string[] = [];
  const changes = settings.flatMap((setting): [slot: string, value: string][] => {
    const name = findWord(setting.name.replace(/^rules\./i, ""), known);
    if (name === undefined) {
      build.complain(setting, "name", unknown("parameter or decision", setting.name, known));
      return [];
    }
    const value = scopes.compile(setting, "value", scope, types.get(name) as Type);
    if (Object.hasOwn(decisions, name)) {
      presetDecisions.push(name);
      return [
        [`presets[${presetAt(build, name)}]`, "1"],
        [`presets[${presetAt(build, name) + 1}]`, `+${value}`],
      ];
    }
    const shape = rules[name]?.type.shape;
    if (shape?.kind !== "integer") return [[`rules.${name}`, value]];
    const check = `return v >= ${numberCode(shape.min)} && v <= ${shape.max} ? v | 0 : fail("${name} must be from ${shape.min} to ${shape.max}", site);`;
    return [[`rules.${name}`, `${build.hoist(["v", "site"], check)}(${value}, ${build.site()})`]];
  });
  const save = changes.map(([slot, value], i) => `const old${i} = ${slot}, new${i} = ${value};`);
  const [apply, restore] = ["new", "old"].map((which) =>
    changes.map(([slot], i) => `${slot} = ${which}${i};`).join(" "),
  );
  return { code: `{ ${save.join(" ")} ${apply} ${statement} ${restore} }`, presetDecisions };
}

function answerType(decision: DecisionSpec): Type | undefined {
  if (decision.kind === "option") return typeOf(decision.options.shape);
  return decision.kind === "yesNo" ? YES_NO : decision.kind === "amount" ? INTEGER : undefined;
}
