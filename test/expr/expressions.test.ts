import fc from "fast-check";
import { expect, test } from "vitest";
import { constantValue } from "../../src/expr/params.ts";
import { parseAssignment, parseExpression } from "../../src/expr/parse.ts";
import { ExpressionError } from "../../src/expr/syntax.ts";
import { INTEGER, YES_NO } from "../../src/expr/types.ts";
import { InputError } from "../../src/results/problems.ts";
import { splitPath } from "../../src/scenario/paths.ts";

const LEVELS = { name: "level", words: ["Poor", "Fair", "Good"], first: -1, ordered: true };
const PARAMS = [
  { name: "run-at", value: "Poor" },
  { name: "twice", value: "2 * params.run-at" },
  { name: "loop", value: "params.loop" },
];
const evaluate = (text, type = INTEGER) => constantValue(text, type, PARAMS, [LEVELS]);

test.each([
  ["1 + 2 * 3", 7],
  ["(1 + 2) * 3", 9],
  ["10 - 3 - 2", 5],
  ["-3 / 2", -2],
  ["−3 % 2", 1],
  ["0 * -1", 0],
  ["good + 1", 2],
  ["params.twice", -2],
  ["clamp(9, Poor, Good)", 1],
  ["min(3, 2, abs(-1))", 1],
  ["if 1 > 2 then 3 else if yes then 4 else 5", 4],
])("%s is %i", (text, value) => expect(evaluate(text)).toBe(value));

test.each([
  ["not 1 == 2 and 2 in 1..3", true],
  ["no or Fair in [Poor, Good]", false],
  ["2 not in (1, 3)", true],
  ["params.run-at <= ‘Poor’", true],
])("%s is %s", (text, value) => expect(evaluate(text, YES_NO)).toBe(value));

test.each([
  ["1 +", /Expected a value/],
  ["1 = 1", /"=="/],
  ["1 < 2 < 3", /don't chain/],
  ["1 && 2", /"and"/],
  ["Godo", /Did you mean "Good"/],
  ["1.5", /whole numbers/],
  ["1 / (1 - 1)", /division by zero/],
  ["params.loop", /depends on itself/],
  ["d6", /can't roll dice/],
  ["2000d6", /limited/],
  ["yes + 1", /Expected a number/],
  ["100000 * 100000", /went past/],
  ["Good-1", /spaces round the minus/],
  [`${"(".repeat(100)}1`, /Nesting is limited/],
  ["constructor(1)", /Unknown function/],
])("%s is refused", (text, message) => expect(() => evaluate(text)).toThrow(message));

test("a hyphen continues a name, but not dice", () => {
  expect(parseExpression("Escort-1")).toMatchObject({ kind: "name", name: "Escort-1" });
  expect(parseExpression("d6-d6")).toMatchObject({ operator: "-", left: { kind: "dice" }, right: { kind: "dice" } });
});

const PIECES = [
  ..."()[],.+-*/%<>='\"`$\\{} ",
  "..",
  "==",
  " if ",
  " then ",
  " else ",
  " in ",
  " not ",
  "d6",
  "4dF",
  "0d0",
  "1",
  "1.5",
  "Good",
  "params",
  "min",
  "best",
  "count",
  "é",
  "__proto__",
];
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.array(fc.constantFrom(...PIECES), { maxLength: 12, size: "max" }).map((pieces) => pieces.join("")),
);

test.each([
  ["expression", evaluate],
  ["effect", parseAssignment],
  ["path", (text) => splitPath(text, { file: "test" })],
])("any %s gives a value or a placed error", (_, read) => {
  const property = fc.property(anyText, (text) => {
    try {
      return read(text) !== undefined;
    } catch (error) {
      return error instanceof ExpressionError
        ? error.at >= 0 && error.at <= text.length
        : error instanceof InputError && error.problems[0].file === "test";
    }
  });
  expect(fc.check(property, { seed: 1, numRuns: 5000 }).counterexample).toBeNull();
});

test("division and remainder always rebuild the number", () => {
  const numbers = [fc.integer({ min: -999, max: 999 }), fc.integer({ min: -99, max: 99 }).filter(Boolean)];
  fc.assert(
    fc.property(...numbers, (a, b) => void expect(evaluate(`${a} / ${b} * ${b} + ${a} % ${b}`)).toBe(a)),
    { seed: 1 },
  );
});
