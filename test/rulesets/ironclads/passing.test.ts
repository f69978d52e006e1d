import { describe, expect, test } from "vitest";
import { after, duel } from "./duel.ts";

const leaky = { repairRoll: { always: 1 } };

// The current sets Hawk past Bear so that Bear is within 2 inches, and over its bow, only between two steps.
const cuttingPast = (hawk, order, dice) =>
  after(1, {
    hawk: { at: [10, 10], heading: "NE", turning: 0, ...hawk },
    bear: { at: [15, 7], anchored: true },
    rules: { current: 1 },
    does: { order },
    dice: { ...leaky, ...dice },
  });

describe("I2 contact between two steps", () => {
  test("a ram strikes, and stops where it did", () => {
    const { hawk, bear } = cuttingPast({ ram: true }, "ram", { ramRoll: [10], lockRoll: [10] });
    expect(hawk.side.rams).toBe(1);
    expect(Math.hypot(hawk.x - bear.x, hawk.y - bear.y)).toBeLessThanOrEqual(200);
  });

  test("a ram that misses runs its whole course", () => {
    const { hawk } = cuttingPast({ ram: true }, "ram", { ramRoll: [1] });
    expect([hawk.x, hawk.y]).toEqual([1000 + 424 + 100, 1000 - 424]);
  });

  test("a torpedo explodes", () => {
    const { hawk } = cuttingPast({ sparTorpedo: true }, "torpedo", { torpedoRoll: [10], blastRoll: [30] });
    expect(hawk.side.torpedoHits).toBe(1);
  });

  test("grapples catch a ship going the other way, and both stop abreast", () => {
    const { hawk, bear } = after(1, {
      hawk: { turning: 0 },
      bear: { at: [15, 12], heading: "W" },
      does: { order: "board" },
      bearDoes: { order: "ahead" },
      dice: { grappleRoll: [7] },
    });
    expect([hawk.locks, hawk.x, bear.x]).toEqual([1, 1250, 1250]);
  });

  test("a ram that never has its target within 45° of the bow, and in reach, makes no roll", () => {
    const passing = { hawk: { ram: true, turning: 0, speed: 18 }, bear: { at: [14, 12] }, does: { order: "ram" } };
    expect(after(1, passing).hawk.x).toBe(1600);
  });

  test.each([
    [11, [1], true],
    [12, [], false],
  ])("a shoal whose south-west corner is at [%i, 11] calls for the rolls %j", (x, groundingRoll, aground) => {
    // With the current, Hawk's steps end at [10.78, 10.53] and [11.56, 11.06].
    const { hawk } = after(1, {
      hawk: { heading: "SE", speed: 3 },
      rules: { current: 1, shoals: [{ x, y: 1, width: 2, height: 10, depth: 1 }] },
      does: { order: "ahead" },
      dice: { groundingRoll },
    });
    expect(hawk.aground).toBe(aground);
  });
});

test.each([
  [{ lucky: 2 }, 2, 1],
  [{ piloting: 2 }, 2, 1],
  [{ lucky: -1 }, 4, 0],
  [{ boarding: 2 }, 2, 0],
])("I5: a captain with %j who rolls %i to grapple a stopped ship makes %i locks", (captain, face, locks) => {
  const { hawk } = after(1, { hawk: { captain }, does: { order: "board" }, dice: { grappleRoll: [face] } });
  expect([hawk.locks, hawk.luckySuccesses, hawk.pilotingSuccesses]).toEqual([locks, locks, locks]);
});

test.each([
  [1, "escaped"],
  [10, "fighting"],
])("I2: a ship at the edge whose pursuer rolls %i to grapple is %s", (face, fate) => {
  const metrics = duel({
    hawk: { at: [45, 10], speed: 12 },
    bear: { at: [48, 10], heading: "E", turning: 0 },
    does: { order: "board" },
    bearDoes: { order: "withdraw" },
    dice: { grappleRoll: [face] },
    maxTurns: 1,
  }).finish();
  expect(metrics[`fate.Bear.${fate}`]).toBe(1);
});
