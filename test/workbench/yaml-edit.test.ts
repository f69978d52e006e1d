import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseYaml } from "../../src/scenario/files/yaml.ts";
import { append, remove, rename, set } from "../../src/workbench/forms/yaml/edit.ts";
import { lineOf, parse, pathAt } from "../../src/workbench/forms/yaml/parse.ts";
import { get, put, toTree, withKey } from "../../src/workbench/forms/yaml/tree.ts";

const steps = (path) => path.split("/").map((step) => (/^\d+$/.test(step) ? Number(step) : step));

describe("set", () => {
  test.each([
    ["a value, and keeps its comment", "A: 1   # one\nb: 2\n", "a", 3, "A: 3   # one\nb: 2\n"],
    ["a blank", "a: # one\nb:\n", "a", 3, "a: 3 # one\nb:\n"],
    ["a new key", "a:\n    b: 1 # one\n# two\nz: 1", "a/c", [1, 2], "a:\n    b: 1 # one\n    c: [1, 2]\n# two\nz: 1"],
    ["the maps that lead to it", "a: 1\n\nb: {}\n", "b/c/d", 2, "a: 1\n\nb:\n  c:\n    d: 2\n"],
    ["a single value among the first keys", "a: 1\n\nb:\n  c: 2\n", "seed", 7, "a: 1\nseed: 7\n\nb:\n  c: 2\n"],
    ["flow style", "a: { b: 1 } # one\n", "a/c", "min(1, 2)", 'a: { b: 1, c: "min(1, 2)" } # one\n'],
    ["an entry like the last", "a:\n  b: { c: 1 }\n", "a/d", { c: 2 }, "a:\n  b: { c: 1 }\n  d: { c: 2 }\n"],
    ["a block of text", "a: >- # one\n  x\n  y\nb: 1\n", "a", "z", "a: z # one\nb: 1\n"],
    ["Windows' line ends", "a:\r\n  b: 1\r\n", "a/c", 2, "a:\r\n  b: 1\r\n  c: 2\r\n"],
    ["JSON", '{\n  "a": 1\n}\n', "b", { c: "x", d: 2 }, '{\n  "a": 1,\n  "b": { "c": "x", "d": 2 }\n}\n'],
    ["an anchored value", "a: &x 1\nb: *x\n", "a", 2, "a: &x 2\nb: *x\n"],
    ["beside an alias", "a: &x { c: 1 }\nb: *x\n", "b/c", 2, "a: &x { c: 1 }\nb: { <<: *x, c: 2 }\n"],
    [
      "only what differs",
      "a:\n  # one\n  b: 1\n  c: 2 # two\n",
      "a",
      { b: 1, d: 3 },
      "a:\n  # one\n  b: 1\n  d: 3 # two\n",
    ],
    ["two items swapped", "a:\n  # one\n  - x\n  - y # two\n", "a", ["y", "x"], "a:\n  - y # two\n  # one\n  - x\n"],
    ["a list less one", "a:\n  - x\n  - y # two\n", "a", ["y"], "a:\n  - y # two\n"],
  ])("writes %s", (_, text, path, value, expected) => {
    expect(set(text, steps(path), toTree(value))).toBe(expected);
  });

  test("refuses to write over something of another kind", () => {
    expect(() => set("a: 1\nrules: fast\n", ["rules", "b"], "1")).toThrow(expect.objectContaining({ line: 2 }));
  });
});

test.each([
  ["a:\n  # one\n  b: 1\n  c: 2\n", "a/b", "a:\n  # one\n  c: 2\n"],
  ["a: # one\n  b: 1\nc: 2\n", "a/b", "a: {} # one\nc: 2\n"],
  ["a:\n  - if: x\n    do: y\n", "a/0/if", "a:\n  - do: y\n"],
  ["a: { b: 1, c: 2 }\n", "a/c", "a: { b: 1 }\n"],
  ["a: 1\n\nb:\n  c: 2\n\nd: 3\n", "b", "a: 1\n\nd: 3\n"],
  ["a: &x { c: 1 }\nb: { <<: *x, c: 2 }\n", "b/c", "a: &x { c: 1 }\nb: { <<: *x }\n"],
])("remove from %j at %s", (text, path, expected) => {
  expect(remove(text, steps(path))).toBe(expected);
});

test("append starts a list, or adds to one", () => {
  expect(append(append("a: 1\n", ["b"], "x"), ["b"], "y")).toBe("a: 1\nb: [x, y]\n");
});

test("what can't be done is refused, with its line", () => {
  const text = "a: &x { c: 1 }\nb: *x\nd: 1\n";
  expect(() => remove(text, ["a"])).toThrow(/An alias further down repeats this/);
  expect(() => remove(text, ["b", "c"])).toThrow(expect.objectContaining({ line: 2 }));
  expect(() => rename(text, ["a"], "D")).toThrow(/"D" is taken/);
  expect(() => set("a: [1\n", ["a"], "2")).toThrow(/mistake/);
  expect(() => set(`a: ${"x".repeat(200_000)}`, ["a"], "2")).toThrow(/too long/);
});

