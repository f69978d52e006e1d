// JavaScript's numbers are doubles. Here a sum is made in 64 bits, which is as exact up to 2⁵³, and is checked when
// it has to go back into 32.
import { apply, type Code, not, number, reusing, sequence, trapIf } from "../code/code.ts";
import type { Instruction, Width } from "../code/instructions.ts";

export const TOO_LARGE = "a number that is too large";

const IN_32_BITS: Partial<Record<Instruction, Instruction>> = { "i64.add": "i32.add", "i64.sub": "i32.sub" };

/** The code itself in 32 bits, if it is known to fit. */
function unwidened(code: Code): Code | undefined {
  if (code.op === "number") return code.value === (code.value | 0) ? number(code.value) : undefined;
  return code.op === "apply" && code.instruction.endsWith(".from_i32") ? code.parts[0] : undefined;
}

/** The same number in another width. It traps if the number doesn't fit. */
export function convert(code: Code, to: Width): Code {
  const from = code.width as Width;
  if (from === to) return code;
  if (code.op === "number" && (to === "f64" || from === "i32")) return number(code.value, to);
  if (to === "f64" || from === "i32") return apply(`${to}.from_${from}` as Instruction, code);
  if (to === "i64") return convert(convert(code, "i32"), to);
  const why = from === "f64" ? "a fraction where a whole number is needed" : TOO_LARGE;
  return (
    unwidened(code) ??
    reusing(code, (whole) =>
      reusing(apply(`i32.from_${from}`, whole), (narrow) =>
        sequence(trapIf(not(apply(`${from}.eq`, apply(`${from}.from_i32`, narrow), whole)), why), narrow),
      ),
    )
  );
}

/** `number | 0`. */
export function wrapped(code: Code): Code {
  if (code.width === "i32") return code;
  if (code.op === "number") return number(code.value | 0);
  if (code.op === "apply") {
    const narrower = IN_32_BITS[code.instruction];
    if (narrower !== undefined) return apply(narrower, ...code.parts.map(wrapped));
    if (/from_[iu]32/.test(code.instruction)) return code.parts[0] as Code;
    const operands = code.instruction === "f64.div" ? code.parts.map(unwidened) : [undefined];
    if (!operands.includes(undefined)) return apply("i32.div", ...(operands as Code[]));
  }
  return apply("i32.from_i64", code.width === "f64" ? apply("i64.from_f64", code) : code);
}
