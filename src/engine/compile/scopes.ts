import { compileAs } from "../../expr/compile.ts";
import { numberCode } from "../../expr/names.ts";
import { paramNames } from "../../expr/params.ts";
import { parseExpression } from "../../expr/parse.ts";
import {
  type Callable,
  type Code,
  type DiceAccess,
  ListedNames,
  type Meaning,
  mentions,
  Names,
  type Scope,
} from "../../expr/scope.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import { INTEGER, type Type, YES_NO } from "../../expr/types.ts";
import type { Binding, EffectMap } from "../../results/scenario.ts";
import { findWord } from "../../results/spelling.ts";
import { isAdded } from "../contract/own-vocabulary.ts";
import { type ShapeData, typeOf } from "../contract/shapes.ts";
import { Ending, type PointSpec, type Who } from "../contract/spec.ts";
import type { Layout } from "../count/layout.ts";
import { Recent } from "../state/memory.ts";
import type { Build } from "./build.ts";
import { Facts, layered } from "./facts.ts";
import type { MetricNames } from "./metric-names.ts";

/** What every game has, beside each ship's facts. `broadside rules` lists these too. */
export const COMMON_FACTS: Readonly<Record<string, string>> = {
  turn: "The turn being played, from 1.",
  maxTurns: "The turn limit.",
  battleNumber: "Which battle of a series this is, from 1.",
  "friends, enemies": "The fighting ships on self's side, self included, and on the other.",
  "side, enemy": "Self's side, and the other. In a scenario with a victory, each has points.",
  "ships, sides": "Every ship or side, as in ships['Santa Ana'].hull.",
  "rules, params": "The rule set's parameters, and the scenario's own.",
  roll: "The latest roll's natural, total and double. Any roll can be asked by name too.",
};

const SUBJECT: Record<Who, string[]> = { battle: [], side: ["$side"], ship: ["$s"], pair: ["$s", "$t"] };

/**
 * A game's point is one function. One of the scenario's own is compiled afresh for each `place` that uses it, and can
 * read all that can be read there.
 */
export type Point = Pick<PointSpec, "who" | "inputs" | "roll"> & { place?: Scope };

/** Effects, as they are being compiled: one part of a house rule, or a piece of a game from a file. */
export interface EffectContext {
  build: Build;
  scopes: Scopes;
  /** What a replay credits them to. */
  rule: string;
  /** A house-rule part's number among all the scenario's parts. Absent for a game's own effects. */
  id?: number;
  who: Who;
  /** Whether it is written into some other place, whose `let` names it knows nothing of. */
  isInlined?: boolean;
}

/** Writes the statement for one key of an effect's map. */
export type Command = (effect: EffectMap, scope: Scope, context: EffectContext) => string;

/** Whose place it is. Wherever there is a `self`, there is a `target` too. */
export function whoOf({ variables }: Scope): Exclude<Who, "ship"> {
  return variables.includes("$s") ? "pair" : variables.includes("$side") ? "side" : "battle";
}

/** The generated function's names for a point's arguments. */
export function subjectOf({ who }: Pick<PointSpec, "who">): string[] {
  return SUBJECT[who];
}

export function inputsOf({ inputs = [] }: Pick<PointSpec, "inputs">): string[] {
  return inputs.map((_, i) => `$in${i}`);
}

export function parametersOf(point: Point): string[] {
  if (point.place !== undefined) return [...point.place.variables];
  return [...subjectOf(point), ...inputsOf(point)];
}

/** Code for who acts, and on whom, as the log wants them. */
export function actorsOf({ who }: Pick<PointSpec, "who">): string {
  return `${SUBJECT[who][0] ?? null}, ${SUBJECT[who][1] ?? null}`;
}

/** Where a point has only `self`, `target` is its opponent, looked up only if the code needs it. */
export function withTarget({ who, place }: Point, code: string): string {
  return who === "ship" && place === undefined && mentions(code, "$t")
    ? `{ const $t = opponent($s);\n${code} }`
    : `{ ${code} }`;
}

/**
 * Dice in an expression use the named stream, and a replay credits them to `teller`. Or they are refused, for this
 * reason. Only what `acts` may ask a decision or make a named roll: a policy may not.
 */
export type DiceRule = { stream: string; teller: string; acts?: boolean } | { refusal: string };

