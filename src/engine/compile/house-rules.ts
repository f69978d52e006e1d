import { Names, type Scope } from "../../expr/scope.ts";
import { type Type, YES_NO } from "../../expr/types.ts";
import type { HouseRule, ModifyPart, OnPart, OptionPart, RerollPart, RulePart } from "../../results/scenario.ts";
import { findWord, fold, unknown } from "../../results/spelling.ts";
import { type DecisionSpec, SCENARIO_EVENTS } from "../contract/spec.ts";
import type { Layout } from "../count/layout.ts";
import { Recent } from "../state/memory.ts";
import { type AddedOption, type BaseOptions, compileAddedOption, gameOptions } from "./added-options.ts";
import type { Build } from "./build.ts";
import { compileEffects } from "./effects.ts";
import { withLet } from "./let.ts";
import { compileModify, compileReroll } from "./modify.ts";
import type { RuleSwitches } from "./rule-switches.ts";
import { type DiceRule, type EffectContext, ENDING, type Point, type Scopes, withTarget } from "./scopes.ts";

/** One part of a house rule, with the points that it applies to. */
interface Attached<Part extends RulePart = RulePart> {
  part: Part;
  rule: HouseRule;
  /** Its number among all the scenario's parts. */
  id: number;
  dice: DiceRule;
  /** The statement that counts the rule as having fired. */
  fired: string;
}

/** What a `modify` is to change. With a `refusal`, which names the place, it may neither roll dice nor act. */
export interface Modifiable {
  type: Type;
  refusal?: string;
  roll?: string;
  /** Whether a replay leaves the change out. */
  isQuiet?: boolean;
}

/** The events that a scenario's rules can react to: its game's, the engine's, and one for each procedure. */
function eventNames({ game, scenario }: Pick<Build, "game" | "scenario">): string[] {
  const procedures = (scenario.procedures ?? []).map(({ name }) => name);
  // Only a game's own code can say what an attack is.
  const events = Object.keys(game.events).filter((name) => !(game.spec.hasPhases && name === "attacked"));
  return [...events, ...Object.keys(SCENARIO_EVENTS), ...procedures];
}

/**
 * A scenario's house rules, by what they apply to. Whatever compiles a point asks here for the statements to write into
 * it. A rule that is off is compiled too, so that it is checked, and so that switching it changes no other code.
 */
export class HouseRules {
  private readonly build: Build;
  private readonly scopes: Scopes;
  private readonly layout: Layout;
  private readonly switches: RuleSwitches | undefined;
  /** By `modify.<name>`, `reroll.<roll>`, `on.<event>`, `option.<decision>` or `legal.<decision>.<option>`. */
  private readonly attached = new Map<string, Attached[]>();

  constructor(build: Build, scopes: Scopes, layout: Layout, switches: RuleSwitches | undefined) {
    this.build = build;
    this.scopes = scopes;
    this.layout = layout;
    this.switches = switches;
    let id = 0;
    for (const [index, rule] of build.scenario.houseRules.entries()) {
      for (const [number, part] of rule.parts.entries()) {
        const dice = { stream: `house rule ${rule.name} ${number}`, teller: rule.name, acts: true };
        const entry = { part, rule, id: id++, dice, fired: `counts[${layout.firedAt + index}]++;${this.noteChange}` };
        for (const key of this.keysOf(part)) this.attached.set(key, [...(this.attached.get(key) ?? []), entry]);
      }
    }
  }

  /** Statements that change `$value`. */
  modifies(name: string, point: Point, { roll, ...what }: Modifiable): string[] {
    const after = roll === undefined ? "" : `recentRolls[${this.scopes.recentAt(roll) + Recent.total}] = $value;`;
    return this.changes(`modify.${name}`, { ...point, roll: roll ?? point.roll }, what, after);
  }

  /** Whether some rule modifies a value. Its `fired` then counts each reading, so none may be left out or added. */
  modifiesAnyValue(): boolean {
    const rolls = this.scopes.rollNames();
    return [...this.attached.keys()].some(
      (key) => key.startsWith("modify.") && !rolls.includes(key.slice("modify.".length)),
    );
  }

  /** A statement that gives `$value` a last adjustment, which a value has only while some rule modifies it. */
  afterModifies(name: string, adjusted: string): string {
    const rules = (this.attached.get(`modify.${name}`) ?? []).map(({ rule }) => rule).filter(({ enabled }) => enabled);
    if (rules.length === 0) return "";
    const ifChanged = (statement: string): string => `if (${adjusted} !== $value) { ${statement} }`;
    return (
      this.switches?.whileAnyIsOn(rules, ifChanged(`$value = ${adjusted}; ${this.noteChange}`), ifChanged) ??
      `$value = ${adjusted};`
    );
  }

  /** Statements that change `$value`, which says whether the option is legal. */
  legalities(decision: string, option: string, point: Point): string[] {
    return this.changes(
      `legal.${decision}.${option}`,
      point,
      { type: YES_NO, refusal: "A legality test", isQuiet: true },
      "",
    );
  }

  /** Statements that may set `again`. */
  rerolls(roll: string, point: Point): string[] {
    return this.compileAll<RerollPart>(`reroll.${roll}`, point, ({ part, dice, fired }, context) =>
      compileReroll(part, this.scopeAt({ ...point, roll }, dice), fired, context),
    );
  }

