// Properties of random expressions of dice.
import fc from "fast-check";
import { expect, test } from "vitest";
import { setSeed, startStreams } from "../../src/dice/streams.ts";
import { compileAs } from "../../src/expr/compile.ts";
import { paramScope } from "../../src/expr/params.ts";
import { parseExpression } from "../../src/expr/parse.ts";
import { reachOf } from "../../src/expr/reach.ts";
import { EXPRESSION_RUNTIME, evaluate } from "../../src/expr/runtime.ts";
import { INTEGER } from "../../src/expr/types.ts";

const KEYS = Int32Array.of(1);
const written = (parts, write) => fc.tuple(...parts).map((values) => write(...values));

const { number: anyNumber, dice: anyDice } = fc.letrec((tie) => ({
  small: fc.oneof(
    { maxDepth: 1 },
    fc.constantFrom("2", "3", "d3"),
    written([tie("number")], (n) => `clamp(${n}, 0, 4)`),
  ),
  dice: fc.oneof(
    { maxDepth: 3 },
    written(
      [
        fc.constantFrom("1", "2", "4", "6", "(d3 - 1)"),
        fc.constantFrom("2", "6", "F", "66", "%", "(d3 + 1)", "{-2,0,0,5}"),
      ],
      (count, size) => `${count}d${size}`,
    ).chain((dice) => fc.constantFrom(dice, dice, `${dice}!`, `${dice}r1!`)),
    written(
      [fc.constantFrom("best", "worst", "reroll", "dropLowest", "dropHighest"), tie("dice"), tie("small")],
      (name, dice, amount) => `${name}(${dice}, 0 + ${amount})`,
    ),
  ),
  number: fc.oneof(
    { maxDepth: 3 },
    tie("dice"),
    written(
      [fc.constantFrom("hits", "nth", "min", "max"), tie("dice"), tie("small")],
      (name, a, b) => `${name}(${a}, ${b})`,
    ),
    written([tie("number"), fc.constantFrom("+", "-"), tie("number")], (a, sign, b) => `(${a} ${sign} ${b})`),
    written([tie("number"), fc.constantFrom("* -3", "* d2", "/ 2", "/ d3", "% 3")], (a, rest) => `(${a} ${rest})`),
    written([tie("number")], (a) => `abs(${a})`),
  ),
}));

/** What the text gives in 20 battles, and whether it left any dice on the stack. */
function rolls(text, watched = false) {
  const { scope, helpers } = paramScope([], [], { stream: () => "0", watched });
  const node = parseExpression(text);
  const code = compileAs(node, scope, INTEGER);
  const [roll, held] = evaluate(`${helpers.join("\n")}\nreturn [() => ${code}, poolEnd];`, EXPRESSION_RUNTIME);
  setSeed(1);
  const values = Array.from({ length: 20 }, (_, battle) => {
    startStreams(KEYS, battle, 1);
    return roll();
  });
  return { values, held: held(), ranges: reachOf(node, scope).ranges };
}

test("dice give only values that were foreseen, draw alike when watched, and leave nothing held", () => {
  const property = fc.property(anyNumber, (text) => {
    const { values, held, ranges } = rolls(text);
    expect(values.filter((value) => !ranges.some(({ low, high }) => low <= value && value <= high))).toEqual([]);
    expect([rolls(text, true).values, held]).toEqual([values, 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("the highest die is the same however it is asked for", () => {
  // Plain 4dF come from one draw, and treated ones from four.
  const property = fc.property(
    anyDice.filter((dice) => dice !== "4dF"),
    (dice) => {
      expect(rolls(`nth(${dice}, 1)`).values).toEqual(rolls(`best(${dice}, 0 + 1)`).values);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  ["4d6kh3", "best(4d6, 3)"],
  ["4d6dl1", "best(4d6, 3)"],
  ["4d6kl3", "worst(4d6, 3)"],
  ["3d6!", "explode(3d6)"],
  ["2d6r1", "reroll(2d6, 1)"],
  ["d%", "d100"],
  ["(1 + 2)d(2 * 3)", "3d6"],
  ["3d{1,2,3,4,5,6}", "3d6"],
  ["d66", "10 * d6 + d6"],
])("%s draws just as %s does", (one, other) => expect(rolls(one).values).toEqual(rolls(other).values));