export const ENDING: Meaning = { value: { code: "battle.ending", type: typeOf(Ending.shape) as Type } };

/** Makes the scopes in which a scenario's expressions are compiled. */
export class Scopes {
  readonly facts: Facts;
  /** The functions and effects that need more of the compiler than this file knows. program.ts fills them in. */
  readonly functions: Map<string, Callable> = new Map();
  readonly commands: Map<keyof EffectMap, Command> = new Map();
  /** Bare names of a game from a file, such as its values. They hide a ship of the same name. */
  readonly ownNames: Names = new Names();
  /**
   * In a game with phases, code for some slots. `postponing` is 1 while changes wait, and `unopposed` while there is no
   * target. `named` is 0 unless a `winner` must wait; then it is `UNNAMED`, or 1 more than the outcome that was named.
   */
  flags: { postponing?: string; unopposed?: string; named?: string } = {};
  /** The changes that can wait, by their number. Each applies `given` to `$ship`. */
  readonly postponed: string[] = [];
  private readonly build: Build;
  /** The params that are plain numbers, and so are kept in `numbers`. */
  private readonly numberParams: Binding[];
  private readonly roots = new Map<string, Names>();

  constructor(build: Build, layout: Layout) {
    this.build = build;
    this.numberParams = build.scenario.params.filter(({ value }) => /^-?\d{1,9}$/.test(value));
    this.facts = new Facts(build, layout);
  }

  /** The scope at a roll, value, event or decision. */
  at(point: Point, dice: DiceRule): Scope {
    const { build } = this;
    if (point.place !== undefined) return { ...point.place, dice: this.dice(point.who, dice) };
    const hasSelf = point.who === "ship" || point.who === "pair";
    const outer: Omit<Scope, "names"> = {
      scales: build.game.scales,
      report: build,
      variables: [...(hasSelf ? SUBJECT.pair : subjectOf(point)), ...inputsOf(point)],
      site: (at) => build.site(at),
      hoist: (parameters, body) => build.hoist(parameters, body),
      functions: this.functions,
      dice: this.dice(point.who, dice),
    };
    const names = new Names(this.root(point.who)).add("roll", () => this.roll(point.roll ?? ""));
    for (const [i, { name, type, about }] of (point.inputs ?? []).entries()) {
      const mean = about === undefined ? undefined : this.facts.shaped(type.shape, `$in${i}`, hasSelf);
      if (mean !== undefined && !(isAdded(build.game.spec, name) && names.has(name) && !build.isInBuiltIn))
        names.add(name, mean);
    }
    names.add("params", () => ({ members: this.params(outer) }));
    return { ...outer, names };
  }

  /** The scope at a battle's end, where every metric so far can be read too. */
  atEnd(metrics: MetricNames): Scope {
    const scope = this.at({ who: "battle" }, { refusal: "Nothing read at a battle's end can roll dice." });
    const names = new Names(scope.names)
      .add("turns", () => ({ value: { code: "battle.turn", type: INTEGER } }))
      .add("winner", () => ({ value: { code: "battle.outcome", type: this.facts.sideType } }))
      .add("ending", () => ENDING);
    return { ...scope, names: metrics.beside(names) };
  }

  /** Compiles `owner[key]`. After a fault the code is only a stand-in, since the scenario will be refused. */
  compile(owner: object, key: string | number, scope: Scope, wanted: Type): string {
    const text = (owner as Record<string, string>)[key] as string;
    return this.build.at(owner, key, () => compileAs(parseExpression(text), scope, wanted)) ?? "0";
  }

  /** Whether a `let` would hide something. It may hide a ship, a side or a game's fact, so that a rule can serve anywhere. */
  isInUse(names: Names, name: string): boolean {
    const { game, fleets } = this.build;
    const { spec, code } = game;
    const facts = [spec.battle?.state, spec.pair?.state, code.facts?.battle, code.facts?.pair];
    const owners = [...fleets.sides, ...fleets.ships].map((owner) => owner.name);
    const mayHide = [...(spec.added ?? []), ...facts.flatMap((group) => Object.keys(group ?? {})), ...owners];
    return names.has(name) && findWord(name, mayHide) === undefined;
  }

