import { describe, expect, test } from "vitest";
import { placeOf, squareOf } from "./place.ts";
import { table } from "./table.ts";

describe("C6 ships that share a square", () => {
  /** A current drags the hulk of Cub east onto that of Pup, and then the north wind takes both south. */
  const hulks = (riskRoll, friends) =>
    table({
      friends,
      foes: { Cub: { at: [9, 3] }, Pup: { at: [10, 3] } },
      rules: { terrain: [{ kind: "current", at: [9, 3] }] },
      houseRules: { strike: { on: "battleStart", do: ["Cub.fate = struck", "Pup.fate = struck"] } },
      dice: { riskRoll },
    });
  const collisions = ({ told }) => told().filter((text) => text.includes("in a collision"));

  test("collide once, and not again as they drift on together", () => {
    const staged = hulks([1, 1]).play(2);
    expect([squareOf(staged.ship("Cub")), squareOf(staged.ship("Pup"))]).toEqual([
      [10, 5],
      [10, 5],
    ]);
    expect(collisions(staged)).toHaveLength(2);
  });

  test("each roll once more when they drift onto a third", () => {
    expect(collisions(hulks([1, 1, 1, 1, 1], { Wren: { at: [10, 5] } }).play(2))).toHaveLength(5);
  });

  test("don't collide again when a current drags both", () => {
    const staged = table({
      friends: { Wren: { at: [8, 5] } },
      rules: { terrain: [{ kind: "current", at: [4, 5] }] },
      houseRules: { foul: { on: "battleStart", do: ["Hawk.y = 5", "Wren.x = 4"] } },
      dice: { riskRoll: [1, 1] },
    }).play();
    expect([squareOf(staged.hawk), squareOf(staged.ship("Wren")), collisions(staged).length]).toEqual([
      [4, 6],
      [4, 6],
      2,
    ]);
  });
});

test.each([
  ["free", {}, "NE"],
  ["grappled", { does: { attack: true }, dice: { meleeRoll: { always: 1 } } }, "N"],
  ["stuck", { houseRules: { aground: { on: "battleStart", do: "Hawk.stuck = true" } } }, "N"],
])("C3 an eddy turns only a ship that nothing holds: %s", (_, setup, heading) => {
  const rules = { terrain: [{ kind: "eddy", at: [4, 3] }] };
  expect(placeOf(table({ hawk: { heading: "N" }, rules, ...setup }).play().hawk)).toEqual([4, 3, heading]);
});
