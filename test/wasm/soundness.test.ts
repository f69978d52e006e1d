import { describe, expect, test } from "vitest";
import { bothWays, HANDED_BACK } from "./translate.ts";

test.each([
  ["−0 as a constant", "const f = () => 1 / -0 < 0;", 1],
  ["0 and −0 as arguments", "const isUp = (x) => 1 / x > 0, f = () => isUp(0) + 2 * isUp(0 * -1);", 1],
  [
    "symbols that are written alike",
    `const [x, y] = [Symbol(), Symbol()], isX = (symbol) => symbol === x, f = () => isX(x) + 2 * isX(y);`,
    1,
  ],
  ["1 and 1n as arguments", "const isOne = (x) => x === 1, f = () => isOne(1) + 2 * isOne(1n);", 1],
])("it gives JavaScript's answer for %s", (_, source, answer) => {
  const { js, wasm } = bothWays(source);
  expect([js(), wasm()]).toEqual([answer, answer]);
});

test.each([
  ["an index written as a text", "const xs = [4];", `(xs[0] = 5), xs["0"]`, 5],
  ["a store to a prototype", "const base = { n: 1 }, o = Object.create(base);", "(base.n = 5), o.n", 5],
  ["a property that a prototype gains", "const base = {}, o = Object.create(base);", "(base.n = 5), o.n ?? 0", 5],
  [
    "a function whose name has been given to another",
    "function g(n) { return n ? g(0) : 1; } const first = g; g = () => 5;",
    "first(a)",
    5,
  ],
  [
    "a local that is doubled past 2⁵³",
    "function g() { let x = 1; for (let i = 0; i < 70; i++) x += x; return Math.min(x, 100); }",
    "g()",
    100,
  ],
  ["a sum that loses a digit", "", "9007199254740991 + a + a + a - 9007199254740990", 2],
  ["a difference that loses a digit", "", "-9007199254740991 - a - a + 9007199254740990", -2],
  [
    "a counter that passes 32 bits",
    "function g(a) { let i = 2147483645; while (i < 2147483647 + a) i++; return i; }",
    "g(a)",
    2 ** 31,
  ],
  [
    "a counter that its loop also assigns",
    "function g() { for (let i = 0; i < 5; i++) i = 2147483647; return 5; }",
    "g()",
    5,
  ],
  [
    "a counter whose limit is past 32 bits",
    "function g(a) { for (let i = 2147483647; i < 2147483648 + a; i++); return 5; }",
    "g(a)",
    5,
  ],
  [
    "a local that is doubled with no loop",
    `function g(x) { ${"x += x; ".repeat(70)} return Math.min(x, 100); }`,
    "g(a)",
    100,
  ],
  [
    "a local that an arrow doubles",
    "const xs = Array(70).fill(0); function g(x) { xs.forEach(() => { x += x; }); return Math.min(x, 100); }",
    "g(a)",
    100,
  ],
  [
    "a local that a loop's own head doubles",
    "function g(a) { for (let i = 0, x = a; ; x += x) if (i++ > 70) return Math.min(x, 100); }",
    "g(a)",
    100,
  ],
  ["dividing by −0", "", "1 / ((a - 1) * -1) < 0", 1],
  [
    "an array with its own iterator",
    "const xs = [9, 9]; xs[Symbol.iterator] = function* () { yield 9; }; function g() { let n = 0; for (const x of xs) n += x; return n; }",
    "g()",
    9,
  ],
  [
    "a pattern over such an array",
    "const xs = [1]; xs[Symbol.iterator] = function* () { yield 5; }; const g = ([x]) => x;",
    "g(xs)",
    5,
  ],
  [
    "an array with its own entries",
    "const xs = [1]; xs.entries = () => new Set([[5]]); function g() { for (const [i] of xs.entries()) return i; }",
    "g()",
    5,
  ],
  ["a method that skips holes", "const xs = [1, , 1];", "xs.every((x) => x === 1)", 1],
  [
    "an element with a getter",
    "const o = { n: 0 }, xs = Object.defineProperty([1, 2], 1, { get: () => ++o.n });",
    "xs[a] + xs[a]",
    3,
  ],
  [
    "an element that can't be written",
    "const xs = Object.defineProperty([1, 2], 1, { writable: false });",
    "xs[a] = 5",
    HANDED_BACK,
  ],
  [
    "a typed array with a length of its own",
    `const xs = Object.defineProperty(Int8Array.of(1, 5), "length", { value: 9 });`,
    "xs[a + 3] ?? 5",
    5,
  ],
  ["a list that shrinks under a method", "const xs = [1, 2, 3];", "xs.reduce((n, x) => (xs.pop(), n + x), 0)", 3],
  ["a list that shrinks during a store", "const xs = [1, 2];", "(xs[1] = xs.pop()), xs.length", 2],
  ["a list that is lengthened", "const xs = [1];", "(xs.length = 3), xs[2] ?? 5", 5],
  ["a push to a frozen list", "const xs = Object.freeze([]);", "xs.push(1)", HANDED_BACK],
  ["a pop from a sealed list", "const xs = Object.seal([1]);", "xs.pop()", HANDED_BACK],
  [
    "a list that outgrows its room",
    "const xs = []; function g() { while (xs.length < 5000) xs.push(1); return xs.length; }",
    "g()",
    5000,
  ],
  ["looking for NaN", "", "[Math.sqrt(-a)].includes(Math.sqrt(-a))", 1],
  ["a fill from the end", "const xs = Int8Array.of(1, 2);", "xs.fill(5, -a)[1]", 5],
  ["a copy that runs off the end", "const xs = Int8Array.of(1, 2, 3);", "xs.copyWithin(a + 1, 0)[2]", 1],
  ["a record compared with itself", "const same = (x, y) => x === y, g = (r) => same(r, r);", "g({ a })", 1],
  ["a record that is changed", "const add = (r) => r.n++, g = (r) => (add(r), r.n);", "g({ n: a })", 2],
  [
    "an arrow that outlives its round",
    "function g() { let first = null; for (let i = 5; i < 7; i++) first ??= () => i; return first(); }",
    "g()",
    5,
  ],
  ["a proxy", "const o = new Proxy({ n: 1 }, { get: () => 5 });", "o.n", 5],
  ["a proxy as a prototype", "const o = Object.create(new Proxy({}, { get: () => 5 }));", "o.n ?? 0", 5],
  [
    "a proxy for an array",
    "const xs = new Proxy([1], { get: (all, key) => (key === '0' ? 5 : all[key]) });",
    "xs[0]",
    5,
  ],
  ["a method of a chain in brackets", "const o = { g() { return this ? 5 : 1; } };", "(o?.g)()", 5],
  ["a store to a frozen object", "const o = Object.freeze({ n: 1 });", "o.n = 5", HANDED_BACK],
  ["a store to a frozen array", "const xs = Object.freeze([1]);", "xs[0] = 5", HANDED_BACK],
  ["a new property of a sealed object", "const o = Object.seal({});", "o.n = 5", HANDED_BACK],
  ["a store to a text", `const text = "a";`, "text.n = 5", HANDED_BACK],
  ["an assignment to a constant", "function g() { const n = 1; n = 2; return n; }", "g()", HANDED_BACK],
  [
    "a name before its declaration",
    "function g() { const n = 1; { const m = n, n = 2; return m; } }",
    "g()",
    HANDED_BACK,
  ],
  ["a later parameter as a default", "const g = (m = NaN, NaN) => 1;", "g()", HANDED_BACK],
  [
    "a name from a case that was skipped",
    "function g(a) { switch (a) { case 0: const n = a + 1; default: return n; } }",
    "g(a)",
    HANDED_BACK,
  ],
])("it hands back %s", (_, declarations, expression, answer) => {
  const { js, wasm } = bothWays(`${declarations} const f = (a) => (a ? (${expression}) : 0);`);
  expect([js(1), wasm(0), wasm(1)]).toEqual([answer, 0, HANDED_BACK]);
});

