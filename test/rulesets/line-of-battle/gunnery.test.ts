import { describe, expect, test } from "vitest";
import { afterTurns, scoreOf, shot, south } from "./duel.ts";

describe("L4 arcs and ranges", () => {
  const ROWS = { A: [3, 1, -2, -4], B: [2, 0, -1, -3], C: [2, 0, -2, -5], D: [4, 2, -4], E: [3, 0, -4], F: [3, 0, -4] };
  const RANGES = [[1, 2], [3, 6], [7, 12], [13, 20], [21]];

  test.each(Object.entries(ROWS))("class %s has its modifier at both ends of each band", (gunClass, row) => {
    for (const [band, ranges] of RANGES.entries()) {
      for (const range of ranges) {
        const { score } = shot(band in row ? [1, 2] : null, { hawk: { gunClass }, bear: south(range) });
        expect(score, `at ${range} inches`).toBe(band in row ? 3 + row[band] : undefined);
      }
    }
  });

  test("a band written as none is out of reach", () => {
    const rules = { rangeModifiers: { B: { pointBlank: 2, short: 0, medium: "none", long: "none" } } };
    expect(shot(null, { rules, bear: south(7) }).hawk.shots).toBe(0);
  });

  test("a broadside bears at exactly 45° off the beam, which is no rake, and not beyond", () => {
    expect(scoreOf({ bear: { at: [23, 23] } })).toBe(3);
    expect(shot(null, { bear: { at: [24, 23] } }).hawk.shots).toBe(0);
  });

  test("each broadside fires once, however many ships it bears on", () => {
    const blue = { Cub: { at: [22, 25], heading: "E" }, Pup: { at: [20, 14], heading: "E" } };
    const { bear, ship } = afterTurns(1, { blue, does: { fire: true }, dice: { fireRoll: [7, 9] } });
    expect([bear.broadside, ship("Cub").broadside, ship("Pup").broadside]).toEqual([5, 6, 4]);
  });

  test("the policy's target is fired at", () => {
    const blue = { Cub: { at: [22, 25], heading: "E", hull: 3 } };
    const { bear, ship } = shot(7, { blue, does: { target: { lowest: "target.hull" } } });
    expect([bear.broadside, ship("Cub").broadside]).toEqual([6, 5]);
  });
});

describe("L5 fire", () => {
  test.each([
    [{ broadside: 7 }, 4],
    [{ broadside: 1 }, 1],
    [{ quality: "poor" }, 2],
    [{ quality: "elite" }, 5],
    [{ crew: 0, rigging: 0 }, 3],
  ])("a ship with %o scores %i", (hawk, score) => {
    expect(scoreOf({ hawk })).toBe(score);
  });

  test.each(["N", "S"])("a target heading %s is raked, even at long range", (heading) => {
    expect(scoreOf({ bear: { ...south(20), heading } })).toBe(3 - 3 + 2);
  });

  test("only the first shot of the battle has the bonus", () => {
    const { bear } = afterTurns(2, { rules: { firstBroadside: 1 }, does: { fire: true }, dice: { fireRoll: [6, 6] } });
    expect(bear.broadside).toBe(5);
  });

  test.each([
    [6, 6, 6, 8],
    [7, 5, 6, 8],
    [8, 5, 6, 8],
    [9, 4, 6, 8],
    [10, 4, 6, 8],
    [11, 4, 5, 7],
  ])("%i + 3 leaves broadside %i, Hull %i and crew %i", (natural, ...left) => {
    const { bear } = shot(natural);
    expect([bear.broadside, bear.hull, bear.crew]).toEqual(left);
  });

  test.each([
    ["hull", "broadside"],
    ["rigging", "rigging"],
  ])("aimed at the %s, an r takes Hull once the %s is gone", (aim, track) => {
    const { bear } = shot(11, { does: { aim }, bear: { [track]: 1 } });
    expect([bear[track], bear.hull, bear.crew]).toEqual([0, 4, 6]);
  });

  test("a policy can hold its fire by lowestHit", () => {
    expect(shot(null, { does: { fire: "lowestHit < 7" } }).hawk.shots).toBe(0);
    expect(shot(2, { does: { fire: "lowestHit == 7" } }).hawk.shots).toBe(1);
  });

  test("another fire table can be typed in", () => {
    const fireTable = { "..5": "miss", "6..": "rrHull" };
    expect(shot(3, { rules: { fireTable } }).bear.hull).toBe(5);
  });

  test("events come in the order attacked, damaged, hit", () => {
    const note = (on, digit) => ({ on, do: `seen = seen * 10 + ${digit}` });
    const { finish } = shot(7, {
      maxTurns: 1,
      counters: { seen: { per: "battle" } },
      houseRules: { watch: { parts: [note("hit", 3), note("damaged", 2), note("attacked", 1)] } },
      metrics: { order: "seen" },
    });
    expect(finish().order).toBe(123);
  });
});

describe("L6 small ships and silenced ships", () => {
  test.each([
    [5, 3, 11, 5, 6],
    ["unrated", 1, 7, 6, 6],
    [4, 1, 11, 4, 5],
    [7, 4, 11, 4, 5],
  ])("rate %s on rate %i, rolling %i, leaves broadside %i and Hull %i", (firer, rate, natural, ...left) => {
    const { bear } = shot(natural, { hawk: { rate: firer }, bear: { rate } });
    expect([bear.broadside, bear.hull]).toEqual(left);
  });

  test("halving comes before an r becomes Hull", () => {
    expect(shot(11, { bear: { rate: 3, broadside: 0 } }).bear.hull).toBe(5);
  });

  test("a ship at broadside 0 can't fire", () => {
    const { hawk } = shot(null, { hawk: { broadside: 0 } });
    expect([hawk.shots, hawk.silenced]).toEqual([0, true]);
  });
});

describe("L7 criticals", () => {
  test.each([
    [1, { quality: -1 }],
    [2, { rigging: 4 }],
    [3, { wheelShot: true }],
    [4, { fires: 1 }],
    [5, { hull: 4, crew: 6 }],
    [6, { hull: 3, crew: 5 }],
  ])("a double 6, then %i, gives %o", (face, effect) => {
    const { bear } = shot([6, 6], { dice: { criticalRoll: [face], burnRoll: { always: 8 } } });
    expect(bear).toMatchObject({ quality: 0, rigging: 6, wheelShot: false, fires: 0, hull: 5, ...effect });
  });

  test.each([
    ["another double", [5, 5], {}],
    ["a double 6 that misses", [6, 6], { hawk: { broadside: 1, quality: "poor" }, bear: south(20) }],
    ["a double 6 with criticals off", [6, 6], { rules: { criticals: false } }],
  ])("%s is no critical", (_, faces, setup) => {
    expect(shot(faces, setup).hawk.side.criticals).toBe(0);
  });

  test("a critical is not halved", () => {
    expect(shot([6, 6], { bear: { rate: 1 }, dice: { criticalRoll: [6] } }).bear.hull).toBe(4);
  });
});
