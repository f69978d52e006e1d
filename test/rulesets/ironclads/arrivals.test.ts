import { describe, expect, test } from "vitest";
import { Edge, Fate } from "../../../src/ruleset.ts";
import { Heading } from "../../../src/rulesets/geometry/compass.ts";
import { after, PLAIN, toHawk, turret } from "./duel.ts";

const where = (ship) => [ship.x / 100, ship.y / 100];

describe("a ship that is yet to arrive", () => {
  const late = { arrives: 3, at: [12, 10] };

  test.each(["engage", "close", "open", "ram", "torpedo", "board"])(
    "is no mark for guns or for the order %s",
    (order) => {
      const hawk = { guns: turret(), ram: true, sparTorpedo: true };
      const staged = after(2, { hawk, bear: late, does: { order } });
      expect([where(staged.hawk), staged.hawk.shots, staged.bear.fate]).toEqual([[10, 10], 0, Fate.waiting]);
    },
  );

  test("doesn't drift, and is fired on once it has come", () => {
    const setup = {
      hawk: { guns: turret(), anchored: true },
      bear: late,
      rules: { current: 1 },
      dice: { hitRoll: [1] },
    };
    expect(where(after(3, setup).bear)).toEqual([13, 10]);
  });

  test("leaves its enemy to burn, and to withdraw by the nearest edge", () => {
    const { hawk } = after(2, {
      hawk: { at: [10, 8] },
      bear: late,
      does: { order: "withdraw" },
      houseRules: toHawk(["self.fires = 1"]),
      dice: { fireRoll: [2] },
    });
    expect([hawk.hull, hawk.exitEdge]).toEqual([99, Edge.N]);
  });

  test("masks nothing", () => {
    const red = { Kite: { ...PLAIN, ...late } };
    expect(
      after(1, { hawk: { guns: turret() }, red, rules: { masking: true }, dice: { hitRoll: [1] } }).hawk.shots,
    ).toBe(1);
  });

  test("comes in astern of a ship that has its place, if there is sea room to keep", () => {
    const red = { Kite: { ...PLAIN, at: [10, 10], heading: "E", arrives: 2 } };
    expect(where(after(2, { red, rules: { seaRoom: 2 } }).ship("Kite"))).toEqual([8, 10]);
  });

  test("owes no morale check for a flagship that was lost before", () => {
    const red = { Kite: { ...PLAIN, ...late } };
    expect(after(3, { red, houseRules: toHawk(["self.hull = 0"]) }).totals("moraleRoll")).toEqual([]);
  });
});

describe("a fort", () => {
  const fort = { fixed: true, at: [14, 10] };

  test("never moves, turns or drifts, and may stand on a shoal", () => {
    const rules = { current: 2, shoals: [{ x: 13, y: 9, width: 2, height: 2, depth: 0 }] };
    const { bear } = after(2, { hawk: { anchored: true }, bear: fort, bearDoes: { order: "port" }, rules });
    expect([where(bear), bear.course]).toEqual([[14, 10], Heading.N]);
  });

  test.each(["ram", "torpedo", "board"])("is proof against the order %s, even if a house rule allows it", (order) => {
    const houseRules = { allow: { modify: `legal.${order}`, set: true }, ...toHawk(["locked = yes"]) };
    const staged = after(1, { hawk: { ram: true, sparTorpedo: true }, bear: fort, does: { order }, houseRules });
    expect([staged.rolls(), staged.bear.locks]).toEqual([[], 0]);
  });

  test("strikes at its first failed check, since it can't run", () => {
    const staged = after(1, {
      hawk: { fixed: true },
      houseRules: toHawk(["self.alarmed = yes"]),
      dice: { moraleRoll: [-9] },
    });
    expect(staged.hawk.fate).toBe(Fate.struck);
  });

  test("doesn't keep its side in the battle", () => {
    const staged = after(1, { red: { Fort: { ...PLAIN, ...fort } }, houseRules: toHawk(["self.hull = 0"]) });
    expect(staged.battle.over).toBe(true);
  });

  test("with arcs allRound, each gun fires once, whatever its own arc", () => {
    const hawk = { arcs: "allRound", guns: [{ arc: "stern" }, { arc: "pivot" }] };
    const staged = after(1, { hawk, blue: { Wolf: { ...PLAIN, at: [4, 10] } }, dice: { hitRoll: [1, 1] } });
    expect(staged.hawk.shots).toBe(2);
  });
});
