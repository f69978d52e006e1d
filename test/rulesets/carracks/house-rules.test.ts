import { expect, test } from "vitest";
import { Heading } from "../../../src/rulesets/geometry/compass.ts";
import { fateOf, placeOf, squareOf } from "./place.ts";
import { faces, table } from "./table.ts";

const atStart = (...effects) => ({ rule: { on: "turnStart", if: "self == Hawk and turn == 1", do: effects } });

test("Crew that a rule takes is damage, and makes the ship strike", () => {
  const metrics = table({ houseRules: atStart("target.crew -= 9") }).finish();
  expect(metrics).toMatchObject({ "fate.Bear.struck": 1, "damageDealt.Hawk": 5 });
});

test("a rule can set the wind, a heading and a square", () => {
  const { battle, hawk } = table({ houseRules: atStart("wind = SW", "self.heading = N", "self.x -= 2") }).play();
  expect([battle.wind, placeOf(hawk)]).toEqual([Heading.SW, [2, 3, "N"]]);
});

test("a ship that a rule moves off the grid has escaped", () => {
  expect(fateOf(table({ houseRules: atStart("self.y = -40") }).play().hawk)).toBe("escaped");
});

test("a rule can hole a ship, or lock two", () => {
  const { hawk, bear, play } = table({ houseRules: atStart("target.turnsAfloat = 1", "grappled = yes") }).play();
  expect([hawk.locks, fateOf(bear)]).toEqual([1, "fighting"]);
  play();
  expect([hawk.locks, fateOf(bear)]).toEqual([0, "sunk"]);
});

test("a rule can lengthen a move", () => {
  const houseRules = { lateen: { modify: "windSpeed", add: 1 } };
  const { hawk } = table({ hawk: { at: [1, 3] }, bear: { at: [10, 3] }, does: { move: "close" }, houseRules }).play();
  expect(squareOf(hawk)).toEqual([4, 3]);
});

test("a move that a rule makes legal tears the ship free", () => {
  const { hawk, bear } = table({
    does: { attack: "turn == 1", move: "if turn == 1 then hold else withdraw" },
    houseRules: { slippery: { modify: "legal.withdraw", set: true } },
    dice: { meleeRoll: { always: 1 }, courseRoll: { always: 1 } },
  }).play(2);
  expect([hawk.moved, bear.locks]).toEqual([true, 0]);
});

test("a melee raises attacked, damaged and hit, in that order", () => {
  const note = (on, digit) => ({ on, do: `trace = trace * 10 + ${digit}` });
  const staged = table({
    does: { attack: true },
    counters: { trace: { per: "battle" } },
    houseRules: { a: note("attacked", 1), b: note("damaged", 2), c: note("hit", 3) },
    metrics: { seen: "trace" },
    maxTurns: 1,
    dice: { meleeRoll: faces(1, 3) },
  });
  expect(staged.finish().seen).toBe(1123);
});