test("aliases can't make a short file endless", () => {
  const levels = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`);
  expect(() => parse(["a0: &a0 x", ...levels].join("\n"))).toThrow(/too long/);
});

test("a place and a path lead to each other", () => {
  const text = "a:\n  b: [x, { c: 1 }]\nd: 2\n";
  expect(pathAt(text, 2, 15)).toEqual(["a", "b", 1, "c"]);
  expect(lineOf(text, ["A", "B", "absent"])).toBe(2);
});

describe("any run of edits", () => {
  const ODD = ["No", "74", "a: b", "St. Anne", "null", "~", "- x", "#1", "a #b", "[x]", "a, b", "it's", '"q"', "1,000"];
  const name = fc.oneof(
    fc.constantFrom(...ODD, "*x", "&y", "!z", "..9", "-1", "≥ 3", "“Hawk”", "a\nb", "---", "f(a", "__proto__", "x:"),
    fc.stringMatching(/^[!-;=-~]{1,5}$/),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      name,
      fc.array(tie("value"), { maxLength: 3 }),
      fc
        .uniqueArray(fc.tuple(name, tie("value")), { maxLength: 3, selector: ([key]) => key.toLowerCase() })
        .map((entries) => new Map(entries)),
    ),
  }));
  const STYLES = `# top
name: Styles   # beside
about: |
  Two
  lines
empty:
flow: { a: 1, b: [2, 3], c: { d: 4 } }
tall: [
  one, # first
  two
]
flush:
- a: 1
  b: 2
- - x
  - y
-
  c: 3
sides:
    # above
    "Red": # after
        ships: {}

    Blue:
        note: folded
          over lines
# bottom
`;
  const TEXTS = [
    STYLES,
    STYLES.replaceAll("\n", "\r\n"),
    readFileSync("scenarios/ironclads/running-the-forts.yaml", "utf8"),
    JSON.stringify({ a: { b: [1, 2, { c: "x" }], d: {} }, e: "y", f: [] }, null, 2),
  ];
  const pathsIn = (tree) =>
    (tree instanceof Map ? [...tree] : Array.isArray(tree) ? [...tree.entries()] : []).flatMap(([step, inner]) => [
      [step],
      ...pathsIn(inner).map((path) => [step, ...path]),
    ]);
  const loaded = (node) =>
    node.kind === "map"
      ? new Map([...node.entries.values()].map(({ key, value }) => [key, loaded(value)]))
      : node.kind === "list"
        ? node.items.map(loaded)
        : node.text;
  const comments = (text) => text.match(/# (top|beside|first|above|after|bottom|Each Union)/g) ?? [];

  test("gives the loader what was meant, and keeps the comments of all else", () => {
    const edit = fc.record({ kind: fc.constantFrom("set", "add", "remove", "rename"), at: fc.nat(), name, value });
    const property = fc.property(fc.constantFrom(...TEXTS), fc.array(edit, { maxLength: 4 }), (start, edits) => {
      let text = start;
      for (const { kind, at, name, value } of edits) {
        const { tree } = parse(text);
        const paths = pathsIn(tree);
        const path = paths[at % paths.length];
        const [outer, old] = [path.slice(0, -1), get(tree, ...path)];
        const holder = get(tree, ...outer);
        const isFree = holder instanceof Map && get(holder, name) === undefined;
        const before = text;
        let meant = tree;
        if (kind === "set") [text, meant] = [set(text, path, value), put(tree, path, value)];
        else if (kind === "remove" && tree.size > 1) [text, meant] = [remove(text, path), put(tree, path, undefined)];
        else if (kind === "rename" && isFree)
          [text, meant] = [rename(text, path, name), put(tree, outer, withKey(holder, path.at(-1), name))];
        else if (kind === "add" && (isFree || Array.isArray(holder))) {
          const added = [...outer, isFree ? name : holder.length];
          [text, meant] = [set(text, added, value), put(tree, added, value)];
        }
        expect(loaded(parseYaml(text, "file"))).toEqual(meant);
        if (kind === "add" || kind === "rename" || (kind === "set" && typeof old === "string"))
          expect(comments(text)).toEqual(comments(before));
        for (const outermost of comments(start).filter((comment) => /top|bottom/.test(comment)))
          expect(text).toContain(outermost);
        if (start.startsWith("{")) JSON.parse(text);
        if (start.includes("\r")) expect(text).not.toMatch(/[^\r]\n/);
      }
    });
    fc.assert(property, { seed: 22, numRuns: 50 });
  });
});
