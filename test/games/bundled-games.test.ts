import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { init, rules, schema, validate } from "../../dist/index.js";
import { loadBuiltIn } from "../../src/rulesets/index.ts";
import { conformanceChecks } from "../../src/testing.ts";
import { folderWith } from "../support/files.ts";
import { GAMES } from "./games.ts";

describe.each(GAMES)("$name", async ({ name, key, mirror }) => {
  for (const check of conformanceChecks(await loadBuiltIn(key), { scenarios: [name], battles: 4 }))
    test(check.name, check.run);

  test("it is under 200 lines", () => {
    expect(readFileSync(`scenarios/games/${name}.yaml`, "utf8").split("\n").length).toBeLessThan(200);
  });

  test("init writes a copy that is the same game", async () => {
    expect(await validate(folderWith({ "my.yaml": await init(name) })("my.yaml"))).toEqual(await validate(name));
  });

  test("a scenario that includes it has only its own ships", async () => {
    const { sides } = await validate(mirror);
    expect(sides.flatMap(({ ships }) => ships.map((ship) => ship.name)).join()).toBe("A1,A2,B1,B2");
  });

  test("it is among the games that are listed and suggested", async () => {
    expect((await rules()).sections.at(-1).rows.map(([listed]) => listed)).toContain(name);
    await expect(init(`${name}x`)).rejects.toThrow(`Did you mean "${name}"?`);
  });
});

test("the schema for a bundled game is the blank game's", async () => {
  expect(Object.keys((await schema("salvo")).definitions)).toEqual(expect.arrayContaining(["blank", "blank-hex"]));
});

test("init seats a built-in game's expert", async () => {
  const { sides } = await validate(folderWith({ "my.yaml": await init("fudge") })("my.yaml"));
  expect(sides.map(({ policy }) => policy)).toEqual(["expert", "expert"]);
});
