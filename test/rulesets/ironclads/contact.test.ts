import { describe, expect, test } from "vitest";
import { after, duel, toHawk } from "./duel.ts";

const ramming = { hawk: { ram: true }, does: { order: ["ram", "stop"] } };
const leaky = { repairRoll: { always: 1 } };

describe("I2 ramming and locking", () => {
  test.each([
    ["N", 3, 0],
    ["N", 4, 1],
    ["W", 5, 0],
    ["W", 6, 1],
  ])("against a stopped ship heading %s, a %i makes %i rams", (heading, face, rams) => {
    const dice = { ramRoll: [face], lockRoll: { always: 10 }, ...leaky };
    const { hawk } = after(1, { ...ramming, bear: { heading }, dice });
    expect([hawk.side.rams, hawk.x]).toEqual([rams, rams === 1 ? 1300 : 1600]);
  });

  test("a ram takes 4, and 2 a knot, less armour, and its leak 1 more", () => {
    const { bear } = after(1, { ...ramming, bear: { armour: 5 }, dice: { ramRoll: [10], lockRoll: [5], ...leaky } });
    expect([bear.hull, bear.leaks, bear.locks]).toEqual([100 - 11 - 1, 1, 0]);
  });

  test("a ram needs a ram, and a run", () => {
    expect(after(1, { ...ramming, hawk: {} }).hawk.way).toBe(0);
    expect(after(1, { ...ramming, bear: { at: [12, 10] } }).hawk.way).toBe(0);
  });

  test("a rammer that fails to back clear is locked until either ship rolls 5", () => {
    const dice = { ramRoll: [10], lockRoll: [4, 4, 4, 1, 5], ...leaky };
    const staged = after(2, { ...ramming, bearDoes: { order: "if turn > 1 then ahead else stop" }, dice });
    expect([staged.hawk.locks, staged.bear.y]).toEqual([1, 1000]);
    staged.playTurn();
    expect([staged.hawk.locks, staged.bear.locks]).toEqual([0, 0]);
  });

  test("two ships can ram and sink each other", () => {
    const ram = { ram: true, hull: 5 };
    const metrics = duel({
      hawk: ram,
      bear: { ...ram, heading: "W" },
      does: { order: "ram" },
      bearDoes: { order: "ram" },
      dice: { ramRoll: [9, 9] },
    }).finish();
    expect(metrics).toMatchObject({ draw: 1, "fate.Hawk.sunk": 1, "fate.Bear.sunk": 1 });
  });
});

describe("I2 spar torpedoes", () => {
  test.each([
    [4, [], 100, true],
    [5, [30], 100 - 30 - 2, false],
  ])("a %i against a stopped ironclad, with a blast of %j, leaves %i hull", (face, blastRoll, hull, isKept) => {
    const { hawk, bear } = after(1, {
      hawk: { sparTorpedo: true },
      bear: { armour: 20 },
      does: { order: "torpedo" },
      dice: { torpedoRoll: [face], blastRoll, ...leaky },
    });
    expect([bear.hull, hawk.sparTorpedo]).toEqual([hull, isKept]);
  });
});

describe("I2 boarding", () => {
  const boards = { order: "board", sendBoarders: true };

  test.each([
    [3, 0],
    [4, 1],
  ])("a %i to grapple a stopped ship makes %i locks", (face, locks) => {
    expect(after(1, { does: { order: "board" }, dice: { grappleRoll: [face] } }).bear.locks).toBe(locks);
  });

  test.each([
    [5, {}, [90, 100, true]],
    [6, {}, [100, 90, true]],
    [10, {}, [100, 90, false]],
    [4, { crew: 50 }, [100, 40, true]],
    [9, { armour: 4 }, [90, 100, true]],
    [3, { crew: 10 }, [100, 0, false]],
  ])("a %i against %j leaves %j", (face, defender, expected) => {
    const { hawk, bear } = after(1, {
      does: boards,
      bear: defender,
      dice: { grappleRoll: [10], boardingRoll: [face] },
    });
    expect([hawk.crew, bear.crew, bear.fighting]).toEqual(expected);
  });

  test("ships that board each other can both be taken", () => {
    const setup = {
      does: boards,
      bearDoes: boards,
      houseRules: toHawk(["locked = yes"]),
      dice: { boardingRoll: [10, 10] },
    };
    expect(duel(setup).finish()).toMatchObject({ draw: 1, "ending.captured": 1 });
  });
});
