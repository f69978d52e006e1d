import fc from "fast-check";
import { expect, test } from "vitest";
import { findRangeFaults, parseRange } from "../../src/expr/ranges.ts";
import { openScenario } from "../../src/node/open.ts";
import { folderWith } from "../support/files.ts";
import { play, problemsOf, setting, warningsOf } from "./scenario.ts";

test.each([
  [["2-4", "2–4", "2 — 4", "2 to 4", "2..4", "02-04"], 2, 4],
  [["11+", "11 or more", "11 and over", ">=11", "≥ 11", ">10", "over 10", "at least 11", "11.."], 11, Infinity],
  [["<=3", "3 or less", "3 Or Lower", "3-", "≤3", "<4", "up to 3", "under 4", "..3"], -Infinity, 3],
  [["-3--1", "-3 to -1", "−3–−1"], -3, -1],
  [["-1", "−1", "–1"], -1, -1],
  [["91-00", "91..00"], 91, 100],
  [["00-09"], 0, 9],
  [["5 or 6", "5, 6"], 5, 6],
])("the keys %j run from %d to %d", (keys, low, high) => {
  expect(keys.map((key) => parseRange(key))).toEqual(keys.map(() => ({ low, high })));
});

test.each(["1-2-3", "2 or 5", "first-rate", "+", "-", "1.5-2", ""])("%j is no range", (key) => {
  expect(parseRange(key)).toBeUndefined();
});

test("levels can be the ends of a printed range", () => {
  const tables = { t: { "Mediocre or less": 1, "Fair-Good": 2, "Great+": 3 } };
  expect(play(setting("100 * t[Poor] + 10 * t[Good] + t[Superb]", { tables })).got).toBe(123);
});

test("a word that looks like a range is still a word", () => {
  const tables = { odds: { 1: "'2-1'", 2: "'1-3'" }, shift: { "2-1": 5, "1-3": 6 } };
  expect(play(setting("shift[odds[1]]", { tables })).got).toBe(5);
});

const D66 = Object.fromEntries([1, 2, 3, 4, 5, 6].map((tens) => [`${tens}1-${tens}6`, tens]));
const counters = { n: { per: "battle", start: 11 } };

test.each([
  ["t[d66]", D66],
  ["t[10 * d6 + d6]", D66],
  ["t[2d66kh1]", D66],
  ["t[if n > 1 then d66 else 11]", D66],
  ["t[2 * d3]", { 2: 1, 4: 1, 6: 1 }],
  ["t[d{0,5,10}]", { 0: 1, 5: 1, 10: 1 }],
  ["t[clamp(n, 1, 2)]", { "1-2": 1, 9: 1 }],
  ["t[d6!]", { "1-5": 1, "7+": 2 }],
])("%s can reach no gap", (value, t) => expect(problemsOf(setting(value, { counters, tables: { t } }))).toEqual([]));

test.each([
  ["t[d66 + 1]", D66, [17, 27, 37, 47, 57]],
  ["t[d(66)]", D66, [17, 27, 37, 47, 57]],
  ["t[n]", { 1: 1, 3: 1 }, [2]],
  ["t[2d6]", { "2-4": 1, "6-8": 1, "11+": 1 }, [5, 9]],
  ["t[3 * d3]", { 3: 1, 9: 1 }, [6]],
])("%s can reach a gap", (value, t, missed) => {
  const problems = problemsOf(setting(value, { counters, tables: { t } }));
  expect(problems.map(({ message }) => Number(/no row for (\d+)/.exec(message)[1]))).toEqual(missed);
});

