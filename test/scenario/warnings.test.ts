import { describe, expect, test } from "vitest";
import { merge, report, run, scenarios } from "../../dist/index.js";
import { openScenario, readOverrides } from "../../src/node/open.ts";
import { isTypoOf } from "../../src/results/spelling.ts";
import { runFigures } from "../../src/studies/figures.ts";
import { folderWith } from "../support/files.ts";

const BASE = `ruleset: fudge
params: { powder: 3 }
classes: { corvette: { guns: Good } }
policies: { careful: { extends: gunner } }
counters: { volleys: {} }
tables: { plunder: { 1..6: 1 } }
metrics: { quick: turns < 5 }
variants: { stormy: { Hawk.speed: Poor } }
houseRules:
  first-broadside: { modify: gunsRoll, if: self.volleys < params.powder, add: "plunder[d6]" }
sides:
  Red: { policy: careful, ships: { Hawk: { class: corvette, heroes: { Jack: { bonus: 1 } } } } }
  Blue: { ships: { Bear: {} } }
`;

async function warnings(text, set = [], files = {}) {
  const path = folderWith({ "base.yaml": BASE, "s.yaml": `include: [base.yaml]\n${text}`, ...files });
  const source = await openScenario(path("s.yaml"));
  return (set.length > 0 ? source.resolve(readOverrides(set)) : source.checkAll()).warnings;
}

describe("a misspelt name laid over an included file", () => {
  test.each([
    ["sides: { Red: { ships: { Hwak: { guns: Superb } } } }", "Hwak", "ship", "Hawk"],
    ["sides: { Red: { ships: { Hawk: { heroes: { Jakc: { bonus: 2 } } } } } }", "Jakc", "hero", "Jack"],
    ["classes: { corvete: { guns: Superb } }", "corvete", "class", "corvette"],
    ["classes: { frigat: { guns: Superb } }", "frigat", "class", "frigate"],
    ["policies: { carefull: { flee: yes } }", "carefull", "policy", "careful"],
    ["houseRules: { firstBroadside: { modify: gunsRoll, add: 2 } }", "firstBroadside", "house rule", "first-broadside"],
    ["tables: { plundre: { 1..6: 2 } }", "plundre", "table", "plunder"],
    ["counters: { voleys: { start: 1 } }", "voleys", "counter", "volleys"],
    ["metrics: { quik: turns < 3 }", "quik", "metric", "quick"],
    ["variants: { stromy: { Hawk.speed: Good } }", "stromy", "variant", "stormy"],
  ])("%s is a warning", async (text, written, what, meant) => {
    expect(await warnings(text)).toEqual([
      `s.yaml:2: "${written}" adds a new ${what}, and leaves "${meant}" as it was. Did you mean "${meant}"?`,
    ]);
  });

  test.each([
    ["sides: { Rde: { ships: { Hawk: { guns: Superb } } } }", 'Is "Rde" meant to be "Red"?'],
    ["houseRules: { first-braodside: { enabled: no } }", 'Is "first-braodside" meant to be "first-broadside"?'],
  ])("%s is refused with the near name", async (text, hint) => {
    await expect(warnings(text)).rejects.toThrow(hint);
  });

  test("so is one laid over a sheet, or given by a flag", async () => {
    const sheet = { "fleet.csv": "name,guns\nOtter,Good\n" };
    expect(await warnings("sides: { Blue: { ships: { from: fleet.csv, Oter: {} } } }", [], sheet)).toEqual([
      expect.stringContaining('Did you mean "Otter"?'),
    ]);
    expect(await warnings("", ["Red.ships.Hwak={guns: Good}"])).toEqual([
      expect.stringMatching(/^--set Red.ships.Hwak=.*Did you mean "Hawk"/),
    ]);
  });

  test.each([
    "sides: { Red: { ships: { Eagle: {}, Hawk2: {}, Hawk II: {} } } }",
    "classes: { corvete: {} }\nsides: { Blue: { ships: { Bear: { class: corvete } } } }",
    "policies: { bunner: { flee: yes } }",
  ])("%s is meant", async (text) => {
    expect(await warnings(text)).toEqual([]);
  });

  test.each([
    ["A1", "A2"],
    ["Sloop A", "Sloop B"],
    ["sunkA", "sunkB"],
    ["Trader", "Raider"],
    ["hull+1", "hull-1"],
  ])("%s is no typo of %s", (a, b) => expect(isTypoOf(a, b)).toBe(false));
});

