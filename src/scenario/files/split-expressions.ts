// Inside { } or [ ], YAML ends an unquoted value at any comma or bracket, even in the middle of an expression.
import { CST, Lexer } from "yaml";
import { LIMITS } from "../../results/limits.ts";

export interface Split {
  offset: number;
  /** It shows the whole expression, quoted. */
  message: string;
}

const CLOSERS: Partial<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const MOST_SPLITS = 10;

/** Where an expression ends if its brackets are its own. Undefined if they don't match, or it runs into a key. */
function endOfExpression(source: string, start: number, cut: number): number | undefined {
  const open: string[] = [];
  for (let at = start; at < Math.min(source.length, start + LIMITS.expressionLength); at++) {
    const character = source[at] as string;
    const isComment = character === "#" && /\s/.test(source[at - 1] as string);
    if (open.length === 0 && at >= cut && (isComment || ",]}\n".includes(character))) return at;
    if (isComment || (character === ":" && /[\s[{]/.test(source[at + 1] ?? ""))) return undefined;
    const closer = CLOSERS[character];
    if (closer !== undefined) open.push(closer);
    else if (")]}".includes(character) && open.pop() !== character) return undefined;
  }
  return undefined;
}

function advice(expression: string, where: string): string {
  const quoted = JSON.stringify(expression.replace(/\s+/g, " "));
  return `YAML splits this expression at the ${where}, because it is inside { } or [ ]. Put it in quotes: ${quoted}`;
}

/** The expressions that need quotes. It reads tokens, since the tree of a file with errors may be wrong. */
export function findSplitExpressions(source: string): Split[] {
  const splits: Split[] = [];
  const brackets: string[] = [];
  let [offset, readTo, previous, isPlain] = [0, 0, "", false];
  for (const token of new Lexer().lex(source)) {
    // These three mark what follows, and take no room in the source.
    if (token === CST.SCALAR) isPlain = true;
    if (token === CST.FLOW_END) brackets.length = 0;
    if (token === CST.SCALAR || token === CST.FLOW_END || token === CST.DOCUMENT) continue;
    const cut = offset + token.length;
    const isValue = brackets.at(-1) === "[" || (brackets.length > 0 && previous === ":");
    const goesOn = (isPlain ? /^\s*[,[{]/ : /^ *([=!<>]=?|in\b)/).test(source.slice(cut, cut + 80));
    if (isValue && goesOn && offset >= readTo && (isPlain || /^["']/.test(token))) {
      const text = source.slice(offset, endOfExpression(source, offset, cut) ?? offset).trimEnd();
      readTo = offset + text.length;
      const where = !isPlain ? "quote" : /^\s*,/.test(text.slice(token.length)) ? "comma" : "bracket";
      if (readTo > cut) splits.push({ offset, message: advice(text, where) });
      if (splits.length === MOST_SPLITS) break;
    }
    if (!isPlain && (token === "{" || token === "[")) brackets.push(token);
    if (!isPlain && (token === "}" || token === "]")) brackets.pop();
    if (/^\s*[^\s#]/.test(token)) previous = token;
    [offset, isPlain] = [cut, false];
  }
  return splits;
}
