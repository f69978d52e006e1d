// A scenario's expressions in English: `self.hull <= 2` is "the ship's hull is at most 2".
import { parseAssignment, parseExpression } from "../../expr/parse.ts";
import { type BinaryOperator, ExpressionError, type Node, type NodeOf } from "../../expr/syntax.ts";
import { listed, spoken } from "../../results/prose.ts";
import type { Scenario } from "../../results/scenario.ts";
import { findWord, fold } from "../../results/spelling.ts";

const SUBJECTS: Readonly<Record<string, string>> = {
  self: "the ship",
  target: "the target",
  it: "that ship",
  side: "the side",
  enemy: "the enemy",
  friends: "the fighting friends",
  enemies: "the fighting enemies",
  ships: "the ships",
  turn: "the turn number",
  maxturns: "the turn limit",
  battlenumber: "the battle's number in the series",
  roll: "the roll",
  value: "the value so far",
  before: "the value before this change",
  true: "yes",
  false: "no",
};
const SIGNS: Partial<Record<BinaryOperator, string>> = { "+": "+", "-": "−", "*": "×", "/": "÷" };
/** Each comparison, and its opposite. */
const COMPARISONS: Partial<Record<BinaryOperator, [string, string]>> = {
  "<": ["is less than", "is at least"],
  "<=": ["is at most", "is more than"],
  ">": ["is more than", "is at most"],
  ">=": ["is at least", "is less than"],
  "==": ["is", "is not"],
  "!=": ["is not", "is"],
};
export const EDGES: Readonly<Record<string, string>> = { N: "north", E: "east", S: "south", W: "west" };
const FATES = ["sunk", "captured", "derelict", "fighting", "waiting"];

const own = <Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;
const possessive = (owner: string): string => `${owner}'s`;
const nameOf = (node: Node | undefined): string | undefined =>
  node?.kind === "name" || node?.kind === "quoted" ? node.name : undefined;
const rankOf = (node: Node): number => (node.kind !== "binary" ? 3 : "+-".includes(node.operator) ? 1 : 2);
const isJunction = (operator: BinaryOperator): boolean => operator === "and" || operator === "or";

/** Says what a game's own description of a roll or an event says, of "the ship" and "the target". */
export function aboutInWords(about: string): string {
  return about
    .replace(/, self,/g, "")
    .replace(/ self\.\w+ says how\./, "")
    .replace(/\b(a )?[Ss]elf\b/g, (word) => (word === "Self" ? "The ship" : "the ship"))
    .replace(/(?<!\b(?:[Tt]he|[Aa]|[Ii]ts) )\b[Tt]arget\b/g, (word) =>
      word === "Target" ? "The target" : "the target",
    );
}

export class Phrases {
  /** Every name that has been put into words, folded. */
  readonly mentioned: Set<string> = new Set();
  /** The fields and counters that an effect changes, folded. */
  readonly assigned: Set<string> = new Set();
  private readonly scenario: Scenario;
  private readonly properNames: string[];

  constructor(scenario: Scenario) {
    this.scenario = scenario;
    this.properNames = scenario.sides.flatMap((side) => [side, ...side.ships].map(({ name }) => name));
  }

  /** A name of the game's or the scenario's. */
  term(name: string): string {
    this.mentioned.add(fold(name));
    return findWord(name, this.properNames) ?? spoken(name);
  }

  value(expression: string): string {
    return this.valueOf(parseExpression(expression));
  }

  /** A value that is read for each side. One that starts `if side == Red` is told for each of them apart. */
  bySide(expression: string): [side: string | undefined, words: string][] {
    const node = parseExpression(expression);
    const sides = this.scenario.sides.map(({ name }) => name);
    if (
      node.kind === "if" &&
      node.test.kind === "binary" &&
      node.test.operator === "==" &&
      nameOf(node.test.left) === "side"
    ) {
      const side = findWord(this.valueOf(node.test.right), sides);
      const other = sides.find((name) => name !== side);
      if (side !== undefined)
        return [
          [side, this.valueOf(node.yes)],
          [other, this.valueOf(node.no)],
        ];
    }
    return [[undefined, this.valueOf(node)]];
  }

  /** A value that stays in one piece beside other words. */
  operand(expression: string): string {
    return this.whole(parseExpression(expression));
  }

