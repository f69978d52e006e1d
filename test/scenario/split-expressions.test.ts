import { expect, test } from "vitest";
import { child, keysOf, textOf } from "../../src/scenario/document.ts";
import { parseYaml } from "../../src/scenario/files/yaml.ts";

function problemsIn(text) {
  try {
    parseYaml(text, "s.yaml");
    return [];
  } catch (error) {
    return error.problems;
  }
}

test.each([
  ["{ if: @ }", "min(a, b) > 1"],
  ["{ if: @, add: 1 }", "min(a, b, b) > max(a, b)"],
  ["{ add: @ }", "d{0,1,2}"],
  ["{add: @}", "3d{0, 0, 1} + 1"],
  ["{ if: @, do: x }", "x in [a, b]"],
  ["{ do: @ }", "self.hull -= table[d6]"],
  ["{ do: @ }", "self.hull -= table[d6][min(1, 2)] + 1"],
  ["{ let: { n: @ } }", "hits(5d6, 4)"],
  ["[self.a = 1, @, self.c = 2]", "self.b = t[d6]"],
  ["{ do: [@] }", "self.b = max(1, 2)"],
  ["{ if: @ }", '"long nine" in [a, b]'],
  ["{ if: @ # why\n  }", "x in ['a', 'b']"],
])("%s with %s gets one error, whose quoted text mends it", (form, expression) => {
  const file = (text) => `name: Trial\nrule: ${form.replace("@", text)}\nafter: { a: [1, 2] }\n`;
  const quoted = JSON.stringify(expression);
  const problems = problemsIn(file(expression));
  expect(problems).toMatchObject([{ line: 2, column: "rule: ".length + form.indexOf("@") + 1 }]);
  expect(problems[0].message.split("Put it in quotes: ")[1]).toBe(quoted);
  expect(problemsIn(file(quoted))).toEqual([]);
});

test("each split expression of a file has its own error", () => {
  const text = "a: |\n  { x: t[1] }\nb: { add: d{1,2} }\nc: min(1, 2)\nd:\n  - { if: t[1] > 0, add: min(1, 2) }\n";
  expect(problemsIn(text).map(({ line, column }) => `${line}:${column}`)).toEqual(["3:11", "6:11", "6:26"]);
});

test.each(["{ at: [1, 2], add: (a + b) * 2, c: f(d) }", "{ about: sad :( }", "{ a: b), c: (d }", "if: x in [a, b]"])(
  "%s is read as it is",
  (text) => expect(problemsIn(text)).toEqual([]),
);

test.each(["{ guns: 3 at: [1, 2] }", "{ at [1, 2] }", "{ a: [1, 2 }"])("%s is not blamed on an expression", (text) => {
  expect(problemsIn(text)[0].message).not.toContain("splits");
});

test("a table's keys are kept as a rule book prints them", () => {
  const keys = ["01-50", "91-00", "11+", "<=3", "2–4", "2 to 4", "00"];
  const rows = keys.map((key) => `${key}: 1`);
  for (const text of [rows.join("\n"), `{ ${rows.join(", ")} }`]) expect(keysOf(parseYaml(text, "t"))).toEqual(keys);
  expect(problemsIn("t:\n  >=11: 2")[0].message).toContain('in quotes, as in ">=11"');
  expect(textOf(child(parseYaml('">=11": 2', "t"), ">=11"))).toBe("2");
});
