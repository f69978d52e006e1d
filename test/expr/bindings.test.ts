import { expect, test } from "vitest";
import { setSeed, startStreams } from "../../src/dice/streams.ts";
import { keepsDice } from "../../src/engine/compile/written.ts";
import { clearPools, compileBinding } from "../../src/expr/bindings.ts";
import { compileAs } from "../../src/expr/compile.ts";
import { forEachDie, poolOf } from "../../src/expr/dice.ts";
import { paramScope } from "../../src/expr/params.ts";
import { parseExpression } from "../../src/expr/parse.ts";
import { EXPRESSION_RUNTIME, evaluate } from "../../src/expr/runtime.ts";
import { callHelper } from "../../src/expr/scope.ts";
import { INTEGER } from "../../src/expr/types.ts";

/** `improved(dice)` throws each 1 again, and then adds 10 to each die. */
const improved = {
  example: "improved(3d6)",
  inputs: [1, 1],
  pool([dice], scope) {
    const pool = poolOf(dice, scope);
    const loop = forEachDie(
      pool,
      "$start",
      scope,
      ({ face, thrownAgain }) => `if (${face} === 1) ${face} = ${thrownAgain}; ${face} += 10;`,
    );
    return { code: callHelper(scope, {}, `const $start = ${pool.code}; ${loop} return $start;`) };
  },
};

/** Gives a function that works out the value in one battle, and says how many places of the stack are then in use. */
function compiled(lets, value) {
  const { scope: outer, helpers } = paramScope([], [], { stream: () => "0", watched: false });
  let scope = { ...outer, functions: new Map([["improved", improved]]) };
  let [declare, release] = ["", ""];
  for (const [name, text] of Object.entries(lets)) {
    const binding = compileBinding(name, parseExpression(text), scope, { keepsDice: true });
    [declare, release, scope] = [declare + binding.declare, release + binding.release, binding.scope];
  }
  const body = `${declare} const value = ${compileAs(parseExpression(value), scope, INTEGER)}; ${release}`;
  const work = evaluate(
    `${helpers.join("\n")}\nreturn () => { ${body} return [value, poolEnd()]; };`,
    EXPRESSION_RUNTIME,
  );
  return (battle = 0) => {
    setSeed(1);
    startStreams(Int32Array.of(1), battle, 1);
    return work();
  };
}

const inBattles = (work) => Array.from({ length: 50 }, (_, battle) => work(battle));

test("kept dice are the same at each reading, and are let go afterwards", () => {
  const lets = { a: "3d6", b: "(nth(a, 1))d4", c: "best(a, 2)" };
  const work = compiled(lets, "abs(a - c - nth(a, 3)) + abs(hits(b, 1) - nth(a, 1)) + abs(hits(9d1, 1) - 9)");
  expect(new Set(inBattles(work).flat())).toEqual(new Set([0]));
});

test.each(["4dF", "3d6", "2d6!", "if d2 == 1 then d66 else 0"])("keeping %s changes no result", (dice) => {
  expect(inBattles(compiled({ pool: dice }, "pool"))).toEqual(inBattles(compiled({}, dice)));
});

test("a function can be dice, and treat each die", () => {
  expect(inBattles(compiled({}, "nth(improved(d(d1 + 5)), 1) - 10"))).toEqual(inBattles(compiled({}, "d(d1 + 5)r1")));
  expect(compiled({ pool: "improved(4d6)" }, "hits(pool, 11)")()).toEqual([4, 0]);
});

test("too many dice held at once stop the battle, and the next starts with none", () => {
  const lets = Object.fromEntries(Array.from({ length: 33 }, (_, i) => [`pool${i}`, "1000d1"]));
  expect(compiled(lets, "0")).toThrow(/held more than 32,768 dice/);
  clearPools();
  expect(compiled({}, "hits(2d6, 1)")()).toEqual([2, 0]);
});

test.each([
  ["hits(reroll(Pool, 1), 4)", true],
  ["best(pool, 2)", true],
  ["pool + 1", false],
  ["hits(3d6, 4)", false],
])("whether %s reads the dice of a let: %s", (text, expected) => {
  const pool = { name: "pool", value: "3d6" };
  expect(keepsDice({ houseRules: [{ parts: [{ let: [pool], do: [text] }] }] }, pool)).toBe(expected);
});