  condition(expression: string): string {
    return this.conditionOf(parseExpression(expression), false);
  }

  /** For an expression that may be a number or a condition, going by its form. */
  isCondition(expression: string): boolean {
    const node = parseExpression(expression);
    if (node.kind === "binary") return isJunction(node.operator) || COMPARISONS[node.operator] !== undefined;
    if (node.kind === "call") return this.testOf(node, false) !== undefined;
    if (node.kind === "member") return fold(nameOf(node.of) ?? "") !== "params";
    return ["not", "in", "inRange", "name"].includes(node.kind);
  }

  /** An effect that is written as text: an assignment, or an `ask` by itself. */
  effect(text: string): string {
    try {
      const { to, operator, value } = parseAssignment(text);
      if (to.kind === "member") this.assigned.add(fold(to.name));
      const [what, amount] = [this.valueOf(to), this.whole(value)];
      if (operator !== "=") return operator === "+=" ? `add ${amount} to ${what}` : `take ${amount} from ${what}`;
      if (fold(nameOf(to) ?? "") === "winner")
        return amount === "draw" ? "the battle is a draw" : `the battle is won by ${amount}`;
      const isFate = to.kind === "member" && fold(to.name) === "fate" && value.kind === "name";
      return isFate ? this.fate(to.of, value.name, false) : `set ${what} to ${amount}`;
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      const node = parseExpression(text);
      const asked = node.kind === "call" && fold(nameOf(node.of) ?? "") === "ask" ? nameOf(node.inputs[0]) : undefined;
      return asked === undefined ? this.valueOf(node) : `the player chooses "${this.term(asked)}"`;
    }
  }

  /** One of the scenario's named values is quoted, since it is defined elsewhere on the sheet. */
  private bare(name: string): string {
    const isValue = this.scenario.values?.some((value) => fold(value.name) === fold(name));
    return isValue ? `"${this.term(name)}"` : this.term(name);
  }

  private fate(ship: Node, fate: string, isNegated: boolean): string {
    const verb = FATES.includes(fold(fate)) ? "is" : "has";
    return `${this.valueOf(ship)} ${verb} ${isNegated ? "not " : ""}${fold(fate)}`;
  }

  private whole(node: Node): string {
    const isCompound = node.kind === "binary" || node.kind === "if" || (node.kind === "call" && node.inputs.length > 1);
    return isCompound ? `(${this.valueOf(node)})` : this.valueOf(node);
  }

  private valueOf(node: Node): string {
    switch (node.kind) {
      case "number":
        return node.text;
      case "dice":
        return this.dice(node);
      case "treated":
        return this.treated(node);
      case "percentile":
        return this.valueOf(node.asDice);
      case "quoted":
        return node.name;
      case "name":
        return findWord(node.name, this.properNames) ?? own(SUBJECTS, fold(node.name)) ?? this.bare(node.name);
      case "member":
        return this.member(node);
      case "index":
        return this.lookUp(node);
      case "call":
        return this.call(node);
      case "negate":
        return `−${this.whole(node.of)}`;
      case "if": {
        const rest = node.no.kind === "if" ? `; ${this.valueOf(node.no)}` : `; otherwise ${this.valueOf(node.no)}`;
        return `${this.whole(node.yes)} if ${this.conditionOf(node.test, false)}${rest}`;
      }
      case "binary":
        if (node.operator === "%") return `the remainder of ${this.whole(node.left)} ÷ ${this.whole(node.right)}`;
        if (SIGNS[node.operator] !== undefined) return this.sum(node);
    }
    return `whether ${this.conditionOf(node, false)}`;
  }

  private sum(node: NodeOf<"binary">): string {
    const { left, right, operator } = node;
    // A division is rounded where it stands, so it keeps its brackets.
    const isBare = (part: Node, least: number): boolean =>
      part.kind === "binary" && "+-*".includes(part.operator) && rankOf(part) >= least;
    const [first, second] = [
      isBare(left, rankOf(node)) ? this.valueOf(left) : this.whole(left),
      isBare(right, rankOf(node) + 1) ? this.valueOf(right) : this.whole(right),
    ];
    return `${first} ${SIGNS[operator]} ${second}${operator === "/" ? ", rounded down" : ""}`;
  }

