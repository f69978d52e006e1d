import { expect, test, vi } from "vitest";
import { InspectedClosures } from "../../src/run/closures.ts";
import { TranslationPolicy } from "../../src/run/translation-policy.ts";
import { Translator } from "../../src/wasm/translator.ts";
import { bothWays } from "./translate.ts";

/** `source` declares `f(n)`. The sample tries it on 0 to 6. */
function tunedFrom(source) {
  const made = new Function(`"use strict"; ${source}
    const out = new Int32Array(1);
    return { out, f, entry: (n) => { out[0] = f(n | 0); }, change: typeof change === "function" ? change : undefined };`)();
  const translator = new Translator(made.entry, new InspectedClosures());
  const sampling = { argumentFor: (run) => run % 7, outcomes: 5000, splits: true };
  const answer = (translation, n) => {
    translation.load();
    translation.run(n);
    return translation.copyOf(made.out, 1)[0];
  };
  const translation = translator.translate(undefined, sampling);
  expect(translation.isTuned).toBe(true);
  return { ...made, translator, sampling, answer, wasm: (n) => answer(translation, n) };
}

test.each([
  ["an element", "const list = [4, 5, 6]; const f = (n) => (n < 3 ? list[n] : -1);"],
  [
    "a property",
    "const all = [null, { a: 1 }, { a: 2 }]; const f = (n) => { const it = all[n % 3]; return it === null ? 7 : it.a; };",
  ],
  ["an optional property", "const all = [null, { a: 1 }, { a: 2 }]; const f = (n) => all[n % 3]?.a ?? 7;"],
  ["a division", "const f = (n) => (n > 0 ? (60 / n) | 0 : 0);"],
  ["a store", "const it = { a: 0 }; function f(n) { it.a = 1; if (n & 1) it.a = n * 3; return it.a; }"],
  [
    "a store of too much",
    "const it = { a: 0 }; function f(n) { it.a = 1; if (n < 2) it.a = n * 2147483647; return it.a; }",
  ],
  ["a throw", "function f(n) { if (n & 1) { if (n % 2 === 0) throw new Error(); return 1; } return 2; }"],
])("%s on the side that is not taken has no effect", (_, source) => {
  const { f, wasm } = tunedFrom(source);
  for (let n = 0; n < 12; n++) expect(wasm(n)).toBe(f(n));
});

test("a store through one name is seen through another", () => {
  const { f, wasm } = tunedFrom(`const all = [{ a: 0 }, { a: 0 }], first = all[0];
    function f(n) { first.a = 1; all[n & 1].a = 2; return first.a; }`);
  expect([wasm(0), wasm(1)]).toEqual([f(0), f(1)]);
});

test("what the sample never did is still done right", () => {
  const { f, wasm } = tunedFrom(`const all = [{ a: 1 }, { a: 2 }, { a: 3 }];
    function sum(it, n) { let total = 0; ${"total += (it.a * n) % 5;".repeat(120)} return total; }
    const f = (n) => sum(all[n > 50 ? 2 : n & 1], n) + (n === 99 ? 1000 : 0);`);
  for (const n of [0, 1, 51, 99]) expect(wasm(n)).toBe(f(n));
});

test("code that V8 refuses once it is tuned keeps its plain translation", () => {
  const out = new Int32Array(1);
  const entry = (n) => {
    out[0] = 3 * (n | 0);
  };
  const translator = new Translator(entry, new InspectedClosures());
  translator.translate();
  const refusal = vi.spyOn(WebAssembly, "Module").mockImplementation(
    class {
      constructor() {
        throw new WebAssembly.CompileError("too many locals");
      }
    },
  );
  const translation = translator.translate(undefined, { argumentFor: (run) => run, outcomes: 10, splits: false });
  refusal.mockRestore();
  expect(translator.tuningFault.message).toBe("too many locals");
  translation.load();
  translation.run(5);
  expect([translation.isTuned, translation.copyOf(out, 1)[0]]).toEqual([false, 15]);
});

test("a tuning is dropped once a table that it read has changed, and the next allows for that", () => {
  const { translator, sampling, answer, change } = tunedFrom(`const table = Int32Array.of(1, 9, 3);
    const f = (n) => table[0] + n; const change = (value) => { table[0] = value; };`);
  expect(translator.translate().isTuned).toBe(true);
  change(2);
  const plain = translator.translate();
  expect([plain.isTuned, answer(plain, 10)]).toEqual([false, 12]);
  translator.translate(undefined, sampling);
  translator.compact();
  change(3);
  const kept = translator.translate();
  expect([kept.isTuned, answer(kept, 10)]).toEqual([true, 13]);
});

test("a tuning is dropped when a word changes whose first byte it also read", () => {
  const { translator, sampling, answer, change } =
    tunedFrom(`const tables = { bytes: new Int8Array(1), words: Int32Array.of(1) };
    const f = (n) => { const { bytes, words } = tables; return n < 50 ? words[0] : bytes[8]; };
    const change = (length, word) => { tables.bytes = new Int8Array(length); tables.words = Int32Array.of(word); };`);
  for (const length of [2, 3, 4]) {
    change(length, 70_000);
    translator.translate(undefined, sampling);
  }
  change(4, 70_256);
  expect(answer(translator.translate(), 0)).toBe(70_256);
});

test("a translator that has been compacted can still tune", () => {
  const { translator, sampling, answer } = tunedFrom("const f = (n) => n + 1;");
  translator.compact();
  const again = translator.translate(undefined, sampling);
  expect([again.isTuned, answer(again, 1)]).toEqual([true, 2]);
});

test("the sample of an endless loop ends", () => {
  const { f, wasm } = tunedFrom("function f(n) { let i = 0; while (n === 4) i ^= 1; return n + i; }");
  expect(wasm(3)).toBe(f(3));
});

test("a record that a loop keeps outlasts the calls of later passes", () => {
  const { js, wasm } = bothWays(`const twice = (n) => { const more = n * 2; return more + more; };
    function f(a) { let best = null; for (let i = 0; i < 4; i++) { if (twice(i + a) === 4 * a + 4) best = { i }; } return best?.i ?? -1; }`);
  expect(wasm(5)).toBe(js(5));
});

test("a translation is tuned only once it has run a while, and has seconds to go", () => {
  const policy = new TranslationPolicy();
  const effort = policy.effortOf("some source", 3);
  const ahead = (trials) => ({ inJob: trials, inAll: trials });
  policy.shouldTranslate(effort, "always", ahead(1e9));
  expect(policy.shouldTune(effort, ahead(1e9))).toBe(false);
  policy.record(effort, 1, 200_000, 200);
  expect([1e6, 1e7].map((trials) => policy.shouldTune(effort, ahead(trials)))).toEqual([false, true]);
});
