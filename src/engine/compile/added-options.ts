import { numberCode } from "../../expr/names.ts";
import type { Scope } from "../../expr/scope.ts";
import { INTEGER, type Type, YES_NO } from "../../expr/types.ts";
import type { Binding, OptionPart } from "../../results/scenario.ts";
import { findWord, unknown } from "../../results/spelling.ts";
import type { Procedure } from "../contract/rule-set.ts";
import { typeOf, wordSetOf } from "../contract/shapes.ts";
import type { DecisionSpec } from "../contract/spec.ts";
import type { Build } from "./build.ts";
import { compileEffects } from "./effects.ts";
import { bindEach, splitLet } from "./let.ts";
import { type DiceRule, type EffectContext, type Point, parametersOf, withTarget } from "./scopes.ts";

/** An option that a house rule gives to a decision. */
export interface AddedOption {
  /** An expression, and a statement. */
  legal: string;
  perform: string;
  /** The number of the rule set's option that it is like. */
  like: number | undefined;
}

/** A decision's options before any house rule: for each, an expression that tests it and a statement that performs it. */
export interface BaseOptions {
  tests: string[];
  procedures: string[];
  hasProcedures: boolean;
}

export function gameOptions(build: Build, decision: string, point: DecisionSpec & { kind: "option" }): BaseOptions {
  const { legal, perform } = build.game.code.decisions?.[decision] ?? {};
  const call = (procedure: Procedure | undefined): string | undefined =>
    procedure && `${build.procedure(procedure)}(${parametersOf(point)})`;
  const { words } = wordSetOf(point.options);
  return {
    tests: words.map((word) => call((legal as Record<string, Procedure> | undefined)?.[word]) ?? "true"),
    procedures: words.map((word) => `${call(perform?.[word]) ?? ""};`),
    hasProcedures: perform !== undefined,
  };
}

/** Whether the `with` of some option that is switched on answers this decision. */
export function isPreset({ scenario }: Build, decision: string): boolean {
  const parts = scenario.houseRules.flatMap(({ enabled, parts }) => (enabled ? parts : []));
  const names = parts.flatMap((part) =>
    "with" in part ? part.with.map(({ name }) => name.replace(/^rules\./i, "")) : [],
  );
  return findWord(decision, names) !== undefined;
}

export function presetAt(build: Build, decision: string): number {
  return 2 * Object.keys(build.decisions).indexOf(decision);
}

export function compileAddedOption(
  part: OptionPart,
  decision: string,
  point: Point & DecisionSpec & { kind: "option" },
  base: BaseOptions,
  { dice, fired, ...context }: EffectContext & { dice: DiceRule; fired: string },
): AddedOption {
  const { build, scopes } = context;
  const { words } = wordSetOf(point.options);
  const like = part.like === undefined ? undefined : findWord(part.like, words);
  if (part.like !== undefined && like === undefined) build.complain(part, "like", unknown("option", part.like, words));
  if (part.with.length > 0 && !base.hasProcedures)
    build.complain(part, "with", `The options of "${decision}" have no procedure for "with" to change.`);
  const number = like === undefined ? undefined : words.indexOf(like);
  const parameters = parametersOf(point);

  // The lets that the test doesn't need may roll dice.
  const [tested] = splitLet(part.let, part.if);
  const legal = bindEach(
    tested,
    scopes.at(point, { refusal: "A legality test can't roll dice." }),
    context,
    (scope) => {
      const test = part.if === undefined ? "true" : scopes.compile(part, "if", scope, YES_NO);
      const fixed = part.with.filter(({ value }) => /^(-?\d+|\p{L}+)$/u.test(value));
      const ownTest = under(fixed, scope, context, `legal = ${base.tests[number ?? -1] ?? true};`);
      return `let legal = ${test}; if (legal) { ${ownTest} } return legal;`;
    },
  );
  const perform = bindEach(part.let, scopes.at(point, dice), context, (scope) => {
    const effects = part.do.length === 0 ? "" : `if (!battle.over) ${compileEffects(part, scope, context)}`;
    return `${under(part.with, scope, context, base.procedures[number ?? -1] ?? "")} ${effects}`;
  });
  return {
    legal: `${build.hoist(parameters, withTarget(point, legal))}(${parameters})`,
    perform: withTarget(point, `${fired} ${perform}`),
    like: number,
  };
}

/** Runs a statement with some parameters changed and some decisions answered, and then puts them back. */
function under(
  settings: readonly Binding[],
  scope: Scope,
  { build, scopes }: EffectContext,
  statement: string,
): string {
  const { rules } = build.game.spec;
  const { decisions } = build;
  const types = new Map<string, Type | undefined>([
    ...Object.entries(rules).map(([name, { type }]) => [name, typeOf(type.shape)] as const),
    ...Object.entries(decisions).map(([name, decision]) => [name, answerType(decision)] as const),
  ]);
  const known = [...types.keys()].filter((name) => types.get(name) !== undefined);
  const changes = settings.flatMap((setting): [slot: string, value: string][] => {
    const name = findWord(setting.name.replace(/^rules\./i, ""), known);
    if (name === undefined) {
      build.complain(setting, "name", unknown("parameter or decision", setting.name, known));
      return [];
    }
    const value = scopes.compile(setting, "value", scope, types.get(name) as Type);
    if (Object.hasOwn(decisions, name)) {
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
  return `{ ${save.join(" ")} ${apply} ${statement} ${restore} }`;
}

function answerType(decision: DecisionSpec): Type | undefined {
  if (decision.kind === "option") return typeOf(decision.options.shape);
  return decision.kind === "yesNo" ? YES_NO : decision.kind === "amount" ? INTEGER : undefined;
}
