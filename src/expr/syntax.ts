export type BinaryOperator = "+" | "-" | "*" | "/" | "%" | "<" | "<=" | ">" | ">=" | "==" | "!=" | "and" | "or";

/** `at` is the offset in the expression's text. */
export type Node = { at: number } & (
  | { kind: "number"; value: number; text: string }
  | { kind: "dice"; count: number; sides: number; text: string }
  | { kind: "name"; name: string }
  | { kind: "quoted"; name: string }
  | { kind: "member"; of: Node; name: string }
  | { kind: "index"; of: Node; key: Node }
  | { kind: "call"; of: Node; inputs: Node[] }
  | { kind: "negate"; of: Node }
  | { kind: "not"; of: Node }
  | { kind: "binary"; operator: BinaryOperator; left: Node; right: Node }
  | { kind: "in"; of: Node; among: Node[] }
  | { kind: "inRange"; of: Node; low: Node; high: Node }
  | { kind: "if"; test: Node; yes: Node; no: Node }
);

export type NodeOf<Kind extends Node["kind"]> = Extract<Node, { kind: Kind }>;

export interface Assignment {
  to: Node;
  operator: "=" | "+=" | "-=";
  value: Node;
}

export class ExpressionError extends Error {
  readonly at: number;

  constructor(message: string, at: number) {
    super(message);
    this.at = at;
  }
}
