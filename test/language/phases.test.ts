import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { errorsFrom } from "../support/odds.ts";
import { expectRefusal, scenarioOf, valuesOf, warningsOf } from "./game.ts";

const FLEETS = `
fields: { id: 0, speed: 0 }
counters: { n: { per: battle } }
metrics: { m: n }
sides:
  Red: { ships: { A: { id: 1, speed: 2 }, B: { id: 2, speed: 9 }, C: { id: 3, speed: 4 } } }
  Blue: { policy: { }, ships: { D: { id: 4, speed: 5 } } }`;
const NOTE = "n = 10 * n + self.id";
const noting = (keys, effects = NOTE, fleets = FLEETS) => `${fleets}\nturn: [{ phase: p, ${keys}, do: ${effects} }]`;

test.each([
  ["each: ships", 1234],
  ["each: ships, if: self.speed > 4", 24],
  ["each: ships, order: { highest: self.speed }", 2431],
  ["each: ships, order: { lowest: self.speed }", 1342],
  ["each: ships, if: self.speed < 5, order: { highest: self == C }", 31],
  ["each: ships, order: alternate", 1423],
  ["each: ships, order: alternate, if: self.speed > 2", 243],
  ["each: ships, order: alternate, first: Blue", 4123],
  ["each: ships, order: alternate, first: { lowest: side.fighting }", 4123],
])("with %s, ships go in the order %i", (keys, order) => {
  expect(valuesOf(noting(keys)).m).toBe(order);
});

test("the order is worked out once, and a ship that is out by its time doesn't go", () => {
  const effects = `[${NOTE}, A.speed = 99, { if: self == B, do: C.hull = 0 }]`;
  expect(valuesOf(noting("each: ships, order: { highest: self.speed }", effects)).m).toBe(241);
});

test("a side picks its next ship by activate", () => {
  const fleets = FLEETS.replace("Red: {", "Red: { policy: { activate: { highest: it.speed } },");
  expect(valuesOf(noting("each: ships, order: alternate", NOTE, fleets)).m).toBe(2431);
});

test("each: sides gives side, friends, enemies and enemy", () => {
  const effect = '"n = 1000 * n + 100 * count(friends) + 10 * count(enemies) + enemy.fighting"';
  expect(valuesOf(noting("each: sides, order: { lowest: side.fighting }", effect)).m).toBe(133311);
});

test("ties are broken by dice, with every order as likely", async () => {
  const { counts } = await run(scenarioOf(noting("each: ships, if: side == Red, order: { highest: 1 }")), {
    battles: 3000,
  });
  const orders = counts[0].arms[0].histograms.m;
  expect(orders.map(([order]) => order)).toEqual([123, 132, 213, 231, 312, 321]);
  for (const [, times] of orders) expect(Math.abs(times - 500)).toBeLessThan(4 * Math.sqrt((3000 * 5) / 36));
});

test.each([
  ["each: ships, if: self == D", "n = target.id", 1],
  ["each: ships, if: self == D, target: C", "n = target.id", 3],
  ["each: ships, target: B, if: target.speed > self.speed + 4", NOTE, 13],
  ["each: ships, target: none", NOTE, 0],
  ["each: sides", "n = 10 * n + target.id", 41],
  ["each: sides, target: C", "n += target.id", 6],
  ["each: ships, together: yes", "[n += 1, { if: side == Red, do: [target.hull = 0, n += 10 * target.id] }]", 43],
])("with %s, %s gives %i", (keys, effects, expected) => {
  expect(valuesOf(noting(keys, effects)).m).toBe(expected);
});

describe("two ships that can each sink the other", () => {
  const exchange = (keys) => valuesOf(`turn: [{ phase: p, each: ships, ${keys} do: target.hull -= 5 }]`);

  test("in order, the first wins", () => expect(exchange("")).toMatchObject({ "win.Red": 1, "damageTaken.Hawk": 0 }));
  test("simultaneously, both sink", () => {
    expect(exchange("simultaneous: yes,")).toMatchObject({ draw: 1, "damageDealt.Hawk": 5, "damageDealt.Bear": 5 });
  });
});

test("a phase's if sees the phase's target, even through a house rule", () => {
  const rules = "values: { size: 0 }\nhouseRules: { r: { modify: size, add: target.id } }";
  expect(valuesOf(`${noting("each: ships, target: C, if: size == 3")}\n${rules}`).m).toBe(1234);
});

test.each([
  ["each: sides, together: yes", "winner = side", { draw: 1 }],
  [
    "each: sides, together: yes",
    "[winner = Blue, target.hull -= 1]",
    { "win.Blue": 1, "damageTaken.Hawk": 1, "damageTaken.Bear": 1 },
  ],
  ["each: ships, simultaneous: yes", "target.hull -= 2", { draw: 1, "ending.declared": 1 }],
  ["each: ships", "target.hull -= 2", { "win.Red": 1 }],
])("with %s, %s names the winner fairly", (keys, effects, expected) => {
  const rule = "houseRules: { blood: { on: damaged, if: amount > 1, do: winner = enemy } }";
  expect(valuesOf(`${rule}\nturn: [{ phase: p, ${keys}, do: ${effects} }]`)).toMatchObject(expected);
});

