// `roll(name)`, for a game from a file. A roll is written out wherever it is made, with its house rules.
import { compileAs } from "../../../expr/compile.ts";
import { compilePool, forEachDie } from "../../../expr/dice.ts";
import { wordText } from "../../../expr/names.ts";
import { parseExpression } from "../../../expr/parse.ts";
import { reachOf } from "../../../expr/reach.ts";
import { type Callable, callHelper, type DiceAccess, type Pool, type Scope } from "../../../expr/scope.ts";
import { ExpressionError, type Node } from "../../../expr/syntax.ts";
import { INTEGER } from "../../../expr/types.ts";
import type { Formula } from "../../../results/scenario.ts";
import { findWord, fold, unknown } from "../../../results/spelling.ts";
import { Recent } from "../../state/memory.ts";
import type { Build } from "../build.ts";
import type { HouseRules } from "../house-rules.ts";
import { applyRollRules, compileRollRules } from "../points.ts";
import { type Scopes, subjectOf, whoOf } from "../scopes.ts";

export class OwnRolls {
  readonly used: Set<Formula> = new Set();
  private readonly build: Build;
  private readonly scopes: Scopes;
  private readonly houseRules: HouseRules;
  /** Noting a roll's dice takes time, so it is done only if something may ask. */
  private readonly isAsked: Record<"about" | "double", boolean>;

  constructor(build: Build, scopes: Scopes, houseRules: HouseRules) {
    const text =
      build.scenario.rolls === undefined ? "" : JSON.stringify([build.scenario, build.spare, build.question]);
    this.build = build;
    this.scopes = scopes;
    this.houseRules = houseRules;
    const double = build.probes || /\.\s*double\b/i.test(text);
    this.isAsked = { about: double || /\.\s*(natural|total)\b/i.test(text), double };
  }

  readonly roll: Callable = {
    example: "roll(toHit)",
    inputs: [1, 1],
    compile: ([node], scope) => ({ code: this.sum(this.find(node, scope), scope), type: INTEGER }),
    pool: ([node], scope) => this.pool(this.find(node, scope), scope),
    reach: ([node], scope) => {
      const roll = this.find(node, scope);
      const isModified = this.build.scenario.houseRules.some(
        ({ enabled, parts }) =>
          enabled && parts.some((part) => "modify" in part && fold(part.modify) === fold(roll.name)),
      );
      return isModified ? undefined : this.withDice(roll, (dice) => reachOf(dice, scope));
    },
  };

  /** Code for a roll's total. */
  sum(roll: Formula, place: Scope): string {
    const { build } = this;
    const { name } = roll;
    const who = whoOf(place);
    const watched = build.logged || this.isAsked.double;
    const note = build.note({ name, point: { who, about: "" } });
    const throwWith = (stream: string): string => {
      const scope = { ...place, dice: { stream: () => build.stream(who, stream), watched, acts: true } };
      const dice = this.withDice(roll, (node) => `whole(${compileAs(node, scope, INTEGER)}, ${build.site()})`) ?? "0";
      const label = build.note({ name, text: this.textOf(roll) });
      return `${watched ? "clearFaces();" : ""}
        natural = ${build.logged ? `battle.log?.natural(${note}, () => ${dice}) ?? ` : ""}${dice};
        ${this.isAsked.double ? "double = isDouble() ? 1 : 0;" : ""}
        $value = natural;
        ${build.logged ? `pending = battle.log?.rolled(${note}, ${subjectOf({ who })[0] ?? null}, null, ${label}, natural, []);` : ""}`;
    };
    const first = throwWith(`roll ${name}`);
    const rules = compileRollRules(this.houseRules, name, { who, place });
    const applied = applyRollRules(build, rules, this.describe(name, "natural", "$value"), () =>
      throwWith(`reroll ${name}`),
    );
    const variables = `let natural = 0, double = 0, $value = 0${build.logged ? ", pending" : ""};`;
    return callHelper(place, {}, `{ ${variables} ${first} ${applied} return $value; }`);
  }

