import { expect, test } from "vitest";
import { openScenario, readOverrides } from "../../src/node/open.ts";
import { folderWith } from "../support/files.ts";

const BASE = `name: Ærø
ruleset: fudge
sides:
  Red:
    ships:
      Hawk:
        guns: -1
  Blue:
    ships:
      Escort:
        class: brig
        count: 2
`;

async function load(files, set = []) {
  const source = await openScenario(
    folderWith(typeof files === "object" && !Buffer.isBuffer(files) ? files : { "s.yaml": files })("s.yaml"),
  );
  return (set.length > 0 ? source.resolve(readOverrides(set)) : source.checkAll()).scenario;
}

const problems = (files, set) =>
  load(files, set).then(
    () => [],
    (error) => error.problems,
  );
const fleet = (scenario) =>
  scenario.sides.flatMap(({ ships }) => ships.map(({ name, fields }) => `${name} ${fields.guns}`));

test.each([
  ["a byte-order mark and Windows line ends", `\ufeff${BASE.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${BASE}`, "utf16le")],
  ["big-endian UTF-16 with no mark", Buffer.from(BASE, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(BASE, "latin1")],
  ["capitals", BASE.replace("ruleset: fudge", "RuleSet: FUDGE").replace("class: brig", "Class: Brig")],
  ["a typographic minus and curly quotes", BASE.replace("-1", "−1").replace("brig", "“brig”")],
  [
    "JSON",
    '{"name":"Ærø","ruleset":"fudge","sides":{"Red":{"ships":{"Hawk":{"guns":-1}}},"Blue":{"ships":{"Escort":{"class":"brig","count":2}}}}}',
  ],
])("a file with %s is the same scenario", async (_, text) => {
  expect(await load(text)).toEqual(await load(BASE));
});

test.each([
  ["commas", "name,class,guns,count\n74,,Good,\nEscort,brig,,2\n"],
  [
    "a title, semicolons and decimal commas",
    '\ufeffMy fleet;;;\r\n;;;\r\n Name ;CLASS;Guns;Count\r\n74;;1,00;\r\n;;;\r\n"Escort";brig;;2\r\n',
  ],
  ["tabs in UTF-16", Buffer.from("\ufeffname\tclass\tguns\tcount\n74\t\tgood\t\nEscort\tbrig\t\t2\n", "utf16le")],
])("a sheet with %s gives the fleet, in order", async (_, sheet) => {
  const files = { "s.yaml": BASE.replace(/ {6}Escort:[^$]*/, "      from: f.csv\n"), "f.csv": sheet };
  expect(fleet(await load(files))).toEqual(["Hawk Mediocre", "74 Good", "Escort-1 Fair", "Escort-2 Fair"]);
});

test("later wins: includes, the file, a rule's sets, and flags", async () => {
  const files = {
    "lib/base.yaml": `${BASE}maxTurns: 5\nrules: { baseDamage: 2, gaugeBonus: 2, gaugeEvery: 2 }`,
    "s.yaml":
      "include: lib/base.yaml\nrules: { baseDamage: 3, gaugeBonus: 3 }\nhouseRules: { r: { sets: { rules.gaugeBonus: 4, rules.gaugeEvery: 4 } } }",
  };
  expect(await load(files, ["rules.gaugeEvery=5"])).toMatchObject({
    maxTurns: 5,
    rules: { baseDamage: 3, gaugeBonus: 4, gaugeEvery: 5 },
  });
  expect((await load(files, ["houseRules.r.enabled=no"])).rules.gaugeBonus).toBe(3);
});

test.each([
  [
    ["Escort.guns=Great", "Escort-2.guns=Poor"],
    ["Hawk Mediocre", "Escort-1 Great", "Escort-2 Poor"],
  ],
  [
    ["Escort-2.guns=Poor", "Escort.guns=Great"],
    ["Hawk Mediocre", "Escort-1 Great", "Escort-2 Great"],
  ],
  [
    ["classes.brig.guns=3", "Escort.count=1"],
    ["Hawk Mediocre", "Escort-1 Superb"],
  ],
  [["sides.Red.ships={Kite: {}}"], ["Kite Fair", "Escort-1 Fair", "Escort-2 Fair"]],
])("the paths %j give %j", async (set, ships) => expect(fleet(await load(BASE, set))).toEqual(ships));

