import { expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { play, problemsOf, setting, warningsOf } from "./scenario.ts";

const counters = { n: { per: "battle", start: 3 } };

test.each([
  ["hits(5d6, 4)", [[1, 4, 6, 3, 4]], 3],
  ["hits((n)d10r1, 7)", [[7, 6, 10]], 2],
  ["hits(2d6!, 4)", [[6, 5, 2]], 2],
  ["nth(3d6, 2)", [[2, 6, 5]], 5],
  ["nth(3d6, 4)", [[2, 6, 5]], 0],
  ["hits((d3)d6, 4)", [2, [5, 1]], 1],
  ["4d6kh3", [[6, 5, 2]], 13],
  ["explode(d6)", [8], 8],
])("%s can be scripted", (value, throws, got) => {
  expect(play(setting(value, { counters }), throws).got).toBe(got);
});

test("a replay shows each throw's own faces, and those that don't count", () => {
  const { got, told } = play(setting("hits((d2 + 2)d6kh2, 4)"));
  expect(told).toEqual([
    expect.stringMatching(/^Roll in rule: d2 = \d\.$/),
    expect.stringMatching(/^Roll in rule: \(d2 \+ 2\)d6kh2 \[\d \d; not \d( \d)?\] = \d+\.$/),
  ]);
  expect(got).toBe(/\[\d \d/.exec(told[1])[0].match(/[4-6]/g)?.length ?? 0);
});

test("a replay of deeply nested dice is of a size to match", () => {
  expect(play(setting(`${"(".repeat(40)}1${")d1".repeat(40)}`)).told).toHaveLength(40);
});

test.each([
  ["d6r1", { d6r1: 70 }, 70],
  ["d % 4 + d%4", { d: 7 }, 6],
  ["2 * d% - 4", { d: 7 }, -2],
  ["hits + nth + hits(3d1, 1)", { hits: 10, nth: 20 }, 33],
  ["3d1 % 2", {}, 1],
  ["if d1!=1 then 5 else 6", {}, 6],
  ["3d1-1d1", {}, 2],
])("%s keeps its meaning beside counters such as %j", (value, starts, got) => {
  const own = Object.entries(starts).map(([name, start]) => [name, { per: "battle", start }]);
  expect(play(setting(value, { counters: Object.fromEntries(own) })).got).toBe(got);
});

test("dice are words in a table of words", () => {
  const tables = { gun: { 1: "d6r1", 2: "'d66'" }, weight: { d6r1: 5, d66: 9 } };
  expect(play(setting("weight[gun[1]] + (if gun[2] == d66 then 10 else 0)", { tables })).got).toBe(15);
});

test.each([
  ["1d6x10", '"1d6 * 10"'],
  ["d6x10", '"d6 * 10"'],
  ["4+", '"hits(5d6, 4)"'],
  ["hits(5d6, 5+)", '"hits(5d6, 5)"'],
  ["6d10>=8f", '"hits(6d10, 8)"'],
  ["2D6+", '"2D6 + 1"'],
  ["3d6e", '"3d6!"'],
  ["3d6!!", '"3d6!"'],
  ["4d6d1", '"4d6dl1"'],
  ["2d6r<2", '"2d6r1"'],
  ["3D+1", '"3d6"'],
  ["30%", '"d% <= 30"'],
  ["self.guns d6", '"(self.guns)d6"'],
  ["d{hit, miss}", "whole number"],
  ["1001d6", "1,000 dice"],
  ["(500 + 501)d6", "this has 1,001"],
  ["(params.many)d6", "this has 5,000"],
  ["(-1)d6", "this has -1"],
  ["d(0)", "between 1 and 1,000,000 sides"],
  ["hits(2d6 + 1, 4)", "Expected dice"],
  ["hits(n, 4)", "Expected dice"],
  ["4d6kh5", "Keep between 1 and 4"],
  ["4d6dl4", "drops every die"],
  ["d{2,2}!", "for ever"],
  ["explode(if n > 1 then d6 else dF)", "several kinds"],
])("%s is refused on loading, with %s", (value, advice) => {
  expect(problemsOf(setting(value, { counters, params: { many: 5000 } }))).toMatchObject([
    { message: expect.stringContaining(advice) },
  ]);
});

test.each([
  ["(n - 4)d6", "rolled -1 dice", "never"],
  ["(n * 334)d6", "rolled 1002 dice", "always"],
  ["hits(d(n - 3), 1)", "a die of 0 sides", "never"],
  ["d(n - 2)!", "explode for ever", "never"],
])("%s stops the run", async (value, cause, wasm) => {
  const scenario = { ruleset: "fudge", ...setting(value, { counters }) };
  await expect(run(scenario, { battles: 5, threads: 1, wasm })).rejects.toThrow(
    new RegExp(`house rule "rule".*${cause}`),
  );
});

test.each([
  ["5d6 >= 4", /never fail.*hits/],
  ["4 > 5d6", /never hold.*hits/],
  ["5d6 >= params.needed", /never fail/],
  ["d66 == 17", /never hold/],
  ["d6! != 6", /never fail/],
  ["hits(3d6, 4) > 3", /never hold/],
])("%s gets a warning", (test, warning) => {
  expect(warningsOf(setting(`params.needed + (if ${test} then 1 else 0)`, { params: { needed: 4 } }))).toEqual([
    expect.stringMatching(warning),
  ]);
});

test.each(["5d6 >= 6", "d3 >= params.needed", "(n)d6 >= 4", "d6! > 100", "5d6 >= n", "3 > 2"])(
  "%s gets none",
  (test) => {
    const value = `params.needed + (if ${test} then 1 else 0)`;
    expect(warningsOf(setting(value, { counters, params: { needed: 4 } }))).toEqual([]);
  },
);

test("a param that would give no die only warns, since the rule may not roll it", () => {
  const scenario = setting("if params.size > 0 then d(params.size) else 7", { params: { size: 0 } });
  expect([warningsOf(scenario), play(scenario).got]).toEqual([[expect.stringMatching(/this has 0/)], 7]);
});

test("nth counts from 1", () => {
  expect(warningsOf(setting("nth(3d6, 0)"))).toEqual([expect.stringMatching(/highest die is number 1/)]);
});

test("a let's dice can be scripted, and are shown once", () => {
  const scenario = setting("100 * pool + 10 * hits(pool, 4) + nth(pool, 2)", { lets: { pool: "(n)d6" }, counters });
  expect(play(scenario, [[2, 6, 4]])).toEqual({ got: 1224, told: ["Roll in rule: (n)d6 [2 6 4] = 12."] });
});

test("a let of dice gets the warning too", () => {
  const scenario = setting("if pool >= 4 then 1 else 0", { lets: { pool: "5d6" } });
  expect(warningsOf(scenario)).toEqual([expect.stringMatching(/never fail.*hits/)]);
});