  /** The roll's dice one by one. Its house rules then apply to each die. */
  private pool(roll: Formula, place: Scope): Pool {
    const { build, scopes } = this;
    const { name } = roll;
    const who = whoOf(place);
    const throwing = (stream: string): Scope =>
      scopes.at({ who, place }, { stream: `${stream} ${name}`, teller: name, acts: true });
    const pool = this.withDice(roll, (node) => compilePool(node, throwing("roll"), "hits(5d6, 4)"));
    if (pool === undefined) return { code: "0", die: "plainDie" };
    const rules = compileRollRules(this.houseRules, name, { who, place });
    if (rules.rerolls.length + rules.modifies.length === 0 && !this.isAsked.about) return pool;
    const note = build.note({ name });
    const pend = build.logged ? `pending = battle.log?.die(${note}, ${subjectOf({ who })[0] ?? null}, natural);` : "";
    const again = throwing("reroll");
    const loop = forEachDie(pool, "$start", again, ({ face, thrownAgain }) => {
      const throwAgain = (): string => {
        if (thrownAgain === undefined)
          build.complain(roll, "value", "These dice may be of several kinds, so one can't be re-rolled.");
        const thrown = (again.dice as DiceAccess).wrap?.(`showFace(${thrownAgain})`, "one die") ?? thrownAgain;
        return `natural = ${thrown}; $value = natural; ${pend}`;
      };
      return `let natural = ${face}, $value = natural${build.logged ? ", pending" : ""}; ${pend}
        ${applyRollRules(build, rules, this.describe(name, "natural", "$value"), throwAgain)}
        ${face} = $value; naturals += natural; total += $value;`;
    });
    const body = `const $start = ${pool.code};
      const double = ${this.isAsked.double ? "areAlike($start) ? 1 : 0" : 0};
      let naturals = 0, total = 0;
      ${loop} ${this.describe(name, "naturals", "total")} return $start;`;
    return { code: callHelper(place, {}, body), die: pool.die };
  }

  private describe(name: string, natural: string, total: string): string {
    if (!this.isAsked.about) return "";
    const aspects = [
      [Recent.natural, natural],
      [Recent.total, total],
      [Recent.double, "double"],
    ] as const;
    return [name, ""]
      .flatMap((roll) =>
        aspects.map(([aspect, code]) => `recentRolls[${this.scopes.recentAt(roll) + aspect}] = ${code};`),
      )
      .join(" ");
  }

  private replacementOf({ name }: Formula): { dice: string } | undefined {
    return this.build.scenario.dice.find((entry) => entry.roll === name);
  }

  private textOf(roll: Formula): string {
    return this.replacementOf(roll)?.dice ?? roll.value;
  }

  /** Makes something of a roll's dice, and blames any fault on the place where they are written. */
  private withDice<Made>(roll: Formula, make: (dice: Node) => Made): Made | undefined {
    const { build } = this;
    const replacement = this.replacementOf(roll);
    const origin = { owner: replacement ?? roll, key: replacement ? "dice" : "value" };
    return build.expand(roll, `the dice of ${roll.name}`, origin, () => make(parseExpression(this.textOf(roll))));
  }

  private find(node: Node, scope: Scope): Formula {
    const { rolls = [] } = this.build.scenario;
    const names = rolls.map(({ name }) => name);
    const word = wordText(node) ?? "";
    const roll = rolls[names.indexOf(findWord(word, names) ?? "")];
    const refuse = (message: string): never => {
      throw new ExpressionError(message, node.at);
    };
    if (node.kind === "dice" || node.kind === "treated")
      refuse(`"roll" takes a name from "rolls". Plain dice need no "roll".`);
    if (roll === undefined)
      return refuse(`${unknown("roll", word, names)}${names.length === 0 ? ' Declare it under "rolls".' : ""}`);
    if (this.build.inlining.has(roll)) refuse(`The dice of "${roll.name}" depend on themselves.`);
    if (!this.scopes.acts(scope))
      refuse(
        typeof scope.dice === "string"
          ? scope.dice
          : "Only a rule that acts can make a named roll. Write plain dice here.",
      );
    this.used.add(roll);
    return roll;
  }
}
