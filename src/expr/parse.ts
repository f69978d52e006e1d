import { FUDGE } from "../dice/dice.ts";
import { LIMITS } from "../results/limits.ts";
import { fold, grouped, quote } from "../results/spelling.ts";
import { type Assignment, type BinaryOperator, ExpressionError, type Node } from "./syntax.ts";
import { type Token, tokenize } from "./tokens.ts";

const NOT = 3;
const COMPARISON = 4;
const SIGN = 7;
const POWER = new Map<string, number>([
  ["or", 1],
  ["and", 2],
  ...["<", "<=", ">", ">=", "==", "!=", "in", "not"].map((operator) => [operator, COMPARISON] as const),
  ...["+", "-"].map((operator) => [operator, 5] as const),
  ...["*", "/", "%"].map((operator) => [operator, 6] as const),
]);
export const KEYWORDS: readonly string[] = ["and", "or", "not", "in", "if", "then", "else"];
const MOST_OPERATORS = 500;

export function parseExpression(text: string): Node {
  const parser = new Parser(text);
  return parser.finish(parser.expression(0));
}

export function parseAssignment(text: string): Assignment {
  const parser = new Parser(text);
  const to = parser.operand();
  const operator = (["=", "+=", "-="] as const).find((symbol) => parser.take(symbol));
  if (operator === undefined) throw parser.unexpected('"=", "+=" or "-=", as in "self.hull -= 1"');
  return { to, operator, value: parser.finish(parser.expression(0)) };
}

/** A Pratt parser. */
class Parser {
  private readonly tokens: Token[];
  private position = 0;
  private depth = 0;
  private operators = 0;

  constructor(text: string) {
    this.tokens = tokenize(text);
  }

  private get token(): Token {
    return this.tokens[this.position] as Token;
  }

  /** The current token, if it could be an operator or a keyword. */
  private get word(): string {
    return this.token.kind === "symbol" || this.token.kind === "name" ? fold(this.token.text) : "";
  }

  take(word: string): boolean {
    if (this.word !== word) return false;
    this.position++;
    return true;
  }

  private expect(word: string): void {
    if (!this.take(word)) throw this.unexpected(`"${word}"`);
  }

  unexpected(wanted: string): ExpressionError {
    const { kind, text, at } = this.token;
    if (this.word === "=") return new ExpressionError('To compare two values, write "==".', at);
    return new ExpressionError(`Expected ${wanted}, but found ${kind === "end" ? "the end" : quote(text)}.`, at);
  }

  finish(node: Node): Node {
    if (this.token.kind !== "end") throw this.unexpected("an operator or the end");
    return node;
  }

  private countOperator(): void {
    if (++this.operators > MOST_OPERATORS) {
      throw new ExpressionError(`An expression is limited to ${MOST_OPERATORS} operators.`, this.token.at);
    }
  }

  expression(above: number): Node {
    if (++this.depth > LIMITS.nesting) {
      throw new ExpressionError(`Nesting is limited to ${LIMITS.nesting} levels.`, this.token.at);
    }
    let left = this.prefix();
    for (let power = POWER.get(this.word); power !== undefined && power > above; power = POWER.get(this.word)) {
      this.countOperator();
      left = this.infix(left, power);
      if (power === COMPARISON && POWER.get(this.word) === COMPARISON) {
        throw new ExpressionError('Comparisons don\'t chain. Write "a < b and b < c".', this.token.at);
      }
    }
    this.depth--;
    return left;
  }

  private infix(left: Node, power: number): Node {
    const { at } = this.token;
    if (this.take("not")) {
      this.expect("in");
      return { kind: "not", of: this.membership(left, at), at };
    }
    if (this.take("in")) return this.membership(left, at);
    const operator = this.word as BinaryOperator;
    this.position++;
    return { kind: "binary", operator, left, right: this.expression(power), at };
  }

  private membership(of: Node, at: number): Node {
    if (this.take("[")) return { kind: "in", of, among: this.list("]"), at };
    if (this.take("(")) return { kind: "in", of, among: this.list(")"), at };
    const low = this.expression(COMPARISON);
    if (!this.take("..")) throw this.unexpected('a list such as "[a, b]" or a range such as "1..3" after "in"');
    return { kind: "inRange", of, low, high: this.expression(COMPARISON), at };
  }

  private prefix(): Node {
    const { at } = this.token;
    if (this.take("not")) return { kind: "not", of: this.expression(NOT), at };
    if (this.take("-")) return { kind: "negate", of: this.expression(SIGN), at };
    if (this.take("+")) return this.expression(SIGN);
    if (!this.take("if")) return this.operand();
    const test = this.expression(0);
    this.expect("then");
    const yes = this.expression(0);
    this.expect("else");
    return { kind: "if", test, yes, no: this.expression(0), at };
  }

  operand(): Node {
    for (let of = this.atom(); ; this.countOperator()) {
      if (this.take(".")) {
        const { kind, text, at } = this.token;
        if (kind !== "name" && kind !== "quoted") throw this.unexpected("a name after the dot");
        this.position++;
        of = { kind: "member", of, name: text, at };
      } else if (this.take("[")) {
        of = { kind: "index", of, key: this.expression(0), at: of.at };
        this.expect("]");
      } else if (this.take("(")) of = { kind: "call", of, inputs: this.list(")"), at: of.at };
      else return of;
    }
  }

  private list(close: string): Node[] {
    const items = [this.expression(0)];
    while (this.take(",")) items.push(this.expression(0));
    this.expect(close);
    return items;
  }

  private atom(): Node {
    if (this.take("(")) {
      const inner = this.expression(0);
      this.expect(")");
      return inner;
    }
    const { kind, text, at } = this.token;
    if (kind === "symbol" || kind === "end" || KEYWORDS.includes(this.word)) throw this.unexpected("a value");
    this.position++;
    if (kind === "dice") return dice(text, at);
    if (kind !== "number") return { kind, name: text, at };
    if (Number(text) > LIMITS.wholeNumber) {
      throw new ExpressionError(`Numbers are limited to ${grouped(LIMITS.wholeNumber)}.`, at);
    }
    return { kind, value: Number(text), text: /e/i.test(text) ? String(Number(text)) : text, at };
  }
}

function dice(text: string, at: number): Node {
  const [countText, sidesText] = text.toLowerCase().split("d");
  const count = countText === "" ? 1 : Number(countText);
  const sides = Number(sidesText);
  if (count < 1 || count > LIMITS.diceInRoll) {
    throw new ExpressionError(`A roll is limited to between 1 and ${grouped(LIMITS.diceInRoll)} dice.`, at);
  }
  if (sidesText === "f") return { kind: "dice", count, sides: FUDGE, text, at };
  if (sides < 1 || sides > LIMITS.sidesOfDie) {
    throw new ExpressionError(`A die is limited to between 1 and ${grouped(LIMITS.sidesOfDie)} sides.`, at);
  }
  return { kind: "dice", count, sides, text, at };
}