test("a move's dice are fresh each turn, whichever headings roll them", async () => {
  const { metrics } = await run(
    scenarioOf(`
maxTurns: 2
map: { kind: open, size: [400, 400], wind: N }
counters: { first: {} }
sides: { Red: { policy: { helm: hold }, ships: { Hawk: { at: [200, 200], heading: NE } } }, Blue: { ships: { Bear: { at: [9, 9] } } } }
turn:
  - phase: p
    each: ships
    do:
      - move: { turns: 0, distance: if self.pointOfSail == inIrons then 0 else 10 * d6 }
      - { if: turn == 1, do: self.first = self.sailed }
metrics: { same: Hawk.first == Hawk.sailed }`),
    { battles: 1000 },
  );
  expect(Math.abs(metrics.same.value - 1 / 6)).toBeLessThan(4 * Math.sqrt(5 / 36 / 1000));
});

test("together looks for the end only when the phase ends", () => {
  const losses = (keys) =>
    valuesOf(`turn: [{ phase: p, each: sides, ${keys} do: { each: friends, do: it.hull = 0 } }]`);
  expect([losses("")["win.Blue"], losses("together: yes,").draw]).toEqual([1, 1]);
});

test("in a simultaneous phase, fields and fates wait and then land in order, and counters don't wait", () => {
  const values = valuesOf(`
fields: { lit: no }
counters: { seen: {} }
procedures: { hit: target.hull -= 1 }
turn:
  - phase: p
    each: ships
    if: self == Hawk
    simultaneous: yes
    do:
      - { run: hit }
      - target.hull = 3
      - { run: hit }
      - target.lit = yes
      - self.fate = struck
      - self.seen = target.hull
      - { if: self.fighting and not target.lit, do: self.seen += 10 * self.seen }
metrics: { seen: Hawk.seen, hull: Bear.hull, lit: Bear.lit }`);
  expect(values).toMatchObject({ seen: 55, hull: 2, lit: 1, "ending.struck": 1 });
});

test("turnStart and turnEnd come round the phases, which rules can tell apart", () => {
  const values = valuesOf(`
counters: { n: { per: battle } }
metrics: { m: n }
turn: [{ phase: a, do: Bear.hull -= 1 }, { phase: b, if: turn == 1, do: Bear.hull -= 1 }, { phase: c, if: no, do: n = 0 }]
houseRules:
  start: { on: turnStart, if: phase == none, do: n = 10 * n + 1 }
  hurt: { on: damaged, do: n = 10 * n + (if phase == a then 2 else 3) }
  end: { on: turnEnd, do: n = 10 * n + 4 }`);
  expect(values.m).toBe(112344);
});

test("a game in which nothing can end the battle is told so", () => {
  expect(warningsOf("turn: [{ phase: p, do: { say: Calm } }]")).toEqual([
    expect.stringMatching(/Nothing in this game can end a battle/),
  ]);
  for (const effect of ["Bear.hull -= 1", "Bear.fate = struck", "winner = Red"])
    expect(warningsOf(`turn: [{ phase: p, do: ${effect} }]`)).toEqual([]);
});

const phase = (keys) => `turn:\n  - { phase: p, do: Bear.hull -= 1, ${keys} } # here`;

test.each([
  [phase("each: ship"), /Did you mean "ships"/],
  [phase("simultanous: yes"), /Did you mean "simultaneous"/],
  [phase("order: alternate"), /goes with "each/],
  [phase("each: sides, order: alternate"), /goes with "each: ships"/],
  [phase("each: ships, first: Red"), /goes with "order: alternate"/],
  [phase("each: ships, order: { highest: self.hul }"), /Did you mean "hull"/],
  [phase("if: self.hull > 0"), /no "self" here. Use "each: ships"/],
  ["turn:\n  - { phase: p } # here", /needs a "do"/],
  ["turn:\n  gunnery: { each: ships } # here", /a list of phases/],
])("%s is refused", (yaml, cause) => expectRefusal(yaml, cause));

describe.each([
  ["never", 30_000],
  ["always", 300_000],
])("Salvo, with --wasm %s", (wasm, battles) => {
  test.each(JSON.parse(readFileSync("test/reference/own-games.json", "utf8")))(
    "has its exact odds in the variant $variant",
    async ({ scenario, variant, metrics }) => {
      const result = await run(`test/reference/${scenario}`, {
        variant: variant ?? undefined,
        battles,
        wasm,
        threads: 1,
      });
      for (const [name, exact] of Object.entries(metrics)) {
        const { value, count } = result.metrics[name];
        const errors =
          count === undefined
            ? errorsFrom(value, exact, result.counts[0].arms[0].histograms[name])
            : Math.abs(value - exact) / Math.sqrt((exact * (1 - exact)) / battles);
        expect(errors, name).toBeLessThan(4.5);
      }
    },
  );
});