  reactions(event: string, point: Point): string[] {
    const isLast = point === SCENARIO_EVENTS.battleEnd;
    return this.compileAll<OnPart>(`on.${event}`, point, ({ part, id, dice, fired }, context) => {
      const usual = this.scopes.at(point, dice);
      const outer = isLast ? { ...usual, names: new Names(usual.names).add("ending", () => ENDING) } : usual;
      const body = withLet(part.let, outer, context, (scope) => {
        const test = part.if === undefined ? "true" : this.scopes.compile(part, "if", scope, YES_NO);
        return `if (${test}) { ${fired} ${compileEffects(part, scope, context)} }`;
      });
      return `${isLast ? "" : `if (!battle.over && battle.activeRulePart !== ${id})`} ${withTarget(point, body)}`;
    });
  }

  /** In the order of the decision's words. One whose rule is off is never legal. */
  options(decision: string, point: Point & DecisionSpec & { kind: "option" }, base?: BaseOptions): AddedOption[] {
    const own = base ?? gameOptions(this.build, decision, point);
    return ((this.attached.get(`option.${decision}`) ?? []) as Attached<OptionPart>[]).map((entry) => {
      const { part, rule, dice, fired } = entry;
      const option = this.compile(entry, point, (context) =>
        compileAddedOption(part, decision, point, own, { ...context, dice, fired }),
      );
      return rule.enabled ? option : { ...option, legal: "false" };
    });
  }

  private get noteChange(): string {
    return this.switches === undefined ? "" : `${this.switches.noteChange};`;
  }

  private changes(key: string, point: Point, { type, refusal, isQuiet }: Modifiable, after: string): string[] {
    const statements = this.compileAll<ModifyPart>(key, point, ({ part, dice, fired }, context) => {
      if (refusal !== undefined && part.do.length > 0) this.build.complain(part, "do", `${refusal} can't have a "do".`);
      const scope = this.scopeAt(point, refusal === undefined ? dice : { refusal: `${refusal} can't roll dice.` });
      return compileModify(part, scope, { type, after, isLogged: !isQuiet }, fired, context);
    });
    // Such a part may roll its dice without firing.
    return refusal === undefined ? statements.map((statement) => this.noteChange + statement) : statements;
  }

  private scopeAt(point: Point, dice: DiceRule): Scope {
    const scope = this.scopes.at(point, dice);
    return point.place !== undefined && point.roll !== undefined ? this.scopes.aboutRoll(scope, point.roll) : scope;
  }

  /** A part on a scenario's own roll or value may use that very one, and is then left out of it. */
  private compileAll<Part extends RulePart>(
    key: string,
    point: Point,
    make: (entry: Attached<Part>, context: EffectContext) => string,
  ): string[] {
    const { build } = this;
    return ((this.attached.get(key) ?? []) as Attached<Part>[]).flatMap((entry) => {
      if (build.inlining.has(entry)) return [];
      const compiled = (given: Attached<Part>): string =>
        build.inline(entry, "", () => this.compile(entry, point, (context) => make(given, context)));
      const trial = (fired: string): string => {
        const part = { ...entry.part, do: [], add: undefined, multiply: undefined, set: undefined };
        const test = compiled({ ...entry, part, fired });
        return "reroll" in part ? `const $again = again; ${test} again = $again;` : test;
      };
      const code = compiled(entry);
      return entry.rule.enabled ? [this.switches?.whileAnyIsOn([entry.rule], code, trial) ?? code] : [];
    });
  }

  private compile<Made>({ rule, id }: Attached, point: Point, make: (context: EffectContext) => Made): Made {
    const { build, scopes } = this;
    const who = point.place !== undefined && point.who === "ship" ? "pair" : point.who;
    return build.aside(`house rule "${rule.name}"`, () =>
      make({ build, scopes, rule: rule.name, id, who, isInlined: point.place !== undefined }),
    );
  }

  private keysOf(part: RulePart): string[] {
    const { build, scopes } = this;
    const find = (key: "on" | "option" | "reroll", word: string, what: string, known: string[]): string[] => {
      const name = findWord(word, known);
      if (name === undefined) build.complain(part, key, unknown(what, word, known));
      return name === undefined ? [] : [`${key}.${name}`];
    };
    if ("on" in part) return find("on", part.on, "event", eventNames(build));
    if ("reroll" in part) return find("reroll", part.reroll, "roll", scopes.rollNames());
    if ("modify" in part) return this.modifiedKeys(part);
    const open = Object.keys(build.decisions).filter((name) => build.decisions[name]?.kind === "option");
    return find("option", part.option, "decision with options", open);
  }

  private modifiedKeys(part: ModifyPart): string[] {
    const { build, scopes, layout } = this;
    const legalities = [...layout.choices].flatMap(([decision, { words }]) =>
      build.decisions[decision]?.kind === "ranking" ? [] : words.map((option) => ({ decision, option })),
    );
    const tests = legalities.filter(({ decision, option }) =>
      [`legal.${option}`, `legal.${decision}.${option}`].some((name) => fold(name) === fold(part.modify)),
    );
    const released = tests.filter(({ decision }) => !layout.isAddedDecision(decision));
    if (tests.length > 0)
      return (released.length > 0 ? released : tests).map(({ decision, option }) => `legal.${decision}.${option}`);
    const values = [
      ...Object.keys(build.game.spec.values ?? {}),
      ...(build.scenario.values ?? []).map(({ name }) => name),
    ];
    const name = findWord(part.modify, [...scopes.rollNames(), ...values]);
    if (name !== undefined) return [`modify.${name}`];
    const known = [...scopes.rollNames(), ...values, ...legalities.map(({ option }) => `legal.${option}`)];
    build.complain(part, "modify", unknown("roll or value", part.modify, known));
    return [];
  }
}
