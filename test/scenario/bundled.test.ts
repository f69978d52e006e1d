import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { init, replay, run, scenarios, schema } from "../../dist/index.js";
import { Simulation } from "../../src/engine/simulation.ts";
import { bundledFiles } from "../../src/node/bundled.ts";
import { openScenario } from "../../src/node/open.ts";
import { scenarioYaml } from "../../src/report/yaml.ts";
import { BUILT_IN } from "../../src/rulesets/index.ts";
import { folderWith } from "../support/files.ts";

const isValid = new Ajv({ strict: false }).compile(await schema());

test.each(scenarios().filter(({ runs }) => runs))(
  "$name fits the schema, and its resolved form fights the same battles",
  async ({ name, ruleset }) => {
    const { ruleset: _, ...written } = parse(readFileSync(bundledFiles().get(name), "utf8"));
    for (const file of [written, { ...written, ruleset }])
      expect(isValid(file), JSON.stringify(isValid.errors?.[0])).toBe(true);
    const result = await run(name, { battles: 10, set: { seed: 2 } });
    const again = await run(folderWith({ "s.yaml": scenarioYaml(result.scenario) })("s.yaml"), {
      battles: 10,
      seed: 2,
    });
    expect(result.metrics).toMatchObject(again.metrics);
  },
);

test("the schema refuses a misspelt field", () => {
  expect(isValid({ ruleset: "fudge", sides: { Red: { ships: { Hawk: { gnus: 1 } } } } })).toBe(false);
});

test.each([
  { sides: { Red: { ships: { Hawk: { gnus: 1 } } } } },
  { sides: { Red: { ships: { Hawk: { count: 2, copies: { 1: { gnus: 1 } } } } } } },
  { houseRules: { first: { modfy: "gunsRoll", add: 1 } } },
  { rules: { startRange: "canon" } },
  { checks: "none" },
])("the schema refuses %j in a file that takes its rule set from an include", (written) => {
  expect(isValid({ include: ["frigate-duel"], ...written })).toBe(false);
});

test.each(Object.keys(BUILT_IN))(
  "init's scenario for %s runs, and the replays of battles 0 to 199 add up to its run of 200",
  async (id) => {
    const file = folderWith({ "s.yaml": await init(id) })("s.yaml");
    const set = { maxTurns: 2 };
    const { metrics, scenario } = await run(file, { battles: 200, set });
    const source = await openScenario(file);
    const logged = new Simulation(source.game, scenario, { logged: true });
    const replays = Array.from({ length: 200 }, (_, battle) => {
      logged.activate(1);
      logged.fight(battle);
      return logged.values();
    });
    expect((await replay(file, { battle: 199, set })).values).toEqual(replays[199]);
    for (const [name, { value, n }] of Object.entries(metrics)) {
      expect(
        replays.reduce((sum, values) => sum + values[name], 0),
        name,
      ).toBeCloseTo(value * n, 6);
    }
  },
);
