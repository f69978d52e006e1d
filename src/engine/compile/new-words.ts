// A word takes its meaning from what it meets. One that is given to a `let`, a value or a procedure meets nothing.
import type { Scope } from "../../expr/scope.ts";
import type { Node } from "../../expr/syntax.ts";
import { type Type, wordValue, yesNoValue } from "../../expr/types.ts";
import { isTypoOf } from "../../results/spelling.ts";
import { typeOf } from "../contract/shapes.ts";
import type { Build } from "./build.ts";
import type { Scopes } from "./scopes.ts";

function branchesOf(node: Node): Node[] {
  return node.kind === "if" ? [node.yes, node.no].flatMap(branchesOf) : [node];
}

/** The words that an expression can give, if it is a word that means nothing yet, or chooses among such words. */
export function newWordsOf(node: Node, { names, scales }: Scope): string[] {
  const isNew = (word: string): boolean =>
    !names.has(word) &&
    yesNoValue(word) === undefined &&
    scales.every((scale) => wordValue(scale, word) === undefined) &&
    !names.all().some((name) => word.length > 3 && isTypoOf(word, name));
  const words = branchesOf(node).map((branch) =>
    branch.kind === "name" && isNew(branch.name) ? branch.name : undefined,
  );
  return words.includes(undefined) ? [] : [...new Set(words as string[])];
}

/** The first list of the scenario's or the game's that has all these words, or else a list of their own. */
export function typeOfWords(build: Build, scopes: Scopes, name: string, words: readonly string[]): Type {
  const facts = Object.values(build.game.code.facts ?? {}).flatMap((group) => Object.values(group ?? {}));
  const known = [...scopes.facts.own.allWordTypes(), ...facts.flatMap(({ type }) => typeOf(type.shape) ?? [])];
  const hasAll = (type: Type): boolean =>
    type.kind === "word" && words.every((word) => wordValue(type.set, word) !== undefined);
  return known.find(hasAll) ?? scopes.facts.own.wordType(`word of ${name}`, words);
}

/** For `if range > 6 then long else short`. A lone word that means nothing is more likely a slip, and gets no type. */
export function typeOfChoice(build: Build, scopes: Scopes, name: string, node: Node, scope: Scope): Type | undefined {
  const words = newWordsOf(node, scope);
  return words.length > 1 ? typeOfWords(build, scopes, name, words) : undefined;
}
