// The built-in functions that have a translation. Each gives just what JavaScript does.
import { apply, branch, type Code, effectsOf, number, reusing, sequence } from "../code/code.ts";
import { ANY_INT32, isWithin, type Range, spanOf } from "../code/ranges.ts";
import { NUMBER } from "../heap/types.ts";
import { native } from "./natives.ts";
import { binary, knownRange, numberCode, numeric, widest } from "./operators.ts";
import { HandBack, holding, known, type Value } from "./values.ts";
import { convert, isKnownWithin, lowBitsOf, wholeOperandsOf, wrapped } from "./widths.ts";

type BuiltIn = (...given: [Value, ...Value[]]) => Value;

const LIFTABLE: Range = [-(2 ** 29), 2 ** 29];

const extreme =
  (which: "min" | "max"): BuiltIn =>
  (...given) => {
    const codes = given.map(numberCode);
    const width = widest(codes);
    const pick = (a: Code, b: Code): Code => {
      if (width === "f64") return apply(`f64.${which}`, a, b);
      return reusing(a, (x) =>
        reusing(b, (y) => branch(apply(`${width}.${which === "min" ? "lt" : "gt"}`, x, y), x, y)),
      );
    };
    const range = codes.map(knownRange).reduce((a, b) => a && b && spanOf(a, b, Math[which]));
    return numeric({ ...codes.map((code) => convert(code, width)).reduce(pick), range });
  };

/** A whole number divided by a constant and rounded down or up, with no fraction on the way. */
function wholeQuotient(way: "floor" | "ceil", fraction: Code): Code | undefined {
  const [dividend, divisor] = wholeOperandsOf(fraction) ?? [];
  if (dividend === undefined || divisor?.op !== "number" || divisor.value < 1) return undefined;
  const by = divisor.value;
  if (way === "floor" && (by & (by - 1)) === 0) return apply("i32.shr", dividend, number(31 - Math.clz32(by)));
  if (!isKnownWithin(dividend, LIFTABLE) || by > LIFTABLE[1]) return undefined;
  // Division rounds toward 0, so the dividend is first lifted above 0 by a multiple of the divisor.
  const multiples = Math.max(0, Math.ceil(-(dividend.range as Range)[0] / by));
  const lifted = apply("i32.add", dividend, number(multiples * by + (way === "ceil" ? by - 1 : 0)));
  return apply("i32.sub", apply("i32.div_u", lifted, divisor), number(multiples));
}

const rounding =
  (way: "floor" | "ceil" | "trunc" | "round"): BuiltIn =>
  (value) => {
    const code = numberCode(value);
    if (code.width !== "f64") return numeric(code);
    const span: Range | undefined = code.range && [Math.floor(code.range[0]), Math.ceil(code.range[1])];
    const range = span && isWithin(span, ANY_INT32) ? span : undefined;
    const quotient = way === "floor" || way === "ceil" ? wholeQuotient(way, code) : undefined;
    const whole = way === "round" ? roundHalfUp(code) : apply(`f64.${way}`, code);
    return numeric({ ...(quotient ?? lowBitsOf({ ...whole, range }, ANY_INT32)), range });
  };

const roundHalfUp = (fraction: Code): Code =>
  reusing(fraction, (exact) =>
    reusing(apply("f64.ceil", exact), (above) => {
      const less = (amount: number): Code => apply("f64.sub", above, number(amount, "f64"));
      return branch(apply("f64.gt", less(0.5), exact), less(1), above);
    }),
  );

const greatest = extreme("max");
const least = extreme("min");

const absolute: BuiltIn = (value) =>
  holding([value], (held) => {
    const size = greatest(held, binary("-", known(0), held));
    return { code: size.code, type: { kinds: size.type.kinds, range: size.type.range && [0, size.type.range[1]] } };
  });

const squareRoot: BuiltIn = (value) => {
  const code = numberCode(value);
  const { range } = code;
  const root = apply("f64.sqrt", convert(code, "f64"));
  return numeric(range && range[0] >= 0 ? { ...root, range: [0, Math.ceil(Math.sqrt(range[1]))] } : root);
};

function isWhole(value: Value): Value {
  if (numberCode(value).width === "f64" || value.type.kinds & ~NUMBER)
    throw new HandBack("asking whether a value is a whole number");
  return known(true, effectsOf(value.code));
}

const BUILT_INS = new Map<unknown, BuiltIn>([
  [native(Math, "min"), least],
  [native(Math, "max"), greatest],
  [native(Math, "abs"), absolute],
  [native(Math, "sign"), (value) => least(greatest(numeric(convert(numberCode(value), "i32")), known(-1)), known(1))],
  [native(Math, "floor"), rounding("floor")],
  [native(Math, "ceil"), rounding("ceil")],
  [native(Math, "trunc"), rounding("trunc")],
  [native(Math, "round"), rounding("round")],
  [native(Math, "sqrt"), squareRoot],
  [native(Math, "clz32"), (value) => numeric(apply("i32.clz", wrapped(numberCode(value))))],
  [native(Math, "imul"), (a, b) => numeric(apply("i32.mul", wrapped(numberCode(a)), wrapped(numberCode(b as Value))))],
  [native(Number, "isSafeInteger"), isWhole],
]);

/** Undefined if the function isn't one of them. */
export function callBuiltIn(callee: unknown, given: readonly Value[]): Value | undefined {
  const translate = BUILT_INS.get(callee);
  if (translate === undefined) return undefined;
  const run = callee as (...numbers: unknown[]) => unknown;
  if (given.every(({ type }) => type.isConstant && type.group === undefined))
    return known(run(...given.map(({ type }) => type.value)), sequence(...given.map(({ code }) => code)));
  if (given.length !== run.length && translate !== least && translate !== greatest)
    throw new HandBack(`${run.name}() with ${given.length} arguments`);
  return translate(...(given as [Value, ...Value[]]));
}
