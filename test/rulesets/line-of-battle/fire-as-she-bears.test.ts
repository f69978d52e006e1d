import { describe, expect, test } from "vitest";
import { afterTurns, scoreOf, shot, south } from "./duel.ts";

const RULES = ["tack-penalty", "rate-table", "last-guns", "range-criticals", "unrated-guns"];

/** The bundled file, with one of its rules left on. */
const only = (name) => ({
  include: ["fire-as-she-bears"],
  houseRules: Object.fromEntries(RULES.map((rule) => [rule, { enabled: rule === name }])),
});

describe("tack-penalty", () => {
  // Hawk tacks from NE to NW, which brings its port broadside to bear on Bear, to the west.
  const tacking = {
    ...only("tack-penalty"),
    hawk: { heading: "NE" },
    bear: { at: [16, 21], heading: "N" },
    does: { helm: "close" },
  };

  test.each([
    ["succeeds", 6],
    ["fails", 1],
  ])("costs 1 when the tack %s", (_, face) => {
    expect(scoreOf({ ...tacking, dice: { tackRoll: [face] } })).toBe(2);
  });

  test("is gone in the next action phase", () => {
    const does = { fire: true, helm: [{ if: "turn == 1", do: "close" }, { do: "anchor" }] };
    const { bear } = afterTurns(2, { ...tacking, does, dice: { tackRoll: [6], fireRoll: [7, 7] } });
    expect(bear.broadside).toBe(5);
  });
});

describe("rate-table", () => {
  const TABLE = [
    [0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0],
    [-1, 0, 0, 0, 0, 0, 0],
    [-2, -1, 0, 0, 0, 0, 0],
    [-3, -2, -1, 0, 0, 0, 0],
    [-4, -3, -2, -1, 0, 0, 0],
    [-5, -4, -3, -2, -1, 0, 0],
  ];
  const cells = TABLE.flatMap((row, firer) => row.map((modifier, target) => [firer + 1, target + 1, modifier]));

  test.each(cells)("rate %i on rate %i has %i, and does full damage", (firer, rate, modifier) => {
    const { score, bear } = shot(7 - modifier, {
      ...only("rate-table"),
      hawk: { rate: firer, broadside: 14 },
      bear: { rate },
    });
    expect([score, bear.broadside, bear.hull]).toEqual([7 + modifier, 4, 5]);
  });
});

describe("last-guns", () => {
  const gunsLost = only("last-guns");
  gunsLost.houseRules.raked = { on: "battleStart", do: "Hawk.broadside = 0" };

  test("a ship that has lost all its broadside fires as rating 0, at a further −3", () => {
    expect(scoreOf({ ...gunsLost, hawk: { quality: "crack" }, bear: south(2) })).toBe(2 + 1 - 3);
  });

  test("a ship that never had guns doesn't fire", () => {
    expect(shot(null, { ...only("last-guns"), hawk: { broadside: 0 }, bear: south(2) }).hawk.shots).toBe(0);
  });

  test("a ship with guns left is not touched", () => {
    expect(scoreOf({ ...only("last-guns"), hawk: { broadside: 1 } })).toBe(1);
  });

  test("it gives no ship more reach", () => {
    expect(shot(null, { ...gunsLost, bear: south(21) }).hawk.shots).toBe(0);
  });
});

describe("range-criticals", () => {
  const [captain, mast, wheel, fire] = [{ quality: -1 }, { rigging: 4 }, { wheelShot: true }, { fires: 1 }];
  const CLOSE = [captain, mast, wheel, fire, { hull: 5 }, { hull: 4 }];
  const DISTANT = [captain, mast, wheel, fire, mast, { hull: 5 }];
  // The broadside makes each score 2, so that a double 5 is rr.
  const cases = [
    [2, 2, CLOSE],
    [6, 6, CLOSE],
    [7, 8, DISTANT],
    [20, 12, DISTANT],
  ].flatMap(([range, broadside, column]) => column.map((effect, i) => [range, i + 1, effect, broadside]));

  test.each(cases)("at %i inches, %i gives %o", (range, face, effect, broadside) => {
    const { bear } = shot([5, 5], {
      ...only("range-criticals"),
      hawk: { broadside, quality: "poor" },
      bear: south(range),
      dice: { criticalRoll: [face], burnRoll: { always: 8 } },
    });
    expect(bear).toMatchObject({ quality: 0, rigging: 6, wheelShot: false, fires: 0, hull: 6, ...effect });
  });

  test.each([
    ["a double that scores rr", [2, 2], 8, 1],
    ["a double 6 that scores rr", [6, 6], 1, 1],
    ["rr with no double", [4, 6], 3, 0],
    ["a double that scores r", [4, 4], 3, 0],
    ["a double that scores rr and Hull", [5, 5], 4, 0],
    ["a double 6 when a 2 would miss", [6, 6], 7, 0],
    ["a double 6 when a 2 would hit", [6, 6], 8, 1],
    ["a double 5 when a 2 would hit", [5, 5], 8, 0],
  ])("%s: %o with a score of %i makes %i criticals", (_, faces, score, criticals) => {
    const setup = { ...only("range-criticals"), hawk: { broadside: 2 * score }, dice: { criticalRoll: { always: 1 } } };
    expect(shot(faces, setup).hawk.side.criticals).toBe(criticals);
  });

  test("criticals: false switches these off too", () => {
    expect(shot([5, 5], { ...only("range-criticals"), rules: { criticals: false } }).hawk.side.criticals).toBe(0);
  });
});

describe("unrated-guns", () => {
  test("it leaves a scenario's own rows for other classes alone", () => {
    const rules = { rangeModifiers: { B: { pointBlank: 5, short: 4, medium: 3, long: 2 } } };
    expect(scoreOf({ ...only("unrated-guns"), rules })).toBe(3 + 4);
  });

  test.each([
    ["E", "unrated-guns", [2, 0, -4]],
    ["F", "unrated-guns", [3, 0]],
    ["B", "unrated-guns", [2, 0, -1, -3]],
    ["E", "none", [3, 0, -4]],
    ["F", "none", [3, 0, -4]],
  ])("class %s with %s on has %o, and reaches no further", (gunClass, rule, row) => {
    const scores = [2, 6, 12, 20].map(
      (range, band) =>
        shot(band in row ? [1, 2] : null, { ...only(rule), hawk: { gunClass }, bear: south(range) }).score,
    );
    expect(scores.filter((score) => score !== undefined)).toEqual(row.map((modifier) => 3 + modifier));
  });
});
