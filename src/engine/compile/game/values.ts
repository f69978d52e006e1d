// A game's named values. Each is written out wherever it is read, with its house rules.
import { compile } from "../../../expr/compile.ts";
import { parseExpression } from "../../../expr/parse.ts";
import { type Code, callHelper, type Meaning, type Scope } from "../../../expr/scope.ts";
import { INTEGER, type Type } from "../../../expr/types.ts";
import type { Formula } from "../../../results/scenario.ts";
import type { Build } from "../build.ts";
import type { HouseRules } from "../house-rules.ts";
import { typeOfChoice } from "../new-words.ts";
import { type Scopes, subjectOf, whoOf } from "../scopes.ts";

export class OwnValues {
  readonly used: Set<Formula> = new Set();
  private readonly build: Build;
  private readonly scopes: Scopes;
  private readonly houseRules: HouseRules;

  constructor(build: Build, scopes: Scopes, houseRules: HouseRules) {
    this.build = build;
    this.scopes = scopes;
    this.houseRules = houseRules;
  }

  meaningOf(value: Formula): Meaning {
    if (this.build.inlining.has(value)) return { refusal: `The value "${value.name}" depends on itself.` };
    return { formula: (scope, hint) => this.read(value, scope, hint) };
  }

  read(value: Formula, place: Scope, hint?: Type): Code {
    const { build, scopes } = this;
    const { name } = value;
    this.used.add(value);
    const subject = `the value "${name}"`;
    const origin = { owner: value, key: "value" };
    const base = build.expand(value, subject, origin, () => {
      const node = parseExpression(value.value);
      return compile(node, place, typeOfChoice(build, scopes, name, node, place) ?? hint);
    });
    if (base === undefined) return { code: "0", type: hint ?? INTEGER };
    const { code, type } = base;
    const who = whoOf(place);
    const acts = scopes.acts(place);
    const refusal = acts ? undefined : `A rule on "${name}", which a policy, a test or a count reads,`;
    const modifies = this.houseRules.modifies(name, { who, place }, { type, refusal, isQuiet: !acts });
    if (modifies.length === 0) return base;
    const note = build.note({ name, type });
    const isLogged = build.logged && acts;
    const body = `{ let $value = given;
      ${isLogged ? `const pending = battle.log?.ownValue(${note}, ${subjectOf({ who })[0] ?? null}, given);` : ""}
      ${modifies.join("\n")}
      ${isLogged ? "battle.log?.settle(pending, $value);" : ""}
      return $value; }`;
    return { code: callHelper(place, { given: code }, body), type };
  }
}
