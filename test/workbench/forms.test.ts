import { describe, expect, test } from "vitest";
import { check } from "../../src/workbench/engine/check.ts";
import { nearestAt, pointOf } from "../../src/workbench/forms/model/berths.ts";
import { readCondition, writeCondition } from "../../src/workbench/forms/model/conditions.ts";
import {
  addShip,
  copyShip,
  removeShip,
  renameEverywhere,
  setCount,
  shipPath,
} from "../../src/workbench/forms/model/fleets.ts";
import { placeSheet, tryOut } from "../../src/workbench/forms/model/placement.ts";
import { lookAtSheet } from "../../src/workbench/forms/worker/sheets.ts";
import { put } from "../../src/workbench/forms/yaml/tree.ts";
import { BUNDLED, contextOf, draftOf, edited, soundScenario } from "../support/forms.ts";

const HAWK = shipPath("Red", "Hawk");
const namesOf = ({ sides }) => sides.map(({ ships }) => ships.map(({ name }) => name));

describe("over an include", async () => {
  const text = "include: [frigate-duel]\n";
  const draft = await draftOf(text);

  test("a value says where it is from", () => {
    const from = draft.game.ship.slice(0, 7).map((info) => draft.fieldsOf(HAWK)(info).inherited.from);
    expect(new Set(from)).toEqual(new Set(["the class frigate", "frigate-duel"]));
  });

  test("a change is an override, and going back leaves no trace", async () => {
    const changed = edited(draft, (pen) => pen.set([...HAWK, "tactics"], "Poor"));
    const after = await draftOf(changed);
    const slot = after.slot([...HAWK, "tactics"]);
    expect(slot).toMatchObject({ value: "Poor", isOwn: true, inherited: { value: "Great" } });
    expect(edited(after, (pen) => pen.reset(slot))).toBe(text);
  });

  test("a removed ship stays out of the battle", async () => {
    const changed = edited(draft, (pen) => {
      copyShip(pen, "Red", "Hawk");
      removeShip(pen, HAWK);
    });
    expect(namesOf(await soundScenario(changed))).toEqual([["Hawk 2"], ["Bear"]]);
  });

  test("what only the other file can do is refused, with its line there", () => {
    expect(() => edited(draft, (pen) => renameEverywhere(pen, "ships", HAWK, "Kite"))).toThrow(
      expect.objectContaining({ file: "scenarios/fudge/frigate-duel.yaml", line: 11 }),
    );
  });

  test("a row of the game's table can't be dropped unless another covers it", () => {
    const slot = draft.parameter(draft.game.parameters.find(({ name }) => name === "hitTable"));
    const without = put(slot.value, ["2"], undefined);
    expect(() => edited(draft, (pen) => pen.fill(slot, without))).toThrow(/comes from the game/);
    const widened = put(put(without, ["1"], undefined), ["1..2"], "hull");
    expect(edited(draft, (pen) => pen.fill(slot, widened))).toContain("1..2: hull");
  });
});

test("a value that a house rule sets is marked, while the rule is on", async () => {
  const text = "include: [frigate-duel]\nhouseRules:\n  big:\n    sets: { Hawk.guns: Superb }\n";
  expect((await draftOf(text)).overruledBy([...HAWK, "guns"])).toBe("big");
  expect((await draftOf(text)).overruledBy([...HAWK, "hull"])).toBeUndefined();
  expect((await draftOf(`${text}    enabled: no\n`)).overruledBy([...HAWK, "guns"])).toBeUndefined();
});

test("a game's example fleets are copied in at the first change, or edited where they stand", async () => {
  const add = (pen) => addShip(pen, "Red", "sloop");
  const fleets = [
    ["Resolute", "Swift", "Sloop"],
    ["Sirene", "Naiade"],
  ];
  const copied = edited(await draftOf("include: [hex-sail]\n"), add);
  expect(namesOf(await soundScenario(copied))).toEqual(fleets);
  expect(copied).toContain("crack-crew");
  const emptied = edited(await draftOf(copied), (pen) => {
    for (const ship of fleets[1]) removeShip(pen, shipPath("Blue", ship));
  });
  await expect(soundScenario(emptied)).rejects.toThrow(/"Blue" needs at least one ship/);
  const game = BUNDLED.get("scenarios/games/hex-sail.yaml");
  const line = "        Swift: { class: sloop }\n";
  expect(edited(await draftOf(game), add)).toBe(game.replace(line, `${line}        Sloop: { class: sloop }\n`));
});

