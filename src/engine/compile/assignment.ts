import { compileAs } from "../../expr/compile.ts";
import { meaningOf, numberCode, wordText } from "../../expr/names.ts";
import { parseAssignment } from "../../expr/parse.ts";
import type { Meaning, Scope } from "../../expr/scope.ts";
import { type Assignment, ExpressionError, type Node } from "../../expr/syntax.ts";
import { describeType, INTEGER, type Type, type WordSet } from "../../expr/types.ts";
import { findWord } from "../../results/spelling.ts";
import { bounded } from "./bounds.ts";
import { type EffectContext, subjectOf } from "./scopes.ts";

type Assignable = Required<Pick<Meaning, "value" | "assign">>;

function canStep(type: Type): boolean {
  return type.kind === "integer" || (type.kind === "word" && (type.set.ordered || type.set.ring === true));
}

/** Code for the word that is some steps round a ring. From between two words, the first step ends at one of them. */
function turnedCode({ first, words, between = {} }: WordSet, old: string, steps: string, site: string): string {
  const size = words.length - Object.keys(between).length;
  const from = (place: string): string => `remainder(${place} + ${steps}, ${size}, ${site}) + ${numberCode(first)}`;
  const fromBetween = Object.entries(between).map(([word, before]) => {
    const place = `(${steps} < 0 ? 1 : 0) + ${words.indexOf(before)}`;
    return `${old} === ${numberCode(first + words.indexOf(word))} ? (given === 0 ? ${old} : ${from(place)}) : `;
  });
  return fromBetween.join("") + from(`${old} - ${numberCode(first)}`);
}

/** Statements that apply the variable `given`. */
function changeCode({ value: old, assign }: Assignable, operator: Assignment["operator"], site: string): string {
  const { type } = old;
  let result = operator === "=" ? "given" : `${old.code} ${operator[0]} given`;
  if (type.kind === "integer") result = `whole(${result}, ${site})`;
  if (type.kind === "word" && operator !== "=") {
    const { first, words, ring } = type.set;
    result = ring
      ? turnedCode(type.set, old.code, `(0 ${operator[0]} given)`, site)
      : bounded(result, first, first + words.length - 1);
  }
  return `const result = ${result}; ${assign("result")}`;
}

/** The name of what an effect changes, and the ship or side that has it, if the effect names one. */
function placeOf({ to }: Assignment, scope: Scope): { name: string; owner?: Meaning["owner"] } {
  if (to.kind !== "member" && to.kind !== "index") return { name: wordText(to) ?? "" };
  return { name: to.kind === "member" ? to.name : (wordText(to.key) ?? ""), owner: meaningOf(to.of, scope).owner };
}

/** Whether it is only names, such as `target.hull`, which can be read again without rolling or asking anything. */
function isPlainName(node: Node): boolean {
  return node.kind === "member" || node.kind === "index" ? isPlainName(node.of) : node.kind !== "call";
}

/** In a logged battle, the statements of a change are put between two that tell of it. */
type Teller = (change: string, value: string, owner: string) => string;

/** In a game with a simultaneous phase: a statement that leaves a change to a ship for its end. Counters don't wait. */
function postponement(
  assignment: Assignment,
  scope: Scope,
  site: string,
  { build, scopes }: EffectContext,
  told: Teller,
): string | undefined {
  if (scopes.flags.postponing === undefined) return undefined;
  const { to, operator } = assignment;
  const { name, owner } = placeOf(assignment, scope);
  const counters = build.scenario.counters.filter(({ per }) => per !== "battle").map((counter) => counter.name);
  if (owner?.kind !== "ship" || findWord(name, counters) !== undefined) return undefined;
  const landing = scopes.facts.ship("$ship", false).members?.find(name, to.at) as Assignable;
  const given = landing.value.type.kind === "yesNo" ? "amount === 1" : "amount";
  const change = told(changeCode(landing, operator, site), landing.value.code, "$ship");
  const number = scopes.postponed.push(`const given = ${given}; ${change}`) - 1;
  return `postpone(${number}, ${owner.code}.index, whole(+given, ${site}), $by === null ? -1 : $by.index, ${site});`;
}

/** An effect such as `self.hull -= 1`. */
export function compileAssignment(text: string, scope: Scope, context: EffectContext): string {
  const { build, rule, who, id } = context;
  const assignment = parseAssignment(text);
  const { to, operator, value } = assignment;
  const { value: old, assign } = meaningOf(to, scope);
  if (old === undefined || assign === undefined) {
    const advice = '"broadside rules" marks what it can; for the rest, use a counter or a field.';
    throw new ExpressionError(`${id === undefined ? "An effect" : "A house rule"} can't change this. ${advice}`, to.at);
  }
  const isStep = operator !== "=";
  if (isStep && !canStep(old.type))
    throw new ExpressionError(`This is ${describeType(old.type)}, so set it with "=".`, to.at);
  const type = isStep ? INTEGER : old.type;
  const given = compileAs(value, scope, type);
  const site = scope.site(value.at);
  const about = { name: rule, isOwnGame: id === undefined };
  const place = build.logged && isPlainName(to) ? placeOf(assignment, scope) : undefined;
  const told: Teller = (statements, now, owner) =>
    place === undefined
      ? statements
      : `const change = battle.log?.changing(${build.note({ ...about, type: old.type, changes: place.name })}, ${now});
        { ${statements} }
        battle.log?.changed(change, ${owner}, ${now});`;
  const change = told(changeCode({ value: old, assign }, operator, site), old.code, place?.owner?.code ?? "null");
  const later = postponement(assignment, scope, site, context, told);
  const note = (): number => build.note({ ...about, text, type });
  return `{
    const given = ${given};
    ${build.logging(() => `effect(${note()}, ${subjectOf({ who })[0] ?? null}, given)`)}
    ${later === undefined ? change : `if (${context.scopes.flags.postponing} === 1) { ${later} } else { ${change} }`}
  }`;
}
