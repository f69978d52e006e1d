import { describe, expect, test } from "vitest";
import { Simulation } from "../../src/engine/simulation.ts";
import { openScenario, readOverrides } from "../../src/node/open.ts";
import { parseAxis } from "../../src/studies/vary.ts";
import { folderWith } from "../support/files.ts";

const open = (text, files = {}) => openScenario(folderWith({ "s.yaml": text, ...files })("s.yaml"));

async function firstBattle(text, files = {}) {
  const source = await open(text, files);
  const simulation = new Simulation(source.game, source.checkAll().scenario);
  simulation.activate(1);
  simulation.fight(0);
  return simulation.values();
}

describe("a cell of a table's sheet", () => {
  const LOOT = "include: [cookbook-duel]\ntables: { loot: { from: loot.csv } }\nmetrics:\n  gold: loot[2]";
  const read = async (cell) => (await firstBattle(LOOT, { "loot.csv": `roll;gold\n1;5\n2;${cell}\n` })).gold;

  test.each([
    ..."12.000 12,000 2026-01-02 1/2/2026 02.01.2026 02-Jan Jan-26 1/2 1-3 1–3 (2) #DIV/0! #N/A N/A 50% 0,5 2.5".split(
      " ",
    ),
    ...["1 1/2", "12:30", "$5", "5 €", "5-", "-", "2026-01-02 00:00:00", "1.5E-01"],
  ])("%s is refused where it stands", async (cell) => {
    await expect(read(cell)).rejects.toThrow(/^[^\n]*loot.csv:3:2: The cell "[^\n]*$/);
  });

  test.each([
    ["−2", -2],
    ["+2", 2],
    ["3,00", 3],
    ["3.0", 3],
    ["1 200", 1200],
    ["1'200", 1200],
    ["1.200.000", 1_200_000],
    ["1.2E+03", 1200],
    ["1,2E+03", 1200],
    ["2*3", 6],
    ["Good", 1],
  ])("%s is %i", async (cell, value) => expect(await read(cell)).toBe(value));

  test("that is a key may not be a date either", async () => {
    await expect(open(LOOT, { "loot.csv": "roll;gold\n03-Jan;5\n4/6;1\n" })).rejects.toThrow(
      /loot.csv:2:1: The key "03-Jan".*\n.*loot.csv:3:1: The key "4\/6"/,
    );
  });

  test("that is no word of the game is named by the expression that reads it", async () => {
    await expect(read("lots")).rejects.toThrow(`In the table's cell "lots": Unknown name`);
  });
});

describe("a separator inside a number", async () => {
  const source = await openScenario("frigate-duel");
  const values = (list) => parseAxis(`Hawk.cargo=${list}`, source).values;

  test.each([
    "500,1,000,2,000",
    "500, 1,500",
    "1,500,2,500",
    "750,1,250",
    "1,000..2,000:500",
    "1.000,2.000",
    "1.000..3.000",
    "500 1 000",
    "0,5,1,5",
  ])("is refused in --vary %s", (list) => expect(() => values(list)).toThrow(/1,000|1\.000|0,5/));

  test.each([
    ["1,10,100,1000", [1, 10, 100, 1000]],
    ["50,100,150", [50, 100, 150]],
    ["300,100,200", [300, 100, 200]],
    ["500, 1, 100", [500, 1, 100]],
    ["1.125,1.25", [1.125, 1.25]],
    ["100 200 300", [100, 200, 300]],
    ["Poor Good -1", ["Poor", "Good", -1]],
    ["d6 + 1", ["d6 + 1"]],
    ["100,50,200", [100, 50, 200]],
    ["0.875,1.000", [0.875, 1]],
    ["2d6 -7", ["2d6 -7"]],
    ["not self.fleeing", ["not self.fleeing"]],
  ])("is not seen in --vary %s", (list, meant) => expect(values(list)).toEqual(meant));

  test.each(["Hawk.cargo=1,000", "Hawk.tags=[500,1,000]", "metrics.rich=min(turns, 1,000)"])(
    "is refused in --set %s",
    (text) => {
      expect(() => source.resolve(readOverrides([text]))).toThrow(/ambiguous|not 1,000/);
    },
  );

  test("is a warning in an expression, and refused in a table that is written in place", () => {
    const resolve = (...texts) => source.resolve(readOverrides(texts));
    expect(resolve("metrics.rich=turns > 1.000").warnings).toEqual([expect.stringContaining('"1.000" is read as 1.')]);
    expect(() => resolve('tables={ t: { "1..6": 1.000 } }', "metrics.rich=t[1]")).toThrow(/ambiguous/);
  });

  test("is not seen in a name with a space", async () => {
    const named = await openScenario({ include: "frigate-duel", policies: { "sit tight": { action: "wait" } } });
    expect(["Red.policy=sit tight", "name=Big fight"].map((text) => parseAxis(text, named).values)).toEqual([
      ["sit tight"],
      ["Big fight"],
    ]);
  });
});

test("a number with an exponent means the same wherever a number goes", async () => {
  const scenario = (write) => `{
    "include": "cookbook-duel", "maxTurns": ${write(20)}, "battles": ${write(1000)}, "seed": ${write(3)},
    "params": { "bonus": ${write(2)}, "factor": ${write(0.75)} },
    "sides": { "Red": { "ships": { "Hawk": { "guns": ${write(-1)}, "cost": ${write(40)} } } } },
    "tables": { "luck": { "1..6": ${write(1)} } },
    "counters": { "seen": { "per": "battle", "start": ${write(10)} } },
    "houseRules": { "heavy": { "parts": [
      { "modify": "gunsRoll", "add": "params.bonus + luck[d6]", "do": "seen += value * ${write(100)}" },
      { "modify": "damage", "multiply": ${write(1.5)} },
      { "modify": "damage", "multiply": "params.factor" },
      { "modify": "damage", "add": ${write(-1)}, "let": { "one": ${write(1)} }, "if": "one == 1" } ] } },
    "metrics": { "total": "seen", "fixed": ${write(1200)} } }`;
  const plain = await firstBattle(scenario(String));
  expect(plain.total).not.toBe(10);
  expect(await firstBattle(scenario((number) => number.toExponential(6).toUpperCase()))).toEqual(plain);
});