describe("renaming", async () => {
  const text = `ruleset: fudge
sides:
  Red: { policy: bold, ships: { Good: { count: 2, guns: Good }, Hawk: {} } }
  Blue: { ships: { Bear: {} } }
policies:
  bold: { flee: not Hawk.fighting }
variants:
  v: { Hawk.guns: Great, Good-2.hull: Poor, sides.Red.policy: bold, policies.bold.aim: hull }
metrics:
  left: count(Red, it.fighting) + ships['Hawk'].hull
checks:
  - { metric: win.Red, atLeast: 1% }
`;
  const draft = await draftOf(text);
  const renamed = (kind, path, to) => edited(draft, (pen) => renameEverywhere(pen, kind, path, to));

  test.each(["No", "74", "a: b", "L'Aigle", "Santa Ana"])(
    "a ship or a side to %s takes its mentions along",
    async (name) => {
      expect(namesOf(await soundScenario(renamed("ships", HAWK, name)))[0]).toContain(name);
      expect((await soundScenario(renamed("sides", ["sides", "Red"], name))).sides[0].name).toBe(name);
    },
  );

  test("leaves alone a word that only looks like the name", () => {
    const changed = renamed("ships", shipPath("Red", "Good"), "Brig");
    expect(changed).toBe(text.replace("Good:", "Brig:").replace("Good-2", "Brig-2"));
  });

  test("a policy", () => {
    expect(renamed("policies", ["policies", "bold"], "rash")).toBe(text.replaceAll("bold", "rash"));
  });

  test.each([
    ["St. Anne", /dot/],
    ["blue", /taken/],
    ["", /empty/],
  ])("to %j is refused", (name, cause) => {
    expect(() => renamed("ships", HAWK, name)).toThrow(cause);
  });
});

test("a ship keeps its place as its count goes up and down", async () => {
  const text = "include: [sister-frigates]\nsides:\n  British:\n    ships:\n      Kite:\n        at: [3, 4]\n";
  const kite = shipPath("British", "Kite");
  const two = edited(await draftOf(text), (pen) => setCount(pen, kite, "2"));
  expect((await soundScenario(two)).sides[0].ships.slice(1).map(({ fields }) => fields.at)).toEqual([[3, 4], null]);
  expect(edited(await draftOf(two), (pen) => setCount(pen, kite, "1"))).toBe(text);
});

test("a copy's heroes get names of their own", async () => {
  const draft = await draftOf(BUNDLED.get("scenarios/fudge/musketeers.yaml"));
  const { sides } = await soundScenario(edited(draft, (pen) => copyShip(pen, "Heroes", "Espoir")));
  expect(sides[0].ships[1].parts.heroes.map(({ name }) => name)).toEqual(["Gunner 2", "Duellist 2", "Pilot 2"]);
});

test("a condition is split only at its outermost words", () => {
  const facts = [
    { text: "a", type: { kind: "integer" } },
    { text: "b", type: { kind: "yesNo" } },
  ];
  const kinds = (text) => readCondition(text, facts).clauses.map((clause) => clause.text ?? clause.fact);
  expect(kinds("a >= 2 and not b and (b or c)")).toEqual([...facts, "(b or c)"]);
  expect(kinds("a > 1 and c or a == 'x or y'")).toEqual(["a > 1 and c", facts[0]]);
  expect(kinds("if b then b else b and b")).toHaveLength(1);
  expect(writeCondition({ joiner: "and", clauses: [{ text: "x or y" }, { fact: facts[1], test: "not" }] })).toBe(
    "(x or y) and not b",
  );
});

test("a point falls in the nearest hex, or the nearest on the map", () => {
  const map = { x: -0.577, y: -0.5, width: 10.33 * 0.866, height: 8.5, hexes: true };
  for (const at of [
    [0, 0],
    [3, 4],
    [9, 7],
  ])
    expect(nearestAt(map, pointOf(map, at))).toEqual(at);
  expect(nearestAt(map, { x: 99, y: 99 })).toEqual([9, 7]);
  expect(nearestAt({ x: 0.5, y: 0.5, width: 10, height: 6 }, { x: -3, y: 6.9 })).toEqual([1, 6]);
});

describe("a sheet", () => {
  const text = BUNDLED.get("scenarios/fudge/galleon-at-bay.yaml");

  test.each([
    ["sides", "Our fleets\nSide\tShip\tGuns\nRed\tHawk\tGood\n"],
    ["ships", "name;class\nHawk;brig\n"],
    ["classes", "class,guns\nrazee,Superb\n"],
    ["table", "roll,gold\n1..3,0\n4..6,5\n"],
    ["deck", "card,count\nlight,6\n"],
  ])("is taken for %s", async (guess, cells) => {
    expect(await lookAtSheet(contextOf(text, { "a.csv": cells }), "a.csv")).toMatchObject({ guess });
  });

  test("of both fleets keeps a side's policy, and takes out what named the other", async () => {
    const files = { "a.csv": "Navy,Ship,Gunz\nRovers,Kite,Good\nSpain,Rayo,Poor\n" };
    const columns = [
      ["Navy", "side"],
      ["Gunz", "guns"],
    ];
    const placed = placeSheet(
      await draftOf(text),
      { kind: "sides", file: "a.csv", columns, sides: ["Rovers", "Spain"] },
      [],
    );
    const trial = await tryOut(placed, "s.yaml", async (tried) => (await check(contextOf(tried, files))).problems);
    const scenario = await soundScenario(trial.text, files);
    expect(trial.removed).toEqual(["the check on edge.Crown"]);
    expect(namesOf(scenario)).toEqual([["Kite"], ["Rayo"]]);
    expect(scenario.sides[0].policy).toBe("expert");
    const guns = (await draftOf(trial.text, files)).slot([...shipPath("Spain", "Rayo"), "guns"]);
    expect(guns.inherited).toEqual({ value: "Poor", from: "a.csv" });
  });
});
