import { quote } from "../results/spelling.ts";
import { compileCall } from "./calls.ts";
import { compileDice } from "./dice.ts";
import { warnIfForegone } from "./foregone.ts";
import { lookUpOf } from "./look-up.ts";
import { asWord, inParam, isLoose, meaningOf, settled, wordText } from "./names.ts";
import type { Code, Scope } from "./scope.ts";
import { ExpressionError, type Node, type NodeOf } from "./syntax.ts";
import { compileLookUp } from "./tables.ts";
import { describeType, fits, INTEGER, renumbering, type Type, YES_NO } from "./types.ts";

/** Type-checks an expression and writes it as JavaScript. */
export function compileAs(node: Node, scope: Scope, wanted: Type): string {
  return convert(compile(node, scope, wanted), wanted, node, scope);
}

function convert({ code, type }: Code, wanted: Type, { at }: Node, scope: Scope): string {
  if (fits(type, wanted)) return code;
  const numbers = renumbering(type, wanted);
  if (numbers !== undefined) {
    const cases = numbers.map(([from, to]) => `case ${from}: return ${to};`);
    return `${scope.hoist(["word"], `switch (word) { ${cases.join(" ")} } return ${numbers[0]?.[1]};`)}(${code})`;
  }
  const hint = wanted.kind === "yesNo" && type.kind === "integer" ? ' Compare it with something, as in "> 0".' : "";
  throw new ExpressionError(`Expected ${describeType(wanted)}, but this is ${describeType(type)}.${hint}`, at);
}

/** `hint` is the type that the expression meets, which gives bare words their meaning. */
export function compile(written: Node, scope: Scope, hint?: Type): Code {
  const word = asWord(written, scope, hint);
  if (word !== undefined) return word;
  const node = settled(written, scope);
  switch (node.kind) {
    case "number":
      if (Number.isInteger(node.value)) return { code: String(node.value), type: INTEGER };
      throw new ExpressionError(`Expressions use whole numbers. Only "multiply" takes a decimal.`, node.at);
    case "dice":
    case "treated":
      return compileDice(node, scope);
    case "negate":
      return { code: `(0 - ${compileAs(node.of, scope, INTEGER)})`, type: INTEGER };
    case "not":
      return { code: `!${compileAs(node.of, scope, YES_NO)}`, type: YES_NO };
    case "binary":
      return compileBinary(node, scope, hint);
    case "if": {
      const test = compileAs(node.test, scope, YES_NO);
      const { codes, type } = compileAlike([node.yes, node.no], scope, hint);
      return { code: `(${test} ? ${codes[0]} : ${codes[1]})`, type };
    }
    case "in": {
      const { codes } = compileAlike([node.of, ...node.among], scope);
      const names = codes.map((_, i) => `v${i}`);
      const tests = names.slice(1).map((name) => `v0 === ${name}`);
      return { code: `${scope.hoist(names, `return ${tests.join(" || ")};`)}(${codes.join(", ")})`, type: YES_NO };
    }
    case "inRange": {
      const { codes } = compileOrdered([node.of, node.low, node.high], scope, node.at);
      const between = scope.hoist(["v", "low", "high"], "return v >= low && v <= high;");
      return { code: `${between}(${codes.join(", ")})`, type: YES_NO };
    }
    case "call":
      return compileCall(node, scope, hint);
    default: {
      const lookUp = lookUpOf(node, scope);
      return lookUp === undefined ? compileName(node, scope, hint) : compileLookUp(lookUp, scope, hint);
    }
  }
}

function compileName(node: Node, scope: Scope, hint: Type | undefined): Code {
  const { value, alias, formula, members, fleet } = meaningOf(node, scope, hint);
  if (value !== undefined) return value;
  if (formula !== undefined) return formula(scope, hint);
  if (alias !== undefined) return inParam(node, alias, scope, (text, inner) => compile(text, inner, hint));
  const name = "name" in node ? quote(node.name) : "This";
  const example = members?.all()[0];
  if (fleet !== undefined) throw new ExpressionError(`${name} is a group. Use it in count, sum, any or all.`, node.at);
  if (example === undefined) throw new ExpressionError(`${name} is not a value.`, node.at);
  throw new ExpressionError(`${name} is not a value. Name something in it, such as ".${example}".`, node.at);
}

/** Compiles values that must share a type. The first that has a type of its own gives it to the words among them. */
function compileAlike(nodes: readonly Node[], scope: Scope, hint?: Type): { codes: string[]; type: Type } {
  const leader =
    nodes.find((node) => !isLoose(node, scope)) ??
    nodes.find((node) => node.kind === "index" || lookUpOf(node, scope) !== undefined) ??
    (nodes[0] as Node);
  const first = compile(leader, scope, hint);
  const all = nodes.map((node) => (node === leader ? first : compile(node, scope, first.type)));
  const holdsAll = ({ type }: Code): boolean => all.every((one) => fits(one.type, type) || renumbering(one.type, type));
  const { type } = [first, ...all].find(holdsAll) ?? first;
  return { codes: all.map((one, i) => convert(one, type, nodes[i] as Node, scope)), type };
}

export function compileOrdered(
  nodes: readonly Node[],
  scope: Scope,
  at: number,
  hint?: Type,
): { codes: string[]; type: Type } {
  const { codes, type } = compileAlike(nodes, scope, hint);
  if (type.kind === "integer" || (type.kind === "word" && type.set.ordered)) return { codes, type };
  throw new ExpressionError(`This is ${describeType(type)}, which has no order. Use "==", "!=" or "in".`, at);
}

/** How many rolls a sum adds up. */
function rollsAddedIn(node: Node): number {
  if (node.kind === "binary" && node.operator === "+") return rollsAddedIn(node.left) + rollsAddedIn(node.right);
  if (node.kind === "binary" && node.operator === "-") return rollsAddedIn(node.left);
  return Number(["dice", "treated"].includes(node.kind) || (node.kind === "call" && wordText(node.of) === "roll"));
}

function compileBinary(node: NodeOf<"binary">, scope: Scope, hint: Type | undefined): Code {
  const { operator, left, right, at } = node;
  switch (operator) {
    case "and":
    case "or": {
      const codes = [left, right].map((side) => compileAs(side, scope, YES_NO));
      return { code: `(${codes.join(operator === "and" ? " && " : " || ")})`, type: YES_NO };
    }
    case "==":
    case "!=":
    case "<":
    case "<=":
    case ">":
    case ">=": {
      const isEquality = operator === "==" || operator === "!=";
      const { codes, type } = isEquality
        ? compileAlike([left, right], scope)
        : compileOrdered([left, right], scope, at);
      if (type.kind === "integer") warnIfForegone(node, scope);
      const compare = typeof scope.dice === "object" ? scope.dice.compare : undefined;
      if (compare && operator !== "!=" && rollsAddedIn(left) === 1)
        return { code: compare(codes[0] as string, operator, codes[1] as string), type: YES_NO };
      return { code: `(${codes.join(isEquality ? ` ${operator}= ` : ` ${operator} `)})`, type: YES_NO };
    }
    default: {
      const type = hint?.kind === "integer" ? hint : INTEGER;
      const [a, b] = [left, right].map((side) => compileAs(side, scope, type));
      if (operator === "+" || operator === "-") return { code: `(${a} ${operator} ${b})`, type };
      if (operator === "*") return { code: `whole(${a} * ${b}, ${scope.site(at)})`, type };
      if (b === "0") throw new ExpressionError("This is a division by zero.", at);
      return { code: `${operator === "/" ? "divide" : "remainder"}(${a}, ${b}, ${scope.site(at)})`, type };
    }
  }
}
