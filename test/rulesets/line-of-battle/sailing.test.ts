import { describe, expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { Heading } from "../../../src/rulesets/geometry/compass.ts";
import { distance } from "../../../src/rulesets/geometry/plane.ts";
import { afterTurns, duel, inches } from "./duel.ts";

const far = { at: [50, 50] };
const hold = { helm: "hold" };
const atStart = (...effects) => ({ houseRules: { setUp: { on: "battleStart", do: effects } } });

describe("L2 speed", () => {
  test.each([
    [{ rate: 3 }, [1, 3, 4, 2]],
    [{ rate: 5 }, [2, 4, 5, 3]],
    [{ rate: "unrated" }, [3, 5, 4, 2]],
    [{ rate: 5, rig: "fore-and-aft" }, [3, 5, 4, 2]],
  ])("%o sails %o", (hawk, speeds) => {
    const sailed = ["NE", "N", "NW", "W"].map(
      (wind) => afterTurns(1, { hawk, bear: far, does: hold, rules: { wind } }).hawk.x / 100 - 20,
    );
    expect(sailed).toEqual(speeds);
  });

  test.each([
    [5, 4],
    [4, 3],
    [3, 2],
    [1, 1],
  ])("with %i of 6 rigging, 4 inches become %i", (rigging, speed) => {
    expect(inches(afterTurns(1, { does: hold, ...atStart(`Hawk.rigging = ${rigging}`) }).hawk)).toEqual([
      20 + speed,
      20,
    ]);
  });

  test("a dismasted ship drifts to leeward without turning, unless it is anchored", () => {
    const { hawk, bear } = afterTurns(1, { hawk: { rigging: 0 }, bear: { rigging: 0 }, does: { helm: "close" } });
    expect([inches(hawk), hawk.course, inches(bear)]).toEqual([[20, 21], Heading.E, [20, 24]]);
  });

  test("house rules change moveDistance and the wind", () => {
    const houseRules = { gale: { modify: "moveDistance", add: 2 }, shift: { on: "roundStart", do: "wind = W" } };
    expect(inches(afterTurns(1, { does: hold, houseRules }).hawk)).toEqual([25, 20]);
  });
});

describe("L2 turning and tacking", () => {
  const beating = { hawk: { heading: "NE" }, bear: { at: [10, 10] }, does: { helm: "close" } };

  test("a ship turns 45° at most", () => {
    expect(afterTurns(1, { bear: { at: [15, 40] }, does: { helm: "close" } }).hawk.course).toBe(Heading.SE);
  });

  test("a ship whose wheel is shot away holds on", () => {
    const { hawk } = afterTurns(1, { does: { helm: "close" }, ...atStart("Hawk.wheelShot = yes") });
    expect([hawk.course, inches(hawk)]).toEqual([Heading.E, [24, 20]]);
  });

  test.each([
    ["average", 3, "NW"],
    ["average", 2, "N"],
    ["crack", 2, "NW"],
  ])("a crew that is %s and rolls %i ends its tack heading %s", (quality, face, heading) => {
    const { hawk } = afterTurns(1, { ...beating, hawk: { heading: "NE", quality }, dice: { tackRoll: [face] } });
    expect([hawk.course, inches(hawk), hawk.side.tacks]).toEqual([Heading[heading], [20, 20], 1]);
  });

  test("a ship in irons spends its next move drifting and paying off", () => {
    const { hawk } = afterTurns(2, { ...beating, dice: { tackRoll: [1] } });
    expect([hawk.course, inches(hawk), hawk.side.missedStays]).toEqual([Heading.NW, [20, 21], 1]);
  });
});

describe("L2 other ships, and L8 the edge of the sea", () => {
  test("a ship stops where it touches another", () => {
    expect(inches(afterTurns(2, { does: hold, bear: { at: [23, 20] } }).hawk)).toEqual([22, 20]);
  });

  test("a ship that has struck is in the way, and one that has sunk is not", () => {
    const past = (fate) =>
      afterTurns(1, { does: hold, blue: { Cub: { at: [23, 20] } }, ...atStart(`Cub.fate = ${fate}`) }).hawk.x;
    expect([past("struck"), past("sunk")]).toEqual([2200, 2400]);
  });

  test.each(["hold", "withdraw"])("a ship under %s escapes over the edge, which loses the battle", (helm) => {
    const { hawk, battle } = afterTurns(1, { hawk: { at: [59, 20] }, does: { helm } });
    expect([hawk.fate, battle.winner.name]).toEqual([Fate.escaped, "Blue"]);
  });

  test("a ship that only keeps its distance stays on the sea", () => {
    const setup = {
      hawk: { at: [59, 59] },
      bear: { at: [55, 55] },
      does: { helm: "keepRange" },
      dice: { tackRoll: { always: 6 } },
    };
    expect(afterTurns(10, setup).hawk.fighting).toBe(true);
  });
});

describe("helm orders", () => {
  const dice = { tackRoll: { always: 6 }, fireRoll: { always: 2 } };
  const STARTS = [
    [20, 4],
    [20, 44],
    [0, 24],
    [34, 38],
  ].flatMap((at) => ["NE", "S", "W"].map((heading) => ({ at, heading })));
  const sailed = (hawk, does, turns = 30) => afterTurns(turns, { hawk, does, dice });

  test.each(STARTS)("close comes alongside from %o", (start) => {
    const { hawk, bear } = sailed(start, { helm: "close" });
    expect(distance(hawk, bear)).toBeLessThanOrEqual(105);
  });

  test.each(STARTS)("keepRange spends most of its time in the medium band from %o", (start) => {
    const { hawk, bear, playTurn } = sailed(start, { helm: "keepRange" }, 15);
    const ranges = Array.from({ length: 40 }, () => {
      playTurn();
      return distance(hawk, bear);
    });
    expect(ranges.filter((range) => range > 600 && range <= 1200).length).toBeGreaterThan(25);
  });

  test("engage fires in most phases, and rake rakes more often than it does", () => {
    const [engage, rake] = ["engage", "rake"].map((helm) => {
      const sides = STARTS.map((start) => ({ ...sailed(start, { helm, fire: true }).hawk.side }));
      return ["broadsides", "rakes"].map((count) => sides.reduce((sum, side) => sum + side[count], 0));
    });
    expect(engage[0]).toBeGreaterThan(0.7 * 30 * STARTS.length);
    expect(rake[1]).toBeGreaterThan(engage[1]);
  });

  test("a ship finds its way round one that lies in its path", () => {
    const { hawk, bear } = afterTurns(12, {
      red: { Wren: { at: [21, 20], policy: { helm: "anchor", fire: false } } },
      bear: { at: [35, 20] },
      does: { helm: "close" },
      dice,
    });
    expect(distance(hawk, bear)).toBeLessThanOrEqual(105);
  });

  test("a line follows its leader, and closes up past a ship that is lost", () => {
    const { ship, playTurn } = duel({
      hawk: { policy: { helm: "hold", fire: false } },
      bear: far,
      red: { Wren: { at: [18, 20], heading: "E" }, Lark: { at: [16, 20], heading: "E", rig: "foreAndAft" } },
      does: { helm: "followLine" },
      houseRules: { lost: { on: "roundStart", if: "turn == 2", do: "Wren.fate = sunk" } },
    });
    playTurn();
    expect([inches(ship("Wren")), inches(ship("Lark"))]).toEqual([
      [22, 20],
      [20, 20],
    ]);
    playTurn();
    playTurn();
    expect([inches(ship("Hawk")), inches(ship("Lark"))]).toEqual([
      [32, 20],
      [30, 20],
    ]);
  });
});
