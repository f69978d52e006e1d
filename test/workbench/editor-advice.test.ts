import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { helpAt, suggestAt } from "../../src/workbench/editor/advice.ts";
import { lexicon } from "../../src/workbench/editor/lexicon.ts";
import { smallestChanges } from "../../src/workbench/editor/outside-changes.ts";
import { spotAt } from "../../src/workbench/editor/spot.ts";
import { hostHolding } from "../support/bundled.ts";

const lexiconOf = (text) => lexicon({ host: () => hostHolding(text), main: "a.yaml" });
/** The cursor is at the bar. */
const split = (marked) => [marked.replace("|", ""), marked.indexOf("|")];
const offered = (known, marked) => suggestAt(known, ...split(marked))?.suggestions.map(({ name }) => name);

test.each([
  ["a:\n  b: x|y\n", ["a", "b"], "value"],
  ["a:\n  b: 1\n  c|\n", ["a"], "key"],
  ["a:\n  b: 1\n|", [], "key"],
  ["a:\n- b: 1\n  c: |", ["a", null, "c"], "value"],
  ["a:\n  - b: 1\n  - |", ["a", null], "either"],
  ["a: { b: [1, 2], c: { d: 1, |", ["a", "c"], "key"],
  ["a: { b: 1,\n  c: [x, |] }", ["a", "c", null], "value"],
  ["a: { b: [never closed\nc:\n  d: |", ["c", "d"], "value"],
  ["a: 'it''s: {' # b: [\nc: \"|", ["c"], "value"],
  ["a: >\n  b: text\n  more|", ["a"], "value"],
  ["'a b': &anchor\n  c|: 1", ["a b"], "key"],
])("the place of the cursor in %j", (marked, path, role) => {
  expect(spotAt(...split(marked))).toMatchObject({ path, role });
});

describe("in a scenario of a built-in game", async () => {
  const known = await lexiconOf(`include: fires-and-dousing
params: { bonus: 1 }
fields: { flag: { words: [red, black], default: red } }
classes: { cutter: { class: sloop } }
policies: { bold: { action: board } }
metrics: { broken: self. }`);

  test.each([
    ["ru|", "ruleset", "hull"],
    ["rules: { hitLocation: d6, |", "startRange", "hitLocation"],
    ["rules:\n  hitLocation: |", "aimed", "self"],
    ["sides:\n  |", "Blue", "from"],
    ["sides:\n  Red:\n    policy: |", "bold", "sloop"],
    ["sides:\n  Red:\n    ships:\n      Hawk: { class: |", "cutter", "bold"],
    ["classes:\n  cutter:\n    flag: |", "black", "Fair"],
    ["classes:\n  cutter:\n    guns: params.|", "bonus", "Fair"],
    ["policies:\n  a:\n    action: [board, |", "douse", "if"],
    ["policies:\n  a:\n    action:\n    - if: range == |", "cannon", "damage"],
    ["houseRules:\n  a:\n    if: |\n    on: hit", "damage", "barrage"],
    ["houseRules:\n  a:\n    on: turnEnd\n    let: { roll2: d6 }\n    if: 1 < |", "roll2", "damage"],
    ["houseRules:\n  a:\n    parts:\n      - { on: hit, do: target.| }", "burning", "self"],
    ["houseRules:\n  a:\n    if: count(enemies, it.side.|", "fighting", "hull"],
    ["variants:\n  a:\n    Hawk.|", "guns", "startRange"],
    ["variants:\n  a:\n    rules.hitLocation: |", "d6", "guns"],
    ["checks:\n  - metric: |", "fired.fires", "guns"],
  ])("%j offers %s and not %s", (marked, wanted, unwanted) => {
    expect(offered(known, marked)).toContain(wanted);
    expect(offered(known, marked)).not.toContain(unwanted);
  });

  test("nothing is offered in a comment or in prose", () => {
    expect(offered(known, "# ru|")).toBeUndefined();
    expect(offered(known, "about: Two ships. se|")).toEqual([]);
  });

  test("help is for the word at the cursor, or else for its key", () => {
    const help = (marked) => helpAt(known, ...split(marked));
    expect(help("rules:\n  hitLo|cation: d6").about).toMatch(/places a hit\. By default: aimed\.$/);
    expect(help("policies:\n  a: { action: bo|ard }").about).toMatch(/opposed Crew roll/);
    expect(help("houseRules:\n  a:\n    if: self.gu|ns > 0")).toMatchObject({ name: "guns", about: /For attacks/ });
    expect(help("seed: 1|2")).toEqual({ name: "seed", about: "Which dice to roll. The default is 1." });
  });

  test("any text at all gets advice for a stretch round the cursor, or none", () => {
    const pieces = fc.constantFrom(
      ..."\n| |  |: |:|- |[|]|{|}|,|'|\"|#|.|&|if|sides|variants|self|__proto__".split("|"),
    );
    const property = fc.property(fc.array(pieces, { maxLength: 25 }), fc.nat(), (parts, place) => {
      const text = parts.join("");
      const offset = place % (text.length + 1);
      const { from = offset, to = offset } = suggestAt(known, text, offset) ?? {};
      helpAt(known, text, offset);
      return from <= offset && offset <= to && to <= text.length;
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

test("a file that is not YAML still has its game's words", async () => {
  const known = await lexiconOf("ruleset: fudge\nsides: [");
  expect(known.isWhole).toBe(false);
  expect(offered(known, "houseRules:\n  a:\n    if: self.|")).toContain("maneuverability");
});

test("a game from a file has its own fields and procedures", async () => {
  const known = await lexiconOf("include: hex-sail");
  expect(offered(known, "classes:\n  a:\n    |")).toContain("rigging");
  expect(offered(known, "turn:\n  - do:\n      - run: |")).toContain("fireBattery");
});

test("a change from outside replaces as little as it can, and gives the new text", () => {
  expect(smallestChanges("a: Hawk\nb: 1\nc: Hawk.guns", "a: Lark\nb: 1\nc: Lark.guns")).toEqual([
    { from: 3, to: 6, insert: "Lar" },
    { from: 16, to: 19, insert: "Lar" },
  ]);
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n") });
  const applied = (before, after) =>
    smallestChanges(before, after).reduceRight(
      (made, { from, to, insert }) => made.slice(0, from) + insert + made.slice(to),
      before,
    );
  fc.assert(
    fc.property(text, text, (before, after) => applied(before, after) === after),
    { seed: 1 },
  );
});
