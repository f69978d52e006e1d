import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { Fleets } from "../../src/workbench/forms/fleets.tsx";
import { FormContext } from "../../src/workbench/forms/form.ts";
import { HouseRules } from "../../src/workbench/forms/house-rules.tsx";
import { MapForm } from "../../src/workbench/forms/map.tsx";
import { readCondition, writeCondition } from "../../src/workbench/forms/model/conditions.ts";
import { readLines, writeLines } from "../../src/workbench/forms/model/policy-lines.ts";
import { factsAt, ruleOn, writeRule } from "../../src/workbench/forms/model/simple-rule.ts";
import { Policies } from "../../src/workbench/forms/policies.tsx";
import { Parameters, ScenarioForm } from "../../src/workbench/forms/settings.tsx";
import { inline } from "../../src/workbench/forms/yaml/spell.ts";
import { entriesOf, get, keysOf, put } from "../../src/workbench/forms/yaml/tree.ts";
import { BUNDLED, draftOf, soundScenario } from "../support/forms.ts";

const SHEETS = { "armoured-fleets.csv": BUNDLED.get("scenarios/cookbook/armoured-fleets.csv") };
const SCENARIOS = [...BUNDLED].filter(([, text]) => /^(ruleset|include):/m.test(text));

/** The scenario with every value that the forms show written out in its own file. */
function spelledOut(draft) {
  const { game } = draft;
  const slots = [
    ...game.parameters.map((info) => draft.parameter(info)),
    ...game.scenario.map((info) => draft.field([], info)),
  ];
  for (const [side, tree] of entriesOf(draft.at("sides"))) {
    slots.push(...draft.sideFields(side).map((info) => draft.field(["sides", side], info)));
    for (const ship of keysOf(get(tree, "ships")))
      slots.push(
        ...[{ name: "class" }, ...game.ship, ...game.parts.map(({ list }) => ({ name: list }))].map(
          draft.fieldsOf(["sides", side, "ships", ship]),
        ),
      );
  }
  return inline(slots.reduce((tree, { path, value }) => (value ? put(tree, path, value) : tree), draft.own));
}

test.each(SCENARIOS)("the forms open for %s, and show what the loader reads", async (_, text) => {
  const draft = await draftOf(text, SHEETS);
  const { menus, setUp } = draft.game.compiled ?? {};
  const value = { draft, menus, problems: [], desk: {} };
  const pages = [Fleets, MapForm, HouseRules, Policies, Parameters, ScenarioForm].map((form) =>
    render(h(FormContext.Provider, { value }, h(form, { setUp }))),
  );
  // Some files are only settings, for others to include.
  if (draft.at("sides") === undefined) return expect(pages[0]).toContain("Add a side");
  const scenario = await soundScenario(text, SHEETS);
  expect(await soundScenario(spelledOut(draft), SHEETS)).toEqual(scenario);
  const ships = scenario.sides.flatMap((side) => side.ships);
  if ("at" in ships[0].fields) expect(pages[1].match(/data-ship=/g)).toHaveLength(ships.length);
});

const ONE_OF_EACH = [
  "frigate-duel",
  "sister-frigates",
  "sister-sloops",
  "sloop-gun-duel",
  "cog-mirror",
  "salvo",
  "hex-sail",
  "dreadnoughts",
];

test.each(ONE_OF_EACH)("in %s, all that the menus offer can be compiled", async (name) => {
  const draft = await draftOf(`include: [${name}]`);
  const { menus } = draft.game.compiled;
  const testOf = (facts) =>
    facts
      .slice(0, 12)
      .map(({ text }) => `${text} == ${text}`)
      .join(" and ");
  const rules = menus.triggers
    .map((trigger) => ({ ...ruleOn(trigger, menus), if: testOf(factsAt(trigger, menus)) }))
    .filter(({ action, effects }) => action !== "do" || effects.length > 0);
  const houseRules = new Map(rules.map((rule, i) => [`rule-${i}`, writeRule(rule)]));

  // Each policy, as it would be after every one of its lines had been through the menus.
  const copies = draft.names("policies").map((policy) => {
    const tree = draft.at("policies", policy) ?? get(draft.game.builtIns, "policies", policy);
    const answers = menus.decisions.flatMap((decision) => {
      const lines = readLines(get(tree, decision.name), decision).map((line) => {
        expect(writeCondition(readCondition(line.if, factsAt(decision, menus)))).toBe(line.if.replace(/\s+/g, " "));
        return { if: line.if || testOf(factsAt(decision, menus)), do: line.do };
      });
      return lines.length === 0 ? [] : [[decision.name, writeLines(lines, decision, undefined, false)]];
    });
    return [`my-${policy}`, new Map(answers)];
  });
  const scenario = await soundScenario(
    inline(put(put(draft.own, ["houseRules"], houseRules), ["policies"], new Map(copies))),
  );
  expect(scenario.houseRules.length).toBeGreaterThan(10);
});
