import { LIMITS } from "../results/limits.ts";
import { grouped, quote } from "../results/spelling.ts";
import { ExpressionError } from "./syntax.ts";

export interface Token {
  kind: "number" | "dice" | "name" | "quoted" | "symbol" | "end";
  text: string;
  at: number;
}

interface Alphabet {
  tokens: [Token["kind"], RegExp][];
  /** After a dot, "d6" and "74" are names like any other. */
  member: RegExp;
}

function alphabet(letters: string, others: string): Alphabet {
  const inner = `[${letters}${others}_]`;
  return {
    tokens: [
      ["dice", new RegExp(String.raw`\d*[dD](?:\d+|[fF])(?!${inner})`, "uy")],
      ["number", new RegExp(String.raw`\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?!${inner})`, "uy")],
      ["name", new RegExp(`[${letters}_]${inner}*(?:-${inner}+)*`, "uy")],
      ["quoted", /'[^']*'|"[^"]*"|[‘‚][^‘’]*[‘’]|[“„][^“”]*[“”]/y],
      ["symbol", /<=|>=|==|!=|[+\-−–]=|\.\.|[-−–+*×/%<>≤≥≠=()[\],.]/y],
    ],
    member: new RegExp(`${inner}+(?:-${inner}+)*`, "uy"),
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
    const last = tokens.at(-1);
    const [kind, found] = next(letters, text, at, last?.kind === "symbol" && last.text === ".");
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

function next(letters: Alphabet, text: string, at: number, afterDot: boolean): [Token["kind"], string] {
  const member = afterDot ? matchAt(letters.member, text, at) : undefined;
  if (member !== undefined) return ["name", member];
  for (const [kind, pattern] of letters.tokens) {
    const found = matchAt(pattern, text, at);
    if (found !== undefined) return [kind, found];
  }
  const stray = matchAt(letters.member, text, at) ?? String.fromCodePoint(text.codePointAt(at) ?? 0);
  throw new ExpressionError(`Unexpected ${quote(stray)}. ${HINTS[stray] ?? ""}`.trim(), at);
}