test("a band left out of a written row stays out, and other rows keep their defaults", async () => {
  const { rules } = await load(
    "include: [sister-frigates]\nrules: { rangeModifiers: { B: { pointBlank: 2, short: 0 } } }",
  );
  expect([rules.rangeModifiers.B.medium, rules.rangeModifiers.A.medium]).toEqual([null, -2]);
});

test("every problem is reported at once, by line and column, with the nearest spelling", async () => {
  const text = `${BASE.replace("guns: -1", "gnus: Good").replace("brig", "brigg")}policies:\n  p:\n    flee: self.hul < Poor\n    aim: crwe\n`;
  expect(
    (await problems(text)).map(({ line, column, message }) => [line, column, /Did you mean "(.*)"/.exec(message)[1]]),
  ).toEqual([
    [7, 9, "guns"],
    [11, 16, "brig"],
    [15, 16, "hull"],
    [16, 10, "crew"],
  ]);
});

const bomb = [
  "a0: &a0 [x, x, x, x, x, x, x, x, x, x]",
  ...[1, 2, 3, 4, 5, 6, 7].map((i) => `a${i}: &a${i} [${Array(10).fill(`*a${i - 1}`)}]`),
].join("\n");

test.each([
  ["houseRules: { r: { on: hit, if: min(1, 2) > 1, do: self.hull -= 1 } }", /splits .* at the comma/],
  ["policies:\n  p:\n    flee: ! self.fleeing", /Write "not"/],
  ["tables: { t: { 1..2: 0, 4: 1 } }\nmetrics: { m: 't[turns]' }", /gap/],
  ["tables: { t: { 1..3: 0, 3..: 1 } }", /overlap/],
  ["houseRules: { r: { option: action, if: d6 > 3, like: attack } }", /can't roll dice/],
  ["houseRules: { r: { on: roundEnd, do: self.hull -= 1 } }", /no "self"/],
  ["houseRules: { r: { on: hit, if: self.has(fast), do: self.hull -= 1 } }", /Unknown tag/],
  ["houseRules: { r: { on: hit, do: self.shots = 0 } }", /can't change/],
  ["counters: { hull: {} }", /already means/],
  ["variants: { v: { houseRules.nope.enabled: no } }", /Unknown house rule/],
  ["policies: { a: { extends: b }, b: { extends: a } }", /circular/],
  ["checks: [{ metric: win.Rde, atLeast: 1% }]", /"win.Red"/],
  ["include: s.yaml", /circular/],
  ["name: again", /written twice/],
  ["params:\n\ta: 1", /spaces/],
  ["```", /Remove the lines/],
  ["params: &p { x: *p }", /circular/],
  ["maxTurns: 1e9", /at most 10,000/],
  ["classes: { c: { cargo: 1.000 } }", /ambiguous/],
  [bomb, /limited to 500,000 values/],
  [`params: ${"[".repeat(5000)}${"]".repeat(5000)}`, /Nesting is limited/],
])("mistake %# is refused with its line", async (text, message) => {
  expect((await problems(BASE + text))[0]).toMatchObject({
    line: expect.any(Number),
    message: expect.stringMatching(message),
  });
});

test("setting one decision keeps the rest of a policy that came from a class", async () => {
  const { policies } = await load(`${BASE}classes: { brig: { policy: runner } }`, ["Escort-1.policy.aim=crew"]);
  expect(policies.find(({ name }) => name === "Escort-1.policy").decisions[0]).toMatchObject({
    decision: "flee",
    from: "runner",
  });
});

test.each([",bonus\nPoor,1\nMediocre,2\n", "level;bonus\nPoor;1\nMediocre;2\n"])(
  "a table is read from the sheet %j",
  async (sheet) => {
    const { tables } = await load({ "s.yaml": `${BASE}tables: { t: { from: t.csv } }`, "t.csv": sheet });
    expect(tables[0].rows).toEqual([
      { key: "Poor", cell: "1" },
      { key: "Mediocre", cell: "2" },
    ]);
  },
);

test("a sheet's notes are skipped, and its row of totals is refused", async () => {
  const files = (rows) => ({
    "s.yaml": BASE.replace(/ {6}Escort:[^$]*/, "      from: f.csv\n"),
    "f.csv": `name,count,Notes\nEscort,1,old\n${rows}`,
  });
  expect(fleet(await load(files("")))).toEqual(["Hawk Mediocre", "Escort-1 Fair"]);
  expect(await problems(files("Total,1,"))).toMatchObject([{ line: 3, message: expect.stringMatching(/totals/) }]);
});
