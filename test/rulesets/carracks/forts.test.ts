import { describe, expect, test } from "vitest";
import { fateOf, placeOf } from "./place.ts";
import { winnerOf } from "./rout.ts";
import { faces, table } from "./table.ts";

describe("a fixed ship", () => {
  const fort = ({ bear, ...rest } = {}) =>
    table({ bear: { fixed: true, ...bear }, foes: { Cub: { at: [10, 6] } }, ...rest });
  const under = (kind) => ({ rules: { terrain: [{ kind, at: [5, 3] }] } });
  const atStart = (...effects) => ({ houseRules: { meddle: { on: "battleStart", do: effects } } });

  test.each([
    ["its policy", { bear: { policy: { move: "withdraw" } } }],
    [
      "a rule that allows it",
      { bear: { policy: { move: "withdraw" } }, houseRules: { go: { modify: "legal.withdraw", set: true } } },
    ],
    ["flight", { bear: { crew: 1 } }],
    ["a current", under("current")],
    ["an eddy", under("eddy")],
    ["a shoal", under("shoal")],
    ["the wind, when it has struck", atStart("Bear.fate = struck")],
    ["a house rule", atStart("Bear.x = 7", "Bear.heading = N")],
  ])("is not moved by %s", (_, setup) => {
    const { bear } = fort(setup).play(2);
    expect([placeOf(bear), bear.fleeing]).toEqual([[5, 3, "W"], false]);
  });

  test("neither boards nor is boarded", () => {
    const { battle, hawk } = fort({ does: { attack: true }, bearDoes: { attack: true } }).play();
    expect([battle.melees, hawk.locks]).toEqual([0, 0]);
  });

  test("gives no support", () => {
    const staged = table({
      friends: { Tower: { at: [5, 2], fixed: true } },
      does: { attack: true },
      dice: { meleeRoll: faces(0, 4) },
    });
    expect(staged.play().diceRolledBy("Hawk")).toBe(2);
  });

  test("shoots, and can be shot into surrender", () => {
    const staged = fort({ hawk: { archers: 1 }, bear: { archers: 1, crew: 1 }, dice: { archeryRoll: [6, 6] } }).play();
    expect([staged.hawk.crew, fateOf(staged.bear)]).toEqual([4, "struck"]);
  });

  test("takes no risk from a ship that runs into it", () => {
    const { hawk, bear } = fort({ ...atStart("Hawk.x = 5"), dice: { riskRoll: [6] } });
    expect([fateOf(hawk), fateOf(bear)]).toEqual(["sunk", "fighting"]);
  });

  test("doesn't keep its side in the battle", () => {
    expect(winnerOf(fort(atStart("Cub.fate = sunk")))).toBe("Red");
  });
});

test.each([
  ["usual", 4, 1],
  ["allRound", 2, 2],
])("attacked from astern, a ship with %s arcs meets %i dice with %i", (arcs, attacker, defender) => {
  const dice = { meleeRoll: { always: 1 } };
  const { diceRolledBy } = table({ bear: { heading: "E", arcs }, does: { attack: true }, dice }).play();
  expect([diceRolledBy("Hawk"), diceRolledBy("Bear")]).toEqual([attacker, defender]);
});
