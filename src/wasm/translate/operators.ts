import { apply, type Code, effectsOf, number, reusing, sequence, trapIf } from "../code/code.ts";
import type { Width } from "../code/instructions.ts";
import { ANY_INT32, isWithin, magnitudeOf, type Range, spanOf } from "../code/ranges.ts";
import {
  boundsOf,
  FRACTION,
  INTEGER,
  Kind,
  LITERAL,
  NULLISH,
  NUMBER,
  rangeOf,
  type Type,
  WIDE,
  widthOf,
} from "../heap/types.ts";
import { coerce, HandBack, isNullish, isUnknown, known, negation, present, type Value, yesOrNo } from "./values.ts";
import { convert, isKnownWithin, TOO_LARGE, within, wrapped } from "./widths.ts";

/** Thousands of products in this range can be added without a check. */
const PRODUCTS: Range = [-(2 ** 40), 2 ** 40];
/** A product that is known to lie in this range needs no check of its own. */
const EXACT_PRODUCTS: Range = [-(2 ** 50), 2 ** 50];
const SUMS: Range = [-(2 ** 52), 2 ** 52];
const NO_NUMBER = "arithmetic on null or undefined";
const TYPES: Record<Width, Type> = { i32: INTEGER, i64: WIDE, f64: FRACTION };
const BITWISE = { "&": "and", "|": "or", "^": "xor", "<<": "shl", ">>": "shr", ">>>": "shr_u" } as const;
const ORDER = { "<": "lt", ">": "gt", "<=": "le", ">=": "ge" } as const;

const SUMS_AND_PRODUCTS: Record<string, "add" | "sub" | "mul"> = { "+": "add", "-": "sub", "*": "mul" };

type Fold<Result = unknown> = (a: number, b: number) => Result;

const ON_CONSTANTS: Record<string, Fold> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "**": (a, b) => a ** b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

/** A whole number that is known to fit in 32 bits is kept in them. */
export function numeric(code: Code): Value {
  const { width, range } = code;
  if (width === "i64" && isKnownWithin(code, ANY_INT32))
    return { code: wrapped(code), type: { kinds: Kind.integer, range } };
  return { code, type: { kinds: TYPES[width as Width].kinds, range } };
}

/** Code for `+value`, in the narrowest width that is sure to hold it. */
export function numberCode(value: Value): Code {
  if (value.type.kinds & (Kind.reference | Kind.other | Kind.unknown | LITERAL))
    throw new HandBack("arithmetic on what is not a number");
  if (!(value.type.kinds & ~NULLISH)) throw new HandBack(NO_NUMBER);
  const number = present(value, NO_NUMBER);
  const code = coerce(number, TYPES[widthOf(number.type)]);
  const range = (code.width === "i64" ? boundsOf : rangeOf)(number.type);
  return range === code.range ? code : { ...code, range };
}

/** Of what `numberCode` gives. Only a fraction may have none. */
export const knownRange = ({ range, width }: Code): Range | undefined =>
  range ?? (width === "i32" ? ANY_INT32 : undefined);

function rangeOfResult(operator: string, a: Code, b: Code): Range | undefined {
  const left = knownRange(a);
  const right = knownRange(b);
  if (left === undefined || right === undefined) return undefined;
  const range = spanOf(left, right, ON_CONSTANTS[operator] as Fold<number>);
  if (!Number.isFinite(magnitudeOf(range))) return undefined;
  const isSquare = operator === "*" && a.op === "get" && b.op === "get" && a.local === b.local;
  return isSquare ? [0, range[1]] : range;
}

function bitwise(operator: keyof typeof BITWISE, a: Code, b: Code): Code {
  const mask = b.op === "number" ? b.value | 0 : undefined;
  const isSame =
    mask === 0 && a.width === "i32" && (operator === "|" || (operator === ">>>" && (a.range?.[0] ?? -1) >= 0));
  if (isSame) return a;
  const bits = apply(`i32.${BITWISE[operator]}`, wrapped(a), wrapped(b));
  const shift = (mask ?? 0) & 31;
  if (operator === "|" && mask === 0 && a.range && isWithin(a.range, ANY_INT32))
    return { ...bits, range: [a.range[0] | 0, a.range[1] | 0] };
  if (operator === ">>>")
    return shift === 0
      ? { ...apply("i64.from_u32", bits), range: [0, 2 ** 32 - 1] }
      : { ...bits, range: [0, -1 >>> shift] };
  if (operator === ">>") return { ...bits, range: [ANY_INT32[0] >> shift, ANY_INT32[1] >> shift] };
  return operator === "&" && mask !== undefined && mask >= 0 ? { ...bits, range: [0, mask] } : bits;
}

export function widest(codes: readonly Code[], atLeast: Width = "i32"): Width {
  const widths = [atLeast, ...codes.map(({ width }) => width)];
  return widths.includes("f64") ? "f64" : widths.includes("i64") ? "i64" : "i32";
}

/** Adds, subtracts or multiplies. With whole numbers, it traps short of where JavaScript would lose a digit. */
function sumOrProduct(operator: string, a: Code, b: Code): Code {
  const name = SUMS_AND_PRODUCTS[operator] as "add";
  const range = rangeOfResult(operator, a, b);
  const inWidth = (width: Width, left = a, right = b): Code => ({
    ...apply(`${width}.${name}`, convert(left, width), convert(right, width)),
    range,
  });
  const width = widest([a, b]);
  if (width === "f64" || range === undefined) return inWidth("f64");
  if (width === "i32" && isWithin(range, ANY_INT32)) return inWidth("i32");
  if (operator !== "*") return within(inWidth("i64"), SUMS);
  if (isWithin(range, EXACT_PRODUCTS)) return inWidth("i64");
  return within(inWidth("i64", convert(a, "i32"), convert(b, "i32")), PRODUCTS);
}

