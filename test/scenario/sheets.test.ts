import { describe, expect, test } from "vitest";
import { run } from "../../src/library/simulate.ts";
import { errorsOf, hostWith, resolved, written } from "../support/sheets.ts";

const IN_YAML = `sides:
  Britain:
    ships:
      Red Kite: { class: frigate, broadside: 7, hull: 8, at: [10, 20], tags: [flag, copper] }
      74: { class: brig, broadside: 3, count: 2 }
  France:
    policy: random
    ships:
      Légère & Fière: { class: frigate, hull: 9, at: [30, 20] }`;
const fromSheet = (file) =>
  `{ from: ${file}, columns: { Guns: broadside, Launched: skip }, France: { policy: random } }`;
const sides = (csv, beside = "") => [`sides: { from: f.csv, ${beside} }`, { "f.csv": csv }];

describe("both fleets, as LibreOffice saves them", () => {
  const fight = async (yaml) => JSON.stringify(await run(hostWith(yaml), "s.yaml", { battles: 3 }));

  test.each(["navy.xlsx", "fleets.csv", "fleets-windows.csv"])("%s gives the bytes of the YAML", async (file) => {
    expect(await fight(`sides: ${fromSheet(file)}`)).toBe(await fight(IN_YAML));
  });

  test("are read from a setting, a variant and a house rule", async () => {
    const [sheet, expected] = [fromSheet("navy.xlsx"), await resolved(IN_YAML)];
    expect(await resolved("", {}, [`sides=${sheet}`])).toEqual(expected);
    const data = { from: "navy.xlsx", columns: { Guns: "broadside", Launched: "skip" } };
    expect(await resolved("", {}, { sides: data, "France.policy": "random" })).toEqual(expected);
    expect((await resolved(`houseRules: { r: { sets: { sides: ${sheet} } } }`)).sides).toEqual(expected.sides);
    expect(Object.keys((await written(`variants: { v: { sides: ${sheet} } }`)).variants.v.sides)).toEqual([
      "Britain",
      "France",
    ]);
  });

  test.each([
    ["navy.xlsx, sheet: Spoilt", ' in the tab "Spoilt"', "2026-01-03"],
    ["spoilt.csv", "", "01/03/2026"],
  ])("a date or an error in %s is refused by its name", async (from, tab, date) => {
    expect(await errorsOf(written(`classes: { from: ${from} }`))).toEqual([
      expect.stringContaining(`:2:3: The cell "${date}" at C2${tab} looks like a date`),
      expect.stringContaining(`:3:2: The cell "#DIV/0!" at B3${tab} is a spreadsheet's mark for an error`),
      expect.stringContaining(`:4:3: The cell "#N/A" at C4${tab} is`),
    ]);
  });
});

describe("a sheet of ships", () => {
  test.each([
    ["ship,class\nA,brig", "", /f.csv:1:1: .* needs a column "side"/],
    ["side,ship\nRed,A\n,B", "", /f.csv:3:2: "B" has no side/],
    ["side,ship\nRed,A\nBlue,a", "", /f.csv:3:2: The row "a" is there twice/],
    ["side,ship\nRed,A\nRde,B\nBlue,C", "", /names 3: "Red", "Rde", "Blue"/],
    ["side,ship,cost\nRed,A,1\nTotal,,1", "", /f.csv:3:1: "Total" looks like a row of totals/],
    ["side,ship", "", /no ships/],
    ["side,ship,x,y\nRed,A,1,", "", /f.csv:2:3: "A" has an "x" but no "y"/],
    ['side,ship,x,y,at\nRed,A,1,2,"3, 4"', "", /"A" has both/],
    ["side,vessel\nRed,A", "", /no row of headings.*columns: \{ Vessel: name \}/],
    ["side,ship,Yard\nRed,A,B", "columns: { Yrad: skip }", /s.yaml:2:.*no heading "Yrad". Did you mean "Yard"/],
    ["side,ship,Yard\nRed,A,B", "columns: { Yard: }", /give "Yard" the key/],
    ["side,ship,hull,HP\nRed,A,1,2", "columns: { HP: hull }", /The heading "hull" is there twice/],
    ["side,ship\nRed,A", "sheet: Fleets", /picks a tab .* "f.csv" is not one/],
    ['side,ship,about,tags\nRed,A,"two\nlines",\nRed,B,,#REF!', "", /f.csv:4:4: The cell "#REF!" at D3/],
  ])("%j with %j is refused", async (csv, beside, message) => {
    expect(await errorsOf(written(...sides(csv, beside)))).toEqual([expect.stringMatching(message)]);
  });

  test("takes its names and sides from any columns, and a name may read like a date", async () => {
    const csv = "Navy,Vessel,Name,Notes\nRed,1 June,x,old\nBlue,#2,y,\nRED,C,z,";
    expect(
      (await written(...sides(csv, "columns: { navy: side, Vessel: name, Name: skip, Notes: about }"))).sides,
    ).toEqual({
      Red: { ships: { "1 June": { about: "old" }, C: {} } },
      Blue: { ships: { "#2": {} } },
    });
  });

  test("leaves x, y and ship to a scenario that has such fields", async () => {
    const [yaml, files] = sides("side,name,ship,x,y\nRed,A,1,2,3");
    const { sides: read } = await written(`fields: { x: {}, ship: {} }\n${yaml}`, files);
    expect(read.Red.ships).toEqual({ A: { ship: "1", x: "2", y: "3" } });
  });

  test("leaves a side called from, and ships called sheet and columns, as they are", async () => {
    const yaml = `sides:
      from: { ships: { from: f.csv, sheet: { class: brig }, columns: { class: sloop, hull: 3 } } }
      to: { ships: { B: {} } }`;
    const [from] = (await resolved(yaml, { "f.csv": "name,class,hull\nA,cutter,2" })).sides;
    expect([from.name, ...from.ships.map((ship) => `${ship.name} ${ship.class}`)]).toEqual([
      "from",
      "A cutter",
      "sheet brig",
      "columns sloop",
    ]);
  });

  test("may swap two headings that are both keys", async () => {
    const yaml = "classes: { from: f.csv, columns: { hull: crew, crew: hull } }";
    expect((await written(yaml, { "f.csv": "class,hull,crew\nA,1,2" })).classes).toEqual({
      A: { crew: "1", hull: "2" },
    });
  });

  test("keeps a ship whose name reads like a range that another overlaps", async () => {
    const { classes } = await written("classes: { from: f.csv, 2-3: {} }", { "f.csv": "name\n1-2" });
    expect(Object.keys(classes)).toEqual(["1-2", "2-3"]);
  });
});

