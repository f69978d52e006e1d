import { FUDGE, Handling } from "../dice/dice.ts";
import type { Code, Scope } from "./scope.ts";
import { ExpressionError, type NodeOf } from "./syntax.ts";
import { INTEGER } from "./types.ts";

const MOST_UNROLLED = 4;

/** `explode(d6)`, `reroll(2d6, 1)`, `best(3d6, 2)` or `worst(3d6, 2)`. */
export interface Treatment {
  name: Exclude<keyof typeof Handling, "plain">;
  amount: string;
}

export function compileDice(node: NodeOf<"dice">, scope: Scope, treatment?: Treatment): Code {
  if (typeof scope.dice === "string") throw new ExpressionError(scope.dice, node.at);
  const { watched, wrap } = scope.dice;
  const stream = scope.dice.stream();
  const { count, sides } = node;
  const handling = Handling[treatment?.name ?? "plain"];
  const general = `rollDice(${stream}, ${count}, ${sides}, ${handling}, ${treatment?.amount ?? 0})`;
  const code = (watched || treatment !== undefined ? undefined : quickForm(count, sides, stream)) ?? general;
  const text = treatment === undefined ? node.text : `${treatment.name} ${node.text}`;
  return { code: wrap?.(code, text) ?? code, type: INTEGER };
}

function quickForm(count: number, sides: number, stream: string): string | undefined {
  if (sides === FUDGE) return count === 4 ? `fourFudge(${stream})` : undefined;
  if (count > MOST_UNROLLED) return undefined;
  const draw = `${sides <= 128 ? "belowSmall" : "below"}(${stream}, ${sides})`;
  return `(${Array.from({ length: count }, () => draw).join(" + ")} + ${count})`;
}
