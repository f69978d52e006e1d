import { expect, test } from "vitest";
import { validate } from "../../src/library/inspect.ts";
import { run } from "../../src/library/simulate.ts";
import { errorsOf, hostWith, resolved } from "../support/sheets.ts";

test.each([
  [
    "side,ship,broadsde",
    "",
    /^f.csv:1:3: Unknown heading "broadsde". Did you mean "broadside"\?.*\{ broadsde: skip \}/,
  ],
  ["side,ship,Guns", "columns: { Guns: broadsde }", /^s.yaml:2:\d+: The heading "Guns" is mapped .* "broadside"\?$/],
  ["side,ship,Launched", "", /^f.csv:1:3: Unknown heading "Launched"/],
])("the headings %s with %j give one error for all the rows", async (headings, beside, message) => {
  const files = { "f.csv": `${headings}\nRed,A,1\nRed,B,2026-01-02\nBlue,C,3\n` };
  expect(await errorsOf(resolved(`sides: { from: f.csv, ${beside} }`, files))).toEqual([
    expect.stringMatching(message),
  ]);
});

test("a side column under one side's ships points to the form that reads it", async () => {
  const yaml = "sides: { Red: { ships: { from: f.csv } }, Blue: { ships: { B: { class: brig } } } }";
  expect(await errorsOf(resolved(yaml, { "f.csv": "side,ship,class\nRed,A,brig" }))).toEqual([
    expect.stringContaining('"sides: { from: … }"'),
  ]);
});

test("a setting alone may name a workbook", async () => {
  const set = ["sides={ from: navy.xlsx, columns: { Guns: broadside, Launched: skip } }"];
  expect((await validate(hostWith(""), "s.yaml", { set })).sides[1].name).toBe("France");
  expect((await run(hostWith(""), "s.yaml", { set, battles: 1 })).battles).toBe(1);
});