test.each([
  ["Math.clz32", Math, "clz32", () => 5, "Math.clz32(a)"],
  ["a method of arrays", Array.prototype, "findLastIndex", () => 5, "[1, 2].findLastIndex((x) => x === a)"],
  ["a property of every object", Object.prototype, "crew", 5, "({ a }).crew"],
])("it follows a replacement for %s", (_, owner, key, value, expression) => {
  const original = Object.getOwnPropertyDescriptor(owner, key);
  Object.defineProperty(owner, key, { value, configurable: true, writable: true });
  try {
    const { js, wasm } = bothWays(`const f = (a) => ${expression};`);
    expect([js(1), wasm(1)]).toEqual([5, 5]);
  } finally {
    if (original) Object.defineProperty(owner, key, original);
    else delete owner[key];
  }
});

test("it hands back a loop once the iterator of every array has been given a `return`", () => {
  const iterators = Object.getPrototypeOf([].values());
  iterators.return = () => ({});
  try {
    expect(bothWays("const xs = [1]; function f() { for (const x of xs) return x; }").wasm()).toBe(HANDED_BACK);
  } finally {
    delete iterators.return;
  }
});

describe("when the objects change", () => {
  test("an object that joins a group after it was surveyed is surveyed again", () => {
    const { wasm, change } = bothWays(`const marks = [{}, {}], fleets = [[{ n: 1 }], [{ n: 1 }]];
      const change = () => { marks[0] = fleets[0][0] = { n: 2 }; }, f = (a) => (marks[a] ? fleets[a][0].n : 0);`);
    expect([wasm(0), change(), wasm(0)]).toEqual([1, true, 2]);
  });

  test("an array that comes to share a place with an object stays within its room", () => {
    const { wasm, change } = bothWays(`const ship = { n: 5 }, xs = [...Array(400).keys()], all = [xs, xs];
      const change = () => { all[1] = {}; };
      function f(a) { ship.n; if (a) return xs[a]; return (all[a] === xs) + ship.n++; }`);
    expect([wasm(0), change(), wasm(0)]).toEqual([6, true, 6]);
  });

  test("a variable that is first read after a change has its new value", () => {
    const { wasm, change } = bothWays(`let n = 1;
      const make = (rules) => [rules, () => (rules.isOn ? n : 0)], [mine, f] = make({ isOn: false });
      const change = (m) => { mine.isOn = true; n = m; };`);
    expect([wasm(), change(2), wasm()]).toEqual([0, true, 2]);
  });
});