  private dice({ count, die, text }: NodeOf<"dice">): string {
    const sides = die.kind === "plain" ? die.sides : undefined;
    if (count.kind === "number" && (sides === undefined || sides.kind === "number")) return text;
    if (sides !== undefined && sides.kind !== "number")
      return `${this.whole(count)} × a die of ${this.whole(sides)} sides, each rolled`;
    return `as many ${text.slice(text.lastIndexOf(")") + 1)} as ${this.whole(count)}`;
  }

  private treated({ treatment, of, amount }: NodeOf<"treated">): string {
    const [dice, number] = [this.valueOf(of), amount === undefined ? "1" : this.whole(amount)];
    return {
      best: `the best ${number} of ${dice}`,
      worst: `the worst ${number} of ${dice}`,
      dropLowest: `${dice} without the lowest ${number}`,
      dropHighest: `${dice} without the highest ${number}`,
      reroll: `${dice} (roll each die of ${number} or less again, once)`,
      explode: `${dice} (each die ${amount === undefined ? "on its highest face" : `of ${number} or more`} adds another)`,
    }[treatment];
  }

  private member({ of, name }: NodeOf<"member">): string {
    const owner = fold(nameOf(of) ?? "");
    if (owner === "params") {
      const param = this.scenario.params.find((one) => fold(one.name) === fold(name));
      if (param !== undefined) return this.operand(param.value);
    }
    if (owner === "rules") {
      const value = this.scenario.rules[findWord(name, Object.keys(this.scenario.rules)) ?? ""];
      return `the ${this.term(name)}${value === undefined || typeof value === "object" ? "" : ` (${value})`}`;
    }
    if (of.kind === "member" && fold(of.name) === "start")
      return `${possessive(this.valueOf(of.of))} starting ${this.term(name)}`;
    if (fold(name) === "natural") return `${this.valueOf(of)} before any modifier`;
    const subject = this.valueOf(of);
    const isSide = this.scenario.sides.some((side) => side.name === subject);
    return isSide ? `the ${this.term(name)} of ${subject}` : `${possessive(subject)} ${this.term(name)}`;
  }

  private lookUp(node: NodeOf<"index">): string {
    const keys: Node[] = [];
    let table: Node = node;
    for (; table.kind === "index"; table = table.of) keys.unshift(table.key);
    const name = nameOf(table);
    if (name !== undefined && ["ships", "sides"].includes(fold(name))) return this.valueOf(node.key);
    const title = name === undefined ? this.valueOf(table) : `the "${this.term(name)}" table`;
    return `${title} (at ${listed(keys.map((key) => this.whole(key)))})`;
  }

  private call(node: NodeOf<"call">): string {
    const { of, inputs } = node;
    const [first, second, third] = inputs.map((input) => this.whole(input));
    const test = inputs[1];
    const all = (): string => listed(inputs.map((input) => this.whole(input)));
    switch (fold(nameOf(of) ?? "")) {
      case "min":
        return `the ${inputs.length > 2 ? "least" : "lesser"} of ${all()}`;
      case "max":
        return `the ${inputs.length > 2 ? "greatest" : "greater"} of ${all()}`;
      case "abs":
        return `${first} without its sign`;
      case "clamp":
        return `${first}, kept between ${second} and ${third}`;
      case "hits":
        return `the dice that show ${second} or more among ${first}`;
      case "nth":
        return `die number ${second} of ${first}, counting from the highest`;
      case "count":
        return `the number of ${first}${test === undefined ? "" : ` for which ${this.conditionOf(test, false)}`}`;
      case "sum":
        return `the total, over ${first}, of ${second}`;
      case "draw":
        return `a card drawn from ${this.deck(inputs[0] as Node)}`;
      case "left":
        return `the number of ${second === undefined ? "" : `${second} `}cards left in ${this.deck(inputs[0] as Node)}`;
      case "roll":
        return `the ${first}`;
      case "ask":
        return `the player's choice of "${first}"`;
      case "any":
      case "all":
        return `whether ${this.conditionOf(node, false)}`;
    }
    return this.testOf(node, false) === undefined
      ? `${this.valueOf(of)} of ${all()}`
      : `whether ${this.conditionOf(node, false)}`;
  }

