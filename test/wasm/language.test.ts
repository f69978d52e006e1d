import { describe, expect, test } from "vitest";
import { bothWays, HANDED_BACK } from "./translate.ts";

const INPUTS = [0, 1, 2, 3, -1, -7, 12].flatMap((a) => [0, 1, 2, 5, -3].map((b) => [a, b]));

const TRANSLATED = {
  "loops with break and continue": `function f(a, b) {
    let sum = 0;
    outer: for (let i = 0; i < 9; i++) {
      let j = 0;
      while (true) { if (++j > i) continue outer; if (j === b) break; if (i === a) break outer; sum += j; }
      do sum++; while (sum % 4 !== 0);
    }
    return sum; }`,
  "a switch that falls through": `function f(a, b) {
    let n = 0;
    switch (a) { case 1: n += 1; default: n += 10; case b: n += 100; break; case 3: return -1; case 2: n = 7; }
    return n; }`,
  "recursion, also mutual": `const even = (n) => (n <= 0 ? 1 : odd(n - 1)), odd = (n) => (n <= 0 ? 0 : even(n - 1));
    const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); const f = (a, b) => fib(a) * 2 + even(b);`,
  "state that lasts from call to call": `const ship = { hull: 3, afloat: true };
    function f(a) { ship.hull -= a; if (ship.hull < 0) ship.afloat = false; return ship.afloat ? ship.hull++ : --ship.hull; }`,
  "null, undefined and 0 in one place": `const cells = [null, undefined, 0, 5];
    function f(a, b) { const x = cells[a & 3]; return (x === null) + 2 * (x === undefined) + 4 * !x + 8 * (x ?? b) + 100 * (x || 3) + 1000 * (x === b) + 10000 * (x == null); }`,
  "optional chains": `const a1 = { next: null, n: 1, get() { return this.n; } }, a2 = { next: a1, n: 2, get: null }, all = [a1, a2, null, a2];
    const f = (a) => (all[a & 3]?.next?.n ?? 7) + 10 * (all[a & 3]?.get?.() ?? 9);`,
  "methods, getters and inheritance": `class Hull { constructor(n) { this.n = n; } get twice() { return 2 * this.n; } size() { return this.twice; } }
    class Raft extends Hull { size() { return this.n - 1; } }
    const all = [new Hull(3), new Raft(9)]; const f = (a, b) => all[a & 1].size() + all[b & 1].twice;`,
  "functions as values": `const add = (n) => (x) => x + n, steps = [add(1), add(10), Math.abs];
    const twice = (step, x) => step(step(x)); const f = (a, b) => twice(steps[Math.abs(b) % 3], a);`,
  "patterns and defaults": `const ships = [{ at: { x: 1 }, y: 2 }, { at: { x: 5 } }];
    const g = ({ at: { x }, y = 40 }, z = 600) => x + y + z; const f = (a, b) => g(ships[a & 1]) + g(ships[b & 1], a);`,
  "for-of, over both kinds of array": `const bytes = Int8Array.of(-1, 2, -3), ships = [{ n: 1 }, { n: 2 }];
    function f(a) { let sum = 0; for (const byte of bytes) for (const { n } of ships) { if (n === a) continue; sum += byte * n; } return sum; }`,
  "array patterns, entries and keys": `const sides = [{ n: 1 }, { n: 2 }], bytes = Int8Array.of(4, 5);
    function f(a, b) { const [x, y, z = 7] = sides, [, last] = bytes; let sum = x.n + 2 * y.n + z + last;
      for (const [i, { n }] of sides.entries()) sum += i * n * a; for (const i of bytes.keys()) sum += i * b;
      for (const side of [y, x]) sum = sum * 3 + side.n; for (const n of [a, b, 4]) sum = sum * 2 + n; return sum; }`,
  "records as arguments": `const inner = (x, y = 9) => x * 10 + y, of = (named) => inner(named.x, named.y), g = ({ at: [x, y], z }) => x - y + z;
    function f(a, b) { const named = { y: a++, x: a }; a = 0; return of(named) + of({ x: b }) + g({ at: [a, b], z: named.y }); }`,
  "records as results, and in variables": `function split(n) { if (n < 0) return undefined; return n > 2 ? { low: n & 1, high: n >> 1 } : { high: 0, low: n }; }
    const fib = (n) => { if (n <= 0) return [0, 1]; const [x, y] = fib(n - 1); return [y, x + y]; };
    function f(a, b) { let best = { low: 7, high: 8 }; const first = best;
      for (const n of [a, b]) { const next = split(n); if (next) best = { low: best.high, high: best.low + next.high }; }
      return first.low + 10 * best.low + 100 * best.high + 1000 * (split(a)?.low ?? 5) + fib(a)[0]; }`,
  "array methods, with arrows that use the locals round them": `const ships = [{ n: 1 }, { n: 2 }, { n: 5 }], bytes = Int8Array.of(3, 0, 12), isOdd = (n) => n & 1;
    const count = (list, test) => list.reduce((total, x) => total + (test(x) ? 1 : 0), 0);
    function f(a, b) { let sum = 0; ships.forEach(({ n }, i) => { if (n === a) return; sum += n * i; });
      const isAbove = (ship) => ship.n > b;
      for (const n of [ships.some(isAbove), ships.every(isAbove), ships.find(isAbove)?.n ?? 7, ships.findLast(isAbove)?.n ?? 6, ships.findIndex(isAbove),
        bytes.findLastIndex(isOdd), bytes.includes(a), [1, 2].indexOf(b), bytes.at(a) ?? 4, ships.reduce((x, y) => (y.n < a ? y : x)).n,
        count(ships, (ship) => count(bytes, (byte) => byte > ship.n + a) > 0)]) sum = (sum * 7 + n) | 0;
      return sum; }`,
  "work lists": `const ships = [{ n: 1 }, { n: 2 }, { n: 5 }], list = [];
    function f(a, b) { if (a !== 1) list.length = 0; for (const ship of ships) if (ship.n > b) list.push(ship);
      let sum = list.pop()?.n ?? 9; for (const ship of list) { if (ship.n === a) list.push(ships[2]); sum = sum * 3 + ship.n; } return sum + list.length; }`,
  "copying and filling": `const x = new Int32Array(80), y = new Int32Array(40), bytes = Int8Array.of(1, -2), plain = [1, 2, 3];
    function f(a, b) { y.fill(a); y.fill(0, 2, 36 + (b & 3)); y.set(bytes, 5); y.set([a, b], 8); x.set(y, b & 7); x.copyWithin(a & 15, 3, 50); plain.fill(b, a & 1);
      return x.reduce((hash, n) => (hash * 31 + n) | 0, plain[0]); }`,
  "typed arrays, which wrap round": `const i8 = new Int8Array(1), u8 = new Uint8Array(1), i16 = new Int16Array(1), u16 = new Uint16Array(1);
    function f(a, b) { i8[0] += a * 50; u8[0] -= b * 50; i16[0] = a * 9999; u16[0] = b * 9999; return i8[0] + u8[0] + i16[0] + u16[0]; }`,
  "the order of side effects": `const log = { n: 0 }, cells = [1, 2, 3, 4]; const note = (x) => (log.n = (log.n * 3 + x) % 1000, x), second = (unused, y) => y;
    function f(a, b) { let i = a & 1; cells[i++] += note(i) + i++ + second(note(b), note(2)); return log.n + cells[0] * i + (a > 0 && note(7) > b) + (i + (i = 5) + i); }`,
  "logical assignment": `const o = { n: null, m: 0 }; function f(a, b) { if (a === 2) o.n = null; o.n ??= b; o.m ||= a; o.m &&= o.m - 1; return o.n * 100 + o.m; }`,
  "texts, compared": `const forms = [{ form: "count" }, { form: "dice" }]; const f = (a) => (forms[a & 1].form === "dice" ? 1 : 2);`,
  "rounding of every kind": `const f = (a, b) => Math.round(a / 2) + 10 * Math.floor(a / 2) + 100 * Math.ceil(b / 2) + 1000 * Math.trunc(a / 2) + 10000 * ((a / 2) | 0) + Math.floor(Math.sqrt(a * a + b * b));`,
  "sums past 32 bits": "const f = (a, b) => 2147483647 + a + (b >>> 0) - (-2147483648 - a);",
};

