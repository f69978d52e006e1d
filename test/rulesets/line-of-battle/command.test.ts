import { describe, expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { afterTurns, shot } from "./duel.ts";

const atStart = (...effects) => ({ houseRules: { setUp: { on: "battleStart", do: effects } } });

describe("L3 the cards", () => {
  test("a side's first card is its command phase, wherever it falls", () => {
    const { events } = afterTurns(1, { rules: { cards: 3 }, dice: { cardRoll: [4, 3, 3, 3] } });
    const cards = events().flatMap(
      ({ text }) => /(\w+) card for (\w+)/.exec(text)?.slice(1).reverse().join(", ") ?? [],
    );
    expect(cards).toEqual([
      "Blue, command",
      "Red, command",
      "Blue, action",
      "Blue, action",
      "Red, action",
      "Red, action",
    ]);
  });

  test("a ship fires in both action phases, but starts and ends its turn once", () => {
    const { hawk, finish } = afterTurns(1, {
      maxTurns: 1,
      rules: { cards: 3 },
      does: { fire: true },
      dice: { fireRoll: [2, 2] },
      counters: { seen: { per: "ship" } },
      houseRules: {
        watch: {
          parts: [
            { on: "turnStart", do: "self.seen += 1" },
            { on: "turnEnd", do: "self.seen += 10" },
          ],
        },
      },
      metrics: { events: "Hawk.seen" },
    });
    expect([hawk.shots, finish().events]).toEqual([2, 11]);
  });
});

describe("L8 striking", () => {
  test.each([
    ["Hawk.hull = 4", "average", [], "fighting"],
    ["Hawk.hull = 3", "average", [2], "struck"],
    ["Hawk.hull = 3", "average", [3], "fighting"],
    ["Hawk.hull = 3", "poor", [3], "struck"],
    ["Hawk.broadside = 0", "crack", [1], "struck"],
    ["Hawk.broadside = 0", "elite", [1], "fighting"],
  ])("after %s, a crew that is %s and rolls %o is %s", (effect, quality, strikeRoll, fate) => {
    expect(afterTurns(1, { hawk: { quality }, ...atStart(effect), dice: { strikeRoll } }).hawk.fate).toBe(Fate[fate]);
  });

  test("two reasons make one test", () => {
    const setup = { ...atStart("Hawk.hull = 1", "Hawk.broadside = 0"), dice: { strikeRoll: [6] } };
    expect(afterTurns(1, setup).hawk.fighting).toBe(true);
  });

  test("a ship at Hull 0 has struck at once, and doesn't reply", () => {
    const { bear, battle } = shot(11, { bear: { hull: 1 }, bearDoes: { fire: true } });
    expect([bear.fate, bear.shots, battle.winner.name]).toEqual([Fate.struck, 0, "Red"]);
  });

  test("a policy may strike with no test", () => {
    expect(afterTurns(1, { does: { strike: true } }).hawk.fate).toBe(Fate.struck);
  });

  test("Hull that a house rule takes costs crew, and counts as damage", () => {
    const { hawk, finish } = afterTurns(1, { houseRules: { reef: { on: "roundEnd", do: "Hawk.hull -= 10" } } });
    expect([hawk.fate, hawk.crew, finish()["damageTaken.Hawk.hull"]]).toEqual([Fate.struck, 2, 6]);
  });
});

describe("L8 fires", () => {
  test.each([
    [2, { hull: 0, fate: Fate.sunk }],
    [4, { hull: 5, fires: 2 }],
    [7, { hull: 5, fires: 1, crew: 7 }],
    [8, { hull: 6, fires: 1 }],
    [11, { hull: 6, fires: 0 }],
  ])("a burn roll of %i gives %o", (natural, effect) => {
    expect(afterTurns(1, { ...atStart("Hawk.fires = 1"), dice: { burnRoll: [natural] } }).hawk).toMatchObject(effect);
  });

  test("a ship whose last Hull burns is sunk, and its other fires don't roll", () => {
    const setup = { hawk: { hull: 1 }, ...atStart("Hawk.fires = 2"), dice: { burnRoll: [5] } };
    expect(afterTurns(1, setup).hawk.fate).toBe(Fate.sunk);
  });
});

describe("L8 repairs", () => {
  const does = { mend: ["fire", "wheel", "rigging"] };

  test.each([
    ["Hawk.fires = 1", [4], { fires: 0 }],
    ["Hawk.wheelShot = yes", [4], { wheelShot: false }],
    ["Hawk.wheelShot = yes", [3], { wheelShot: true }],
    ["Hawk.rigging = 4", [4], { rigging: 5 }],
    ["Hawk.rigging = 5", [], { rigging: 5 }],
  ])("after %s, rolling %o gives %o", (effect, repairRoll, after) => {
    expect(afterTurns(1, { does, ...atStart(effect), dice: { repairRoll } }).hawk).toMatchObject(after);
  });
});