test("every fault of a table is told once, at its own row or cell", async () => {
  const file = folderWith({
    "s.yaml": `include: [frigate-duel]
tables:
  t:
    2-4: 1d6x10
    4-5: 1
    6: Godo
    8+: { hull: 1 }
  u:
    6-1: 0
    many: 1
houseRules:
  first: { on: hit, do: "self.hull -= t[2d6] + u[d6]" }
  second: { on: hit, do: "self.hull -= t[2d6]" }
`,
  });
  const source = await openScenario(file("s.yaml"));
  const problems = await Promise.resolve()
    .then(() => source.checkAll())
    .catch((error) => error.problems);
  expect(problems.map(({ line, column, message }) => [line, column, message])).toEqual([
    [4, 10, expect.stringContaining('"1d6 * 10"')],
    [5, 5, expect.stringContaining("overlap")],
    [6, 8, expect.stringContaining('"Good"')],
    [7, 5, expect.stringContaining("no row for 7")],
    [7, 9, expect.stringContaining("found a map")],
    [9, 5, expect.stringContaining("backwards")],
    [10, 5, expect.stringContaining("not a number or a range")],
  ]);
});

test("a long table gives each of its rows", () => {
  const t = Object.fromEntries(Array.from({ length: 3000 }, (_, i) => [`${2 * i}-${2 * i + 1}`, i]));
  expect(play(setting("t[0] + t[17] + t[3001] + t[5999]", { tables: { t } })).got).toBe(8 + 1500 + 2999);
});

const HARM = { "1-3": { hull: 1 }, "4-5": { hull: 2, crew: 3, fire: "yes" }, 6: {} };

test.each([
  ["harm[4].crew", 3],
  ["harm[1].crew + harm[6].hull", 0],
  ["if harm[4].fire and not harm[1].fire then 1 else 0", 1],
])("%s is %i", (value, got) => expect(play(setting(value, { tables: { harm: HARM } })).got).toBe(got));

test.each([
  ["harm[d6].hul", HARM, /Did you mean "hull"/],
  ["harm[d6]", HARM, /such as ".hull"/],
  ["harm[d6][d6].hull", HARM, /no names in them/],
  ["harm[d6][d6][d6]", HARM, /more \[keys\]/],
  ["harm[d6].hull", { ...HARM, 6: 2 }, /Expected a map/],
])("%s is refused", (value, harm, message) => {
  expect(problemsOf(setting(value, { tables: { harm } }))).toMatchObject([{ message: expect.stringMatching(message) }]);
});

test("a name that is misspelt in one row gets a warning", () => {
  const tables = { harm: { ...HARM, 6: { hul: 4 } } };
  expect(warningsOf(setting("harm[d6].hull", { tables }))).toEqual([expect.stringMatching(/row "6" has "hul"/)]);
});

test("a gap is found if, and only if, a key lies between rows and in none", () => {
  const numbers = fc.uniqueArray(fc.integer({ min: -8, max: 8 })).map((values) => values.sort((a, b) => a - b));
  const asRanges = (values) => values.map((value) => ({ low: value, high: value, key: String(value) }));
  const property = fc.property(numbers, numbers, (rows, keys) => {
    const isMissed = keys.some((key) => key > rows[0] && key < rows.at(-1) && !rows.includes(key));
    return findRangeFaults(asRanges(rows), asRanges(keys)).length > 0 === isMissed;
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a let rolls once for the row, and once for each cell of dice", () => {
  const tables = { harm: { "1-3": { hull: "d6", crew: 3 }, "4-6": { crew: 1 } } };
  const scenario = setting("100 * result.hull + 10 * result.crew + result.hull", {
    tables,
    lets: { result: "harm[d6]" },
  });
  expect([play(scenario, [2, 5]).got, play(scenario, [4]).got]).toEqual([535, 10]);
});

test("a let refuses a name that its cell doesn't have", () => {
  const scenario = setting("result.hul", { tables: { harm: HARM }, lets: { result: "harm[d6]" } });
  expect(problemsOf(scenario)).toMatchObject([{ message: expect.stringMatching(/Did you mean "hull"/) }]);
});

test("a table of tables can still be keyed by words", () => {
  const tables = { t: { 1: { Fair: 1, Good: 2 }, 2: { Fair: 3, Good: 4 } } };
  expect(play(setting("found", { tables, lets: { found: "t[2][Good]" } })).got).toBe(4);
});
