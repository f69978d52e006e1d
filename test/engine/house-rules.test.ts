import { expect, test } from "vitest";
import { duel } from "../rulesets/fudge/duel.ts";

const attack = { does: { action: "attack" }, maxTurns: 1 };
const finish = (houseRules, setup = {}) => duel({ maxTurns: 1, houseRules, ...setup }).finish();

test("modifies apply in order, each on the last, and a replay names them", () => {
  const houseRules = {
    a: { modify: "gunsRoll", add: 1 },
    b: { modify: "gunsRoll", set: "value * 2" },
    off: { enabled: false, modify: "gunsRoll", add: 9 },
  };
  const staged = duel({ ...attack, houseRules, dice: { gunsRoll: [0] } });
  expect(staged.finish()).toMatchObject({ "damageTaken.Bear": 3, "fired.a": 1, "fired.off": 0 });
  expect(staged.events().find(({ roll }) => roll?.name === "gunsRoll").roll.modifiers).toEqual([
    { name: "a", amount: 1 },
    { name: "b", amount: 1 },
  ]);
});

test.each([
  [1.15, 115],
  ["params.factor", 29],
  [0.999, 99],
])("100 multiplied by %s is exactly %i", (multiply, plunder) => {
  expect(
    finish({ tax: { modify: "plunder", multiply } }, { params: { factor: 0.29 }, bearDoes: { action: "strike" } })[
      "plunder.Red"
    ],
  ).toBe(plunder);
});

test.each([
  [0, 124],
  [4, 123],
])("after a roll of %i the events come in the order %i", (roll, order) => {
  const parts = ["attacked", "damaged", "fate", "hit", "turnEnd"].map((on, i) => ({
    on,
    if: on === "turnEnd" ? "trace == 123" : "yes",
    do: `trace = 10 * trace + ${i + 1}`,
  }));
  const setup = {
    ...attack,
    counters: { trace: { per: "battle" } },
    metrics: { order: "trace" },
    dice: { gunsRoll: [roll] },
  };
  expect(finish({ tracing: { parts } }, setup).order).toBe(order);
});

test("an effect goes through the game: it counts as damage, and sinks the ship", () => {
  expect(finish({ rot: { on: "turnEnd", do: "target.hull -= 9" } })).toMatchObject({
    "fate.Bear.sunk": 1,
    "damageTaken.Bear.hull": 4,
    "damageDealt.Hawk": 4,
    "fired.rot": 1,
  });
});

test("losses in one event are simultaneous, and the first fate in the list is the ending", () => {
  expect(finish({ storm: { on: "roundEnd", do: ["Hawk.fate = struck", "Bear.fate = sunk"] } })).toMatchObject({
    draw: 1,
    "ending.sunk": 1,
  });
});

test("a rule can name the winner, and a side can win at the turn limit", () => {
  expect(finish({ dusk: { on: "roundStart", do: "winner = Blue" } })).toMatchObject({
    "win.Blue": 1,
    "ending.declared": 1,
    "chosen.Red.action.wait": 0,
  });
  expect(finish({}, { blue: { onTurnLimit: "win" } })).toMatchObject({ "win.Blue": 1, "ending.turnLimit": 1 });
});

test("no part sets itself off again", () => {
  expect(
    finish({ spread: { on: "damaged", do: "self.hull -= 1" } }, { ...attack, dice: { gunsRoll: [0] } })[
      "damageTaken.Bear"
    ],
  ).toBe(2);
});

test("an option runs another's procedure under other settings, which are then put back", () => {
  const houseRules = {
    chain: { option: "action", if: "turn == 1", like: "attack", with: { aim: "speed", baseDamage: 2 } },
  };
  const metrics = finish(houseRules, {
    maxTurns: 2,
    does: { action: ["chain", "attack"] },
    dice: { gunsRoll: [0, 0] },
  });
  expect(metrics).toMatchObject({
    "damageTaken.Bear.speed": 2,
    "damageTaken.Bear.hull": 1,
    "chosen.Red.action.chain": 1,
  });
});

