import { expect, test } from "vitest";
import { sweep, weights } from "../../dist/index.js";
import fudge from "../../src/rulesets/fudge/index.ts";
import { duel } from "../rulesets/fudge/duel.ts";
import { expectRefusal, play, scenarioOf, valuesOf, warningsOf } from "./game.ts";

const hawkDoes = (effects) => `turn: [{ phase: p, each: ships, if: self == Hawk, do: ${effects} }]`;

test("a field comes from the ship, its class or its default, and start keeps that", () => {
  const values = valuesOf(`
fields: { armour: 2, flagship: { default: no }, loaded: { default: round, words: [round, chain] } }
classes: { heavy: { armour: 4, loaded: chain } }
sides: { Red: { ships: { Hawk: { class: heavy, flagship: yes } } }, Blue: { ships: { Bear: {} } } }
${hawkDoes("[self.armour -= 1, self.loaded = round, target.flagship = self.flagship]")}
metrics:
  armour: 100 * Hawk.armour + 10 * Hawk.start.armour + Bear.armour
  words: Hawk.loaded == round and Hawk.start.loaded == chain
  flags: Bear.flagship and not Bear.start.flagship`);
  expect(values).toMatchObject({ armour: 342, words: 1, flags: 1 });
});

test("a field stays within its min and max", () => {
  const yaml = `fields: { a: { default: 2, min: 1, max: 3 } }\n${hawkDoes("[self.a += 9, target.a -= 9]")}`;
  expect(valuesOf(`${yaml}\nmetrics: { m: 10 * Hawk.a + Bear.a }`).m).toBe(31);
});

test("a track counts only what was really lost, and who did it", () => {
  expect(valuesOf(hawkDoes("[target.hull -= 9, self.hull -= 1, self.hull += 1]"))).toMatchObject({
    "damageTaken.Bear.hull": 5,
    "damageDealt.Hawk": 5,
    "damageTaken.Hawk.hull": 1,
    "fate.Bear.sunk": 1,
    "ending.sunk": 1,
  });
});

test("a rule on damaged comes before atZero, and may save the ship", () => {
  const saved = "houseRules: { pumps: { on: damaged, if: track == hull and amount == 5, do: self.hull = 1 } }";
  expect(valuesOf(`${hawkDoes("target.hull -= 5")}\n${saved}`)["fate.Bear.fighting"]).toBe(1);
});

test("in a built-in game, a track of one's own stands beside the game's", () => {
  const staged = duel({
    maxTurns: 1,
    does: { action: "attack" },
    dice: { gunsRoll: [0] },
    fields: { morale: { default: 1, track: true, atZero: "struck" } },
    houseRules: { shaken: { on: "damaged", if: "track == hull", do: "self.morale -= amount" } },
  });
  expect(staged.finish()).toMatchObject({ "damageTaken.Bear.morale": 1, "damageTaken.Bear": 2, "fate.Bear.struck": 1 });
  expect(
    staged
      .events()
      .map(({ text }) => text)
      .join("\n"),
  ).toMatch(/^Bear loses 1 morale \(\d+ left\), by the rule/m);
});

test("a replay's card shows the fields", () => {
  const { events } = play(
    `fields: { loaded: { default: round, words: [round, chain] } }\n${hawkDoes("[self.loaded = chain]")}`,
  );
  expect(events.flatMap(({ changes = [] }) => changes)).toContainEqual([0, "loaded", "chain"]);
});

test("weights and sweep reach a field", async () => {
  const scenario = scenarioOf(`
fields: { shot: { default: light, words: [light, heavy] }, guns: 4 }
${hawkDoes('"target.hull -= self.guns + (if self.shot == heavy then 1 else 0)"')}`);
  const { variants } = await weights(scenario, { side: "Red", battles: 20 });
  expect(variants.map(({ name, metrics }) => [name.split(".").at(-1), metrics["win.Red"].value])).toEqual([
    ["hull", 0],
    ["guns", 1],
  ]);
  for (const vary of ["Hawk.shot=light..heavy", "fields.guns=4..5"]) {
    const { points } = await sweep(scenario, { vary: [vary], battles: 20 });
    expect(points.map(({ metrics }) => metrics["win.Red"].value)).toEqual([0, 1]);
  }
});

test("a ship that starts at 0 of a field with atZero gets a warning", () => {
  const yaml = `sides: { Red: { ships: { Hawk: { hull: 0 } } }, Blue: { ships: { Bear: {} } } }\n${hawkDoes("target.hull -= 1")}`;
  expect(warningsOf(yaml)).toEqual([expect.stringMatching(/"Hawk" starts with no hull/)]);
});

test.each([
  ["fields:\n  guns: { default: 1 } # here", /already means something/],
  ["fields:\n  shots: { default: 1 } # here", /already means something/],
  ["fields:\n  a: { default: 9, max: 3 } # here", /past the limit/],
  ["fields:\n  a: { default: no, track: yes } # here", /Only a field that is a number/],
  ["fields:\n  a: { default: 1, atZero: waiting } # here", /Unknown fate/],
  ["fields:\n  a: { default: rond, words: [round] } # here", /Did you mean "round"/],
])("%s is refused", (yaml, cause) => expectRefusal(yaml, cause, fudge));

test("a word of one list can be given to, or compared with, a field whose list has them all", () => {
  const values = valuesOf(`
fields: { battery: { default: empty, words: [empty, round, chain] } }
decisions: { load: { kind: option, options: [chain, round] } }
counters: { n: { per: battle } }
${hawkDoes("[self.battery = ask(load), { if: ask(load) == self.battery, do: n += 1 }, { if: ask(load) == target.battery, do: n += 10 }]")}
metrics: { loaded: Hawk.battery == chain, m: n }`);
  expect(values).toMatchObject({ loaded: 1, m: 1 });
});
