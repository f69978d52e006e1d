import fc from "fast-check";
import { expect, test } from "vitest";
import { bothWays, HANDED_BACK } from "./translate.ts";

const EDGES = [0, 1, -1, 2, 7, -8, 31, 32, 255, 65_536, 1e9, 2 ** 31 - 1, -(2 ** 31), 1 - 2 ** 31, 2 - 2 ** 31];
const OPERATORS = "+ - * % & | ^ << >> >>> < <= > >= === !== && || ??".split(" ");
const FORMS = [
  ..."- + ~ ! Math.abs Math.sign Math.clz32".split(" ").map((name) => (x) => `${name}(${x})`),
  ...OPERATORS.map((operator) => (x, y) => `(${x}) ${operator} (${y})`),
  ..."min max imul".split(" ").map((name) => (x, y) => `Math.${name}(${x}, ${y})`),
  ..."floor ceil round trunc".split(" ").map((name) => (x, y) => `Math.${name}((${x}) / (${y}))`),
  (x, y) => `((${x}) / (${y})) | 0`,
  (x, y) => `Math.ceil(Math.sqrt((${x}) * (${x}) + (${y})))`,
  (x) => `((${x}) * Math.SQRT1_2) | 0`,
  (x) => `table[(${x}) & 3]`,
  (x, y, z) => `(${x}) ? (${y}) : (${z})`,
  (x, y, z) => `((${x}) / (${y})) < (${z})`,
  (x) => `(v = ${x})`,
  (x) => `(v += ${x})`,
  (x) => `(state.n = ${x})`,
  (x) => `(bytes[(${x}) & 1] += b)`,
  (x) => `maybe[(${x}) & 3]`,
  (x, y) => `larger(${x}, ${y})`,
];

const leaf = fc.oneof(
  fc.constantFrom("a", "b", "a", "b", "v", "v++", "state.n", "true"),
  fc.constantFrom(...EDGES, 2 ** 32).map(String),
);
const expression = (depth) =>
  depth === 0
    ? leaf
    : fc
        .tuple(
          fc.constantFrom(...FORMS),
          ...[1, 2, 3].map(() => fc.oneof(leaf, expression(depth - 1), expression(depth - 1))),
        )
        .map(([form, ...parts]) => form(...parts));
const input = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.constantFrom(...EDGES));

test("any arithmetic gives JavaScript's answer, or hands back", () => {
  let answered = 0;
  const runs = 300;
  const agrees = (text, inputs) => {
    const { js, wasm } = bothWays(`const state = { n: 0 }, bytes = new Int8Array(2), maybe = [null, undefined, 0, 3];
      const table = Int32Array.of(-3, 0, 7, 100);
      const larger = (x, y) => (x > y ? x : y);
      function f(a, b) { let v = b; state.n = bytes[0] = bytes[1] = a; return ${text}; }`);
    for (const [a, b] of inputs) {
      const answer = wasm(a, b);
      if (answer === HANDED_BACK) continue;
      expect(answer).toBe(js(a, b));
      answered++;
    }
  };
  const inputs = fc.array(fc.tuple(input, input), { minLength: 10, maxLength: 10 });
  fc.assert(fc.property(expression(3), inputs, agrees), { seed: 1, numRuns: runs });
  expect(answered).toBeGreaterThan(runs * 7);
});
