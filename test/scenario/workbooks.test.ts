import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import lineOfBattle from "../../src/rulesets/line-of-battle/index.ts";
import { stageBattle } from "../../src/testing.ts";
import { errorsOf, SAVED, written } from "../support/sheets.ts";

const link = (type, target) => `<Relationship Id="${type}" Type="x/${type}" Target="${target}"/>`;
const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const STYLES = ["0", "9", "14", "164", "165", "166"].map((id) => `<xf numFmtId="${id}"/>`).join("");
const CODES = ["[$-407]d\\-mmm", '[Red]0 "guns"', "00"].map(
  (code, i) => `<numFmt numFmtId="${164 + i}" formatCode='${code}'/>`,
);

/** A workbook as a script might write it, whose cell B2 is the hull of a class called A. */
function workbook(cell, { rows = "", book = "", parts = {} } = {}) {
  const all = {
    "_rels/.rels": `<Relationships>${link("officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": `<x:workbook><x:sheets><x:sheet name="Old" state="hidden"/><x:sheet name="T" r:id="worksheet"/></x:sheets>${book}</x:workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${link("worksheet", "/xl/T.xml")}${link("styles", "s.xml")}</Relationships>`,
    "xl/s.xml": `<styleSheet><numFmts>${CODES.join("")}</numFmts><cellXfs>${STYLES}</cellXfs></styleSheet>`,
    "xl/T.xml": `<worksheet><sheetData><row>${text("name")}${text("hull")}</row><row>${text("A")}${cell}</row>${rows}</sheetData></worksheet>`,
    ...parts,
  };
  return zipSync(Object.fromEntries(Object.entries(all).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}

const classes = async (bytes) => (await written("classes: { from: w.xlsx }", { "w.xlsx": bytes })).classes;
const refusal = async (reading) => (await errorsOf(reading)).join("\n");

test.each([
  ["<c><f>0.1*30</f><v>3.0000000000000004</v></c>", "3"],
  ['<c s="1"><v>1</v></c>', "100%"],
  ['<c s="4"><v>74</v></c>', "74"],
  ['<c s="5"><v>0</v></c>', "00"],
  ['<c t="b"><v>0</v></c>', "false"],
  ['<c t="str"><f>""</f><v></v></c>', undefined],
  ['<c s="2"/>', undefined],
  [text("&#x1F6A2;_x0041_ &amp;"), "🚢A &"],
  ['<c t="inlineStr"><is><r><t>a</t></r><r><t> </t></r><r><t>b</t></r><rPh><t>c</t></rPh></is></c>', "a b"],
])("the cell %s is %j", async (cell, hull) => expect(await classes(workbook(cell))).toEqual({ A: { hull } }));

test.each([
  ['<c s="2"><v>46025</v></c>', {}, /"2026-01-03" at B2 in the tab "T" looks like a date/],
  ['<c s="3"><v>1</v></c>', { book: '<workbookPr date1904="1"/>' }, /"1904-01-02" at B2 .* a date/],
  ['<c t="d"><v>2026-01-03T00:00:00</v></c>', {}, /at B2 .* a date/],
  ["<c><f>1+1</f><v/></c>", {}, /"=1\+1" at B2 .* a formula with no stored value/],
  ["<c><f>1+1</f><v>0</v></c>", { book: '<calcPr fullCalcOnLoad="1"/>' }, /no stored value/],
  ['<c t="s"><v>7</v></c>', {}, /damaged/],
  ["<c>", {}, /damaged/],
  ["", { rows: '<row><c r="XFD1048576"><v>1</v></c></row>' }, /limited to 500,000 cells.* XFD1048576/],
])("the cell %s with %j is refused", async (cell, options, message) => {
  expect(await refusal(classes(workbook(cell, options)))).toMatch(message);
});

test("blank cells that only have a style may be anywhere", async () => {
  expect(await classes(workbook("", { rows: '<row><c r="XFD1048576" s="1"/></row>' }))).toEqual({ A: {} });
});

test("a workbook that unpacks past the limit is refused, whatever it declares", async () => {
  const honest = workbook("", { parts: { "xl/more.xml": " ".repeat(5_000_001) } });
  const lying = Buffer.from(honest);
  const declared = Buffer.from(new Uint32Array([5_000_001]).buffer);
  for (let at = lying.indexOf(declared); at >= 0; at = lying.indexOf(declared)) lying.writeUInt32LE(10, at);
  expect(lying.equals(honest)).toBe(false);
  for (const bytes of [honest, lying])
    expect(await refusal(classes(bytes))).toMatch(/^w.xlsx: .*limited to 5,000,000 bytes.*unpacks to more/);
});

test.each([
  ["navy.xlsx, sheet: Fleet", /^s.yaml:2:\d+: Unknown tab "Fleet". Did you mean "Fleets"/],
  ["navy.xlsx, sheet: Merged", /^navy.xlsx\[Merged\]:2:1: The cell "Britain" at A2 in the tab "Merged" is merged/],
  ["navy.xlsx, sheet: 2", /^navy.xlsx\[Fire\]: Found no row of headings/],
  ["navy.xls", /^navy.xls: This is an old .xls workbook, or one encrypted/],
  ["locked.xlsx", /^locked.xlsx: .*encrypted with a password/],
  ["navy.ods", /^navy.ods: .*such as .ods.*.xlsx or CSV/],
  ["ods.xlsx", /^ods.xlsx: This is not an .xlsx workbook/],
  ["empty.xlsx", /^empty.xlsx: This is not an .xlsx workbook/],
  ["cut.xlsx", /^cut.xlsx: This workbook is damaged/],
])("%s is refused", async (from, message) => {
  const files = {
    // An encrypted workbook is kept in the same container as an old one.
    "locked.xlsx": SAVED["navy.xls"],
    "ods.xlsx": SAVED["navy.ods"],
    "empty.xlsx": "",
    "cut.xlsx": SAVED["navy.xlsx"].subarray(0, 6000),
  };
  expect(await errorsOf(written(`sides: { from: ${from} }`, files))).toEqual([expect.stringMatching(message)]);
});

test("a workbook with one damaged byte is refused, or reads the same", async () => {
  const whole = SAVED["navy.xlsx"];
  const read = (bytes) => written("sides: { from: w.xlsx }", { "w.xlsx": bytes });
  const expected = await read(whole);
  const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
    const reading = read(Uint8Array.from(whole).with(at, whole[at] ^ flip));
    if ((await errorsOf(reading)).length === 0) expect(await reading).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a CSV file with a workbook's name is read as CSV", async () => {
  expect(await classes("name,hull\nA,3\n")).toEqual({ A: { hull: "3" } });
});

test("the testing kit reads a workbook without waiting", () => {
  const sides = { from: "test/scenario/sheets/navy.xlsx", columns: { Guns: "broadside", Launched: "skip" } };
  expect(stageBattle(lineOfBattle, { sides }, { unscripted: "random" }).ship("Red Kite").broadside).toBe(7);
});

test("the library and the command load the reader of workbooks only on demand", () => {
  const source = (name) => readFileSync(`dist/${name}`, "utf8");
  const readers = readdirSync("dist").filter(
    (name) => name.endsWith(".js") && /^\/\/ .*node_modules\/fflate/m.test(source(name)),
  );
  const loaded = new Set(["cli.js", "index.js", "worker.js"]);
  for (const name of loaded) for (const [, path] of source(name).matchAll(/^import .*"\.\/(.+)";$/gm)) loaded.add(path);
  expect([readers.length, loaded.size > 3, loaded.has(readers[0])]).toEqual([1, true, false]);
});
