import { LIMITS } from "../results/limits.ts";
import { grouped, quote } from "../results/spelling.ts";
import { ExpressionError } from "./syntax.ts";

export interface Token {
  kind: "number" | "dice" | "suffix" | "name" | "quoted" | "symbol" | "end";
  text: string;
  at: number;
}

interface Alphabet {
  tokens: [Token["kind"], RegExp][];
  /** After a dot, "d6" and "74" are names like any other. */
  member: RegExp;
  /** Dice with no count, which would be a name anywhere but after a count in brackets. */
  countedDice: RegExp;
  suffix: RegExp;
}

/** `kh3` and its kin. */
const SUFFIX = String.raw`(?:[kK][hHlL]?|[dD][hHlL]|[rR][oO]?)\d*`;
const SIZE = String.raw`(?:\d+|[fF])`;
/** In `d6!=3` the mark belongs to the comparison. */
const EXPLODES = "!(?!=(?!=))";

function alphabet(letters: string, others: string): Alphabet {
  const inner = `[${letters}${others}_]`;
  const thenSuffixes = `(?=(?:${SUFFIX})*(?!${inner}))`;
  const counted = String.raw`[dD](?:(?:${SIZE}(?!\d)|%)${thenSuffixes}|(?=[({]))`;
  // `d6r1` and `d%` may be names, so the parser and the compiler settle those.
  const uncounted = String.raw`[dD](?:${SIZE}(?:(?!${inner})|(?=(?:${SUFFIX})+(?:\(|${EXPLODES})))|%(?=${EXPLODES})|(?=[({]))`;
  return {
    tokens: [
      ["dice", new RegExp(String.raw`\d+${counted}|${uncounted}`, "uy")],
      ["number", new RegExp(String.raw`\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?!${inner})`, "uy")],
      ["name", new RegExp(`[${letters}_]${inner}*(?:-${inner}+)*`, "uy")],
      ["quoted", /'[^']*'|"[^"]*"|[‘‚][^‘’]*[‘’]|[“„][^“”]*[“”]/y],
      ["symbol", /<=|>=|==|!=|[+\-−–]=|\.\.|[-−–+*×/%<>≤≥≠=()[\]{},.]/y],
    ],
    member: new RegExp(`${inner}+(?:-${inner}+)*`, "uy"),
    countedDice: new RegExp(counted, "uy"),
    suffix: new RegExp(String.raw`${SUFFIX}(?!\d)${thenSuffixes}|${EXPLODES}`, "uy"),
  };
}

// Patterns for every script's letters take as long to compile as a scenario does, and are seldom needed.
const ASCII = alphabet("A-Za-z", "0-9");
let anyScript: Alphabet | undefined;

function alphabetOf(text: string): Alphabet {
  if (!/[^\s -~]/.test(text)) return ASCII;
  anyScript ??= alphabet(String.raw`\p{L}`, String.raw`\p{M}\p{N}`);
  return anyScript;
}

const NAME_OF_DICE = new RegExp(`^[dD]${SIZE}(?:${SUFFIX})+$`);
const SPACE = /\s*/y;
const TYPESET: Record<string, string> = { "−": "-", "–": "-", "×": "*", "≤": "<=", "≥": ">=", "≠": "!=" };
const HINTS: Record<string, string> = {
  "&": 'Write "and".',
  "|": 'Write "or".',
  "!": 'Write "not".',
  "?": 'Write "if a then b else c".',
  "'": "This quote is never closed.",
  '"': "This quote is never closed.",
};

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

export const THOUSANDS_COMMA = "A comma separates values here, so write a number with none in it: 1000, not 1,000.";

/** No value of a list starts with 0, so this is the tail of a number such as 1,000 or 2,050. */
export function hasThousandsComma(text: string): boolean {
  return /(?<![\w.])[1-9]\d{0,2},0\d\d\b/.test(text);
}

/** Whether a name, such as `d6r1`, is dice if nothing is called that. */
export function readsAsDice(name: string): boolean {
  return NAME_OF_DICE.test(name);
}

export function isPlainName(text: string): boolean {
  const name = alphabetOf(text).tokens.find(([kind]) => kind === "name")?.[1] as RegExp;
  return matchAt(name, text, 0) === text && !/^d(\d+|f)(-|$)/i.test(text);
}

export function tokenize(text: string): Token[] {
  if (text.length > LIMITS.expressionLength) {
    throw new ExpressionError(`An expression is limited to ${grouped(LIMITS.expressionLength)} characters.`, 0);
  }
  const tokens: Token[] = [];
  const letters = alphabetOf(text);
  for (let at = 0; ; ) {
    at += matchAt(SPACE, text, at)?.length ?? 0;
    if (at >= text.length) return [...tokens, { kind: "end", text: "", at }];
    const [kind, found] = next(letters, text, at, tokens.at(-1));
    if (
      kind === "number" &&
      hasThousandsComma(text.slice(at, at + found.length + 5)) &&
      text[at + found.length] === ","
    )
      throw new ExpressionError(THOUSANDS_COMMA, at);
    const plain = kind === "symbol" ? found.replace(/[−–×≤≥≠]/, (sign) => TYPESET[sign] ?? sign) : found;
    tokens.push({ kind, text: kind === "quoted" ? found.slice(1, -1) : plain, at });
    at += found.length;
  }
}

/** The kinds of token that can come only after the last one. */
function followers(letters: Alphabet, last: Token, at: number): Alphabet["tokens"] {
  const suffixes: Alphabet["tokens"] = last.at + last.text.length === at ? [["suffix", letters.suffix]] : [];
  if (last.kind === "dice" || last.kind === "suffix") return suffixes;
  if (last.kind !== "symbol") return [];
  if (last.text === ".") return [["name", letters.member]];
  return ")]}".includes(last.text) ? [["dice", letters.countedDice], ...suffixes] : [];
}

function next(letters: Alphabet, text: string, at: number, last: Token | undefined): [Token["kind"], string] {
  for (const [kind, pattern] of [...(last ? followers(letters, last, at) : []), ...letters.tokens]) {
    const found = matchAt(pattern, text, at);
    if (found !== undefined) return [kind, found];
  }
  const stray = matchAt(letters.member, text, at) ?? String.fromCodePoint(text.codePointAt(at) ?? 0);
  throw new ExpressionError(`Unexpected ${quote(stray)}. ${HINTS[stray] ?? ""}`.trim(), at);
}
