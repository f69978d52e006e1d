// A plan as a designer would write it, and a scenario with such policies in its sides' seats.
import { policiesBehind, seatedPolicy } from "../../engine/compile/mixes.ts";
import {
  findFact,
  type Match,
  type Menu,
  type Plan,
  type PlanLine,
  type PlanMix,
  type Test,
} from "../../engine/play/plan.ts";
import { isPlainName } from "../../expr/tokens.ts";
import { showValue, type Type } from "../../expr/types.ts";
import type { Data, Fields, Policy, PolicyLine, Scenario, SideSetup } from "../../results/scenario.ts";

function mixAsWritten(scenario: Scenario, side: SideSetup): PlanMix {
  const name = seatedPolicy(side);
  const shares = scenario.policies.find((policy) => policy.name === name)?.mix;
  return policiesBehind(scenario, name).map((base, i) => ({
    plan: { base, lines: [] },
    share: shares?.[i]?.share ?? 1,
  }));
}

export function matchAsWritten(scenario: Scenario): Match {
  return [mixAsWritten(scenario, scenario.sides[0]), mixAsWritten(scenario, scenario.sides[1])];
}

/** A test that parts an ordered word at either end from all the others reads better as one of equality. */
function plainest(test: Test, type: Type): Test {
  if (type.kind !== "word" || test.is === "==" || test.is === "!=") return test;
  const { first, words } = type.set;
  if (test.value === first) return { ...test, is: test.is === "<=" ? "==" : "!=" };
  const last = first + words.length - 1;
  return test.value === last - 1 ? { ...test, is: test.is === ">" ? "==" : "!=", value: last } : test;
}

function testText(test: Test, type: Type): string {
  const { text, less, is, value } = plainest(test, type);
  if (type.kind === "yesNo") return is === ">" ? text : `not ${text}`;
  if (less === undefined) {
    const shown = showValue(type, value);
    return `${text} ${is} ${isPlainName(shown) || /^-?\d+$/.test(shown) ? shown : `'${shown}'`}`;
  }
  if (value === -1) return `${text} ${is === ">" ? ">=" : "<"} ${less}`;
  return `${text} ${is} ${less}${value === 0 ? "" : ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}`}`;
}

export function lineOf(menus: readonly Menu[], line: PlanLine): PolicyLine {
  const menu = menus.find(({ decision }) => decision === line.decision) as Menu;
  const tests = line.tests.map((test) => testText(test, menu.facts[findFact(menu, test)]?.type as Type));
  return { ...(tests.length > 0 && { if: tests.join(" and ") }), do: line.do };
}

function linesAsData(lines: readonly PolicyLine[]): Data {
  const plain = lines.map((line) => ({ ...line, do: /^-?\d+$/.test(String(line.do)) ? Number(line.do) : line.do }));
  const [only] = plain;
  return (plain.length === 1 && only?.if === undefined ? only?.do : plain) as Data;
}

/** In the scenario language: what differs from the policy beneath it, or all of it if that has no name to extend. */
export function policyOf(menus: readonly Menu[], { lines }: Plan, base: Policy, isNamed: boolean): Fields {
  const decisions = menus.flatMap(({ decision, point }) => {
    const added = lines.filter((line) => line.decision === decision).map((line) => lineOf(menus, line));
    const beneath = base.decisions.find((entry) => entry.decision === decision)?.lines ?? [];
    const always = added.filter((line) => line.if === undefined).map((line) => line.do);
    const isHidden = (line: PolicyLine): boolean =>
      point.kind === "option" ? always.includes(line.do) : always.length > 0;
    const all = [...added, ...beneath.filter((line) => !isHidden(line))];
    return all.length === 0 || (isNamed && added.length === 0) ? [] : [[decision, linesAsData(all)]];
  });
  return { ...(isNamed && { extends: base.name }), ...Object.fromEntries(decisions) };
}
