// What an instruction can give, from what its operands can be.
import { type Code, type CodeOf, effectsOf, type Local, number, sequence } from "../code/code.ts";
import type { Instruction, Width } from "../code/instructions.ts";
import { ANY_INT32, isWithin, type Range, SAFE, spanOf } from "../code/ranges.ts";

export const YES_OR_NO: Range = [0, 1, true];
export const exactly = (value: number): Range => [value, value, true];
export const valueIn = (span: Range | undefined): number | undefined =>
  span !== undefined && span[0] === span[1] ? span[0] : undefined;

export const constant = (value: number, width: Width = "i32"): Code => ({
  ...number(value, width),
  range: exactly(value),
});

/** The same code, known to be in a span. If that leaves it one value, only its effects are kept. */
export function within(code: Code, span: Range | undefined): Code {
  const value = valueIn(span);
  if (value !== undefined) return { ...sequence(effectsOf(code), constant(value, code.width)), range: span };
  return span === code.range ? code : { ...code, range: span };
}

export function hull(a: Range | undefined, b: Range | undefined): Range | undefined {
  if (a === b || a === undefined || b === undefined) return a && b;
  const [least, most] = [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
  const isAtEnds = (span: Range): boolean =>
    span[2] === true && (span[0] === least || span[0] === most) && (span[1] === least || span[1] === most);
  return [least, most, isAtEnds(a) && isAtEnds(b)];
}

/** What both say. If they disagree, the code can't be reached, and either will do. */
export function overlap(a: Range | undefined, b: Range | undefined): Range | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  if (isWithin(a, b)) return a;
  const [least, most] = [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
  return least <= most ? [least, most, most - least <= 1] : a;
}

type Fold = (a: number, b: number) => number;

const ON_32_BITS: Partial<Record<Instruction, Fold>> = {
  "i32.add": (a, b) => (a + b) | 0,
  "i32.sub": (a, b) => (a - b) | 0,
  "i32.mul": Math.imul,
  "i32.and": (a, b) => a & b,
  "i32.or": (a, b) => a | b,
  "i32.xor": (a, b) => a ^ b,
  "i32.shl": (a, b) => a << b,
  "i32.shr": (a, b) => a >> b,
  "i32.shr_u": (a, b) => (a >>> b) | 0,
  "i32.lt_u": (a, b) => Number(a >>> 0 < b >>> 0),
  "i32.ge_u": (a, b) => Number(a >>> 0 >= b >>> 0),
};

/** These are least and greatest at the ends of their operands' ranges, unless they overflow. */
const MONOTONIC: Record<string, Fold> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b + 0,
  lt: (a, b) => Number(a < b),
  gt: (a, b) => Number(a > b),
  le: (a, b) => Number(a <= b),
  ge: (a, b) => Number(a >= b),
};

const COMPARISONS = new Set(["eqz", "eq", "lt", "gt", "le", "ge", "lt_u", "ge_u"]);

function ofOne(name: string, a: Range): Range | undefined {
  if (name === "eqz") return ofTwo("eq", a, exactly(0));
  if (name === "from_u32") return a[0] >= 0 ? a : undefined;
  return name === "from_i32" || name === "from_i64" ? a : undefined;
}

function ofTwo(name: string, a: Range, b: Range): Range | undefined {
  const monotonic = MONOTONIC[name];
  if (monotonic !== undefined) return spanOf(a, b, monotonic);
  if (name === "eq") {
    if (a[1] < b[0] || b[1] < a[0]) return exactly(0);
    return a[0] === a[1] && b[0] === b[1] ? exactly(1) : undefined;
  }
  const by = valueIn(b);
  if (name.startsWith("sh")) {
    if (by === undefined || by < 0 || by >= 32 || (name === "shr_u" && a[0] < 0)) return undefined;
    const factor = 2 ** (name === "shl" ? by : -by);
    return [Math.floor(a[0] * factor), Math.floor(a[1] * factor)];
  }
  if (name === "and" && (a[0] >= 0 || b[0] >= 0))
    return [0, Math.min(a[0] >= 0 ? a[1] : b[1], b[0] >= 0 ? b[1] : a[1])];
  if (name === "div" && b[0] > 0) return spanOf(a, b, (x, y) => Math.trunc(x / y) + 0);
  if (a[0] < 0 || b[0] < 0) return undefined;
  if (name === "lt_u" || name === "ge_u") return ofTwo(name.slice(0, 2), a, b);
  if (name === "div_u") return ofTwo("div", a, b);
  if (name === "or") return [0, 2 ** (32 - Math.clz32(a[1] | b[1])) - 1];
  if ((name !== "rem" && name !== "rem_u") || b[0] === 0) return undefined;
  return a[0] === a[1] && by !== undefined ? exactly(a[0] % by) : [0, Math.min(a[1], b[1] - 1)];
}

