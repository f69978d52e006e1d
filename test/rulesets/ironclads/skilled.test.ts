import { describe, expect, test } from "vitest";
import { Arc } from "../../../src/rulesets/geometry/plane.ts";
import { arcTo, inchesBetween } from "../../../src/rulesets/geometry/ships.ts";
import { odds } from "../../support/odds.ts";
import { after, PLAIN, toHawk, turret } from "./duel.ts";

const does = { order: "engage", helm: "skilled", standOff: 3, fire: false, riskShoals: false };
const broadsides = [{ arc: "port" }, { arc: "starboard" }];

describe("a skilled helm", () => {
  test("lies across the end of a ship that can't turn, where only its own guns bear", () => {
    const { hawk, bear } = after(4, {
      does,
      hawk: { guns: broadsides },
      bear: { guns: broadsides, anchored: true },
      bearDoes: { fire: false },
    });
    expect([Arc.port, Arc.starboard]).toContain(arcTo(hawk, bear));
    expect([Arc.bow, Arc.stern]).toContain(arcTo(bear, hawk));
    expect(inchesBetween(hawk, bear)).toBeLessThanOrEqual(3);
  });

  test("goes round a shoal to get at the enemy", () => {
    const rules = { shoals: [{ x: 14, y: 0, width: 18, height: 24, depth: 1 }] };
    const { hawk, bear } = after(11, { does, hawk: { guns: turret() }, bear: { at: [40, 10], anchored: true }, rules });
    expect(inchesBetween(hawk, bear)).toBeLessThanOrEqual(3);
  });

  test("moves out from behind a friend that masks it", () => {
    const red = { Kite: { ...PLAIN, at: [14, 10], anchored: true } };
    const setup = { does, hawk: { guns: turret(), at: [11, 10], speed: 3 }, bear: { anchored: true }, red };
    const offLine = (masking) => Math.abs(after(1, { ...setup, rules: { masking } }).hawk.y - 1000);
    expect(offLine(false)).toBe(0);
    expect(offLine(true)).toBeGreaterThan(100);
  });

  test("notices whether the enemy makes the obvious move", () => {
    const guesses = (bearDoes) => after(3, { does, bear: { at: [46, 10], heading: "W" }, bearDoes }).hawk.goodGuesses;
    expect([guesses({ order: "engage" }), guesses({ order: [{ if: "turn == 2", do: "port" }, "stop"] })]).toEqual([
      3, 0,
    ]);
  });

  test("knows nothing of what the enemy has plotted", () => {
    const move = (order) => {
      const { bear } = after(1, {
        does: { order },
        hawk: { guns: broadsides },
        bear: { guns: broadsides },
        bearDoes: does,
        dice: { hitRoll: { always: 1 } },
      });
      return [bear.x, bear.y];
    };
    expect(new Set(["stop", "ahead", "port", "starboard"].map((order) => `${move(order)}`)).size).toBe(1);
  });
});

test("an expert whose guns can't hurt the enemy keeps away from it", () => {
  const range = (armour) => {
    const setup = {
      hawk: { guns: turret(), policy: { extends: "expert", fire: false, feint: 12 } },
      bear: { armour, hull: 10 },
    };
    const { hawk, bear } = after(4, setup);
    return inchesBetween(hawk, bear);
  };
  expect([range(0) <= 3, range(20) >= 16]).toEqual([true, true]);
});

describe("a captain's estimates", () => {
  test.each([
    [0, "shell"],
    [6, "shot"],
  ])("against armour %i the best load is %s", (armour, load) => {
    const houseRules = toHawk(["self.profile = 9"], `bestLoad == ${load}`);
    expect(
      after(1, { hawk: { guns: turret() }, bear: { armour }, does: { fire: false }, houseRules }).hawk.profile,
    ).toBe(9);
  });

  test("expectedDamage is the mean of what the guns then do", async () => {
    const guns = [{ size: 11 }, { size: 6, kind: "rifle" }, { size: 9, arc: "bow" }];
    const still = { ...PLAIN, anchored: true, heading: "N" };
    const { "damageTaken.Bear.hull": taken, expected } = await odds(
      {
        ruleset: "ironclads",
        maxTurns: 1,
        rules: { criticalTable: { "..10": "none" } },
        counters: { estimate: { per: "ship" } },
        houseRules: toHawk(["self.estimate = expectedDamage"]),
        metrics: { expected: "Hawk.estimate" },
        sides: {
          Red: {
            policy: { load: "bestLoad" },
            ships: { Hawk: { ...still, at: [10, 10], guns, crewQuality: "crack" } },
          },
          Blue: { ships: { Bear: { ...still, at: [19, 10], armour: 3, profile: -1 } } },
        },
      },
      { battles: 2000 },
    );
    expect(Math.abs(taken.mean - expected.mean / 100)).toBeLessThan(4 * taken.error);
    expect(taken.error).toBeLessThan(taken.mean / 20);
  });
});
