import type { Type } from "../../../expr/types.ts";
import { findWord, unknown } from "../../../results/spelling.ts";
import type { Procedure } from "../../contract/rule-set.ts";
import { wordSetOf } from "../../contract/shapes.ts";
import type { Choices } from "../../count/layout.ts";
import { gameOptions } from "../added-options.ts";
import { parametersOf } from "../scopes.ts";
import {
  type Answering,
  conclude,
  countChoice,
  type Deciding,
  type Decision,
  drawBelow,
  type Giving,
  giveNow,
  guarded,
  type Line,
  NO_LINE,
  whenPreset,
  withLegalRules,
} from "./answering.ts";

const switchOn = (cases: string[]): string =>
  `switch (option) {\n${cases.map((code, option) => `case ${option}: { ${code} }`).join("\n")}\n}`;

/** A choice among named options, of which the first that holds and is legal is taken. */
export function optionAnswers(deciding: Deciding, point: Decision<"option">): Answering {
  const { build, scopes, houseRules, layout, name } = deciding;
  const { words, notRandom, notOffered } = layout.choices.get(name) as Choices;
  const own = wordSetOf(point.options);
  const base = deciding.own?.options ?? gameOptions(build, name, point);
  const added = houseRules.options(name, point, base);
  const type: Type = { kind: "word", set: added.length === 0 ? own : { ...own, words } };
  const parameters = parametersOf(point);
  const rules = build.game.code.decisions?.[name];
  const { hasProcedures } = base;

  const tests = [...base.tests, ...added.map((option) => option.legal)];
  // No house rule can bring back an option whose own rule is switched off.
  const legal = tests.map((test, i) => {
    const ruled = withLegalRules(deciding, point, words[i] as string, test);
    return test === "false" ? test : ruled;
  });
  // An option that nothing can choose is left out, or WebAssembly would spend time on translating it.
  const ownProcedures = base.procedures.map((code, option) => (notOffered.includes(option) ? "" : code));
  const procedures = [...ownProcedures, ...added.map((option) => option.perform)];
  const allowsBody = `${switchOn(legal.map((test) => `return ${test};`))} return false;`;
  const allows = (option: string): string =>
    `${build.hoist(["option", ...parameters], allowsBody)}(${[option, ...parameters]})`;
  const allowsBut = (left: readonly number[], option: string): string =>
    `(${[...left.map((other) => `${option} !== ${other}`), allows(option)].join(" && ")})`;
  const fallback =
    rules?.fallback === undefined
      ? words.indexOf(point.fallback as string)
      : `${build.procedure(rules.fallback)}(${parameters})`;

  // Where options have no procedures, an added one acts when it is chosen, and the rule set sees one of its own.
  const asRuleSetSees = (option: number | string): string => {
    if (hasProcedures || added.length === 0) return String(option);
    const cases = procedures.map(
      (code, i) => `${code} return ${i < own.words.length ? i : (added[i - own.words.length]?.like ?? fallback)};`,
    );
    return `${build.hoist(["option", ...parameters], switchOn(cases))}(${[option, ...parameters]})`;
  };
  const giving: Giving = {
    type,
    shown: String,
    give: (option, told) => `${countChoice(deciding, option)} ${told} return ${asRuleSetSees(option)};`,
  };
  const take = (option: number | string, reason: string, mark = ""): string =>
    `${mark} ${conclude(deciding, point, giving, option, reason)}`;
  const takeIfLegal = (code: string, reason: string, mark = ""): string =>
    `const option = ${code}; if (${allows("option")}) { ${take("option", reason, mark)} }`;

  function answer({ line, scope, reason, mark, isRandom }: Line): { code: string; alwaysAnswers: boolean } {
    if (isRandom) {
      const code = `let option = -1;
        for (let i = 0, seen = 0; i < ${words.length}; i++) if (${allowsBut(notRandom, "i")} && ${drawBelow(deciding, point, "++seen")} === 0) option = i;
        if (option >= 0) { ${take("option", reason, mark)} }`;
      return { code, alwaysAnswers: false };
    }
    const word = typeof line.do === "string" ? findWord(line.do, words) : undefined;
    if (word !== undefined) {
      const option = words.indexOf(word);
      const code = legal[option] === "false" ? "" : `if (${legal[option]}) { ${take(option, reason, mark)} }`;
      return { code, alwaysAnswers: legal[option] === "true" };
    }
    if (typeof line.do !== "string") build.complain(line, "do", `Expected one of: ${words.join(", ")}.`);
    else if (/^[\p{L}\p{N}_-]+$/u.test(line.do) && !scope.names.has(line.do))
      build.complain(line, "do", unknown(`option of "${name}",`, line.do, words));
    else return { code: takeIfLegal(scopes.compile(line, "do", scope, type), reason, mark), alwaysAnswers: false };
    return { code: "", alwaysAnswers: false };
  }

  function fallBack(): string {
    const plain =
      typeof fallback === "number"
        ? take(fallback, NO_LINE)
        : `{ const option = ${fallback}; ${take("option", NO_LINE)} }`;
    // A game's procedure copes with a fallback that fails its own test, but a scenario's option is never taken then.
    const usual = deciding.own === undefined ? tests : tests.map(() => "true");
    if (legal.every((test, i) => test === usual[i])) return plain;
    // The fallback itself may be forbidden. Then the first legal option stands in.
    const ownTest = build.hoist(["option", ...parameters], switchOn(usual.map((test) => `return ${test};`)));
    return `if (!${allows(String(fallback))} && ${ownTest}(${[fallback, ...parameters]})) {
      for (let option = 0; option < ${own.words.length}; option++) if (${allowsBut(notRandom, "option")}) { ${take("option", NO_LINE)} }
    }
    ${plain}`;
  }

  return {
    parameters,
    hasProcedures,
    branching: { ...giving, count: String(words.length), allows: (option) => allowsBut(notOffered, option) },
    scope: (dice) => scopes.at(point, dice),
    first: () =>
      whenPreset(
        deciding,
        (option, reason) => `if (${allows(option)}) { ${giveNow(deciding, point, giving, option, reason)} }`,
      ),
    line(line) {
      const { code, alwaysAnswers } = answer(line);
      return { code: guarded(point, line.test, code), alwaysAnswers };
    },
    fallback: fallBack,
    link(body): Record<string, Procedure> {
      const performBody = switchOn(procedures.map((code) => `${code} return;`));
      if (deciding.own === undefined || !hasProcedures) {
        const [allows, perform] = [allowsBody, performBody].map((code) => build.link(["option", ...parameters], code));
        return { decide: build.link(parameters, body), allows: allows as Procedure, perform: perform as Procedure };
      }
      const perform = build.hoist(["option", ...parameters], performBody);
      const decideAndPerform = `const option = ${build.hoist(parameters, body)}(${parameters});
        if (${legal[fallback as number] === "true" ? true : allows("option")}) ${perform}(${["option", ...parameters]});
        return option;`;
      return { decide: build.link(parameters, decideAndPerform) };
    },
  };
}
