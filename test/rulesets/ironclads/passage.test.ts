import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Edge, Fate } from "../../../src/ruleset.ts";
import { Heading } from "../../../src/rulesets/geometry/compass.ts";
import { after, duel, PLAIN, toHawk, turret } from "./duel.ts";

const where = (ship) => [ship.x / 100, ship.y / 100];
const inchesFrom = (ship, [x, y]) => Math.hypot(ship.x / 100 - x, ship.y / 100 - y);
const does = { order: "makeFor", riskShoals: false };

/** Plays until Hawk has left, or for so many turns. */
function sail(turns, setup) {
  const staged = duel({ does, maxTurns: 100, ...setup });
  for (let turn = 0; turn < turns && staged.hawk.fighting; turn++) staged.playTurn();
  return staged;
}

describe("makeFor", () => {
  test("a ship goes to a point at full speed, and stays", () => {
    const hawk = { destination: [30, 10] };
    expect(where(sail(3, { hawk }).hawk)).toEqual([28, 10]);
    expect(where(sail(9, { hawk }).hawk)).toEqual([30, 10]);
  });

  test("it stems a current to stay there", () => {
    const staged = sail(8, { hawk: { destination: [30, 30] }, rules: { current: 2 } });
    for (let turn = 0; turn < 5; turn++) {
      staged.playTurn();
      expect(inchesFrom(staged.hawk, [30, 30])).toBeLessThan(1);
    }
  });

  test("it stops in the nearest part of a zone", () => {
    const zones = { roads: { from: [30, -10], to: [60, 40] } };
    expect(where(sail(9, { hawk: { destination: "roads" }, zones }).hawk)).toEqual([31, 10]);
  });

  test("it fires on the way", () => {
    const staged = sail(1, { hawk: { destination: "E", guns: turret() }, dice: { hitRoll: [1] } });
    expect([staged.hawk.shots, staged.hawk.way]).toEqual([1, 6]);
  });

  test.each(["N", "E", "S", "W"])("it leaves by the edge %s, even from a corner and in a current", (edge) => {
    const { hawk } = sail(30, { hawk: { at: [1, 1], destination: edge }, rules: { current: 2, currentToward: "NW" } });
    expect([hawk.fate, hawk.exitEdge]).toEqual([Fate.escaped, Edge[edge]]);
  });

  test("it can't drift out over another edge", () => {
    const rules = { current: 5, currentToward: "N" };
    expect(sail(5, { hawk: { speed: 0, destination: "E" }, rules }).hawk.fate).toBe(Fate.fighting);
  });

  test("a shaken ship keeps on for its edge", () => {
    const houseRules = toHawk(["self.nerve = shaken"], "turn == 2");
    expect(sail(9, { hawk: { destination: "E" }, houseRules }).hawk.exitEdge).toBe(Edge.E);
  });

  test("a river's bank is no way out", () => {
    const { hawk } = sail(9, { hawk: { destination: "N" }, rules: { river: true } });
    expect([hawk.fate, hawk.y < 100]).toEqual([Fate.fighting, true]);
  });

  test("it finds its way out of a bay, and through a gap in a bar", () => {
    const shoal = (x, y, width, height) => ({ x, y, width, height, depth: 1 });
    const shoals = [
      shoal(6, 4, 14, 2),
      shoal(18, 4, 2, 12),
      shoal(6, 14, 14, 2),
      shoal(30, 0, 2, 38),
      shoal(30, 40, 2, 8),
    ];
    expect(sail(30, { hawk: { destination: "E", turning: 1 }, rules: { shoals } }).hawk.exitEdge).toBe(Edge.E);
  });

  test("it crosses a bar that has no gap", () => {
    const rules = { shoals: [{ x: 20, y: 0, width: 2, height: 48, depth: 1 }] };
    const staged = sail(9, { hawk: { destination: "E" }, rules, dice: { groundingRoll: { always: 10 } } });
    expect(staged.hawk.exitEdge).toBe(Edge.E);
  });

  test("any ship reaches any point round any two shoals, without a grounding roll", () => {
    const between = (min, max) => fc.integer({ min, max });
    const shoal = (west) =>
      fc.record({
        x: between(west, west + 4),
        y: between(3, 25),
        width: between(1, 6),
        height: between(1, 18),
        depth: fc.constant(1),
      });
    const ship = fc.record({
      speed: between(2, 12),
      turning: between(1, 4),
      heading: fc.constantFrom("N", "SE", "W"),
      at: fc.tuple(between(0, 8), between(0, 48)),
      destination: fc.tuple(between(38, 48), between(0, 48)),
    });
    const arrives = fc.property(ship, shoal(10), shoal(23), (hawk, first, second) => {
      const staged = sail(55, { hawk, rules: { shoals: [first, second] } });
      expect(inchesFrom(staged.hawk, hawk.destination)).toBeLessThan(1);
      expect(staged.hawk.way).toBe(0);
    });
    fc.assert(arrives, { seed: 1, numRuns: 12 });
  });
});