  /** Where a name has just been given a ship or a side, this lets its facts be read. */
  withFactsOf(scope: Scope, name: string, value: Code): Scope {
    const { facts } = this;
    if (value.type !== facts.shipType && value.type !== facts.sideType) return scope;
    const names = new Names(scope.names).add(name, (at) => facts.held(value, whoOf(scope) === "pair", at));
    return { ...scope, names };
  }

  /** Gives a place with no `self` a `target`, which is in `$t`. */
  withTargetName(scope: Scope): Scope {
    if (scope.variables.includes("$t")) return scope;
    const names = new Names(scope.names).add("target", () => {
      this.build.targetReads++;
      return this.facts.ship("$t", false);
    });
    return { ...scope, names, variables: [...scope.variables, "$t"] };
  }

  /** Whether effects can run here, and so decisions be asked and named rolls made. */
  acts({ dice }: Scope): boolean {
    return typeof dice !== "string" && dice.acts === true;
  }

  /** Where `recentRolls` has a roll, the scenario's own included. The latest of any is `""`. */
  recentAt(roll: string): number {
    return (this.rollNames().indexOf(roll) + 1) * Recent.size;
  }

  rollNames(): string[] {
    const { game, scenario } = this.build;
    return [...Object.keys(game.spec.rolls), ...(scenario.rolls ?? []).map(({ name }) => name)];
  }

  /** The same place, where `roll` means this one. */
  aboutRoll(scope: Scope, name: string): Scope {
    return { ...scope, names: new Names(scope.names).add("roll", () => this.roll(name)) };
  }

  /** Every name that doesn't depend on a point's inputs. */
  root(who: Who): Names {
    const key = `${who} ${this.build.isInBuiltIn}`;
    const names = this.roots.get(key) ?? this.makeRoot(who);
    this.roots.set(key, names);
    return names;
  }

  private makeRoot(who: Who): Names {
    const { build, facts } = this;
    const hasSelf = who === "ship" || who === "pair";
    const [bare, ofBattle] = [layered(), layered()];
    const [names, battle, ships, sides] = [bare.names, ofBattle.names, new Names(), new Names()];
    for (const { name, index } of build.fleets.ships) {
      for (const group of [names, ships]) group.add(name, () => facts.ship(`battle.ships[${index}]`, hasSelf));
    }
    for (const { name, index } of build.fleets.sides) {
      for (const group of [names, sides]) group.add(name, () => facts.side(`battle.sides[${index}]`, hasSelf));
    }
    for (const name of this.rollNames())
      (isAdded(build.game.spec, name) ? bare.later : names).add(name, (at) => this.roll(name, at));
    for (const name of this.ownNames.all()) names.add(name, (at) => this.ownNames.find(name, at) as Meaning);
    for (const group of [bare, ofBattle]) {
      facts.declared(group, "battle", "battle", "", hasSelf);
      facts.own.addCounters(group.names, "battle", "battle");
      for (const [name, field] of Object.entries({ turn: "turn", maxTurns: "maxTurns", battleNumber: "number" })) {
        group.names.add(name, () => ({ value: { code: `battle.${field}`, type: INTEGER } }));
      }
    }
    for (const table of build.scenario.tables) if (!build.hides(table.name)) names.add(table.name, () => ({ table }));
    if (hasSelf) facts.declared(bare, "pair", "$s.pairs[$t.index]", "$s, $t", true);
    const side = hasSelf ? "$s.side" : "$side";
    const advice = build.game.spec.hasPhases
      ? 'Use "each: ships" on the phase, or the effect "each".'
      : "Name a ship, as in ships['Santa Ana'].";
    const ifThere = (isThere: boolean, mean: () => Meaning) => (): Meaning =>
      isThere
        ? mean()
        : {
            refusal: `This belongs to the whole ${who}, so there is no "self" here. ${advice}`,
          };
    return names
      .add("battle", () => ({ members: battle }))
      .add("ships", () => ({ members: ships, ...facts.fleet("battle.ships", hasSelf, false) }))
      .add("sides", () => ({ members: sides }))
      .add("rules", () => ({ members: this.rules() }))
      .add(
        "self",
        ifThere(hasSelf, () => facts.ship("$s", true)),
      )
      .add(
        "target",
        ifThere(hasSelf, () => {
          build.targetReads++;
          return facts.ship("$t", true);
        }),
      )
      .add(
        "side",
        ifThere(who !== "battle", () => facts.side(side, hasSelf)),
      )
      .add(
        "enemy",
        ifThere(who !== "battle", () => facts.side(`${side}.enemy`, hasSelf)),
      )
      .add(
        "friends",
        ifThere(who !== "battle", () => facts.fleet(`${side}.ships`, hasSelf, true)),
      )
      .add(
        "enemies",
        ifThere(who !== "battle", () => facts.fleet(`${side}.enemy.ships`, hasSelf, true)),
      );
  }

