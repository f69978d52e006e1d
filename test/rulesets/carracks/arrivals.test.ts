import { describe, expect, test } from "vitest";
import { fateOf, placeOf, squareOf } from "./place.ts";
import { winnerOf } from "./rout.ts";
import { table } from "./table.ts";

const dice = { courseRoll: { always: 1 } };

describe("a ship that arrives later", () => {
  test("is out of reach until then, and gives no CP", () => {
    const { bear, play } = table({
      hawk: { archers: 1 },
      bear: { arrives: 2, archers: 1 },
      does: { attack: true },
      dice: { archeryRoll: [1, 1], meleeRoll: [1, 1, 1, 1] },
    }).play();
    expect([fateOf(bear), bear.onTable, bear.side.command]).toEqual(["waiting", false, 0]);
    play();
    expect([fateOf(bear), placeOf(bear), bear.locks]).toEqual(["fighting", [5, 3, "W"], 1]);
  });

  test("is in nobody's way, and enters beside a ship that has taken its square", () => {
    const { hawk, bear } = table({
      hawk: { destination: [5, 3] },
      bear: { arrives: 2 },
      does: { move: "makeFor" },
      dice,
    }).play(2);
    expect([squareOf(hawk), squareOf(bear)]).toEqual([
      [5, 3],
      [5, 2],
    ]);
  });

  test("may share its square with another, and the dice choose between equal berths", () => {
    const staged = table({
      bear: { at: [10, 3] },
      foes: { Cub: { at: [10, 3], arrives: 1 } },
      dice: { berthRoll: [2] },
    });
    expect(squareOf(staged.play().ship("Cub"))).toEqual([10, 4]);
  });

  test("with no square of its own, enters in the middle of its side's edge", () => {
    expect(
      placeOf(
        table({ foes: { Cub: { arrives: 1 } } })
          .play()
          .ship("Cub"),
      ),
    ).toEqual([10, 3, "W"]);
  });

  test("is farther than any square, and nobody steers by it", () => {
    const move = [{ if: "distance <= 20 or self.nearest <= 20", do: "withdraw" }, { do: "close" }, { do: "engage" }];
    expect(squareOf(table({ hawk: { at: [1, 1] }, bear: { arrives: 3 }, does: { move } }).play(2).hawk)).toEqual([
      1, 1,
    ]);
  });

  test("keeps its side in a battle that its friends have left", () => {
    const staged = table({ bear: { at: [10, 3], crew: 1 }, foes: { Cub: { at: [9, 1], arrives: 4 } }, dice }).play(2);
    expect([fateOf(staged.bear), winnerOf(staged)]).toEqual(["escaped", "undecided"]);
  });
});

describe("with playOn", () => {
  /** Hawk flees off the table before Bear has moved. */
  const alone = (setup) =>
    table({ hawk: { at: [1, 3], crew: 1 }, victory: { points: 0, playOn: true }, dice, ...setup });

  test("a ship loses no move when the last enemy leaves", () => {
    const bearDoes = { move: [{ if: "distance <= 4", do: "hold" }, { do: "makeFor" }] };
    const { bear, play } = alone({ bear: { destination: "E" }, bearDoes });
    expect([1, 2, 3].map(() => play() && [squareOf(bear)[0], fateOf(bear)])).toEqual([
      [7, "fighting"],
      [9, "fighting"],
      [10, "escaped"],
    ]);
  });

  test("a holed ship still sinks", () => {
    const houseRules = { leak: { on: "battleStart", do: "Bear.turnsAfloat = 3" } };
    expect(fateOf(alone({ houseRules }).play(3).bear)).toBe("sunk");
  });
});