describe("a table's sheet", () => {
  const table = async (csv, beside = "") =>
    (await written(`tables: { t: { from: t.csv, ${beside} } }`, { "t.csv": csv })).tables.t;

  test("keeps its keys as a rule book prints them", async () => {
    const keys = ["<=3", "4–6", "7-10", "11+"];
    expect(Object.keys(await table(`roll,hits\n${keys.map((key) => `${key},1\n`).join("")}`))).toEqual(keys);
    const { tables } = await written("tables: { t: { from: navy.xlsx, sheet: fire } }");
    expect(tables.t).toEqual({ "01-50": "0", "51–90": "1", "91-00": "2d6" });
  });

  test("has its columns skipped and mapped", async () => {
    const csv = "page,roll,Close,Far\n9,1..3,2,1";
    expect(await table(csv, "columns: { page: skip, Close: short }")).toEqual({ "1..3": { short: "2", Far: "1" } });
    expect(await table(csv, "columns: { page: skip, Close: skip }")).toEqual({ "1..3": "1" });
  });

  test("may have rows called sheet and columns laid over it", async () => {
    expect(await table("part,hits\nmast,1", "sheet: 2")).toEqual({ mast: "1", sheet: "2" });
    expect((await table(",near,far\nline,1,2", "columns: { near: 3, far: 4 }")).columns).toEqual({
      near: "3",
      far: "4",
    });
  });
});

describe("a deck's sheet", () => {
  const deck = async (csv, form = "{ cards: { from: d.csv } }") =>
    (await written(`decks: { d: ${form} }`, { "d.csv": csv })).decks.d;

  test.each([
    ["Cards\n\ncard,count,notes\nlight,6,x\n2 marines,1,", { light: "6", "2 marines": "1" }],
    ["Qty;Damage\n2;3,00", { 3: "2" }],
    ["light,6\nheavy,3", { light: "6", heavy: "3" }],
    ["card\nlight\nlight\nheavy", ["light", "light", "heavy"]],
    ["1\n2\n2", ["1", "2", "2"]],
  ])("%j gives its cards", async (csv, cards) => expect(await deck(csv)).toEqual({ cards }));

  test("may stand for the deck, or be a house rule's, and counts are laid over it", async () => {
    const csv = "card\na\na\nb";
    expect(await deck(csv, "{ from: d.csv, per: ship }")).toEqual({ cards: ["a", "a", "b"], per: "ship" });
    expect(await deck(csv, "{ cards: { from: d.csv, b: 4 } }")).toEqual({ cards: { a: "2", b: "4" } });
    expect(await deck(csv, "{ from: d.csv, cards: { c: 1 } }")).toEqual({ cards: { a: "2", b: "1", c: "1" } });
    expect(await deck(csv, "{ cards: { from: 2, to: 1 } }")).toEqual({ cards: { from: "2", to: "1" } });
    const { houseRules } = await written("houseRules: { r: { decks: { d: { from: navy.xlsx, sheet: Cards } } } }");
    expect(houseRules.r.decks.d).toEqual({ cards: { light: "6", heavy: "3", 2: "1" } });
  });

  test.each([
    ["light\nheavy", /no row of headings. One must be "card"/],
    ["card,count\nlight,", /d.csv:2:1: The card "light" has no count/],
    ["card,count\n3,1\n3.0,2", /The card "3" is there twice/],
    ["card,cuont\na,1\nb,2", /d.csv:1:2: Unknown heading "cuont". Did you mean "count"/],
    ["card\n02-Jan", /The cell "02-Jan" at A2 looks like a date/],
    ["card\n1.000", /at A2 is ambiguous/],
    ["card,count", /no cards/],
  ])("%j is refused", async (csv, message) => {
    expect(await errorsOf(deck(csv))).toEqual([expect.stringMatching(message)]);
  });
});
