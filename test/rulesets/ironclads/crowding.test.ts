import { describe, expect, test } from "vitest";
import { after, PLAIN, turret } from "./duel.ts";

describe("masking", () => {
  const shots = (y, { masking = true, fate = null } = {}) => {
    const houseRules = fate ? { out: { on: "battleStart", do: `Kite.fate = ${fate}` } } : {};
    const red = { Kite: { ...PLAIN, at: [13, 10] } };
    const moved = { ...houseRules, aside: { on: "battleStart", do: `Kite.y = ${y}` } };
    const dice = { hitRoll: { always: 1 } };
    return after(1, { hawk: { guns: turret() }, red, rules: { masking }, houseRules: moved, dice }).hawk.shots;
  };

  test("is off by default", () => expect(shots(1000, { masking: false })).toBe(1));
  test("a friend within half an inch of the line masks it", () => expect([shots(1049), shots(1050)]).toEqual([0, 1]));

  test("a hulk masks it, and a wreck doesn't", () => {
    expect([shots(1000, { fate: "struck" }), shots(1000, { fate: "sunk" })]).toEqual([0, 1]);
  });

  test("the guns take the enemy that is in the way", () => {
    const staged = after(1, {
      hawk: { guns: turret() },
      does: { fireAt: { highest: "range" } },
      blue: { Wolf: { ...PLAIN, at: [13, 10] } },
      rules: { masking: true },
      dice: { hitRoll: [10], penetrationRoll: [10], criticalRoll: [1] },
    });
    expect([staged.ship("Wolf").hull, staged.bear.hull]).toEqual([98, 100]);
  });
});

describe("seaRoom", () => {
  const ahead = { order: "ahead" };
  const headOn = { does: ahead, bearDoes: ahead, bear: { at: [22, 10], heading: "W" } };
  const places = ({ hawk, bear }) => [hawk.x, bear.x];

  test("by default two ships may end on one point", () => expect(places(after(1, headOn))).toEqual([1600, 1600]));

  test("with it, both stop short alike", () => {
    expect(places(after(1, { ...headOn, rules: { seaRoom: 1 } }))).toEqual([1550, 1650]);
  });

  test("a ship that lies still is not shoved", () => {
    expect(places(after(1, { does: ahead, bear: { at: [16, 10] }, rules: { seaRoom: 2 } }))).toEqual([1400, 1600]);
  });

  test("ships that start too near may steam on together", () => {
    const setup = { does: ahead, bearDoes: ahead, bear: { at: [11, 10], heading: "E" }, rules: { seaRoom: 3 } };
    expect(places(after(1, setup))).toEqual([1600, 1700]);
  });
});
