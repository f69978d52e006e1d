import { describe, expect, test } from "vitest";
import { Heading } from "../../../src/rulesets/geometry/compass.ts";
import ironclads from "../../../src/rulesets/ironclads/index.ts";
import { stage } from "../../support/stage.ts";
import { after, duel, PLAIN, shoalAt, toHawk } from "./duel.ts";

const where = (ship) => [ship.x / 100, ship.y / 100];
const ahead = { order: "ahead" };

describe("I2 orders and movement", () => {
  test.each([
    ["ahead", [16, 10], "E"],
    ["port", [10, 4], "N"],
    ["starboard", [10, 16], "S"],
    ["stop", [10, 10], "E"],
    ["close", [16, 10], "E"],
  ])("the order %s ends at %j, heading %s", (order, at, heading) => {
    const { hawk } = after(1, { does: { order }, bear: { at: [30, 10], anchored: true } });
    expect([where(hawk), hawk.course]).toEqual([at, Heading[heading]]);
  });

  test("engage turns the battery toward the enemy", () => {
    const setup = { does: { order: "engage", standOff: 5, fire: false }, bear: { anchored: true } };
    expect(after(1, { ...setup, hawk: { guns: [{ arc: "port" }] } }).hawk.course).toBe(Heading.S);
    expect(after(1, { ...setup, hawk: { guns: [{ arc: "starboard" }] } }).hawk.course).toBe(Heading.N);
  });

  test("a plot is secret until all have plotted", () => {
    const bearDoes = { order: [{ if: "target.order == port or target.course == N", do: "ahead" }, "stop"] };
    const staged = after(1, { does: { order: "port" }, bearDoes });
    expect(where(staged.bear)).toEqual([15, 10]);
    staged.playTurn();
    expect(where(staged.bear)).toEqual([15, 4]);
  });

  test("jammed steering holds the course", () => {
    const houseRules = toHawk(["self.jammed = yes"]);
    expect(where(after(1, { does: { order: "port" }, houseRules, dice: { repairRoll: [1] } }).hawk)).toEqual([16, 10]);
  });

  test("the current carries every ship that is not anchored", () => {
    const { hawk, bear } = after(1, {
      rules: { current: 2, currentToward: "S" },
      does: ahead,
      bear: { anchored: true },
    });
    expect([where(hawk), where(bear)]).toEqual([
      [16, 12],
      [15, 10],
    ]);
  });

  test("only a ship that withdraws leaves the table, and that loses the battle", () => {
    const hawk = { at: [3, 10], heading: "W" };
    expect(where(after(1, { hawk, does: ahead }).hawk)).toEqual([0, 10]);
    expect(duel({ hawk, does: { order: "withdraw" } }).finish()).toMatchObject({
      "ending.escaped": 1,
      "win.Blue": 1,
      turns: 1,
    });
  });

  test("no ship escapes over a river's bank", () => {
    const setup = { hawk: { at: [20, 2], heading: "N" }, does: { order: "withdraw" } };
    expect(after(1, setup).hawk.fighting).toBe(false);
    expect(after(1, { ...setup, rules: { river: true } }).hawk.fighting).toBe(true);
  });
});

describe("I2 grounding", () => {
  test.each([
    [6, [6], 11, true],
    [6, [7], 16, false],
    [10, [], 16, false],
  ])("a draught of 10 over %i feet, with rolls of %j, ends at x = %i", (depth, groundingRoll, x, aground) => {
    const { hawk } = after(1, { does: ahead, rules: shoalAt(12, depth), dice: { groundingRoll } });
    expect([hawk.x / 100, hawk.aground]).toEqual([x, aground]);
  });

  test("a ship stays aground until it rolls 8, and moves in the turn after", () => {
    const staged = after(3, { does: ahead, rules: shoalAt(12), dice: { groundingRoll: [1, 7, 8, 7] } });
    expect([staged.hawk.x, staged.hawk.aground]).toEqual([1100, false]);
    staged.playTurn();
    expect(staged.hawk.x).toBe(1700);
  });

  test("a careful ship plots no move that ends on a shoal", () => {
    const rules = { shoals: [{ x: 14, y: 0, width: 10, height: 20, depth: 6 }] };
    const { hawk } = after(1, {
      rules,
      does: { order: "close", riskShoals: false },
      bear: { at: [30, 10], anchored: true },
    });
    expect(where(hawk)).toEqual([12, 10]);
  });
});

describe("I3 setting up", () => {
  const fleets = (count) => ({
    Red: { ships: { A: { ...PLAIN, count } } },
    Blue: { ships: { B: { ...PLAIN, count } } },
  });

  test("fleets deploy abreast, facing each other, with the first ship as flagship", () => {
    const { battle } = stage(ironclads, { sides: fleets(2) });
    expect(battle.ships.map((ship) => [...where(ship), ship.course, ship.flagship])).toEqual([
      [14, 22.5, Heading.E, true],
      [14, 25.5, Heading.E, false],
      [34, 25.5, Heading.W, true],
      [34, 22.5, Heading.W, false],
    ]);
  });

  test("a large fleet forms more ranks", () => {
    const { battle } = stage(ironclads, { sides: fleets(40) });
    expect(new Set(battle.ships.map((ship) => String(where(ship)))).size).toBe(80);
  });

  test.each([
    [{ hawk: { at: [49, 1] } }, /Hawk is off the table/],
    [{ hawk: { flagship: true }, red: { Consort: { flagship: true } } }, /only one flagship/],
    [{ red: { Consort: {} }, rules: { startRange: 60 } }, /can't start 60 inches apart/],
    [{ rules: shoalAt(100) }, /Shoal 1 is off the table/],
  ])("%j is refused", (setup, message) => {
    expect(() => duel(setup)).toThrow(message);
  });
});
