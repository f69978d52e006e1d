// The values that an expression can have, worked out on loading. The answer may hold too many, but never too few.
import { fold } from "../results/spelling.ts";
import { cellScope, cellsOf, lookUpOf, parseCell } from "./look-up.ts";
import { findMeaning, settled } from "./names.ts";
import { MOST_EXPLOSIONS } from "./pool-stack.ts";
import {
  add,
  bounds,
  combine,
  divided,
  exactly,
  multiplied,
  negated,
  remainders,
  span,
  sumOf,
  union,
} from "./range-sets.ts";
import { ANY_NUMBER, type Range } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { ExpressionError, type Node, type NodeOf } from "./syntax.ts";
import { wordValue } from "./types.ts";

export interface Reach {
  /** Sorted, and apart. */
  ranges: readonly Range[];
  /** The most dice that are added up in it. */
  dice: number;
  /** Whether other params would give another answer. */
  readsParams: boolean;
}

/** A pool: how many dice it can have, and what each can show. */
interface PoolReach {
  counts: readonly Range[];
  faces: readonly Range[];
  /** What one die can come to with those that it sets off, and how many such there are. */
  chains?: { totals: readonly Range[]; counts: readonly Range[] };
  readsParams: boolean;
}

const UNKNOWN: Reach = { ranges: ANY_NUMBER, dice: 0, readsParams: false };
const NOT_NEGATIVE = span(0, Infinity);

export function fixedValue({ ranges }: Reach): number | undefined {
  const { low, high } = bounds(ranges);
  return low === high ? low : undefined;
}

function from(parts: readonly Reach[], ranges: readonly Range[]): Reach {
  return {
    ranges,
    dice: parts.reduce((total, { dice }) => total + dice, 0),
    readsParams: parts.some((part) => part.readsParams),
  };
}

const either = (parts: readonly Reach[]): Reach => from(parts, union(parts.flatMap(({ ranges }) => ranges)));
const least = (a: readonly Range[], b: readonly Range[]): Range[] =>
  combine(a, b, (x, y) => ({ low: Math.min(x.low, y.low), high: Math.min(x.high, y.high) }));
const most = (a: readonly Range[], b: readonly Range[]): Range[] => negated(least(negated(a), negated(b)));

/** The node must have compiled as a number. */
export function reachOf(written: Node, scope: Scope): Reach {
  const node = settled(written, scope);
  const of = (part: Node): Reach => reachOf(part, scope);
  const isWord = "text" in node && scope.scales.some((scale) => wordValue(scale, node.text ?? "") !== undefined);
  if (isWord) return UNKNOWN;
  switch (node.kind) {
    case "number":
      return { ...UNKNOWN, ranges: exactly(node.value) };
    case "dice":
    case "treated": {
      const pool = poolReach(node, scope);
      if (pool === undefined) return UNKNOWN;
      const ranges = pool.chains ? sumOf(pool.chains.counts, pool.chains.totals) : sumOf(pool.counts, pool.faces);
      return { ranges, dice: bounds(pool.counts).high, readsParams: pool.readsParams };
    }
    case "negate": {
      const inner = of(node.of);
      return { ...inner, ranges: negated(inner.ranges) };
    }
    case "if":
      return either([of(node.yes), of(node.no)]);
    case "binary":
      return arithmeticReach(node.operator, of(node.left), of(node.right));
    case "call":
      return callReach(node, scope);
    default:
      return nameReach(node, scope);
  }
}

function arithmeticReach(operator: string, left: Reach, right: Reach): Reach {
  const subtract: typeof add = (a, b) => add(a, negated(b));
  const apply = { "+": add, "-": subtract, "*": multiplied, "/": divided, "%": remainders }[operator];
  return apply === undefined ? UNKNOWN : from([left, right], apply(left.ranges, right.ranges));
}

