// A game's `turn`. Each phase becomes one function, and so does one ship's or side's go in it.
import { mentions, type Scope } from "../../../expr/scope.ts";
import { YES_NO } from "../../../expr/types.ts";
import type { OwnDecision, Phase, Ranking } from "../../../results/scenario.ts";
import { fold } from "../../../results/spelling.ts";
import { ACTIVATE, ACTIVATION } from "../../contract/own-vocabulary.ts";
import type { Procedure } from "../../contract/rule-set.ts";
import { POSTPONED_SIZE } from "../../state/phases.ts";
import type { Build } from "../build.ts";
import type { OwnDecisions } from "../decisions/ask.ts";
import { compileScore } from "../decisions/pick.ts";
import { compileEffects, needingTarget, UNNAMED, withChosenTarget } from "../effects.ts";
import { type Scopes, withTarget } from "../scopes.ts";

const MEMBERS = {
  ships: { who: "pair", variable: "$s", list: "battle.ships", isThere: "$s.fighting" },
  sides: { who: "side", variable: "$side", list: "battle.sides", isThere: "true" },
} as const;

type Members = (typeof MEMBERS)[keyof typeof MEMBERS];

export class Phases {
  private readonly build: Build;
  private readonly scopes: Scopes;
  private readonly decisions: OwnDecisions;
  private readonly phases: readonly Phase[];
  /** Code for which phase it is, from 1. */
  private readonly current: string;
  private readonly land: ReturnType<Build["reserve"]>;

  /** It must be made before any effect is compiled, since those ask whether changes wait. */
  constructor(build: Build, scopes: Scopes, decisions: OwnDecisions) {
    const flag = (): string => `counters[${build.claimSlots("battle", [{ reset: "turn", start: () => 0 }])}]`;
    this.build = build;
    this.scopes = scopes;
    this.decisions = decisions;
    this.phases = build.scenario.turn ?? [];
    this.current = flag();
    this.land = build.reserve("land");
    scopes.flags = {
      unopposed: flag(),
      ...(this.phases.some(({ simultaneous }) => simultaneous) && { postponing: flag() }),
      ...(this.phases.some(({ simultaneous, together }) => simultaneous || together) && { named: flag() }),
    };
    const type = scopes.facts.own.wordType("phase", ["none", ...this.names()]);
    scopes.ownNames.add("phase", () => ({ value: { code: this.current, type } }));
  }

  compile(): Procedure {
    const { build } = this;
    const calls = this.phases.map((phase) => {
      build.subject = `the phase "${phase.phase}"`;
      const number = 1 + this.names().findIndex((name) => fold(name) === fold(phase.phase));
      return `if (!battle.isOver()) { ${this.current} = ${number}; ${build.define("phase", build.link([], this.compilePhase(phase)))}(); }`;
    });
    return build.link([], `${calls.join("\n")} ${this.current} = 0;`);
  }

  /** Call when every effect has been compiled. */
  link(): void {
    const cases = this.scopes.postponed.map((code, number) => `case ${number}: { ${code} break; }`);
    const body = `for (let at = 0; at < postponing.end; at += ${POSTPONED_SIZE}) {
      const $ship = battle.ships[postponed[at + 1]], amount = postponed[at + 2];
      const $by = postponed[at + 3] < 0 ? null : battle.ships[postponed[at + 3]];
      ${this.build.logging(() => "acts($by ?? $ship)")}
      switch (postponed[at]) { ${cases.join("\n")} }
    }`;
    this.land.fill(this.build.link([], body));
  }

  /** Two phases may share a name, as when ships move twice in a turn. */
  private names(): string[] {
    return this.phases
      .map(({ phase }) => phase)
      .filter((name, i, all) => all.findIndex((other) => fold(other) === fold(name)) === i);
  }

  private scopeOf({ phase }: Phase, who: Members["who"] | "battle", stream = "phase"): Scope {
    return this.scopes.at({ who }, { stream: `${stream} ${phase}`, teller: phase, acts: true });
  }

  private compilePhase(phase: Phase): string {
    const { build, scopes } = this;
    const members = phase.each && MEMBERS[phase.each];
    const endsTogether = phase.simultaneous || phase.together;
    const isOver = endsTogether ? "false" : "battle.isOver()";
    const told = build.logging(() => `acts(${members === MEMBERS.ships ? "$s" : "null"})`);
    const go = `${told}${build.hoist(members ? [members.variable] : [], this.compileGo(phase, members))}(${members?.variable ?? ""});`;
    const [before, goes] =
      members === undefined
        ? ["", go]
        : phase.order === "alternate"
          ? this.alternately(phase, go, isOver)
          : this.inOrder(phase, members, `if (${members.isThere}) { ${go} if (${isOver}) break; }`);
    const heading = build.logging(() => `phase(${build.note({ name: phase.phase })})`);
    const { named } = scopes.flags;
    if (!endsTogether) return `${heading} ${before} ${goes}`;
    return `${heading} ${before} ${named} = ${UNNAMED};
      ${phase.simultaneous ? this.simultaneously(goes) : goes}
      const outcome = ${named} - 1;
      ${named} = 0;
      if (outcome >= 0) battle.$referee.nameWinner(outcome);`;
  }

