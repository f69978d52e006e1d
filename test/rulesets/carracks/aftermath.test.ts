import { describe, expect, test } from "vitest";
import { fateOf, squareOf } from "./place.ts";
import { faces, table } from "./table.ts";

/** Hawk captures Bear in the first turn. Cub keeps the battle going. */
const capture = ({ does, dice, ...rest } = {}) =>
  table({
    bear: { crew: 2 },
    foes: { Cub: { at: [10, 6] } },
    does: { attack: "turn == 1", ...does },
    dice: { meleeRoll: faces(2, 2), ...dice },
    ...rest,
  });

describe("C12 grapples and prizes", () => {
  test("a lone victor cuts free over two turns, and only then does its prize drift", () => {
    const { hawk, bear, play } = capture({ does: { cutFree: true } }).play(2);
    expect([hawk.locks, squareOf(bear)]).toEqual([1, [5, 3]]);
    play();
    expect([hawk.locks, squareOf(bear)]).toEqual([0, [5, 4]]);
  });

  test("a prize crew costs 1 CP and takes the prize away, but the victor must still cut free", () => {
    const staged = capture({ does: { prizeCrew: true }, red: { extraCommand: 2 }, maxTurns: 1 }).play();
    expect([staged.bear.onTable, staged.hawk.locks, staged.hawk.side.command]).toEqual([false, 1, 1]);
    expect(staged.finish()).toMatchObject({ "prizes.Red": 1, "prizes.Blue": 0, "fate.Bear.captured": 1 });
  });

  test("a dearer prize crew is paid over several turns", () => {
    const staged = capture({ does: { prizeCrew: true }, rules: { prizeCrewCost: 2 } });
    expect([staged.play(2).bear.onTable, staged.play().bear.onTable]).toEqual([true, false]);
  });

  test("cutting free parts both ships", () => {
    const setup = { does: { attack: true }, bearDoes: { cutFree: true }, blue: { extraCommand: 1 } };
    const { hawk, bear } = table({ ...setup, dice: { meleeRoll: { always: 1 } } }).play();
    expect([hawk.locks, bear.locks, bear.side.command]).toEqual([0, 0, 0]);
  });
});

describe("C13 flight", () => {
  test("at 1 Crew a ship still shoots and fights back, but never attacks", () => {
    const { bear, diceRolledBy } = table({
      hawk: { archers: 1 },
      bear: { crew: 2, archers: 1 },
      does: { attack: true },
      bearDoes: { attack: true },
      dice: { initiativeRoll: [1, 2], archeryRoll: [1, 6], meleeRoll: { always: 1 } },
    }).play();
    expect([bear.fleeing, bear.hasAttacked, diceRolledBy("Bear")]).toEqual([true, false, 2]);
  });

  test("it cuts free and leaves, whatever its policy says", () => {
    const { bear, play } = table({
      bear: { crew: 2 },
      does: { attack: "turn == 1" },
      dice: { meleeRoll: faces(1, 3), courseRoll: { always: 1 } },
    }).play(2);
    expect([bear.locks, squareOf(bear)]).toEqual([0, [5, 3]]);
    expect(fateOf(play(2).bear)).toBe("escaped");
  });

  test("it has the first call on the CP", () => {
    const { hawk, ship } = table({
      hawk: { at: [1, 1] },
      friends: { Wren: { at: [3, 4], crew: 1 } },
      red: { extraCommand: -1 },
      does: { move: "close" },
      dice: { courseRoll: { always: 1 } },
    }).play();
    expect([hawk.moved, ship("Wren").moved]).toEqual([false, true]);
  });

  test("with fleeAtCrew 0 it stays", () => {
    const { hawk } = table({ hawk: { crew: 1 }, rules: { fleeAtCrew: 0 } }).play();
    expect([hawk.fleeing, hawk.moved]).toEqual([false, false]);
  });
});

describe("C14 the end of a turn", () => {
  /** Hawk's archers make Bear strike in the first turn. */
  const strike = ({ dice, ...rest } = {}) =>
    table({
      hawk: { archers: 2 },
      bear: { crew: 2 },
      foes: { Cub: { at: [10, 6] } },
      dice: { archeryRoll: [6, 6], ...dice },
      ...rest,
    });

  test("a surrendered ship drifts downwind, and keeps its fate off the table", () => {
    const { bear, play } = strike({ rules: { wind: "SW" } }).play();
    expect(squareOf(bear)).toEqual([6, 2]);
    play(2);
    expect([bear.onTable, fateOf(bear)]).toEqual([false, "struck"]);
  });

  test("one that drifts into a ship puts both at risk, and can sink", () => {
    const { bear, ship } = strike({ friends: { Wren: { at: [5, 4] } }, dice: { riskRoll: [1, 6] } }).play();
    expect([fateOf(ship("Wren")), fateOf(bear)]).toEqual(["fighting", "sunk"]);
  });

  test.each([
    [8, false],
    [9, true],
  ])("an adjacent friend that rolls %i flees: %s", (roll, flees) => {
    const foes = { Cub: { at: [6, 3] }, Far: { at: [7, 3] } };
    expect(
      capture({ foes, dice: { moraleRoll: [roll] } })
        .play()
        .ship("Cub").fleeing,
    ).toBe(flees);
  });

  test("the test is made only in the turn of the surrender", () => {
    const { told } = capture({ foes: { Cub: { at: [6, 3] } }, dice: { moraleRoll: [2] } }).play(2);
    expect(told().filter((text) => text.includes("morale test"))).toHaveLength(1);
  });

  test.each([
    [10, false],
    [11, true],
  ])("with 2 CP of unused reserve, a roll of %i flees: %s", (roll, flees) => {
    const { ship } = table({
      hawk: { archers: 2, at: [4, 2] },
      bear: { crew: 2 },
      foes: { Cub: { at: [6, 4] } },
      friends: { Wren: { at: [7, 4], heading: "W" } },
      does: { attack: true, shootAt: { lowest: "distance" } },
      bearDoes: { reserve: 2, steady: 5 },
      dice: { archeryRoll: [6, 6], meleeRoll: { always: 1 }, moraleRoll: [roll] },
    }).play();
    expect(ship("Cub").fleeing).toBe(flees);
  });
});
