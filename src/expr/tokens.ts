import { LIMITS } from "../results/limits.ts";
import { grouped, quote } from "../results/spelling.ts";
import { ExpressionError } from "./syntax.ts";

export interface Token {
  kind: "number" | "dice" | "name" | "quoted" | "symbol" | "end";
  text: string;
  at: number;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
const NAME = String.raw`[\p{L}_]${LETTER}*(?:-${LETTER}+)*`;
const PATTERNS: [Token["kind"], RegExp][] = [
  ["dice", new RegExp(String.raw`\d*d(?:\d+|f)(?!${LETTER})`, "iuy")],
  ["number", new RegExp(String.raw`\d+(?:\.\d+)?(?!${LETTER})`, "uy")],
  ["name", new RegExp(NAME, "uy")],
  ["quoted", /'[^']*'|"[^"]*"|[‘‚][^‘’]*[‘’]|[“„][^“”]*[“”]/y],
  ["symbol", /<=|>=|==|!=|[+\-−–]=|\.\.|[-−–+*×/%<>≤≥≠=()[\],.]/y],
];
// After a dot, "d6" and "74" are names like any other.
const MEMBER = new RegExp(`${LETTER}+(?:-${LETTER}+)*`, "uy");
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

export function isPlainName(text: string): boolean {
  return new RegExp(`^${NAME}$`, "u").test(text) && !/^d(\d+|f)(-|$)/i.test(text);
}

export function tokenize(text: string): Token[] {
  if (text.length > LIMITS.expressionLength) {
    throw new ExpressionError(`An expression is limited to ${grouped(LIMITS.expressionLength)} characters.`, 0);
  }
  const tokens: Token[] = [];
  for (let at = 0; ; ) {
    at += matchAt(SPACE, text, at)?.length ?? 0;
    if (at >= text.length) return [...tokens, { kind: "end", text: "", at }];
    const last = tokens.at(-1);
    const [kind, found] = next(text, at, last?.kind === "symbol" && last.text === ".");
    const plain = kind === "symbol" ? found.replace(/[−–×≤≥≠]/, (sign) => TYPESET[sign] ?? sign) : found;
    tokens.push({ kind, text: kind === "quoted" ? found.slice(1, -1) : plain, at });
    at += found.length;
  }
}

function next(text: string, at: number, afterDot: boolean): [Token["kind"], string] {
  const member = afterDot ? matchAt(MEMBER, text, at) : undefined;
  if (member !== undefined) return ["name", member];
  for (const [kind, pattern] of PATTERNS) {
    const found = matchAt(pattern, text, at);
    if (found !== undefined) return [kind, found];
  }
  const stray = matchAt(MEMBER, text, at) ?? String.fromCodePoint(text.codePointAt(at) ?? 0);
  throw new ExpressionError(`Unexpected ${quote(stray)}. ${HINTS[stray] ?? ""}`.trim(), at);
}
