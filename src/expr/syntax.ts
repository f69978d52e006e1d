export type BinaryOperator = "+" | "-" | "*" | "/" | "%" | "<" | "<=" | ">" | ">=" | "==" | "!=" | "and" | "or";

/** What can be done to dice. */
export type Treatment = "explode" | "reroll" | "best" | "worst" | "dropLowest" | "dropHighest";

/** A plain die has a number of sides, which may be worked out. Any other lists its faces, from the lowest. */
export type DieShape = { kind: "plain"; sides: Node } | { kind: "fudge" | "d66" | "listed"; faces: readonly number[] };

/** `at` is the offset in the expression's text. */
export type Node = { at: number } & (
  | { kind: "number"; value: number; text: string }
  | { kind: "dice"; count: Node; die: DieShape; text: string }
  // `text` is there if the treatment is written as a suffix, as in `4d6kh3`.
  | { kind: "treated"; treatment: Treatment; of: Node; amount?: Node; text?: string }
  // `d% - 5` is a remainder where something is called `d`, and a d100 elsewhere.
  | { kind: "percentile"; asRemainder: Node; asDice: Node }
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
