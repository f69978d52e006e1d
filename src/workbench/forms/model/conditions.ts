// A condition as clauses that menus can show. What they can't show is kept as text.
import { isPlainName } from "../../../expr/tokens.ts";
import { wordsOf } from "../../../expr/types.ts";
import { fold } from "../../../results/spelling.ts";
import type { Fact } from "../worker/menus.ts";

export type Clause = { fact: Fact; test: string; value: string } | { text: string };

export interface Clauses {
  joiner: "and" | "or";
  clauses: Clause[];
}

export function findFact(facts: readonly Fact[], text: string): Fact | undefined {
  return facts.find((fact) => fold(fact.text) === fold(text));
}

/** A word as an expression writes it. */
export function wordText(word: string): string {
  return isPlainName(word) ? word : word.includes("'") ? `"${word}"` : `'${word}'`;
}

/** The tests that suit a fact, with their words. A yes or no stands alone, or after "not". */
export function testsOf({ type }: Fact): [test: string, words: string][] {
  if (type.kind === "yesNo")
    return [
      ["", "is yes"],
      ["not", "is no"],
    ];
  const equality: [string, string][] = [
    ["==", "is"],
    ["!=", "is not"],
  ];
  if (type.kind === "word" && !type.set.ordered) return equality;
  return [...equality, [">=", "is at least"], ["<=", "is at most"], [">", "is more than"], ["<", "is less than"]];
}

export function firstValue({ type }: Pick<Fact, "type">): string {
  const set = wordsOf(type);
  if (type.kind === "yesNo") return "yes";
  return set === undefined ? "0" : wordText(set.words[type.kind === "word" ? 0 : -set.first] ?? set.words[0] ?? "0");
}

export function clauseOn(fact: Fact): Clause {
  return fact.type.kind === "yesNo" ? { fact, test: "", value: "" } : { fact, test: "==", value: firstValue(fact) };
}

function readClause(text: string, facts: readonly Fact[]): Clause {
  const [, not, name = "", test, value = ""] =
    /^(not\s+)?([^\s<>=!]+)(?:\s*([<>=!]=|[<>])\s*(\S.*))?$/.exec(text) ?? [];
  const fact = findFact(facts, name);
  const read = test ?? (not ? "not" : "");
  const fits =
    fact !== undefined &&
    !/\sand\s/.test(outermost(value)) &&
    !(not && test) &&
    testsOf(fact).some(([known]) => known === read);
  return fits ? { fact, test: read, value } : { text };
}

/** The text with all that is in quotes or brackets blanked out, so that only its outermost words are left. */
function outermost(text: string): string {
  let depth = 0;
  return text.replace(/'[^']*'|"[^"]*"|./gs, (piece) => {
    depth += piece === "(" || piece === "[" ? 1 : piece === ")" || piece === "]" ? -1 : 0;
    return depth === 0 && piece.length === 1 ? piece : "_".repeat(piece.length);
  });
}

const IS_CHOICE = /(^|\s)if\s/;

export function readCondition(text: string, facts: readonly Fact[]): Clauses {
  const outer = outermost(text);
  const joiner = /\sor\s/.test(outer) ? "or" : "and";
  if (text.trim() === "") return { joiner, clauses: [] };
  if (IS_CHOICE.test(outer)) return { joiner, clauses: [{ text }] };
  const joins = [...outer.matchAll(new RegExp(`(?<=\\s)${joiner}(?=\\s)`, "g"))].map(({ index }) => index);
  const clauses = [-joiner.length, ...joins].map((join, i) =>
    readClause(text.slice(join + joiner.length, joins[i]).trim(), facts),
  );
  return { joiner, clauses };
}

export function writeCondition({ joiner, clauses }: Clauses): string {
  const written = clauses.map((clause) => {
    if ("text" in clause) {
      const outer = outermost(clause.text);
      const bindsLess = IS_CHOICE.test(outer) || (joiner === "and" && /\sor\s/.test(outer));
      return clauses.length > 1 && bindsLess ? `(${clause.text})` : clause.text;
    }
    const { fact, test, value } = clause;
    return (fact.type.kind === "yesNo" ? `${test} ${fact.text}` : `${fact.text} ${test} ${value}`).trim();
  });
  return written.filter(Boolean).join(` ${joiner} `);
}