test("a param that nothing reads is a warning", async () => {
  expect(await warnings("params: { powdr: 5 }")).toEqual([
    's.yaml:2: Nothing reads the param "powdr", so it has no effect. Did you mean "powder"?',
  ]);
  expect(await warnings("params: { wind: 5 }\nabout: See params.wind")).toHaveLength(1);
});

test.each([
  ["variants: { big: { Hawk.guns: params.n } }", []],
  ["houseRules: { off: { enabled: no, modify: gunsRoll, add: \"Params['N']\" } }", []],
  ["", ["Hawk.guns=params.n"]],
])("a param is read by %s %s", async (text, set) => {
  expect(await warnings(`params: { n: 1 }\n${text}`, set)).toEqual([]);
});

test("a number far off its scale is a warning, once, wherever it is written", async () => {
  const warning = "For guns, 74 is far off the scale, which runs from Terrible (-3) to Legendary (4).";
  expect(await warnings("sides: { Blue: { ships: { Bear: { guns: 74, count: 3 } } } }")).toEqual([
    `s.yaml:2: ${warning}`,
  ]);
  expect(await warnings("variants: { big: { Bear.guns: 74 } }")).toEqual([`s.yaml:2: ${warning}`]);
  const sheet = { "in/fleet.csv": 'name,guns,heroes\nOtter,74,"[{name: Ann, survival: 50}]"\n' };
  expect(await warnings("sides: { Blue: { ships: { from: in/fleet.csv } } }", [], sheet)).toEqual([
    expect.stringMatching(/^fleet.csv:2: For survival, 50/),
    `fleet.csv:2: ${warning}`,
  ]);
  expect(await warnings("sides: { Blue: { ships: { Bear: { guns: 6 } } } }")).toEqual([]);
});

test("no bundled scenario has a warning", async () => {
  for (const { name } of scenarios().filter(({ runs }) => runs))
    expect((await openScenario(name)).checkAll().warnings, name).toEqual([]);
});

test.each(["table", "md", "html"])("a run's report names the fleets that fought, as %s", async (format) => {
  const set = { "Red.ships.Hwak": { guns: "Superb" }, "Red.ships.Escort": { class: "brig", count: 3 } };
  const text = await report(await run("cookbook-duel", { battles: 5, set }), { format });
  expect(text.replaceAll("\\", "")).toContain("Red, 5 ships: Hawk, Hwak, Escort-1 to Escort-3 (brig)");
});

describe("battles in which nobody is hurt", () => {
  const ship = { guns: "Terrible", hull: 7 };
  const sides = { A: { policy: "gunner", ships: { X: ship } }, B: { policy: "gunner", ships: { Y: ship } } };
  const harmless = { ruleset: "fudge", sides };
  const advice = async (set) => (await run(harmless, { battles: 20, set })).warnings.join();

  test("are told apart from those that need more turns", async () => {
    expect(await advice({})).toMatch(/^100% .* Nobody did any damage, which more turns won't change/);
    expect(await advice({ maxTurns: 2 })).toMatch(/too few turns to come within range/);
    expect(await advice({ maxTurns: 3, "X.guns": 7 })).toMatch(/raise maxTurns/);
  });

  test("come after the scenario's own warnings, and once, when shards are merged", async () => {
    const shard = async (index) => {
      const result = await run(harmless, { battles: 20, shard: { index, of: 2 } });
      return runFigures({ ...result, warnings: ["s.yaml:2: Odd."] }, null, undefined);
    };
    const { warnings } = await merge([await shard(1), await shard(2)]);
    expect(warnings).toEqual(["s.yaml:2: Odd.", await advice({})]);
  });
});