function callReach({ of, inputs }: NodeOf<"call">, scope: Scope): Reach {
  const name = of.kind === "name" ? fold(of.name) : "";
  if (name === "count") return { ...UNKNOWN, ranges: NOT_NEGATIVE };
  if (name === "hits" || name === "nth") {
    const pool = poolReach(inputs[0] as Node, scope);
    if (pool === undefined) return name === "hits" ? { ...UNKNOWN, ranges: NOT_NEGATIVE } : UNKNOWN;
    const { low, high } = bounds(pool.counts);
    if (name === "hits") return { ranges: span(0, high), dice: 1, readsParams: pool.readsParams };
    const place = reachOf(inputs[1] as Node, scope);
    const isThere = bounds(place.ranges).low >= 1 && bounds(place.ranges).high <= low;
    const ranges = union([...pool.faces, ...(isThere ? [] : exactly(0))]);
    return { ranges, dice: 1, readsParams: pool.readsParams || place.readsParams };
  }
  if (!["min", "max", "abs", "clamp"].includes(name))
    return scope.functions?.get(name)?.reach?.(inputs as [Node], scope) ?? UNKNOWN;
  const parts = inputs.map((input) => reachOf(input, scope));
  const all = parts.map(({ ranges }) => ranges);
  const [value = [], low = [], high = []] = all;
  if (name === "abs") return from(parts, most(most(value, negated(value)), exactly(0)));
  return from(parts, name === "clamp" ? least(most(value, low), high) : all.reduce(name === "min" ? least : most));
}

function nameReach(node: Node, scope: Scope): Reach {
  const lookUp = lookUpOf(node, scope);
  if (lookUp === undefined) {
    const { alias, reach = UNKNOWN } = findMeaning(node, scope) ?? {};
    return alias === undefined ? reach : { ...reachOf(alias.node, alias.scope), readsParams: true };
  }
  try {
    const inner = cellScope(scope);
    const cells = [...new Set(cellsOf(lookUp).map(({ cell }) => cell)), ...(lookUp.member === undefined ? [] : ["0"])];
    return { ...either(cells.map((cell) => reachOf(parseCell(cell), inner))), dice: 0 };
  } catch (error) {
    // A cell that can't be read has been reported at its row.
    if (error instanceof ExpressionError) return UNKNOWN;
    throw error;
  }
}

function poolReach(written: Node, scope: Scope): PoolReach | undefined {
  const node = settled(written, scope);
  if (node.kind === "dice") {
    const count = reachOf(node.count, scope);
    const counts = most(count.ranges, exactly(0));
    if (node.die.kind !== "plain")
      return { counts, faces: union(node.die.faces.flatMap(exactly)), readsParams: count.readsParams };
    const sides = reachOf(node.die.sides, scope);
    return {
      counts,
      faces: span(1, Math.max(1, bounds(sides.ranges).high)),
      readsParams: count.readsParams || sides.readsParams,
    };
  }
  if (node.kind !== "treated") {
    const alias = findMeaning(node, scope)?.alias;
    const pool = alias && poolReach(alias.node, alias.scope);
    return pool && { ...pool, readsParams: true };
  }
  const pool = poolReach(node.of, scope);
  if (pool === undefined) return undefined;
  const { counts, faces } = pool;
  if (node.treatment === "reroll") return { ...pool, chains: undefined };
  if (node.treatment === "explode") {
    const { low, high } = bounds(counts);
    const grown = { ...pool, counts: span(low, high * (MOST_EXPLOSIONS + 1)) };
    return hasOneSize(node.of, scope) ? { ...grown, chains: { counts, totals: chainTotals(faces) } } : grown;
  }
  const amount = reachOf(node.amount as Node, scope);
  const isKeeping = node.treatment === "best" || node.treatment === "worst";
  const kept = least(counts, isKeeping ? amount.ranges : add(counts, negated(amount.ranges)));
  return { counts: most(kept, exactly(0)), faces, readsParams: pool.readsParams || amount.readsParams };
}

/** Whether these are dice as written, whose highest face is known. */
function hasOneSize(node: Node, scope: Scope): boolean {
  return (
    node.kind === "dice" && (node.die.kind !== "plain" || fixedValue(reachOf(node.die.sides, scope)) !== undefined)
  );
}

/** An exploding d6 never comes to 6 or 12. */
function chainTotals(faces: readonly Range[]): Range[] {
  const { high } = bounds(faces);
  const others = faces
    .map((range) => ({ low: range.low, high: Math.min(range.high, high - 1) }))
    .filter((range) => range.low <= range.high);
  const runs = Array.from({ length: MOST_EXPLOSIONS + 1 }, (_, times) => exactly(times * high)).flat();
  return union([...add(union(runs), others), ...exactly((MOST_EXPLOSIONS + 1) * high)]);
}
