import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { audit, optimize, run, tournament } from "../../dist/index.js";
import { memoryHost } from "../../src/library/memory-host.ts";
import { mainText } from "../../src/library/work.ts";
import { conditionsText } from "../../src/workbench/conditions.ts";
import { starter } from "../../src/workbench/gallery/calls.ts";
import { view } from "../../src/workbench/result/calls.ts";
import { adopted, findingsIn } from "../../src/workbench/result/findings.ts";
import { folderWith } from "../support/files.ts";

const DUEL = `# Mine.
ruleset: fudge
battles: 300
sides:
  Red: { policy: random, ships: { Hawk: { class: frigate } } }
  Blue: { ships: { Bear: { class: frigate } } }
`;
const SALVO = readFileSync("scenarios/games/salvo.yaml", "utf8");
const SEARCH = { budget: 3000, threads: 1, wasm: "never" };

const onDisk = (text) => folderWith({ "duel.yaml": text })("duel.yaml");

function contextOf(text) {
  const work = { main: "duel.yaml", files: new Map([["duel.yaml", text]]) };
  return { work, main: work.main, host: (files = work.files) => memoryHost(files) };
}

/** The figures of the scenario, once the result's findings have been written into it. */
async function figuresAfter(result) {
  const context = contextOf(DUEL);
  const text = mainText(await adopted(context, await findingsIn(context, result)));
  expect(text).toMatch(/^# Mine\./);
  return (await run(onDisk(text), { threads: 1, wasm: "never" })).metrics;
}

describe("a study's findings", () => {
  test("of strong play give the figures that the audit showed", async () => {
    const result = await audit(onDisk(DUEL), { ...SEARCH, budget: 30_000 });
    expect((await figuresAfter(result))["edge.Red"]).toEqual(result.strong.metrics["edge.Red"]);
  });

  test.each([
    ["is the file itself", SALVO],
    ["is included", "include: [game.yaml]\n"],
  ])("go into the example fleets of a game that %s", async (_, text) => {
    const context = contextOf(text);
    context.work.files.set("game.yaml", SALVO);
    const { files } = await adopted(context, { settings: [["Bulwark.hull", 19]] });
    const { scenario } = await run(folderWith(Object.fromEntries(files))("duel.yaml"), { battles: 1, threads: 1 });
    const ships = scenario.sides.flatMap((side) => side.ships);
    expect(ships.length).toBeGreaterThan(2);
    expect(ships.find(({ name }) => name === "Bulwark").fields.hull).toBe(19);
  });

  test("of fair costs are the costs that the scenario then has", async () => {
    const costs = { sloop: 25, frigate: 75 };
    const classes = { sloop: { class: "sloop", cost: 25 }, frigate: { class: "frigate", cost: 75 } };
    const result = { kind: "tournament", flags: [], suggestion: { isSuggested: true, costs, classes } };
    const context = contextOf(DUEL);
    const text = mainText(await adopted(context, await findingsIn(context, result)));
    const priced = await tournament(onDisk(text), {
      ...SEARCH,
      battles: 10,
      budget: 75,
      classes: ["sloop", "frigate"],
    });
    expect(priced.classes.map(({ cost }) => cost)).toEqual([25, 75]);
  });

  test("of a better policy give the figures that the search showed, or are not offered", async () => {
    const result = await optimize(onDisk(DUEL), { ...SEARCH, side: "Red" });
    expect((await figuresAfter(result))["edge.Red"]).toEqual(result.after.metrics["edge.Red"]);
    const withOwnPolicy = contextOf(DUEL.replace("frigate", "frigate, policy: random"));
    expect(await findingsIn(withOwnPolicy, result)).toBeUndefined();
    const withoutGain = { ...result, change: { "edge.Red": { low: -0.1 } } };
    expect(await findingsIn(contextOf(DUEL), withoutGain)).toBeUndefined();
  });
});

test("reports, next steps and new scenarios name no flag and no command", async () => {
  const context = contextOf(DUEL);
  const few = { ...SEARCH, battles: 30 };
  const results = [
    await audit(onDisk(DUEL), { ...few, budget: 1000 }),
    await tournament(onDisk(DUEL), { ...few, budget: 150, classes: ["sloop", "frigate"] }),
  ];
  for (const result of results) {
    const { html, next } = await view(context, result, undefined);
    const shown = [html.replace(/<[^>]*>/g, ""), ...next.map(({ advice }) => advice)].join("\n");
    expect(shown).not.toMatch(/--[a-z]|broadside [a-z]/);
  }
  for (const game of ["fudge", "blank"]) expect(mainText(await starter(context, game))).not.toContain('"broadside ');
});

test.each([
  [{}, "as written"],
  [{ battles: 5, set: [] }, "as written"],
  [{ variant: "storm", play: "expert" }, "with the variant storm and expert play"],
  [{ set: ["maxTurns=9"] }, "with maxTurns=9"],
])("%j is fought %s", (options, text) => expect(conditionsText(options)).toBe(text));
