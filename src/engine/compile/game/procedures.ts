// The effect `run`. A procedure is one function for each kind of caller, and each set of values that it is given.
import { compile } from "../../../expr/compile.ts";
import { parseExpression } from "../../../expr/parse.ts";
import { type Code, type Scope, withVariable } from "../../../expr/scope.ts";
import { ExpressionError } from "../../../expr/syntax.ts";
import { INTEGER, type Type } from "../../../expr/types.ts";
import type { Binding, OwnProcedure } from "../../../results/scenario.ts";
import { findWord, fold, isTypoOf, unknown } from "../../../results/spelling.ts";
import type { Build } from "../build.ts";
import { compileEffects } from "../effects.ts";
import type { HouseRules } from "../house-rules.ts";
import { newWordsOf, typeOfWords } from "../new-words.ts";
import { type Command, type Scopes, whoOf } from "../scopes.ts";
import { givenTo, letNames } from "../written.ts";

type Given = Code & { name: string };

const SUBJECTS = ["$s", "$t", "$side"];
/** A procedure that runs itself with ever more kinds of value would otherwise never be finished. */
const MOST_FORMS = 100;

export class Procedures {
  private readonly build: Build;
  private readonly scopes: Scopes;
  private readonly houseRules: HouseRules;
  private readonly forms = new Map<OwnProcedure, Map<string, string>>();
  private readonly wordSets: unknown[] = [];

  constructor(build: Build, scopes: Scopes, houseRules: HouseRules) {
    this.build = build;
    this.scopes = scopes;
    this.houseRules = houseRules;
  }

  isUsed(procedure: OwnProcedure): boolean {
    return this.forms.has(procedure);
  }

  readonly run: Command = (effect, scope) => {
    const { procedures = [] } = this.build.scenario;
    const names = procedures.map(({ name }) => name);
    const word = effect.run as string;
    const procedure = procedures[names.indexOf(findWord(word, names) ?? "")];
    if (procedure === undefined) {
      const advice = names.length === 0 ? ' A game with "ruleset: blank" declares them under "procedures".' : "";
      throw new ExpressionError(`${unknown("procedure", word, names)}${advice}`, 0);
    }
    const given = (effect.with ?? []).map((binding) => this.compileGiven(procedure, binding, scope));
    const subjects = SUBJECTS.filter((variable) => scope.variables.includes(variable));
    const values = given.map((value, i) => ({ ...value, code: `given${i}` }));
    const found = values.flatMap((value, i) => this.scopes.facts.isFound(value, effect.with?.[i]?.value ?? "") ?? []);
    return `{ ${given.map(({ code }, i) => `const given${i} = ${code};`).join(" ")}
      if (${found.join(" && ") || true}) ${this.formFor(procedure, scope, given)}(${[...subjects, ...values.map(({ code }) => code)]}); }`;
  };

  /** Code for the function that serves this caller. */
  formFor(procedure: OwnProcedure, caller: Scope, given: readonly Given[] = []): string {
    const { build, scopes } = this;
    const { name } = procedure;
    const subjects = SUBJECTS.filter((variable) => caller.variables.includes(variable));
    const forms = this.forms.get(procedure) ?? new Map<string, string>();
    const key = JSON.stringify([subjects, given.map((value) => [fold(value.name), this.typeKey(value.type)])]);
    const known = forms.get(key);
    if (known !== undefined) return known;
    if (forms.size >= MOST_FORMS)
      throw new ExpressionError(`"${name}" is run in more than ${MOST_FORMS} different ways.`, 0);
    const { code, fill } = build.reserve("procedure");
    this.forms.set(procedure, forms.set(key, code));

    const who = whoOf(caller);
    build.apart(`the procedure "${name}"`, () => {
      let scope = scopes.at({ who }, { stream: `procedure ${name}`, teller: name, acts: true });
      if (subjects.includes("$t")) scope = scopes.withTargetName(scope);
      for (const [i, { name: called, type }] of given.entries()) {
        const value = { code: `$with${i}`, type };
        scope = scopes.withFactsOf(withVariable(scope, called, value.code, { value }), called, value);
      }
      const body = compileEffects(procedure, scope, { build, scopes, rule: name, who });
      const reactions = this.houseRules.reactions(name, { who, place: scope });
      fill(build.link([...subjects, ...given.map((_, i) => `$with${i}`)], `${body}\n${reactions.join("\n")}`));
    });
    return code;
  }

  private typeKey(type: Type): string | number {
    if (type.kind !== "word") return type.kind;
    if (!this.wordSets.includes(type.set)) this.wordSets.push(type.set);
    return this.wordSets.indexOf(type.set);
  }

  private compileGiven(procedure: OwnProcedure, binding: Binding, scope: Scope): Given {
    const { build, scopes } = this;
    const { name } = binding;
    if (scopes.isInUse(scopes.root(whoOf(scope)), name))
      build.complain(
        binding,
        "name",
        `The name "${name}" is already in use here.${fold(name) === "target" ? ' Write "target" beside "run".' : ""}`,
      );
    const value = build.at(binding, "value", () => {
      const node = parseExpression(binding.value);
      const words = newWordsOf(node, scope);
      return compile(node, scope, words.length > 0 ? this.typeOfGiven(procedure, name, words, scope) : undefined);
    });
    return { name, ...(value ?? { code: "0", type: INTEGER }) };
  }

  /** The words that callers give under one name, as in `with: { battery: port }`, share a type. */
  private typeOfGiven(procedure: OwnProcedure, name: string, words: readonly string[], scope: Scope): Type {
    const { build, scopes } = this;
    const others = givenTo(build.scenario, procedure.name, name).flatMap((text) => {
      const inner = build.tentatively(() => build.at({}, "", () => parseExpression(text)));
      return inner === undefined ? [] : newWordsOf(inner, scope);
    });
    const lets = letNames(build.scenario);
    const all = [...new Set([...others.filter((word) => !findWord(word, lets)), ...words])];
    for (const word of words) {
      const meant = all.find((other, i) => i < all.indexOf(word) && isTypoOf(word, other));
      if (meant !== undefined) build.warn(`"${word}" is taken as a new word. Did you mean "${meant}"?`);
    }
    return typeOfWords(build, scopes, name, all);
  }
}