  deck(deck: Node | string): string {
    const node = typeof deck === "string" ? parseExpression(deck) : deck;
    return `${node.kind === "member" ? "" : "the "}${this.valueOf(node)} deck`;
  }

  /** A call that gives yes or no. */
  private testOf({ of, inputs: [first, second] }: NodeOf<"call">, isNegated: boolean): string | undefined {
    if (first === undefined) return undefined;
    const [subject, not] = [this.valueOf(first), isNegated ? "not " : ""];
    if (of.kind === "member" && fold(of.name) === "has") return `${this.valueOf(of.of)} is ${not}tagged "${subject}"`;
    if (of.kind === "member" && fold(of.name) === "in")
      return `${this.valueOf(of.of)} is ${not}in the zone "${subject}"`;
    const called = fold(nameOf(of) ?? "");
    if (called === "ask") return `the player says ${isNegated ? "no" : "yes"} to "${subject}"`;
    if (called !== "any" && called !== "all") return undefined;
    const howMany = called === "any" ? (isNegated ? "none" : "any") : isNegated ? "not all" : "all";
    if (second === undefined) return `there are ${howMany} of ${subject}`;
    const test = this.conditionOf(second, false);
    return `(for ${howMany} of ${subject}, ${test})`;
  }

  private conditionOf(node: Node, isNegated: boolean): string {
    const not = isNegated ? "not " : "";
    if (node.kind === "not") return this.conditionOf(node.of, !isNegated);
    if (node.kind === "binary" && isJunction(node.operator)) {
      const parts = [node.left, node.right].map((part) =>
        part.kind === "binary" && isJunction(part.operator) && part.operator !== node.operator
          ? `(${this.conditionOf(part, false)})`
          : this.conditionOf(part, false),
      );
      const both = parts.join(` ${node.operator} `);
      return isNegated ? `it is not so that (${both})` : both;
    }
    if (node.kind === "binary" && COMPARISONS[node.operator] !== undefined) {
      const { left, right, operator } = node;
      if (left.kind === "member" && fold(left.name) === "fate" && right.kind === "name" && /^[=!]=$/.test(operator))
        return this.fate(left.of, right.name, isNegated !== (operator === "!="));
      const edge = left.kind === "member" && fold(left.name) === "exit" && own(EDGES, nameOf(right) ?? "");
      if (edge && /^[=!]=$/.test(operator))
        return `${this.valueOf(left.of)} has ${isNegated !== (operator === "!=") ? "not " : ""}escaped by the ${edge} edge`;
      const verb = COMPARISONS[operator]?.[Number(isNegated)] as string;
      const isPlural = left.kind === "member" && /[^su]s$/.test(left.name);
      return `${this.compared(left)} ${isPlural ? verb.replace("is", "are") : verb} ${this.whole(right)}`;
    }
    if (node.kind === "in")
      return `${this.compared(node.of)} is ${not}${listed(
        node.among.map((one) => this.whole(one)),
        "or",
      )}`;
    if (node.kind === "inRange")
      return `${this.compared(node.of)} is ${not}from ${this.whole(node.low)} to ${this.whole(node.high)}`;
    if (node.kind === "member" && fold(nameOf(node.of) ?? "") !== "rules") return this.quality(node, isNegated);
    const test = node.kind === "call" ? this.testOf(node, isNegated) : undefined;
    return test ?? `${this.whole(node)} is ${isNegated ? "no" : "yes"}`;
  }

  private compared(node: Node): string {
    return node.kind === "dice" ? `a roll of ${this.valueOf(node)}` : this.whole(node);
  }

  /** A yes-or-no fact of something: "the ship is tacking". */
  private quality({ of, name }: NodeOf<"member">, isNegated: boolean): string {
    const [subject, words] = [this.valueOf(of), this.term(name)];
    const [, verb, rest] = /^(is|has|can) (.*)$/.exec(words) ?? [];
    if (verb === "has") return `${subject} ${isNegated ? "lacks" : "has"} the ${rest}`;
    if (verb !== undefined) return `${subject} ${verb} ${isNegated ? "not " : ""}${rest}`;
    if (/ing$|^double$/.test(words))
      return `${subject} is ${isNegated ? "not " : ""}${words.replace(/^double$/, "a double")}`;
    return `"${words}" is ${isNegated ? "not " : ""}true of ${subject}`;
  }
}
