// The built-in functions that have a translation. Each gives just what JavaScript does.
import { apply, branch, type Code, effectsOf, number, reusing, sequence } from "../code/code.ts";
import { NUMBER, wideHull } from "../heap/types.ts";
import { native } from "./natives.ts";
import { binary, numberCode, numeric, widest } from "./operators.ts";
import { HandBack, holding, known, type Value } from "./values.ts";
import { convert, wrapped } from "./widths.ts";

type BuiltIn = (...given: [Value, ...Value[]]) => Value;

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
    const range = width === "i64" ? wideHull(...given.map(({ type }) => type)) : undefined;
    return numeric({ ...codes.map((code) => convert(code, width)).reduce(pick), range });
  };

const rounding =
  (round: (fraction: Code) => Code): BuiltIn =>
  (value) => {
    const code = numberCode(value);
    return numeric(code.width === "f64" ? apply("i32.from_f64", round(code)) : code);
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

function isWhole(value: Value): Value {
  if (numberCode(value).width === "f64" || value.type.kinds & ~NUMBER)
    throw new HandBack("asking whether a value is a whole number");
  return known(true, effectsOf(value.code));
}

const BUILT_INS = new Map<unknown, BuiltIn>([
  [native(Math, "min"), least],
  [native(Math, "max"), greatest],
  [native(Math, "abs"), (value) => holding([value], (held) => greatest(held, binary("-", known(0), held)))],
  [native(Math, "sign"), (value) => least(greatest(numeric(convert(numberCode(value), "i32")), known(-1)), known(1))],
  [native(Math, "floor"), rounding((fraction) => apply("f64.floor", fraction))],
  [native(Math, "ceil"), rounding((fraction) => apply("f64.ceil", fraction))],
  [native(Math, "trunc"), rounding((fraction) => apply("f64.trunc", fraction))],
  [native(Math, "round"), rounding(roundHalfUp)],
  [native(Math, "sqrt"), (value) => numeric(apply("f64.sqrt", convert(numberCode(value), "f64")))],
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
