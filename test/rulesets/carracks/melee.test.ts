import { describe, expect, test } from "vitest";
import { fateOf, placeOf } from "./place.ts";
import { faces, table } from "./table.ts";

const does = { attack: true };
const misses = { meleeRoll: { always: 1 } };

describe("C8 attacks", () => {
  test("the attacker pays, both roll, the two are locked, and neither is turned", () => {
    const { hawk, bear } = table({ does, dice: { meleeRoll: [4, 3, 6, 6] } }).play();
    expect([hawk.crew, bear.crew, hawk.side.command, bear.side.command]).toEqual([3, 4, 0, 1]);
    expect([hawk.locks, bear.locks, placeOf(bear)]).toEqual([1, 1, [5, 3, "W"]]);
  });

  test("if both would attack, the initiative winner pays for the one melee", () => {
    const { hawk, bear, battle } = table({ does, bearDoes: does, dice: { ...misses, initiativeRoll: [1, 2] } }).play();
    expect([battle.melees, hawk.side.command, bear.side.command]).toEqual([1, 1, 0]);
  });

  test("a locked pair neither moves nor fights unless one pays", () => {
    const { hawk, battle } = table({
      does: { attack: "turn == 1", move: "if turn == 1 then hold else withdraw" },
      dice: misses,
    }).play(2);
    expect([battle.melees, placeOf(hawk)]).toEqual([1, [4, 3, "E"]]);
  });

  test("no attack without a CP, or at two squares", () => {
    expect(table({ does, red: { extraCommand: -1 } }).play().battle.melees).toBe(0);
    expect(table({ does, hawk: { at: [3, 3] } }).play().battle.melees).toBe(0);
  });

  test("extra dice come before the reserve, and each is cut to the CP left", () => {
    const { bear, diceRolledBy } = table({
      does,
      bearDoes: { extraDice: 2, reserve: 3 },
      blue: { extraCommand: 2 },
      dice: misses,
    }).play();
    expect([diceRolledBy("Bear"), bear.side.unusedReserve, bear.side.command]).toEqual([4, 1, 0]);
  });
});

describe("C9 dice", () => {
  const idle = (at) => ({ at, policy: { move: "hold", attack: false } });
  test.each([
    ["Aggression", {}, [2, 2]],
    ["men at arms count once", { hawk: { menAtArms: 2 }, bear: { menAtArms: 1 } }, [4, 4]],
    ["at most three are bought", { does: { ...does, extraDice: 5 }, red: { extraCommand: 9 } }, [5, 2]],
    ["contact", { hawk: { at: [2, 3] }, does: { ...does, move: "close" }, red: { extraCommand: 1 } }, [3, 2]],
    ["the enemy's bow quarter is front", { bear: { heading: "NW" } }, [2, 2]],
    ["the enemy's flank", { bear: { heading: "N", aggression: 4 } }, [4, 2]],
    ["the enemy's rear", { bear: { heading: "NE", aggression: 4 } }, [4, 2]],
    ["side by side", { hawk: { heading: "N" }, bear: { heading: "S" } }, [2, 2]],
    ["at least one", { hawk: { heading: "W" } }, [1, 4]],
    [
      "support for both",
      {
        friends: { A: idle([6, 2]), B: idle([3, 3]) },
        foes: { C: idle([3, 4]) },
        does: { attack: true, target: { lowest: "target.y" } },
      },
      [3, 3],
    ],
    [
      "at most three in support",
      { friends: { A: idle([6, 2]), B: idle([6, 3]), C: idle([6, 4]), D: idle([5, 4]) } },
      [5, 2],
    ],
  ])("%s", (_, setup, dice) => {
    const { diceRolledBy } = table({ does, dice: { ...misses, courseRoll: { always: 1 } }, ...setup }).play();
    expect([diceRolledBy("Hawk"), diceRolledBy("Bear")]).toEqual(dice);
  });

  test("a friend that is locked with another ship gives no support", () => {
    const { diceRolledBy } = table({
      friends: { Wren: { at: [6, 2] } },
      foes: { Cub: { at: [7, 2] } },
      does: { attack: true, target: { highest: "target.x" } },
      dice: misses,
    }).play();
    expect(diceRolledBy("Hawk")).toBe(2);
  });
});

describe("C10 hits", () => {
  test.each([
    ["enemy", [3, 5]],
    ["own", [5, 3]],
  ])("with hitOn %s, all fours leave crews of %j", (hitOn, crews) => {
    const { hawk, bear } = table({
      does,
      bear: { protection: 5 },
      rules: { hitOn },
      dice: { meleeRoll: { always: 4 } },
    }).play();
    expect([hawk.crew, bear.crew]).toEqual(crews);
  });

  test("the reserve cancels at most three hits a turn, over two melees", () => {
    const { bear } = table({
      does,
      friends: { Wren: { at: [4, 4], aggression: 1 } },
      hawk: { aggression: 1 },
      bearDoes: { reserve: 2 },
      blue: { extraCommand: 8 },
      dice: { meleeRoll: [...faces(2, 2), ...faces(2, 2)] },
    }).play();
    expect([bear.crew, bear.side.command]).toEqual([4, 6]);
  });

  test("a ship brought to 0 is captured, and only the Crew that it had counts as damage", () => {
    const staged = table({ does, hawk: { aggression: 4 }, bear: { crew: 2 }, dice: { meleeRoll: faces(4, 2) } });
    expect(staged.finish()).toMatchObject({ "fate.Bear.captured": 1, "damageDealt.Hawk": 2, "win.Red": 1 });
  });

  test("if both are, both have struck", () => {
    const { hawk, bear } = table({
      does,
      hawk: { crew: 2 },
      bear: { crew: 2 },
      dice: { meleeRoll: faces(4, 0) },
    }).play();
    expect([fateOf(hawk), fateOf(bear)]).toEqual(["struck", "struck"]);
  });
});