describe("keepStation", () => {
  const follows = { order: "keepStation" };
  const follower = (at) => ({ ...PLAIN, speed: 8, at, heading: "E", policy: follows });

  test("ships that follow one friend form a line astern of it", () => {
    const staged = after(4, { does: { order: "ahead" }, red: { Kite: follower([8, 13]), Owl: follower([3, 7]) } });
    expect(inchesFrom(staged.ship("Kite"), [31, 10])).toBeLessThan(1.5);
    expect(inchesFrom(staged.ship("Owl"), [28, 10])).toBeLessThan(1.5);
  });

  test("station picks another friend than the flagship", () => {
    const red = {
      Kite: { ...follower([7, 10]), policy: { ...follows, station: { highest: "target.y" } } },
      Owl: { ...PLAIN, at: [14, 14], heading: "E", anchored: true },
    };
    expect(inchesFrom(after(2, { red }).ship("Kite"), [11, 14])).toBeLessThan(0.5);
  });

  test("a follower turns with its leader, whose plot it knows", () => {
    const staged = after(1, { does: { order: "starboard" }, red: { Kite: follower([7, 10]) } });
    expect(inchesFrom(staged.ship("Kite"), [10, 13])).toBeLessThan(0.5);
  });

  test.each([
    ["with no friend", {}],
    ["that would follow its own follower", { Kite: follower([7, 10]) }],
  ])("a ship %s engages", (_, red) => {
    const { hawk } = after(1, { does: { order: "keepStation" }, bear: { at: [40, 10] }, red });
    expect([hawk.course, hawk.way]).toEqual([Heading.E, 6]);
  });
});

describe("withdrawing", () => {
  const river = { rules: { river: true, seaWidth: 56 }, hawk: { at: [3, 10] }, bear: { at: [1, 12] } };
  const houseRules = toHawk(["self.nerve = shaken"]);

  test("a plain helm runs from the enemy, and a skilled one takes the exit beside it", () => {
    expect(sail(12, { ...river, houseRules, does: { helm: "plain" } }).hawk.exitEdge).toBe(Edge.E);
    expect(sail(3, { ...river, houseRules, does: { helm: "skilled" } }).hawk.exitEdge).toBe(Edge.W);
  });

  test("for a zone, a ship that has left is where it crossed the edge", () => {
    const staged = after(1, {
      hawk: { at: [46, 10], heading: "SE", turning: 0, speed: 12 },
      does: { order: "withdraw" },
      zones: { gate: { at: [48, 12], radius: 1 } },
      houseRules: { out: { on: "fate", if: "self.in(gate) and self.exit == E", do: "Bear.armour = 7" } },
    });
    expect(staged.bear.armour).toBe(7);
  });
});

describe("setting a ship's place", () => {
  test("it is kept on the table", () => {
    expect(where(after(1, { houseRules: toHawk(["self.x += 250", "self.y = 9000"]) }).hawk)).toEqual([12.5, 48]);
  });

  test("it parts from a ship that it was locked with, and comes off the ground", () => {
    const { hawk, bear } = after(1, { houseRules: toHawk(["locked = yes", "self.aground = yes", "self.x = 0"]) });
    expect([hawk.locks, bear.locks, hawk.aground]).toEqual([0, 0, false]);
  });
});