function quotient(a: Code, b: Code): Code {
  const width = b.width as Width;
  const isNeverZero = b.range !== undefined && (b.range[0] > 0 || b.range[1] < 0);
  // A whole number has no −0 here, so dividing by one could give the wrong infinity.
  const refuseZero = (kept: Code): Code =>
    sequence(trapIf(apply(`${width}.eq`, kept, number(0, width)), "dividing by 0"), kept);
  const code = apply("f64.div", convert(a, "f64"), convert(isNeverZero ? b : reusing(b, refuseZero), "f64"));
  if (isNeverZero) return { ...code, range: rangeOfResult("/", a, b) };
  const dividend = width === "f64" ? undefined : knownRange(a);
  return { ...code, range: dividend && [-magnitudeOf(dividend), magnitudeOf(dividend)] };
}

/** It has the sign of the dividend, and is smaller than the divisor. */
function remainder(a: Code, b: Code): Code {
  const most = Math.min(Math.max(Math.ceil(magnitudeOf(b.range ?? ANY_INT32)) - 1, 0), ANY_INT32[1]);
  const isNatural = a.range !== undefined && a.range[0] >= 0;
  return { ...apply("i32.rem", convert(a, "i32"), convert(b, "i32")), range: [isNatural ? 0 : -most, most] };
}

/** `++` or `--` of a held number. A counter stays in 32 bits, where it is quickest to use as an index. */
export function stepped(value: Value, step: 1 | -1): Value {
  const { code, type } = value;
  if (type.isConstant || type.kinds !== Kind.integer || type.range) return binary("+", value, known(step));
  const isAtEnd = apply("i32.eq", code, number(ANY_INT32[step > 0 ? 1 : 0]));
  return numeric(sequence(trapIf(isAtEnd, TOO_LARGE), apply("i32.add", code, number(step))));
}

function arithmetic(operator: string, a: Code, b: Code): Value {
  if (operator in ORDER) {
    const answers = rangeOfResult(operator, a, b);
    if (answers && answers[0] === answers[1]) return known(answers[0] === 1, sequence(effectsOf(a), effectsOf(b)));
    const width = widest([a, b]);
    return yesOrNo(apply(`${width}.${ORDER[operator as keyof typeof ORDER]}`, convert(a, width), convert(b, width)));
  }
  if (operator in BITWISE) return numeric(bitwise(operator as keyof typeof BITWISE, a, b));
  if (operator in SUMS_AND_PRODUCTS) return numeric(sumOrProduct(operator, a, b));
  if (operator === "/") return numeric(quotient(a, b));
  if (operator === "%") return numeric(remainder(a, b));
  throw new HandBack(`the operator ${operator}`);
}

/** Whole numbers and fractions are one kind to `===`. */
const comparedKinds = ({ kinds }: Type): number => (kinds & NUMBER ? kinds | NUMBER : kinds);

function areSame(a: Value, b: Value): Value {
  const effects = (): Code => sequence(effectsOf(a.code), effectsOf(b.code));
  if (isUnknown(a) || isUnknown(b)) throw new HandBack();
  if (a.type.isConstant && b.type.isConstant) return known(a.type.value === b.type.value, effects());
  if (!(comparedKinds(a.type) & comparedKinds(b.type))) return known(false, effects());
  if (a.type.fields && b.type.fields) throw new HandBack("comparing two new objects");
  if (a.type.kinds === Kind.boolean && b.type.isConstant && b.code.parts.length === 0)
    return b.type.value ? a : negation(a);
  const kinds = a.type.kinds | b.type.kinds;
  if (kinds & Kind.boolean && kinds & NUMBER) throw new HandBack("comparing what may be a number or a boolean");
  const type = { kinds: kinds & NULLISH ? kinds & ~(Kind.wide | Kind.fraction) : kinds };
  return yesOrNo(apply(`${widthOf(type)}.eq`, coerce(a, type), coerce(b, type)));
}

export function binary(operator: string, a: Value, b: Value): Value {
  if (operator === "===") return areSame(a, b);
  if (operator === "!==") return negation(areSame(a, b));
  if ((operator === "==" || operator === "!=") && b.type.isConstant && b.type.kinds & NULLISH && !b.code.parts.length)
    return operator === "==" ? isNullish(a) : negation(isNullish(a));
  const [left, right] = [numberCode(a), numberCode(b)];
  const fold = a.type.isConstant && b.type.isConstant ? ON_CONSTANTS[operator] : undefined;
  if (fold === undefined) return arithmetic(operator, left, right);
  return known(fold(a.type.value as number, b.type.value as number), sequence(a.code, b.code));
}

export function unary(operator: string, value: Value): Value {
  if (operator === "void") return known(undefined, effectsOf(value.code));
  if (operator === "~") return binary("^", value, known(-1));
  // A constant keeps the sign of its zero, since it may be divided by.
  if (operator === "-") return value.type.isConstant ? binary("*", value, known(-1)) : binary("-", known(0), value);
  if (operator !== "+") throw new HandBack(`the operator ${operator}`);
  const code = numberCode(value);
  return value.type.isConstant ? known(Number(value.type.value), value.code) : numeric(code);
}
