import { describe, expect, test } from "vitest";
import { after, duel, PLAIN, turret } from "./duel.ts";

const misses = { hitRoll: { always: 1 } };
const strikes = { hitRoll: { always: 10 }, penetrationRoll: { always: 10 }, criticalRoll: { always: 1 } };

describe("I2 firing", () => {
  test.each([
    ["bow", [15, 10], 1],
    ["bow", [10, 15], 0],
    ["starboard", [10, 15], 1],
    ["port", [10, 15], 0],
    ["stern", [5, 10], 1],
    ["pivot", [10, 5], 1],
    ["pivot", [15, 10], 0],
    ["turret", [5, 10], 1],
    ["turret", [26, 10], 1],
    ["turret", [27, 10], 0],
  ])("a smoothbore on the %s fires at %j %i times", (arc, at, shots) => {
    expect(after(1, { hawk: { guns: [{ arc }] }, bear: { at }, dice: misses }).hawk.shots).toBe(shots);
  });

  test("a rifle reaches further, but not beyond what can be seen", () => {
    const setup = { hawk: { guns: turret({ kind: "rifle" }) }, bear: { at: [32, 10] }, dice: misses };
    expect(after(1, setup).hawk.shots).toBe(1);
    expect(after(1, { ...setup, rules: { visibility: 21 } }).hawk.shots).toBe(0);
  });

  test("a gun with a reload of 2 fires every other turn, and a policy may hold fire", () => {
    const setup = { hawk: { guns: turret({ reload: 2 }) }, dice: misses };
    expect(after(5, setup).hawk.shots).toBe(3);
    expect(after(5, { ...setup, does: { fire: "turn > 1" } }).hawk.shots).toBe(2);
  });

  test("each broadside finds its own target", () => {
    const { bear, ship } = after(1, {
      hawk: { guns: [{ arc: "port" }, { arc: "starboard" }] },
      bear: { at: [10, 5] },
      blue: { Cub: { ...PLAIN, at: [10, 16] } },
      dice: strikes,
    });
    expect([bear.hull, ship("Cub").hull]).toEqual([98, 98]);
  });

  test.each([
    [4, {}, 100],
    [5, {}, 98],
    [5, { profile: -1 }, 100],
  ])("at 5 inches a %i against a stopped ship with %j leaves %i hull", (face, target, hull) => {
    const dice = { ...strikes, hitRoll: [face] };
    expect(after(1, { hawk: { guns: turret() }, bear: target, dice }).bear.hull).toBe(hull);
  });

  test("gunfire is simultaneous", () => {
    const frail = { hull: 2, guns: turret() };
    expect(duel({ hawk: frail, bear: frail, dice: strikes }).finish()).toMatchObject({ draw: 1, "ending.sunk": 1 });
  });
});

describe("I2 penetration and damage", () => {
  test.each([
    [{ size: 11 }, "shot", 5, [100, 100]],
    [{ size: 11 }, "shot", 6, [97, 94]],
    [{ size: 7, kind: "rifle" }, "shot", 7, [100, 100]],
    [{ size: 7, kind: "rifle" }, "shot", 8, [99, 98]],
    [{ size: 11 }, "shell", 8, [100, 100]],
    [{ size: 11 }, "shell", 9, [96, 92]],
  ])("%j firing %s at armour 8, with a %i, leaves a hull and crew of %j", (gun, load, face, left) => {
    const dice = { ...strikes, penetrationRoll: [face] };
    const { bear } = after(1, { hawk: { guns: turret(gun) }, does: { load }, bear: { armour: 8 }, dice });
    expect([bear.hull, bear.crew]).toEqual(left);
  });

  test.each([
    [4, {}],
    [5, { gunsOut: 1 }],
    [7, { jammed: true }],
    [8, { speed: 4 }],
    [9, { leaks: 1 }],
    [10, { fires: 1 }],
  ])("a critical roll of %i gives %j", (face, harm) => {
    const { bear } = after(1, {
      hawk: { guns: turret() },
      bear: { guns: [{ arc: "stern" }] },
      dice: {
        ...strikes,
        criticalRoll: [face],
        lostGunRoll: { always: 1 },
        repairRoll: { always: 1 },
        fireRoll: { always: 2 },
      },
    });
    const { gunsOut, jammed, speed, leaks, fires } = bear;
    expect({ gunsOut, jammed, speed, leaks, fires }).toEqual({
      gunsOut: 0,
      jammed: false,
      speed: 6,
      leaks: 0,
      fires: 0,
      ...harm,
    });
  });

  test("a ship with no men left is derelict", () => {
    expect(duel({ hawk: { guns: turret() }, bear: { crew: 4 }, dice: strikes }).finish()["fate.Bear.derelict"]).toBe(1);
  });
});
