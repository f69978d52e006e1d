import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { folderWith } from "../support/files.ts";
import { bothWays, HANDED_BACK } from "./translate.ts";

const EDGE = 2 ** 21;

test("a property that is expected to be small is handed back just when it outgrows that", () => {
  const { translator, change, wasm } = bothWays(`const state = { n: 0 }; function change() {}
    function f(a) { state.n = a; return state.n * state.n + 1; }`);
  const answers = () => [EDGE - 1, -EDGE, 1e6].map((a) => wasm(a) % 1000);
  expect(wasm(EDGE - 1)).toBe(HANDED_BACK);
  translator.expectSmallNumbers(true);
  change();
  expect(answers()).toEqual([802, 105, 1]);
  expect([wasm(EDGE), wasm(-EDGE - 1)]).toEqual([HANDED_BACK, HANDED_BACK]);
});

test("a table whose numbers grow is compiled again", () => {
  const { change, js, wasm } = bothWays(`const table = Int32Array.of(1, 2); function change(n) { table[1] = n; }
    const f = (a) => (table[a] > 5 ? table[a] * 1000 : 0);`);
  expect([wasm(1), change(1), change(1e8), wasm(1)]).toEqual([0, false, true, js(1)]);
});

test("division by a constant rounds as JavaScript's does", () => {
  const input = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.integer());
  const agrees = (way, by, shift, inputs) => {
    const { js, wasm } = bothWays(`const whole = (n) => n | 0; const f = (a) => ${way}((a >> ${shift}) / ${by});`);
    for (const a of inputs) expect(wasm(a)).toBe(js(a));
  };
  const ways = fc.constantFrom("Math.floor", "Math.ceil", "Math.round", "whole");
  const divisors = fc.constantFrom(1, 2, 3, 8, 100, -4, 2 ** 29, 2 ** 30 + 1);
  const inputs = fc.array(input, { minLength: 30, maxLength: 30 });
  fc.assert(fc.property(ways, divisors, fc.constantFrom(0, 2, 9), inputs, agrees), { seed: 1, numRuns: 60 });
});

test("a plug-in that keeps large numbers is still translated", async () => {
  const risk = readFileSync("examples/risk.js", "utf8").replace(
    "function playTurn() {",
    "const purse = { coins: 0 }; $& purse.coins = battle.turn * 10_000_000; if (purse.coins === 20_000_000) return; purse.coins = 0;",
  );
  const scenario = `ruleset: ./risk.js
sides: { Attack: { ships: { A: { armies: 9 } } }, Defence: { ships: { D: { armies: 9 } } } }`;
  const file = folderWith({ "risk.js": risk, "s.yaml": scenario })("s.yaml");
  const fight = async (wasm) => (await run(file, { battles: 200, threads: 1, wasm })).counts;
  expect(await fight("always")).toEqual(await fight("never"));
});

test("a comparison that ranges decide is still handed back where it would meet NaN", () => {
  const { js, wasm } = bothWays("const f = (a, b) => (a & 7) % (b & 3) < 8;");
  expect([wasm(5, 2), wasm(5, 0)]).toEqual([js(5, 2), HANDED_BACK]);
});

test("only the element that a loop has just tested goes unchecked", () => {
  const { js, wasm } = bothWays(`const ships = [1, 2, 3], others = [4];
    function f(a) {
      const all = ships, few = others;
      let sum = 0;
      for (let i = 0; i < all.length; i++) { const one = all[i]; sum += one; }
      if (a === 1) for (let i = 0; i < all.length; i++) { const one = few[i]; sum += one ?? 0; }
      if (a === 2) for (let i = -1; i < all.length; i++) { const one = all[i]; sum += one ?? 0; }
      if (a === 3) for (let i = 0; i < all.length; i++) { const all = few, one = all[i]; sum += one ?? 0; }
      return sum;
    }`);
  expect([0, 1, 2, 3].map((a) => wasm(a))).toEqual([js(0), HANDED_BACK, HANDED_BACK, HANDED_BACK]);
});