describe("a translation does just as JavaScript does", () => {
  test.each(Object.entries(TRANSLATED))("%s", (_, source) => {
    const { js, wasm, translator } = bothWays(source);
    const expected = INPUTS.map(([a, b]) => js(a, b));
    expect(expected).not.toContain(HANDED_BACK);
    expect(INPUTS.map(([a, b]) => wasm(a, b))).toEqual(expected);
    expect(translator.gaps).toEqual([]);
  });
});

describe("where it can't be sure, it hands back, and only there", () => {
  test.each([
    ["an index outside the array", "const xs = [4, 5];", "xs[a + 1] ?? 0"],
    ["a negative index", "const xs = Int32Array.of(4);", "xs[0 - a] ?? 0"],
    ["an array that grows", "const xs = [4];", "(xs[a] = 1)"],
    ["a property of null", "const xs = [{ n: 1 }, null];", "xs[a].n"],
    ["a property past 32 bits", "const o = { n: 0 };", "(o.n = 2147483647 + a)"],
    ["a fraction in a property", "const o = { n: 0 };", "(o.n = a / 2) * 2"],
    ["a number that stands for null", "const o = { n: null };", "(o.n = a * -2147483647) ?? 5"],
    ["a very large product", "", "a * 2000000000 * 2000000"],
    ["a remainder of nothing", "", "5 % (1 - a) | 0"],
    ["a throw", "function stop() { throw new Error(); }", "a ? stop() : 0"],
    ["a throw that is caught", "function g(a) { try { if (a) throw 1; return 1; } catch { return 2; } }", "g(a)"],
    ["a new array that is kept", "const o = { xs: null };", "a ? (o.xs = [1, 2]).length : 0"],
    ["a Map", "const map = new Map([[1, 2]]);", "a ? map.get(a) : 0"],
    ["an outer variable, assigned", "let n = 0;", "a ? ++n : n"],
    ["a hoisted function", "const h = () => 1; function g() { return h(); function h() { return 2; } }", "a ? g() : 0"],
    ["a number or an object in one place", "const xs = [1, {}];", "a ? +(xs[a] === 1) : 0"],
    ["a setter", "const o = { m: 0, set n(x) { this.m = x; } };", "a ? ((o.n = 3), o.m) : 0"],
  ])("%s", (_, declarations, expression) => {
    const { js, wasm } = bothWays(`${declarations} const f = (a) => ${expression};`);
    expect([wasm(0), wasm(1)]).toEqual([js(0), HANDED_BACK]);
  });

  test("it names what it could not translate", () => {
    expect(bothWays("function f(a) { return new Set(); }").translator.gaps).toMatchObject([
      { what: "making an object with new" },
    ]);
  });

  test("arrays that share their memory are refused", () => {
    const source = "const all = new Int32Array(2), part = all.subarray(1); const f = (a) => ((all[1] = a), part[0]);";
    expect(bothWays(source).translator.gaps).toMatchObject([{ what: expect.stringContaining("share a buffer") }]);
  });
});

