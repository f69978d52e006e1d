import { apply, type Code, effectsOf, number, reusing, sequence, trapIf } from "../code/code.ts";
import type { Width } from "../code/instructions.ts";
import { ANY_INT32, isWithin, type Range, SAFE, spanOf } from "../code/ranges.ts";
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
import { convert, TOO_LARGE, wrapped } from "./widths.ts";

/** Thousands of products in this range can be added without a check. */
const PRODUCTS: Range = [-(2 ** 40), 2 ** 40];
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

export const numeric = (code: Code): Value => ({
  code,
  type: code.width === "f64" ? FRACTION : { ...TYPES[code.width as Width], range: code.range },
});

/** Code for `+value`, in the narrowest width that is sure to hold it. */
export function numberCode(value: Value): Code {
  if (value.type.kinds & (Kind.reference | Kind.other | Kind.unknown | LITERAL))
    throw new HandBack("arithmetic on what is not a number");
  if (!(value.type.kinds & ~NULLISH)) throw new HandBack(NO_NUMBER);
  const number = present(value, NO_NUMBER);
  const code = coerce(number, TYPES[widthOf(number.type)]);
  return code.width === "f64" ? code : { ...code, range: (code.width === "i32" ? rangeOf : boundsOf)(number.type) };
}

/** An operation in 32 bits, if what is known of its operands shows that the result fits. */
function inRange(operator: string, a: Code, b: Code): Code | undefined {
  const name = SUMS_AND_PRODUCTS[operator];
  if (name === undefined || a.width !== "i32" || b.width !== "i32") return undefined;
  const range = spanOf(a.range ?? ANY_INT32, b.range ?? ANY_INT32, ON_CONSTANTS[operator] as Fold<number>);
  return isWithin(range, ANY_INT32) ? { ...apply(`i32.${name}`, a, b), range } : undefined;
}

function bitwise(operator: keyof typeof BITWISE, a: Code, b: Code): Code {
  const mask = b.op === "number" ? b.value | 0 : undefined;
  const isSame =
    mask === 0 && a.width === "i32" && (operator === "|" || (operator === ">>>" && (a.range?.[0] ?? -1) >= 0));
  if (isSame) return a;
  const bits = apply(`i32.${BITWISE[operator]}`, wrapped(a), wrapped(b));
  const shift = (mask ?? 0) & 31;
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

/** Adds, subtracts or multiplies whole numbers. It traps short of where JavaScript would lose a digit. */
function in64Bits(operator: string, a: Code, b: Code): Code {
  const isProduct = operator === "*";
  const operands = [a, b].map((operand) => convert(isProduct ? convert(operand, "i32") : operand, "i64"));
  const result = apply(`i64.${SUMS_AND_PRODUCTS[operator] as "add"}`, ...operands);
  const range = spanOf(a.range ?? ANY_INT32, b.range ?? ANY_INT32, ON_CONSTANTS[operator] as Fold<number>);
  return within({ ...result, range }, isProduct ? PRODUCTS : SUMS);
}

/** Traps unless a 64-bit number is in the range, which must be from −2ⁿ to 2ⁿ. */
export function within(code: Code, range: Range): Code {
  if (isWithin(code.range ?? SAFE, range)) return code;
  // What is left after the shift must be 0 or −1.
  const isOutside = (kept: Code): Code => {
    const rest = apply("i64.shr", kept, number(Math.round(Math.log2(range[1])), "i64"));
    return apply("i64.ge_u", apply("i64.add", rest, number(1, "i64")), number(2, "i64"));
  };
  return { ...reusing(code, (kept) => sequence(trapIf(isOutside(kept), TOO_LARGE), kept)), range };
}

/** `++` or `--` of a held number. A counter stays in 32 bits, where it is quickest to use as an index. */
export function stepped(value: Value, step: 1 | -1): Value {
  const { code, type } = value;
  if (type.isConstant || type.kinds !== Kind.integer || type.range) return binary("+", value, known(step));
  const isAtEnd = apply("i32.eq", code, number(ANY_INT32[step > 0 ? 1 : 0]));
  return numeric(sequence(trapIf(isAtEnd, TOO_LARGE), apply("i32.add", code, number(step))));
}

function arithmetic(operator: string, a: Code, b: Code): Value {
  const inWidth = (width: Width): Code[] => [convert(a, width), convert(b, width)];
  const width = widest([a, b]);
  if (operator in ORDER) return yesOrNo(apply(`${width}.${ORDER[operator as keyof typeof ORDER]}`, ...inWidth(width)));
  if (operator in BITWISE) return numeric(bitwise(operator as keyof typeof BITWISE, a, b));
  const narrow = inRange(operator, a, b);
  if (narrow !== undefined) return numeric(narrow);
  const name = SUMS_AND_PRODUCTS[operator];
  if (name !== undefined)
    return numeric(width === "f64" ? apply(`f64.${name}`, ...inWidth(width)) : in64Bits(operator, a, b));
  if (operator === "%") return numeric(apply("i32.rem", ...inWidth("i32")));
  if (operator !== "/") throw new HandBack(`the operator ${operator}`);
  // A whole number has no −0 here, so dividing by one could give the wrong infinity.
  const [dividend, divisor] = inWidth("f64") as [Code, Code];
  if (divisor.op === "number" && divisor.value !== 0) return numeric(apply("f64.div", dividend, divisor));
  const checked = reusing(divisor, (kept) =>
    sequence(trapIf(apply("f64.eq", kept, number(0, "f64")), "dividing by 0"), kept),
  );
  return numeric(apply("f64.div", dividend, checked));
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