  private simultaneously(goes: string): string {
    const { build, scopes } = this;
    const { movement } = build.game.code;
    const secrecy = (isOn: boolean): string => (build.branches ? `hook.listener?.setSecrecy(${isOn});` : "");
    return `postponing.end = 0; ${scopes.flags.postponing} = 1; ${secrecy(true)}
      ${goes}
      ${scopes.flags.postponing} = 0; ${secrecy(false)}
      ${movement === undefined ? "" : `${build.procedure(movement.advance)}();`}
      ${this.land.code}();`;
  }

  /** The body of a function for one ship's or side's go, or for the whole of a phase with no `each`. */
  private compileGo(phase: Phase, members: Members | undefined): string {
    const { build, scopes } = this;
    const who = members?.who ?? "battle";
    const context = { build, scopes, rule: phase.phase, who } as const;
    const scope = who === "side" ? scopes.withTargetName(this.scopeOf(phase, who)) : this.scopeOf(phase, who);
    // An `if` that can't depend on the target is tested first, so that no ship is asked to pick one in vain.
    let early = "true";
    const body = (inner: Scope): string =>
      needingTarget(context, () => {
        const test = phase.if === undefined ? "true" : scopes.compile(phase, "if", inner, YES_NO);
        const isEarly = !mentions(test, "$t");
        if (isEarly) early = test;
        return `if (${isEarly || test}) { ${compileEffects(phase, inner, context)} }`;
      });
    const code = needingTarget(context, () =>
      phase.target === undefined ? body(scope) : withChosenTarget(phase, scope, context, body),
    );
    const guarded = `if (${early}) { ${code} }`;
    if (who === "battle") return guarded;
    const flag = scopes.flags.unopposed;
    return `const $t = ${who === "pair" ? "opponent($s)" : "firstFighting($side.enemy.ships)"}; ${flag} = $t.fighting ? 0 : 1; ${guarded} ${flag} = 0;`;
  }

  /** Statements that fill `lineUp`, and leave its length in `count`. */
  private rank(phase: Phase, ranking: Ranking, { who, variable, list, isThere }: Members): string {
    const { build } = this;
    const [key, text] = Object.entries(ranking)[0] as [string, string];
    const scope = this.scopeOf(phase, who, "order");
    const score = build.at(ranking, key, () => `whole(${compileScore(text, scope)}, ${build.site()})`);
    return `let count = 0;
      for (const ${variable} of ${list}) {
        if (!${isThere}) continue;
        ${who === "pair" ? "const $t = opponent($s);" : ""}
        const score = ${key === "lowest" ? "0 - " : ""}${score ?? 0};
        joinLine(count, ${variable}.index, score, ${build.stream("battle", `ties in ${phase.phase}`)});
        count++;
      }`;
  }

  /** Statements that settle the order, and statements that run `each` for every member. */
  private inOrder(phase: Phase, members: Members, each: string): [string, string] {
    const { variable, list } = members;
    if (typeof phase.order !== "object") return ["", `for (const ${variable} of ${list}) { ${each} }`];
    return [
      this.rank(phase, phase.order, members),
      `for (let i = 0; i < count; i++) { const ${variable} = ${list}[lineUp[i]]; ${each} }`,
    ];
  }

  /** Code for whether `$pick` would have a go. One that wouldn't must not use up its side's pick, if that can be known. */
  private isEligible(phase: Phase): string {
    const { build, scopes } = this;
    if (phase.if === undefined) return "true";
    const test = build.tentatively(() =>
      scopes.compile(phase, "if", scopes.at({ who: "pair" }, { refusal: "" }), YES_NO),
    );
    if (test === undefined || (phase.target !== undefined && mentions(test, "$t"))) return "true";
    return `${build.hoist(["$s"], withTarget({ who: "ship" }, `return ${test};`))}($pick)`;
  }

  private alternately(phase: Phase, go: string, isOver: string): [string, string] {
    const { build, scopes } = this;
    const slot = build.claimSlots("ship", [{ reset: "battle", start: () => 0 }]);
    const hasGone = (ship: string): string => `counters[${ship}.countersAt + ${slot}]`;
    const declared: OwnDecision = build.scenario.decisions?.find(({ name }) => name === ACTIVATE) ?? ACTIVATION;
    const pick = this.decisions.compileAt(
      declared,
      this.scopeOf(phase, "side"),
      "$side.ships",
      `${hasGone("$pick")} === 0 && ${this.isEligible(phase)}`,
    );
    const { first } = phase;
    const start =
      typeof first === "object"
        ? `${this.rank(phase, first, MEMBERS.sides)} const first = lineUp[0];`
        : `const first = ${first === undefined ? 0 : scopes.compile(phase, "first", this.scopeOf(phase, "battle", "order"), scopes.facts.sideType)};
          if (first > 1) fail('"first" must be one of the sides', ${build.site()});`;
    return [
      `${start} for (const ship of battle.ships) ${hasGone("ship")} = 0;`,
      `for (let $side = battle.sides[first], passes = 0; passes < 2; $side = $side.enemy) {
        const chosen = ${pick.code};
        passes = chosen < 0 ? passes + 1 : 0;
        if (chosen < 0) continue;
        const $s = battle.ships[chosen];
        ${hasGone("$s")} = 1;
        ${go}
        if (${isOver}) break;
      }`,
    ];
  }
}