test("an option that is off, or made illegal, is passed over", () => {
  const houseRules = {
    chain: { enabled: false, option: "action", like: "attack" },
    truce: { modify: "legal.attack", set: false },
  };
  expect(finish(houseRules, { does: { action: ["chain", "attack"] } })["chosen.Red.action.wait"]).toBe(1);
});

test("a forbidden fallback gives way to the first legal option", () => {
  expect(
    finish({ high: { modify: "legal.aim.hull", set: false } }, { ...attack, dice: { gunsRoll: [0] } })[
      "damageTaken.Bear.guns"
    ],
  ).toBe(1);
});

test.each([
  ["turn", 2],
  ["battle", 6],
  ["never", 10],
])("a counter of at most 10 that resets each %s ends a series at %i", (reset, total) => {
  const setup = {
    maxTurns: 3,
    series: 2,
    counters: { n: { per: "side", reset, max: 10 } },
    metrics: { total: "Red.n" },
  };
  expect(finish({ tick: { on: "turnEnd", do: "side.n += 2" } }, setup).total).toBe(total);
});

test("let rolls once, tables nest, and fleets can be counted", () => {
  const tables = { harm: { "..3": { cannon: 0, out: 0 }, "4..": { cannon: 2, out: 1 } } };
  const houseRules = {
    luck: {
      on: "hit",
      let: { r: "d6" },
      if: "r > 4 and count(enemies, it.hull < Fair) == 1",
      do: "target.guns -= harm[r][range]",
    },
  };
  expect(finish(houseRules, { ...attack, tables, dice: { gunsRoll: [0], luck: [5] } })["damageTaken.Bear.guns"]).toBe(
    2,
  );
});

test("roll describes the roll that the event is about", () => {
  const houseRules = {
    lucky: { on: "hit", if: "roll.double and roll.natural == 2 and roll.total == 3", do: "target.fate = struck" },
  };
  const setup = {
    ...attack,
    hawk: { guns: 1 },
    bear: { hull: 3 },
    rules: { hitLocation: "d6" },
    dice: { gunsRoll: [[1, 1]], locationRoll: [3] },
  };
  expect(finish(houseRules, setup)["ending.struck"]).toBe(1);
});

test("a metric with a condition has no value when that fails", () => {
  expect(
    finish(
      {},
      { metrics: { long: { of: "turns", given: "turns > 5" }, drawn: "winner == draw and damageTaken.Red == 0" } },
    ),
  ).toMatchObject({ long: null, drawn: 1 });
});

test("a rule applies once to a roll that a hero makes again", () => {
  const setup = {
    hawk: { heroes: [{ name: "Ann" }] },
    does: { action: "attack", assist: "guns" },
    dice: { gunsRoll: [-3, -1] },
  };
  expect(finish({ aim: { modify: "gunsRoll", add: 2 } }, setup)).toMatchObject({
    "fired.aim": 1,
    "damageTaken.Bear": 2,
  });
});

test("a ship with no hull sinks, though a rule has it strike", () => {
  const metrics = finish(
    { yield: { on: "damaged", do: "self.fate = struck" } },
    { ...attack, dice: { gunsRoll: [4] } },
  );
  expect(metrics).toMatchObject({ "ending.sunk": 1, "plunder.Red": 0 });
});

test("self.range is the range to the target, and a side may be called Enemy", () => {
  const sides = { Red: { ships: { Hawk: { tactics: 100 } } }, Enemy: { ships: { Bear: {} } } };
  const houseRules = {
    seen: { on: "turnStart", if: "self.side == Enemy and self.range == cannon", do: "winner = Enemy" },
  };
  expect(finish(houseRules, { sides, dice: { gunsRoll: { always: -4 } } })["win.Enemy"]).toBe(1);
});
