import { quote, suggest } from "../results/spelling.ts";
import { hasOnlyWords, lookUpOf } from "./look-up.ts";
import { spellingAdvice } from "./notation.ts";
import { parseExpression } from "./parse.ts";
import type { Code, Meaning, Scope } from "./scope.ts";
import { ExpressionError, type Node } from "./syntax.ts";
import { readsAsDice } from "./tokens.ts";
import { fits, type Type, wordsOf, wordValue, YES_NO, yesNoValue } from "./types.ts";

export function numberCode(value: number): string {
  return value < 0 ? `(${value})` : String(value);
}

/** The text of a node that could be a word: where a word is expected, `d6` and `74` are words. */
export function wordText(node: Node): string | undefined {
  if (node.kind === "name" || node.kind === "quoted") return node.name;
  return node.kind === "dice" || node.kind === "treated" || node.kind === "number" ? node.text : undefined;
}

/** Reads a node as a word of the type that it meets, unless it names a fact of that very type. */
export function asWord(node: Node, scope: Scope, hint: Type | undefined): Code | undefined {
  const text = wordText(node);
  if (text === undefined) return undefined;
  const fact = node.kind === "name" ? scope.names.find(text, node.at) : undefined;
  if (hint !== undefined && fact?.value !== undefined && fits(fact.value.type, hint)) return undefined;
  const set = wordsOf(hint);
  const value = set === undefined ? undefined : wordValue(set, text);
  if (hint !== undefined && value !== undefined) return { code: numberCode(value), type: hint };
  if (fact !== undefined || (node.kind !== "name" && node.kind !== "quoted")) return undefined;
  const truth = yesNoValue(text);
  if (truth !== undefined) return { code: String(truth), type: YES_NO };
  const readings = scope.scales.flatMap((scale) => {
    const level = wordValue(scale, text);
    return level === undefined ? [] : [{ code: numberCode(level), type: { kind: "integer", scale } as const }];
  });
  const isClear = readings.every(({ code }) => code === readings[0]?.code);
  return isClear && hint?.kind !== "word" ? readings[0] : undefined;
}

/** Settles what is dice only if it means nothing else here, such as `d6r1` or `d% - 5`. */
export function settled(node: Node, scope: Scope): Node {
  const isTaken = (name: string): boolean =>
    scope.names.has(name) || scope.scales.some((scale) => wordValue(scale, name) !== undefined);
  if (node.kind === "percentile") return isTaken("d") ? node.asRemainder : node.asDice;
  if (node.kind !== "name" || !readsAsDice(node.name) || isTaken(node.name)) return node;
  return parseExpression(`1${node.name}`.padStart(node.at + node.name.length));
}

/** Compiles the expression that a param stands for. A fault is blamed on `user`, since offsets belong to that text. */
export function inParam<Made>(
  user: Node,
  alias: NonNullable<Meaning["alias"]>,
  { dice, variables }: Scope,
  make: (node: Node, scope: Scope) => Made,
): Made {
  try {
    return make(alias.node, { ...alias.scope, dice, variables });
  } catch (error) {
    throw error instanceof ExpressionError ? new ExpressionError(error.message, user.at) : error;
  }
}

/** What a name or a member means, if anything. It refuses nothing. */
export function findMeaning(node: Node, scope: Scope): Meaning | undefined {
  if (node.kind === "name" || node.kind === "quoted") return scope.names.find(node.name, node.at);
  if (node.kind !== "member" && node.kind !== "index") return undefined;
  const name = node.kind === "member" ? node.name : wordText(node.key);
  return name === undefined ? undefined : findMeaning(node.of, scope)?.members?.find(name, node.at);
}

/** Whether a node may need another value to give it a type. */
export function isLoose(node: Node, scope: Scope): boolean {
  if (node.kind === "if") return isLoose(node.yes, scope) && isLoose(node.no, scope);
  if (node.kind === "name") return scope.names.find(node.name, node.at)?.value === undefined;
  if (wordText(node) !== undefined) return true;
  const lookUp = lookUpOf(node, scope);
  if (lookUp !== undefined) return hasOnlyWords(lookUp);
  return node.kind === "member" && meaningOf(node, scope).alias !== undefined;
}

export function meaningOf(node: Node, scope: Scope, hint?: Type): Meaning {
  const meaning = lookUp(node, scope, hint);
  if (meaning.refusal !== undefined) throw new ExpressionError(meaning.refusal, node.at);
  return meaning;
}

function lookUp(node: Node, scope: Scope, hint: Type | undefined): Meaning {
  if (node.kind === "name" || node.kind === "quoted") {
    const found = scope.names.find(node.name, node.at);
    if (found !== undefined) return found;
    const words = [...(wordsOf(hint)?.words ?? [])];
    const others = [...scope.names.all(), ...scope.scales.flatMap((scale) => scale.words)];
    const what = hint?.kind === "word" ? hint.set.name : "name";
    const own = ["self", "target"].find((owner) => scope.names.find(owner, node.at)?.members?.has(node.name));
    if (own !== undefined && hint?.kind !== "word") {
      throw new ExpressionError(`Unknown name ${quote(node.name)}. Did you mean "${own}.${node.name}"?`, node.at);
    }
    throw unknownName(what, node.name, hint?.kind === "word" ? words : [...words, ...others], node.at);
  }
  if (node.kind !== "member" && node.kind !== "index") throw new ExpressionError("Expected a name here.", node.at);
  const name = node.kind === "member" ? node.name : wordText(node.key);
  const at = node.kind === "member" ? node.at : node.key.at;
  const { members } = meaningOf(node.of, scope);
  if (members === undefined) throw new ExpressionError("What comes before this has nothing in it to look up.", at);
  if (name === undefined) throw new ExpressionError("Expected a name in quotes.", at);
  const found = members.find(name, at);
  if (found === undefined) throw unknownName("name", name, members.all(), at);
  return found;
}

function unknownName(what: string, name: string, known: string[], at: number): ExpressionError {
  const [before, ...after] = name.split("-");
  const isSubtraction = after.length > 0 && (known.includes(before as string) || readsAsDice(before as string));
  const advice = isSubtraction ? ` To subtract, put spaces round the minus: "${before} - ${after.join("-")}".` : "";
  const spelling = spellingAdvice(name, 0);
  return new ExpressionError(
    `Unknown ${what} ${quote(name)}.${advice || (spelling ? ` ${spelling}` : suggest(name, known))}`,
    at,
  );
}