/** Undefined where the result may be anything, or is a fraction. A fraction has no span as an operand either. */
export function spanOfResult(instruction: Instruction, a: Range | undefined, b: Range | undefined): Range | undefined {
  const name = instruction.slice(4);
  const [x, y] = [valueIn(a), valueIn(b)];
  const fold = x === undefined || y === undefined ? undefined : ON_32_BITS[instruction];
  if (fold !== undefined) return exactly(fold(x as number, y as number));
  if (instruction === "i64.shr" && a && y !== undefined) return [Math.floor(a[0] / 2 ** y), Math.floor(a[1] / 2 ** y)];
  const isWhole = a !== undefined && !instruction.startsWith("f64");
  const span = isWhole ? ((b && ofTwo(name, a, b)) ?? ofOne(name, a)) : undefined;
  if (COMPARISONS.has(name)) return valueIn(span) === undefined ? YES_OR_NO : span;
  const room = instruction.startsWith("i32") ? ANY_INT32 : SAFE;
  return span !== undefined && isWithin(span, room) ? span : undefined;
}

export function spanOfCode({ range, width }: Code): Range | undefined {
  return range ?? (width === "i32" ? ANY_INT32 : undefined);
}

/** Where a test reads a local, if it reads just one and does nothing else. */
function subjectOf(test: Code): CodeOf<"get" | "set"> | undefined {
  if (test.op === "get") return test;
  if (test.op === "sequence") return subjectOf(test.parts.at(-1) as Code);
  if (test.op !== "apply" || (test.parts.length > 1 && test.parts[1]?.op !== "number")) return undefined;
  return subjectOf(test.parts[0] as Code);
}

function resultFor(test: Code, subject: Range): Range | undefined {
  if (test.op === "sequence") return resultFor(test.parts.at(-1) as Code, subject);
  if (test.op !== "apply") return subject;
  const [first, second] = test.parts;
  return spanOfResult(test.instruction, resultFor(first as Code, subject), second && spanOfCode(second));
}

/** What a comparison with `limit` shows if it holds, and if it fails. */
const SHOWN: Record<string, (limit: number) => [Range | undefined, Range | undefined]> = {
  eq: (limit) => [exactly(limit), undefined],
  lt: (limit) => [
    [-Infinity, limit - 1],
    [limit, Infinity],
  ],
  le: (limit) => SHOWN.lt?.(limit + 1) as [Range, Range],
  ge: (limit) => SHOWN.lt?.(limit).reverse() as [Range, Range],
  gt: (limit) => SHOWN.ge?.(limit + 1) as [Range, Range],
  ge_u: (limit) => [undefined, limit > 0 ? [0, limit - 1] : undefined],
};

/** A local of which more is known once a test has held, or has failed. */
export function shownBy(test: Code, holds: boolean): [Local, Range] | undefined {
  if (test.op === "apply" && test.instruction === "i32.eqz") return shownBy(test.parts[0] as Code, !holds);
  const subject = subjectOf(test);
  const span = subject && spanOfCode(subject);
  if (subject === undefined || span === undefined) return undefined;
  const { local } = subject;
  if (span[2]) {
    const ends = [span[0], span[1]].filter((end) => {
      const result = valueIn(resultFor(test, exactly(end)));
      return result === undefined || (result !== 0) === holds;
    });
    return ends.length === 1 ? [local, exactly(ends[0] as number)] : undefined;
  }
  const [first, limit] = test.parts;
  if (
    test.op !== "apply" ||
    first?.op === "apply" ||
    (first?.op === "sequence" && first.parts.at(-1) !== subject) ||
    limit?.op !== "number"
  )
    return undefined;
  const shown = SHOWN[test.instruction.slice(4)]?.(limit.value)[holds ? 0 : 1];
  return shown && [local, overlap(span, shown) as Range];
}
