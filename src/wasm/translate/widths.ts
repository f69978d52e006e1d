// JavaScript's numbers are doubles. Here a sum is made in 64 bits, which is as exact up to 2⁵³, and is checked when
// it has to go back into 32.
import { apply, branch, type Code, not, number, reusing, sequence, trapIf } from "../code/code.ts";
import type { Instruction, Width } from "../code/instructions.ts";
import { ANY_INT32, isWithin, type Range } from "../code/ranges.ts";

export const TOO_LARGE = "a number that is too large";
const NOT_FINITE = "a number that is too large, or is NaN";

const IN_32_BITS: Partial<Record<Instruction, Instruction>> = {
  "i64.add": "i32.add",
  "i64.sub": "i32.sub",
  "i64.mul": "i32.mul",
};

/**
 * Added to a whole double in `SHIFTABLE`, this leaves it in the low bits of the sum. V8 takes three times as long over
 * WebAssembly's own conversion.
 */
const SHIFTER = 2 ** 52 + 2 ** 51;
const BITS_OF_SHIFTER = 0x4338 * 2 ** 48;
const SHIFTABLE: Range = [-(2 ** 50), 2 ** 50 - 1];

const shifted = (whole: Code): Code => apply("i64.bits_of_f64", apply("f64.add", whole, number(SHIFTER, "f64")));
export const isKnownWithin = ({ range }: Code, outer: Range): boolean => range !== undefined && isWithin(range, outer);

/** The code itself in 32 bits, if it is known to fit. */
export function unwidened(code: Code): Code | undefined {
  if (code.op === "number") return code.value === (code.value | 0) ? number(code.value) : undefined;
  return code.op === "apply" && code.instruction.endsWith(".from_i32") ? code.parts[0] : undefined;
}

/** Traps unless a whole number is in the range, which must be from −2ⁿ to about 2ⁿ. */
export function within(code: Code, range: Range, why: string = TOO_LARGE): Code {
  if (isKnownWithin(code, range)) return code;
  const width = code.width as "i32" | "i64";
  const size = range[1] - range[0] + 1;
  const isOutside = (kept: Code): Code => {
    if (size <= 2 ** 30)
      return apply(`${width}.ge_u`, apply(`${width}.sub`, kept, number(range[0], width)), number(size, width));
    // A constant past 32 bits would take a register. What is left after this shift must be 0 or −1.
    const rest = apply("i64.shr", convert(kept, "i64"), number(Math.round(Math.log2(range[1])), "i64"));
    return apply("i64.ge_u", apply("i64.add", rest, number(1, "i64")), number(2, "i64"));
  };
  const [least, most] = code.range ?? range;
  const left: Range =
    least <= range[1] && most >= range[0] ? [Math.max(least, range[0]), Math.min(most, range[1])] : range;
  return { ...reusing(code, (kept) => sequence(trapIf(isOutside(kept), why), kept)), range: left };
}

/** The low 32 bits of a double that has no fraction. It traps unless that is in the range. */
export function lowBitsOf(whole: Code, range: Range): Code {
  if (isKnownWithin(whole, range)) return apply("i32.from_i64", shifted(whole));
  return apply(
    "i32.from_i64",
    within(apply("i64.sub", shifted(whole), number(BITS_OF_SHIFTER, "i64")), range, NOT_FINITE),
  );
}

/** The same number in another width. It traps if the number doesn't fit. */
export function convert(code: Code, to: Width): Code {
  const from = code.width as Width;
  if (from === to) return code;
  if (code.op === "number" && (to === "f64" || from === "i32")) return number(code.value, to);
  if (to === "f64" || from === "i32") return apply(`${to}.from_${from}` as Instruction, code);
  if (to === "i64") return convert(convert(code, "i32"), to);
  if (from === "i64" && isKnownWithin(code, ANY_INT32)) return wrapped(code);
  const why = from === "f64" ? "a fraction where a whole number is needed" : TOO_LARGE;
  return (
    unwidened(code) ??
    reusing(code, (whole) =>
      reusing(apply("i32.from_i64", from === "f64" ? shifted(whole) : whole), (narrow) =>
        sequence(trapIf(not(apply(`${from}.eq`, apply(`${from}.from_i32`, narrow), whole)), why), narrow),
      ),
    )
  );
}

/** The two sides of a division of 32-bit numbers, if the code is one. */
export function wholeOperandsOf(code: Code): [dividend: Code, divisor: Code] | undefined {
  if (code.op !== "apply" || code.instruction !== "f64.div") return undefined;
  const [dividend, divisor] = code.parts.map(unwidened);
  return dividend && divisor && [dividend, divisor];
}

/** `number | 0`. */
export function wrapped(code: Code): Code {
  if (code.width === "i32") return code;
  if (code.op === "number") return number(code.value | 0);
  if (code.op === "apply") {
    const narrower = IN_32_BITS[code.instruction];
    if (narrower !== undefined) return apply(narrower, ...code.parts.map(wrapped));
    if (/from_[iu]32/.test(code.instruction)) return code.parts[0] as Code;
    const operands = wholeOperandsOf(code);
    if (operands !== undefined) return apply("i32.div", ...operands);
  }
  return code.width === "i64" ? apply("i32.from_i64", code) : (wideQuotient(code) ?? truncated(code));
}

const truncated = (code: Code): Code => lowBitsOf({ ...apply("f64.trunc", code), range: code.range }, SHIFTABLE);

/** A dividend of 64 bits nearly always fits in 32, and dividing those takes less than half as long as going by doubles. */
function wideQuotient(code: Code): Code | undefined {
  const [widened, by] = code.op === "apply" && code.instruction === "f64.div" ? code.parts : [];
  const divisor = by && unwidened(by);
  if (divisor === undefined || widened?.op !== "apply" || widened.instruction !== "f64.from_i64") return undefined;
  return reusing(widened.parts[0] as Code, (dividend) =>
    reusing(divisor, (kept) => {
      const narrow = apply("i32.from_i64", dividend);
      const slowly = truncated({ ...code, parts: [convert(dividend, "f64"), convert(kept, "f64")] });
      return branch(apply("i64.eq", apply("i64.from_i32", narrow), dividend), apply("i32.div", narrow, kept), slowly);
    }),
  );
}