  private dice(who: Who, rule: DiceRule): DiceAccess | string {
    const { build } = this;
    if ("refusal" in rule) return rule.refusal;
    const { stream, teller, acts } = rule;
    const wrap = (code: string, text: string): string =>
      `(battle.log?.dice(${build.note({ name: teller, text, isInRule: acts })}, ${SUBJECT[who][0] ?? null}, () => (clearFaces(), ${code})) ?? ${code})`;
    const countHits = (count: string, least: string, keptAs: string | undefined): string =>
      `(() => {
        let least;
        const hits = ${count}, (least = ${least}));
        battle.log?.countedHits(${keptAs === undefined ? null : build.note({ name: keptAs })}, least, hits);
        return hits;
      })()`;
    const compare = (score: string, operator: string, bound: string): string =>
      `((score, roll, bound) => {
        const isMet = score ${operator === "==" ? "===" : operator} bound;
        battle.log?.needed(roll, "${operator}", score, bound, isMet);
        return isMet;
      })(${score}, battle.log?.lastRoll, ${bound})`;
    return {
      stream: () => build.stream(who, stream),
      watched: build.logged,
      acts,
      ...(build.logged && { wrap, ...(acts && { compare, countHits }) }),
    };
  }

  private params(outer: Omit<Scope, "names">): Names {
    const { params } = this.build.scenario;
    const written = paramNames(params, outer);
    const stored = ({ name, value }: Binding, at: number): Meaning => ({
      ...written.find(name, at),
      value: { code: `numbers[${this.build.store(`param ${name}`, () => [Number(value)])}]`, type: INTEGER },
    });
    return new ListedNames(this.numberParams, stored, written);
  }

  /** Single parameters are read live, since an option's `with` changes them. Nested ones are constants. */
  private rules(): Names {
    const nested = (shape: ShapeData, value: unknown): Meaning => {
      if (value === null) return { refusal: "This parameter has no value in this scenario." };
      if (shape.kind === "optional") return nested(shape.of, value);
      const type = typeOf(shape);
      if (type !== undefined)
        return { value: { code: type.kind === "yesNo" ? String(value) : numberCode(value as number), type } };
      const members = new Names();
      const inner = value as Record<string | number, unknown>;
      if (shape.kind === "byWord")
        for (const [i, word] of shape.set.words.entries()) members.add(word, () => nested(shape.of, inner[i]));
      else if (shape.kind !== "record") return { refusal: "Expressions can't read a parameter of this kind." };
      else for (const [name, of] of Object.entries(shape.members)) members.add(name, () => nested(of, inner[name]));
      return { members };
    };
    const names = new Names();
    for (const [name, { type }] of Object.entries(this.build.game.spec.rules)) {
      const single = typeOf(type.shape);
      names.add(name, () =>
        single ? { value: { code: `rules.${name}`, type: single } } : nested(type.shape, this.build.fleets.rules[name]),
      );
    }
    return names;
  }

  private roll(name: string, at = 0): Meaning {
    const { build } = this;
    const start = this.recentAt(name);
    const members = new Names();
    for (const aspect of ["natural", "total", "double"] as const) {
      members.add(aspect, () => {
        const code = `recentRolls[${start + Recent[aspect]}]`;
        build.remembered.add(name);
        if (aspect !== "double") return { value: { code, type: INTEGER } };
        build.doubles.add(name);
        return { value: { code: `(${code} === 1)`, type: YES_NO } };
      });
    }
    const isOwn = build.scenario.rolls?.some((roll) => roll.name === name);
    const advise = (): never => {
      throw new ExpressionError(`To roll it, write "roll(${name})". "${name}.natural" is what it last showed.`, at);
    };
    return { members, ...(isOwn && { formula: advise }) };
  }
}
