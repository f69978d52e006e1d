import type { AnyNode } from "acorn";

const WORDS: Partial<Record<AnyNode["type"], string>> = {
  ArrayPattern: "assigning to a pattern",
  AwaitExpression: "await",
  ClassDeclaration: "making a class",
  ClassExpression: "making a class",
  DebuggerStatement: "debugger",
  ForInStatement: "a for…in loop",
  FunctionDeclaration: "a function that is declared inside another, other than as an arrow",
  FunctionExpression: "making a function or a method, other than as an arrow",
  ImportExpression: "import()",
  NewExpression: "making an object with new",
  ObjectPattern: "assigning to a pattern",
  RestElement: "gathering the rest with ...",
  SpreadElement: "spreading with ...",
  Super: "super",
  TaggedTemplateExpression: "making a text",
  VariableDeclaration: "var",
  WithStatement: "with",
};

/** What a user would call a piece of syntax that has no translation. */
export const wordsFor = ({ type }: AnyNode): string => WORDS[type] ?? "syntax that has no translation";
