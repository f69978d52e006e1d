// The facts that can be read between turns, and may foretell the winner. They are those that a policy could test.
import { mentions } from "../../expr/scope.ts";
import { INTEGER, type Type } from "../../expr/types.ts";
import { factsAt } from "../compile/decisions/facts.ts";
import type { Program } from "../compile/program.ts";
import type { SideState } from "../state/entity.ts";

export interface Omen {
  /** Such as `Hawk.hull`, or `Red's total hull` for a side with several ships. */
  text: string;
  type: Type;
  /** Whose it is, and what it is called apart from that. */
  of?: { side: number; fact: string };
}

type CompiledOmen = Omen & { statement(target: string): string };

function omenOfSide(side: SideState, { text, type, code }: { text: string; type: Type; code: string }): CompiledOmen[] {
  const fact = text.replace(/^(self|side)\./, "");
  const of = { side: side.index, fact };
  const overShips = (assign: string): string =>
    `for (const $s of battle.sides[${side.index}].ships) if ($s.fighting) {
      ${mentions(code, "$t") ? "const $t = opponent($s);" : ""} ${assign} (${code}) | 0; }`;
  const [only, other] = side.ships;
  if (text.startsWith("side.") || other === undefined) {
    const owner = text.startsWith("side.") ? side.name : only?.name;
    return [{ text: `${owner}.${fact}`, type, of, statement: (target) => overShips(`${target} =`) }];
  }
  if (type.kind === "word") return [];
  const total = `${side.name}'s ${type.kind === "yesNo" ? "ships with" : "total"} ${fact}`;
  return [{ text: total, type: INTEGER, of, statement: (target) => overShips(`${target} +=`) }];
}

export function omensOf({ build, scopes }: Program): CompiledOmen[] {
  const scope = scopes.at({ who: "ship" }, { refusal: "" });
  return factsAt(scope, []).flatMap((fact): CompiledOmen[] => {
    const { text, type, code } = fact;
    if (fact.less !== undefined || /^(target|enemy)\./.test(text)) return [];
    if (mentions(code, "$s")) return build.fleets.sides.flatMap((side) => omenOfSide(side, fact));
    return [{ text, type, statement: (target) => `${target} = (${code}) | 0;` }];
  });
}