describe("when the objects change", () => {
  test.each([
    ["a property", "const rules = { n: 1 }; const change = (n) => { rules.n = n; }, f = (a) => a + rules.n;"],
    ["a variable", "let n = 1; const change = (m) => { n = m; }, f = (a) => a + n;"],
    [
      "a whole object",
      "const all = { ship: { n: 1 } }; const change = (n) => { all.ship = { n }; }, f = (a) => a + all.ship.n;",
    ],
    [
      "a length",
      "const xs = [0]; const change = (n) => { while (xs.length < n) xs.push(0); }, f = (a) => a + xs.length;",
    ],
  ])("%s is no longer taken for a constant, and is compiled for only once more", (_, source) => {
    const { wasm, change } = bothWays(source);
    expect([wasm(10), change(2), wasm(10), change(3), wasm(10)]).toEqual([11, true, 12, false, 13]);
  });

  test("a new function is compiled in", () => {
    const { wasm, change } = bothWays(
      "const o = { g: () => 1 }; const change = (n) => { o.g = () => n; }, f = () => o.g();",
    );
    expect([wasm(), change(2), wasm(), change(3), wasm()]).toEqual([1, true, 2, true, 3]);
  });

  test("an array may outgrow the room that it was given", () => {
    const { js, wasm, change } =
      bothWays(`const xs = [1], ys = [7, 8]; const change = (n) => { while (xs.length < n) xs.push(xs.length); };
      function f(a) { let sum = 0; for (const x of xs) sum += x; return sum + ys[a]; }`);
    for (const length of [2, 3, 2000]) {
      change(length);
      expect(wasm(1)).toBe(js(1));
    }
  });
});
