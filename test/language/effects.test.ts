import { expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { duel } from "../rulesets/fudge/duel.ts";
import { expectRefusal, play, scenarioOf, valuesOf, warningsOf } from "./game.ts";

const FLEETS = `sides:
  Red: { ships: { Hawk: {} } }
  Blue: { ships: { Bear: { hull: 1 }, Boar: { hull: 2 }, Bull: { hull: 3 } } }`;
const rule = (effects) => `counters: { n: { per: battle } }
metrics: { m: n }
houseRules: { r: { on: turnStart, if: self == Hawk, do: ${effects} } }`;

test.each([
  ["{ repeat: 3, do: n += 1 }", {}, 3],
  ["{ repeat: 0, do: n += 1 }", {}, 0],
  ["{ repeat: -2, do: n += 1 }", {}, 0],
  ["[n = 2, { repeat: n, do: n += 5 }]", {}, 12],
  ["{ repeat: d6, let: { x: d6 }, do: n = 10 * n + x }", { r: [2, 3, 4] }, 34],
  ["{ let: { times: d6, x: d6 }, repeat: times, do: n = 10 * n + x }", { r: [2, 3, 4] }, 34],
  ["{ repeat: 3, if: d6 > 3, do: n += 10, else: n += 1 }", { r: [4, 1, 6] }, 21],
  ["{ each: enemies, do: n = 10 * n + it.hull }", {}, 123],
  ["{ each: enemies, where: it.hull > 1, do: n += 1 }", {}, 2],
  ["[Bear.hull = 0, { each: enemies, do: n += 1 }, { each: Blue, do: n += 10 }]", {}, 32],
  ["{ each: enemies, let: { x: d6 }, where: x > it.hull, do: n += x }", { r: [2, 2, 6] }, 8],
  ["{ each: enemies, do: { let: { one: it }, do: { each: enemies, where: it.hull > one.hull, do: n += 1 } } }", {}, 3],
  ["{ each: enemies, where: it.hull > 1, target: it, do: n = 10 * n + target.hull }", {}, 23],
  ["{ let: { them: enemy }, do: { each: them.ships, do: n += them.fighting } }", {}, 9],
  ["{ target: Bull, do: n = target.hull }", {}, 3],
  ["[{ target: none, do: n = 9 }, n += target.hull]", {}, 1],
])("%s with %j gives %i", (effects, dice, expected) => {
  expect(valuesOf(`${FLEETS}\n${rule(effects)}`, dice).m).toBe(expected);
});

test.each([
  ["{ let: { x: d6 }, each: enemies, do: it.hull -= x }", 1],
  ["{ let: { old: target }, target: Bull, do: old.hull -= 1 }", 1],
  ["{ each: enemies, let: { x: d6 }, do: it.hull -= x }", 0],
  ["{ let: { x: 2 }, each: enemies, do: it.hull -= x }", 0],
])("%s gets %i warnings that its let comes later than it looks", (effects, count) => {
  expect(warningsOf(`${FLEETS}\n${rule(effects)}`).filter((warning) => /is worked out/.test(warning))).toHaveLength(
    count,
  );
});

test("say puts a line in the replay", () => {
  const { events } = play(rule('{ say: "The powder room floods" }'));
  expect(events).toContainEqual(expect.objectContaining({ ship: "Hawk", text: "The powder room floods" }));
});

test("a replay leaves out the dice of a let whose part did nothing", () => {
  const yaml = "houseRules: { r: { on: turnStart, let: { x: d6 }, if: x == 6, do: self.hull -= 1 } }";
  expect(play(yaml, { r: [2, 6] }).told.filter((line) => /^Roll/.test(line))).toEqual(["Roll in r for Bear: d6 = 6."]);
});

test("a let keeps its dice only for the rule that reads them one by one", () => {
  const values = valuesOf(
    `
rolls: { volley: 2d6 }
counters: { n: { per: battle } }
metrics: { m: n }
houseRules: { aim: { modify: volley, add: 1 } }
turn:
  - { phase: sum, do: { let: { dice: roll(volley) }, do: n = dice } }
  - { phase: pool, do: { let: { dice: roll(volley) }, do: "n = 10 * n + hits(dice, 4)" } }`,
    { volley: { always: [3, 3] } },
  );
  expect(values.m).toBe(72);
});

test.each([
  ["{ repeat: n + 10001, do: n += 0 }", /"repeat" is limited to 10,000 passes/],
  ["{ repeat: 10000, do: { repeat: 10000, do: { repeat: 10000, do: n += 0 } } }", /loops within loops/],
])("%s stops the run", async (effects, cause) => {
  await expect(run(scenarioOf(rule(effects)), { battles: 1 })).rejects.toThrow(cause);
});

const inRule = (effect) => `houseRules:\n  r:\n    on: turnStart\n    do:\n      - ${effect} # here`;

test.each([
  ["{ repeat: 10001, do: self.hull -= 1 }", /limited to 10,000/],
  ["{ repeat: yes, do: self.hull -= 1 }", /Expected a number/],
  ["{ each: self, do: it.hull -= 1 }", /Expected a group/],
  ["{ where: yes, do: self.hull -= 1 }", /goes with "each"/],
  ["{ repet: 2, do: self.hull -= 1 }", /Did you mean "repeat"/],
  ["{ repeat: 2 }", /needs a "do"/],
  ["{ target: 3, do: target.hull -= 1 }", /Expected a ship/],
  ["{ move: { distance: 1 } }", /a "map"/],
])("%s is refused", (effect, cause) => expectRefusal(inRule(effect), cause));

const rerolling = (part, dice, rest = {}) =>
  duel({
    maxTurns: 1,
    does: { action: "attack" },
    counters: { seen: { per: "battle" } },
    metrics: { m: "seen" },
    ...rest,
    houseRules: { lucky: { reroll: "gunsRoll", ...part }, ...rest.houseRules },
    dice: { gunsRoll: dice },
  });

test("a re-roll's if sees the first throw, and every other rule the second", () => {
  const houseRules = {
    reader: { modify: "gunsRoll", do: "seen = 10 * seen + roll.natural" },
    after: { on: "hit", do: "seen = 10 * seen + gunsRoll.natural" },
  };
  const staged = rerolling({ if: "roll.natural == 2", do: "seen = roll.natural" }, [2, 1], { houseRules });
  expect(staged.finish()).toMatchObject({ m: 211, "fired.lucky": 1, "fired.reader": 1 });
});

test("a roll is thrown again only once, however many rules would", () => {
  const houseRules = { second: { reroll: "gunsRoll" } };
  expect(rerolling({}, [-4, -4], { houseRules }).finish()).toMatchObject({ "fired.lucky": 1, "fired.second": 0 });
});

test("a re-roll whose if fails throws nothing", () => {
  expect(rerolling({ if: "roll.natural < 0" }, [0]).finish()["fired.lucky"]).toBe(0);
});

test("with a hero's help, the roll that counts is thrown again, with its bonus", () => {
  const hawk = { heroes: [{ name: "Ann", bonus: 2 }] };
  const staged = rerolling({}, [-4, -1, 2], { hawk, does: { action: "attack", assist: "guns" } });
  staged.finish();
  const rolls = staged.events().filter(({ roll }) => roll?.name === "gunsRoll");
  expect(rolls.map(({ text, roll }) => [text.includes("with Ann"), roll.natural])).toEqual([
    [false, -4],
    [true, -1],
    [true, 2],
  ]);
  expect(rolls[2].roll.total - 2).toBe(rolls[1].roll.total + 1);
  expect(rolls[2].roll.total).toBe(4);
});
