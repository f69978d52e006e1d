import { LIMITS } from "../results/limits.ts";
import { fold, grouped, quote } from "../results/spelling.ts";
import { D66, FUDGE, SUFFIXES, spellingAdvice, TREATMENTS, treatmentCalled } from "./notation.ts";
import {
  type Assignment,
  type BinaryOperator,
  type DieShape,
  ExpressionError,
  type Node,
  type Treatment,
} from "./syntax.ts";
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
const INFIX_WORDS = KEYWORDS.filter((word) => word !== "if");
const MOST_OPERATORS = 500;

export function parseExpression(text: string): Node {
  return parse(text, (parser) => ({ value: parser.finish(parser.expression(0)) })).value;
}

export function parseAssignment(text: string): Assignment {
  return parse(text, (parser) => {
    const to = parser.operand();
    const operator = (["=", "+=", "-="] as const).find((symbol) => parser.take(symbol));
    if (operator === undefined) throw parser.unexpected('"=", "+=" or "-=", as in "self.hull -= 1"');
    return { to, operator, value: parser.finish(parser.expression(0)) };
  });
}

function parse<Parsed extends { value: Node }>(text: string, read: (parser: Parser) => Parsed): Parsed {
  try {
    const parser = new Parser(text, false);
    const parsed = read(parser);
    if (!parser.hasSignedPercentile) return parsed;
    const [asDice, asRemainder] = [parsed.value, read(new Parser(text, true)).value];
    return { ...parsed, value: { kind: "percentile", asDice, asRemainder, at: asDice.at } };
  } catch (error) {
    const advice = error instanceof ExpressionError ? spellingAdvice(text, error.at) : undefined;
    throw advice === undefined ? error : new ExpressionError(advice, (error as ExpressionError).at);
  }
}

const numberAt = (value: number, at: number): Node => ({ kind: "number", value, text: String(value), at });

/** A Pratt parser. */
class Parser {
  /** Whether it has met `d%` before a sign, which could be the remainder of something called `d`. */
  hasSignedPercentile = false;
  private readonly text: string;
  private readonly prefersRemainder: boolean;
  private readonly tokens: Token[];
  private position = 0;
  private depth = 0;
  private operators = 0;

  constructor(text: string, prefersRemainder: boolean) {
    this.text = text;
    this.prefersRemainder = prefersRemainder;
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
    const start = this.token.at;
    for (let of = this.atom(); ; this.countOperator()) {
      if (this.take(".")) {
        const { kind, text, at } = this.token;
        if (kind !== "name" && kind !== "quoted") throw this.unexpected("a name after the dot");
        this.position++;
        of = { kind: "member", of, name: text, at };
      } else if (this.take("[")) {
        of = { kind: "index", of, key: this.expression(0), at: of.at };
        this.expect("]");
      } else if (this.take("(")) of = this.call(of);
      else if (this.token.kind === "suffix") of = this.suffixed(of, start);
      else if (this.isAtCountedDice()) of = this.dice(of, start);
      else return of;
    }
  }

  private call(of: Node): Node {
    const inputs = this.list(")");
    const treatment = of.kind === "name" ? treatmentCalled(of.name) : undefined;
    if (treatment === undefined) return { kind: "call", of, inputs, at: of.at };
    if (inputs.length !== (treatment === "explode" ? 1 : 2)) {
      throw new ExpressionError(`Wrong number of values. Write it as "${TREATMENTS[treatment]}".`, of.at);
    }
    return { kind: "treated", treatment, of: inputs[0] as Node, amount: inputs[1], at: of.at };
  }

  private writtenSince(start: number): string {
    return this.text.slice(start, this.token.at).trim();
  }

  /** Whether these are the dice of `(self.guns)d6`. */
  private isAtCountedDice(): boolean {
    const last = this.tokens[this.position - 1] as Token;
    return this.token.kind === "dice" && /^d/i.test(this.token.text) && last.kind === "symbol" && last.text !== "}";
  }

  private dice(givenCount: Node | undefined, start: number): Node {
    const { text, at } = this.token;
    const [digits, size] = text.toLowerCase().split("d") as [string, string];
    this.position++;
    const count = givenCount ?? numberAt(digits === "" ? 1 : Number(digits), at);
    return { kind: "dice", count, die: this.die(size, at), text: this.writtenSince(start), at: start };
  }

  private die(size: string, at: number): DieShape {
    if (size === "f") return FUDGE;
    if (size === "66") return D66;
    if (size !== "") return { kind: "plain", sides: numberAt(size === "%" ? 100 : Number(size), at) };
    if (!this.take("{")) return { kind: "plain", sides: this.atom() };
    return {
      kind: "listed",
      faces: this.list("}")
        .map(faceValue)
        .sort((a, b) => a - b),
    };
  }

  private suffixed(of: Node, start: number): Node {
    const { text, at } = this.token;
    const [, letters = "", digits] = /^(\D+)(\d*)$/.exec(text.toLowerCase()) ?? [];
    const treatment = SUFFIXES[letters] as Treatment;
    this.position++;
    let amount: Node | undefined;
    if (digits) amount = numberAt(Math.min(Number(digits), LIMITS.wholeNumber), at);
    else if (treatment !== "explode") amount = this.word === "(" ? this.atom() : numberAt(1, at);
    if (treatment === "reroll" && !digits && amount?.at === at) {
      throw new ExpressionError('Say which dice to roll again: "2d6r1" is each die of 1 or less.', at);
    }
    return { kind: "treated", treatment, of, amount, text: this.writtenSince(start), at: start };
  }

  /** Takes `d%`, unless it is the start of a remainder such as `d%2`. */
  private takePercentile(): boolean {
    const [name, mark, next] = this.tokens.slice(this.position, this.position + 3) as [Token, Token, Token];
    if (this.word !== "d" || mark.text !== "%" || mark.at !== name.at + 1) return false;
    const word = next.kind === "quoted" ? "" : fold(next.text);
    const isSigned = word === "+" || word === "-";
    const isValue = next.kind === "symbol" ? word === "(" : next.kind !== "end" && !INFIX_WORDS.includes(word);
    if (isSigned ? this.prefersRemainder : isValue) return false;
    this.hasSignedPercentile ||= isSigned;
    this.position += 2;
    return true;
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
    if (kind === "dice") return this.dice(undefined, at);
    if (this.takePercentile()) return { kind: "dice", count: numberAt(1, at), die: this.die("%", at), text: "d%", at };
    if (kind === "symbol" || kind === "suffix" || kind === "end" || KEYWORDS.includes(this.word))
      throw this.unexpected("a value");
    this.position++;
    if (kind !== "number") return { kind, name: text, at };
    if (Number(text) > LIMITS.wholeNumber) {
      throw new ExpressionError(`Numbers are limited to ${grouped(LIMITS.wholeNumber)}.`, at);
    }
    return { kind, value: Number(text), text: /e/i.test(text) ? String(Number(text)) : text, at };
  }
}

function faceValue(node: Node): number {
  const size = node.kind === "negate" ? node.of : node;
  if (size.kind !== "number" || !Number.isInteger(size.value)) {
    throw new ExpressionError(
      'A face is a whole number, as in "d{0,1,2}". For words, look a die up in a table.',
      node.at,
    );
  }
  if (size.value > LIMITS.sidesOfDie) {
    throw new ExpressionError(`A face is limited to ±${grouped(LIMITS.sidesOfDie)}.`, node.at);
  }
  return size === node ? size.value : 0 - size.value;
}
