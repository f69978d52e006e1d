import { type AnyNode, type Function as FunctionNode, type Identifier, parseExpressionAt } from "acorn";
import type { Site } from "../code/code.ts";
import { wordsFor } from "./syntax-words.ts";

type Span = Pick<AnyNode, "start" | "end">;

interface Assignment {
  start: number;
  /** The innermost loop or function that it is in. */
  repeatedIn: Span;
}

export interface Syntax {
  node: FunctionNode;
  /** Every name in it, and `this` if it is used. */
  mentions: Set<string>;
  /** The names that it assigns after declaring them, and where. */
  assigns: Map<string, Assignment[]>;
  /** Where it declares a name with `const`. */
  constants: Set<AnyNode>;
  /** What was parsed, and so what the nodes' offsets count through. */
  text: string;
  /** What keeps the whole function from being translated. */
  obstacle?: { what: string; offset: number };
}

function declaredBy(node: AnyNode | null | undefined): Identifier[] {
  switch (node?.type) {
    case "Identifier":
      return [node];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => declaredBy(id));
    case "ClassDeclaration":
      return declaredBy(node.id);
    case "ObjectPattern":
      return node.properties.flatMap((part) => declaredBy(part.type === "Property" ? part.value : part));
    case "ArrayPattern":
      return node.elements.flatMap(declaredBy);
    case "AssignmentPattern":
      return declaredBy(node.left);
    case "RestElement":
      return declaredBy(node.argument);
    default:
      return [];
  }
}

/** Of a statement or a parameter. */
export const namesDeclaredBy = (node: AnyNode): string[] => declaredBy(node).map(({ name }) => name);

const REPEATING = new Set(["WhileStatement", "DoWhileStatement", "ForOfStatement", "ArrowFunctionExpression"]);

/** Only a guess, which saves a first try that would throw. */
const LIKE_A_METHOD = /^(?!function\b|async\b)(get )?[\w$]+ ?\(/;

let parsed = new WeakMap<object, Syntax | undefined>();

/** A function's tree is many times the size of its source, and may outlast all use of it. */
export function forgetSyntax(): void {
  parsed = new WeakMap();
}

function parse(source: string): Syntax | undefined {
  // A method or a getter is an expression only inside an object.
  const texts = [source, `{ ${source} }`];
  for (const text of LIKE_A_METHOD.test(source) ? texts.reverse() : texts) {
    try {
      const node = parseExpressionAt(text, 0, {
        ecmaVersion: "latest",
        allowSuperOutsideMethod: true,
        allowImportExportEverywhere: true,
        checkPrivateFields: false,
      });
      const found = node.type === "ObjectExpression" ? (node.properties[0] as { value: AnyNode }).value : node;
      if (node.end === text.length && found.type.endsWith("FunctionExpression"))
        return survey(found as FunctionNode, text);
    } catch {
      // Such as a function that is built into JavaScript.
    }
  }
  return undefined;
}

function repeatedPartOf(node: AnyNode): Span | undefined {
  if (node.type === "ForStatement") return { start: node.init?.end ?? node.start, end: node.end };
  return REPEATING.has(node.type) ? node : undefined;
}

/** Whether an assignment to a variable may run more than once for each time that it is declared. */
export function isAssignedInLoop({ assigns }: Syntax, { name, start }: Identifier): boolean {
  return (assigns.get(name) ?? []).some(({ repeatedIn }) => start < repeatedIn.start || start >= repeatedIn.end);
}

function survey(node: FunctionNode, text: string): Syntax {
  const syntax: Syntax = { node, text, mentions: new Set(), assigns: new Map(), constants: new Set() };
  if (node.async || node.generator) syntax.obstacle = { what: "an async function or a generator", offset: node.start };
  const noteAssigned = ({ name, start }: Identifier, repeatedIn: Span): void =>
    void syntax.assigns.set(name, [...(syntax.assigns.get(name) ?? []), { start, repeatedIn }]);
  const visit = (part: AnyNode, outer: Span): void => {
    const span = repeatedPartOf(part) ?? outer;
    if (part.type === "Identifier" && part.name === "arguments")
      syntax.obstacle ??= { what: "arguments", offset: part.start };
    else if (part.type === "Identifier") syntax.mentions.add(part.name);
    else if (part.type === "ThisExpression") syntax.mentions.add("this");
    else if (part.type === "UpdateExpression" && part.argument.type === "Identifier") noteAssigned(part.argument, span);
    else if (part.type === "AssignmentExpression" && part.left.type === "Identifier") noteAssigned(part.left, span);
    else if (part.type === "VariableDeclaration" && part.kind === "const")
      for (const variable of declaredBy(part)) syntax.constants.add(variable);
    // These are hoisted, and so change what a name means before they are reached.
    else if (part.type === "FunctionDeclaration" || (part.type === "VariableDeclaration" && part.kind === "var"))
      syntax.obstacle ??= { what: wordsFor(part), offset: part.start };
    for (const inner of Object.values(part)) {
      if (Array.isArray(inner)) for (const item of inner) item && visit(item, span);
      else if (inner?.type !== undefined) visit(inner, span);
    }
  };
  visit(node.body, node);
  for (const parameter of node.params) if (parameter.type !== "Identifier") visit(parameter, node);
  return syntax;
}

/** A function's own source, parsed. It is undefined for a class, and for one that is bound or built in. */
export function syntaxOf(callee: object): Syntax | undefined {
  if (!parsed.has(callee)) parsed.set(callee, parse(Function.prototype.toString.call(callee)));
  return parsed.get(callee);
}

/** The source from where V8 says that the function is, which is at its parameters, up to the site. */
export function sourceBefore({ callee, offset }: Site): string {
  const { node, text } = syntaxOf(callee) as Syntax;
  const start = node.type === "ArrowFunctionExpression" ? node.start : text.indexOf("(", node.start);
  return text.slice(start, offset);
}
