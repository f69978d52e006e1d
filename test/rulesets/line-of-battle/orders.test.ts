import { describe, expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { Heading } from "../../../src/rulesets/geometry/compass.ts";
import { distance } from "../../../src/rulesets/geometry/plane.ts";
import { afterTurns, duel, inches, scoreOf, shot } from "./duel.ts";

const dice = { tackRoll: { always: 6 }, fireRoll: { always: 2 } };
const makeFor = { helm: "makeFor" };
const atStart = (...effects) => ({ houseRules: { setUp: { on: "battleStart", do: effects } } });

function toTheEnd(setup) {
  const staged = duel({ dice, ...setup });
  while (!staged.battle.over) staged.playTurn();
  return staged;
}

describe("makeFor", () => {
  test.each([[[20, 5]], [[33, 27]], [[20, 40]], [[2, 19]]])(
    "reaches %o, stays, and fires on the way",
    (destination) => {
      const { hawk } = afterTurns(40, { hawk: { destination }, does: { ...makeFor, fire: true }, dice });
      expect([inches(hawk).map(Math.round), hawk.side.broadsides > 0]).toEqual([destination, true]);
    },
  );

  test("stops in a zone", () => {
    const zones = { roads: { from: [40, 0], to: [50, 38] } };
    const { hawk } = afterTurns(12, { zones, hawk: { destination: "roads" }, does: makeFor, dice });
    expect(hawk.x).toBeGreaterThanOrEqual(4000);
    expect(hawk.x).toBeLessThanOrEqual(4400);
  });

  test.each(["N", "E", "S", "W"])("leaves by the edge %s, from a corner, and is where it left", (edge) => {
    const { hawk } = toTheEnd({
      maxTurns: 99,
      zones: { sea: { from: [-20, -20], to: [60, 60] } },
      hawk: { at: [59, 59], heading: "SE", destination: edge },
      does: makeFor,
      houseRules: { out: { on: "fate", if: `self.exit == ${edge} and self.in(sea)`, do: "self.quality = elite" } },
    });
    expect([hawk.fate, hawk.quality]).toEqual([Fate.escaped, 2]);
  });

  test("a ship is fleeing only if it makes for an edge", () => {
    const winnerWith = (destination) =>
      toTheEnd({
        hawk: { destination },
        does: makeFor,
        bear: { at: [20, 57], heading: "S" },
        bearDoes: { helm: "hold" },
      }).battle.winner?.name;
    expect([winnerWith([5, 20]), winnerWith("W")]).toEqual(["Red", undefined]);
  });
});

describe("keepStation", () => {
  test("an escort stays with the friend that station picks", () => {
    const { hawk, ship } = afterTurns(14, {
      does: { helm: "keepStation", station: { lowest: "target.broadside" } },
      red: {
        Wren: { at: [22, 16], policy: { helm: "anchor", fire: false } },
        Lark: { at: [14, 12], rate: 3, broadside: 0, quality: "elite", destination: [45, 2], policy: makeFor },
      },
      dice: { ...dice, strikeRoll: { always: 6 }, repairRoll: { always: 1 } },
    });
    expect(ship("Lark").x).toBeGreaterThan(3500);
    expect(distance(hawk, ship("Lark"))).toBeLessThanOrEqual(600);
  });

  test("with no line for station, escorts follow the friend that is going somewhere", () => {
    const { hawk, ship } = afterTurns(8, {
      does: { helm: "keepStation" },
      red: {
        Wren: { at: [20, 18] },
        Lark: { at: [24, 14], destination: [40, 14], policy: { ...makeFor, fire: false } },
      },
      dice,
    });
    for (const escort of [hawk, ship("Wren")]) expect(distance(escort, ship("Lark"))).toBeLessThanOrEqual(400);
  });

  test("a ship with no friend engages", () => {
    const under = (helm) => inches(afterTurns(5, { does: { helm }, bear: { at: [30, 40] }, dice }).hawk);
    expect(under("keepStation")).toEqual(under("engage"));
  });
});

describe("a fort", () => {
  const fort = { fixed: true, arcs: "allRound" };

  test("never moves, turns or drifts", () => {
    const { hawk } = afterTurns(2, { hawk: { fixed: true, rigging: 0, heading: "N" }, does: { helm: "close" } });
    expect([inches(hawk), hawk.course]).toEqual([[20, 20], Heading.N]);
  });

  test("neither grapples nor is grappled", () => {
    const board = { board: true };
    expect(afterTurns(1, { bear: { ...fort, at: [20, 21] }, does: board, bearDoes: board }).hawk.grappled).toBe(null);
  });

  test("fires once, even over its bow, and can't be raked", () => {
    const { hawk } = shot([1, 2], { hawk: fort, bear: { at: [24, 20] }, blue: { Cub: { at: [16, 20] } } });
    expect(hawk.side.broadsides).toBe(1);
    expect([{}, fort].map((bear) => scoreOf({ bear: { ...bear, heading: "S" } }))).toEqual([5, 3]);
  });

  test("doesn't keep its side in the battle", () => {
    const { battle } = duel({ blue: { Fort: { ...fort, at: [30, 30] } }, ...atStart("Bear.fate = sunk") });
    expect(battle.winner.name).toBe("Red");
  });
});

describe("setting x and y", () => {
  test("moves a ship, but not off the sea", () => {
    expect(inches(duel(atStart("Hawk.x += 5", "Hawk.y = 900")).hawk)).toEqual([25, 60]);
  });

  test("keeps the fraction of an inch", () => {
    const houseRules = { current: { on: "roundEnd", do: "Hawk.x += 1" } };
    const { hawk } = afterTurns(1, { hawk: { heading: "SE" }, does: { helm: "hold" }, houseRules });
    expect(inches(hawk)).toEqual([24.53, 23.53]);
  });

  test("gets to a free place by way of a taken one, and stops beside one that is taken", () => {
    const bear = { at: [30, 20] };
    expect(inches(duel({ bear, ...atStart("Hawk.x = 30", "Hawk.y = 5") }).hawk)).toEqual([30, 5]);
    expect(inches(duel({ bear, ...atStart("Hawk.x = 30") }).hawk)).toEqual([30, 19]);
  });

  test("parts a grapple", () => {
    const { hawk, bear } = afterTurns(1, {
      bear: { at: [20, 21] },
      does: { board: true },
      houseRules: { swept: { on: "boarded", do: "self.y -= 3" } },
      dice: { grappleRoll: [6] },
    });
    expect([hawk.grappled, bear.grappled]).toEqual([null, null]);
  });

  test("the wind turns with +=, and speeds follow it", () => {
    expect(inches(afterTurns(1, { does: { helm: "hold" }, ...atStart("wind += 7") }).hawk)).toEqual([25, 20]);
  });
});

describe("a ship that arrives later", () => {
  test("is no target and no obstacle until then, while its enemy sails on", () => {
    const { hawk, bear, battle } = afterTurns(1, {
      bear: { at: [22, 20], arrives: 3 },
      does: { helm: "hold", fire: true, board: true },
    });
    expect([inches(hawk), bear.fate, battle.over]).toEqual([[24, 20], Fate.waiting, false]);
  });

  test("is not steered by", () => {
    expect(inches(afterTurns(2, { bear: { arrives: 5 }, does: { helm: "close" } }).hawk)).toEqual([20, 20]);
  });

  test("enters astern of a ship that has its place", () => {
    const { bear } = afterTurns(2, { bear: { at: [20, 20], arrives: 2 } });
    expect([inches(bear), bear.fighting]).toEqual([[19, 20], true]);
  });
});
