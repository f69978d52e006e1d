import { describe, expect, test } from "vitest";
import { Nerve, Order } from "../../../src/rulesets/ironclads/words.ts";
import { after, duel, PLAIN, toHawk } from "./duel.ts";

describe("I2 morale", () => {
  test.each([
    ["self.hull = 76", 1, "steady"],
    ["self.hull = 75", 1, "shaken"],
    ["self.hull = 75", 2, "steady"],
    ["self.crew = 50", 3, "shaken"],
    ["self.hull = 25", 5, "shaken"],
    ["self.hull = 25", 6, "steady"],
  ])("after %s, a %i leaves the ship %s", (effect, face, nerve) => {
    expect(after(1, { houseRules: toHawk([effect]), dice: { moraleRoll: [face] } }).hawk.nerve).toBe(Nerve[nerve]);
  });

  test("a shaken ship withdraws whatever its policy says, and checks again only if it is hurt again", () => {
    const { hawk } = after(2, { houseRules: toHawk(["self.hull = 25"]), dice: { moraleRoll: [1] } });
    expect([hawk.order, hawk.fighting]).toEqual([Order.withdraw, true]);
  });

  test.each([
    [{}, 2],
    [{ anchored: true }, 1],
    [{ speed: 0 }, 1],
  ])("a ship with %j strikes at failure number %i", (hawk, turns) => {
    const setup = { hawk, houseRules: toHawk(["self.hull -= 30"], "yes"), dice: { moraleRoll: { always: 1 } } };
    expect(duel(setup).finish()).toMatchObject({ "fate.Hawk.struck": 1, turns });
  });

  test("the squadron checks when it loses its flagship, and for no other ship", () => {
    const setup = { red: { Consort: PLAIN } };
    expect(after(1, { ...setup, houseRules: toHawk(["self.hull = 0"]) }).totals("moraleRoll")).toHaveLength(1);
    expect(after(1, { ...setup, houseRules: toHawk(["Consort.hull = 0"]) }).totals("moraleRoll")).toHaveLength(0);
  });

  test("a ship may strike of its own will", () => {
    expect(duel({ does: { strike: "turn == 3" } }).finish()).toMatchObject({ "ending.struck": 1, turns: 3 });
  });
});

describe("I2 fires and repairs", () => {
  test.each([
    [[5, 5], 0, 100],
    [[4, 5], 1, 99],
    [[1, 2], 3, 98],
  ])("two fires that roll %j become %i, and leave %i hull", (fireRoll, fires, hull) => {
    const { hawk } = after(1, { houseRules: toHawk(["self.fires = 2"]), dice: { fireRoll } });
    expect([hawk.fires, hawk.hull]).toEqual([fires, hull]);
  });

  test.each([
    [
      [5, 7, 5],
      [2, 98, 1, true],
    ],
    [
      [6, 8, 6],
      [1, 99, 3, false],
    ],
  ])("repairs to leak, engine and steering that roll %j leave %j", (repairRoll, expected) => {
    const houseRules = toHawk(["self.leaks = 2", "self.speed = 1", "self.jammed = yes"]);
    const { hawk } = after(1, { houseRules, dice: { repairRoll } });
    expect([hawk.leaks, hawk.hull, hawk.speed, hawk.jammed]).toEqual(expected);
  });

  test("a disabled gun is silent until it is repaired", () => {
    const { hawk } = after(4, {
      hawk: { guns: [{ arc: "bow" }] },
      houseRules: { burst: { on: "hit", if: "turn == 1", do: "gun.disabled = yes" } },
      bear: { armour: 50 },
      dice: { hitRoll: [10, 1], penetrationRoll: [1], repairRoll: [7, 7, 8] },
    });
    expect([hawk.shots, hawk.gunsOut]).toEqual([2, 0]);
  });

  test("what a house rule takes counts as damage, and can sink the ship", () => {
    const metrics = duel({ houseRules: toHawk(["self.speed -= 2", "self.crew -= 5", "self.hull -= 500"]) }).finish();
    expect(metrics).toMatchObject({
      "fate.Hawk.sunk": 1,
      "damageTaken.Hawk.hull": 100,
      "damageTaken.Hawk.crew": 5,
      "damageTaken.Hawk.speed": 2,
    });
  });
});

test.each([
  [1, "struck"],
  [0, "sunk"],
])("a ship brought to %i hull, under a house rule that has it strike when damaged, is %s", (hull, fate) => {
  const houseRules = { ...toHawk(`self.hull = ${hull}`), gives: { on: "damaged", do: "self.fate = struck" } };
  expect(duel({ houseRules }).finish()).toMatchObject({ [`fate.Hawk.${fate}`]: 1, [`ending.${fate}`]: 1 });
});
