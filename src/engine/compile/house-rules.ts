import { INTEGER, type Type, YES_NO } from "../../expr/types.ts";
import type { HouseRule, ModifyPart, OnPart, OptionPart } from "../../results/scenario.ts";
import { findWord, fold, unknown } from "../../results/spelling.ts";
import { typeOf } from "../contract/shapes.ts";
import type { PointSpec } from "../contract/spec.ts";
import type { Layout } from "../count/layout.ts";
import { Recent } from "../state/memory.ts";
import { type AddedOption, compileAddedOption } from "./added-options.ts";
import type { Build } from "./build.ts";
import { compileEffects, compileLet, type RulePartContext } from "./effects.ts";
import { compileModify } from "./modify.ts";
import { type DiceRule, type Scopes, withTarget } from "./scopes.ts";

/** The house rules' generated statements, by the roll, value, event or option that each applies to. */
export class HouseRuleCode {
  readonly options = new Map<OptionPart, AddedOption>();
  private readonly statements = new Map<string, string[]>();

  add(point: string, statement: string): void {
    this.statements.set(point, [...(this.statements.get(point) ?? []), statement]);
  }

  /** `point` is `modify.<name>`, `on.<event>` or `legal.<decision>.<option>`. */
  at(point: string): string[] {
    return this.statements.get(point) ?? [];
  }
}

interface Compiling extends Omit<RulePartContext, "who"> {
  layout: Layout;
  dice: DiceRule;
  /** The statement that counts the rule as having fired. */
  fired: string;
  hang: (point: string, statement: string) => void;
}

/** A rule that is off is checked too, and claims its streams, so that switching it changes no other code. */
export function compileHouseRules(build: Build, scopes: Scopes, layout: Layout): HouseRuleCode {
  const houseRules = new HouseRuleCode();
  let id = 0;
  for (const [index, rule] of build.scenario.houseRules.entries()) {
    build.subject = `house rule "${rule.name}"`;
    for (const [number, part] of rule.parts.entries()) {
      const compiling: Compiling = {
        build,
        scopes,
        layout,
        id: id++,
        rule: rule.name,
        dice: { stream: `house rule ${rule.name} ${number}`, teller: rule.name },
        fired: `counts[${layout.firedAt + index}]++;`,
        hang: (point, statement) => rule.enabled && houseRules.add(point, statement),
      };
      if ("modify" in part) hangModify(part, compiling);
      else if ("on" in part) hangReaction(part, compiling);
      else addOption(part, rule, houseRules, compiling);
    }
  }
  return houseRules;
}

function addOption(part: OptionPart, { enabled }: HouseRule, houseRules: HouseRuleCode, compiling: Compiling): void {
  const option = compileAddedOption(part, compiling, compiling.dice, compiling.fired);
  if (option !== undefined)
    houseRules.options.set(part, enabled ? option : { ...option, legal: "false", presetDecisions: [] });
}

function hangReaction(part: OnPart, compiling: Compiling): void {
  const { build, scopes, id, dice, fired } = compiling;
  const { events } = build.game;
  const name = findWord(part.on, Object.keys(events));
  if (name === undefined) {
    build.complain(part, "on", unknown("event", part.on, Object.keys(events)));
    return;
  }
  const point = events[name] as PointSpec;
  const context = { ...compiling, who: point.who };
  const { code: lets, scope } = compileLet(part.let, scopes.at(point, dice), context);
  const test = part.if === undefined ? "true" : scopes.compile(part, "if", scope, YES_NO);
  const body = withTarget(point, `${lets} if (${test}) { ${fired} ${compileEffects(part, scope, context)} }`);
  compiling.hang(`on.${name}`, `if (!battle.over && battle.activeRulePart !== ${id}) ${body}`);
}

function hangModify(part: ModifyPart, compiling: Compiling): void {
  const { build, scopes, layout, fired } = compiling;
  const { rolls, values = {}, decisions = {} } = build.game.spec;
  const legalities = [...layout.choices].flatMap(([decision, { words }]) =>
    decisions[decision]?.kind === "ranking" ? [] : words.map((option) => ({ decision, option })),
  );
  const tests = legalities.filter(({ decision, option }) =>
    [`legal.${option}`, `legal.${decision}.${option}`].some((name) => fold(name) === fold(part.modify)),
  );
  const hang = (key: string, point: PointSpec, type: Type, refusal?: string, after = ""): void => {
    if (refusal !== undefined && part.do.length > 0) build.complain(part, "do", `${refusal} can't have a "do".`);
    const scope = scopes.at(point, refusal === undefined ? compiling.dice : { refusal: `${refusal} can't roll dice.` });
    const what = { type, after, isLogged: !key.startsWith("legal.") };
    compiling.hang(key, compileModify(part, scope, what, fired, { ...compiling, who: point.who }));
  };
  for (const { decision, option } of tests) {
    hang(`legal.${decision}.${option}`, decisions[decision] as PointSpec, YES_NO, "A legality test");
  }
  if (tests.length > 0) return;
  const name = findWord(part.modify, [...Object.keys(rolls), ...Object.keys(values)]);
  const [roll, value] = [rolls[name ?? ""], values[name ?? ""]];
  if (roll !== undefined) {
    const total = (Object.keys(rolls).indexOf(name as string) + 1) * Recent.size + Recent.total;
    hang(`modify.${name}`, { ...roll, roll: name }, INTEGER, undefined, `recentRolls[${total}] = $value;`);
  } else if (value !== undefined) {
    const refusal = value.pure ? `A rule on "${name}", which the rules may read at any time,` : undefined;
    hang(`modify.${name}`, value, typeOf(value.type.shape) as Type, refusal);
  } else {
    const known = [...Object.keys(rolls), ...Object.keys(values), ...legalities.map(({ option }) => `legal.${option}`)];
    build.complain(part, "modify", unknown("roll or value", part.modify, known));
  }
}
