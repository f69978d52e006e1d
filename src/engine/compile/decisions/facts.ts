// The facts that a search may test at a decision: whatever a policy's `if` could read there, with no game's help.
import { mentions, type Names, type Scope } from "../../../expr/scope.ts";
import { INTEGER, type Type } from "../../../expr/types.ts";
import type { Fact } from "../../play/plan.ts";
import { MOST_FACTS } from "../../state/memory.ts";

export type CompiledFact = Fact & { code: string };

/** Where a ship is on the table foretells much in one scenario, and tells a player nothing. */
const UNSAID = new Set(["x", "y", "heading", "facing", "fate", "cost", "maxTurns", "exit"]);
/** Only whether there is one can be asked of a ship that a fact names. */
const NONE: Type = { kind: "word", set: { name: "ship", words: ["none"], first: -1, ordered: false } };

function factsIn(
  names: Names | undefined,
  prefix: string,
  only: readonly string[] = names?.all() ?? [],
): CompiledFact[] {
  return only.flatMap((name): CompiledFact[] => {
    const value = UNSAID.has(name) ? undefined : names?.find(name, 0)?.value;
    if (value === undefined) return [];
    const { code, type } = value;
    const text = prefix + name;
    const set = type.kind === "word" ? type.set.name : undefined;
    if (set !== "ship" && set !== "side") return [{ text, type, code }];
    return set === "ship" && code.includes("?.") ? [{ text, type: NONE, code }] : [];
  });
}

/** `others` names the ships and parts in reach beside self and target, such as a decision's inputs. */
export function factsAt({ names }: Scope, others: readonly string[]): CompiledFact[] {
  const members = (owner: string): CompiledFact[] => factsIn(names.find(owner, 0)?.members, `${owner}.`);
  const [own, theirs] = [members("self"), members("target")];
  const leads = own.flatMap(({ text, type, code }): CompiledFact[] => {
    const other = theirs.find((fact) => fact.text === text.replace("self", "target"));
    if (type.kind !== "integer" || other === undefined || other.code === code) return [];
    return [{ text, less: other.text, type: INTEGER, code: `${code} - ${other.code}` }];
  });
  const all = [
    ...factsIn(names, ""),
    ...["side", "enemy"].flatMap(members),
    ...own,
    ...theirs,
    ...others.flatMap(members),
    ...leads,
  ];
  // One fact may go by several names, of which the first is the shortest.
  return all.filter(({ code }, i) => all.findIndex((fact) => fact.code === code) === i).slice(0, MOST_FACTS);
}

/** The facts by which a pick's candidates can be put in order. */
export function scoresAt(scope: Scope, { name, variable }: { name: string; variable: string }): CompiledFact[] {
  return factsAt(scope, [name]).filter(({ type, less, code }) => {
    const isOrdered = type.kind === "integer" || (type.kind === "word" && type.set.ordered);
    // Where a side picks its own ship, that is both self and target.
    const isOwn = mentions(code, variable) && !(variable === "$s" && mentions(code, "$t"));
    return isOrdered && isOwn && less === undefined;
  });
}
