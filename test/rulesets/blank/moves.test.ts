import { describe, expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { KINDS, moving, SAILS, ship, table } from "./table.ts";

const sailing = { map: { wind: "N" }, tables: SAILS, turn: [moving("speed[self.pointOfSail]")], fields: {} };

describe.each(KINDS)("on a map of kind %s", (kind) => {
  test("hold goes the whole distance, and the replay tells of it", () => {
    const { play, moves } = table(kind, { red: { Hawk: ship([10, 10], "S") } });
    play(1);
    expect(moves()).toEqual(["Hawk holds S and sails 3, to [10, 13].", "Bear holds S and stays at [0, 0]."]);
  });

  test("a ship turns first, and its distance is read on the new heading", () => {
    const blue = { Bear: ship([28, 28], "S", "anchor") };
    const { play, moves } = table(kind, { ...sailing, red: { Hawk: ship([2, 5], "S", "close") }, blue });
    play(1);
    expect(moves()[0]).toMatch(/^Hawk turns SE \(quarter\) and sails 4,/);
  });

  test.each(["NE", "NW"])("dice in a distance fall afresh in each move, on a heading of %s", (heading) => {
    const turn = [moving("if self.pointOfSail == inIrons then 0 else d6")];
    const map = { wind: "N", size: [200, 200] };
    const stage = table(kind, { map, turn, unscripted: "random", red: { Hawk: ship([100, 190], heading) } });
    stage.play(12);
    expect(
      new Set(
        stage
          .moves()
          .join()
          .match(/sails \d/g),
      ).size,
    ).toBeGreaterThan(3);
  });

  test.each([0, 1, 2])("a ship that has %i turns makes no more", (turns) => {
    const turn = [{ phase: "movement", each: "ships", do: { move: { turns, distance: 2 } } }];
    const blue = { Bear: ship([15, 28], "S", "anchor") };
    const stage = table(kind, { turn, red: { Hawk: ship([15, 10], "N", "close") }, blue });
    stage.play(1);
    const { course } = stage.ship("Hawk");
    expect(Math.min(course, (kind === "hex" ? 6 : 8) - course)).toBe(turns);
  });

  test("a ship stops short of one in its way, even a hulk, but not of a wreck", () => {
    const red = {
      Hawk: ship([10, 10], "S", "hold", { speed: 9 }),
      Wreck: ship([10, 12], "S"),
      Hulk: ship([10, 15], "S"),
    };
    const houseRules = { out: { on: "battleStart", do: ["Wreck.fate = sunk", "Hulk.fate = struck"] } };
    const { play, at } = table(kind, { red, houseRules });
    play(1);
    expect(at("Hawk")).toEqual([10, 14]);
  });

  test("a ship head to wind pays off, tacks, and works up to its enemy", () => {
    const blue = { Bear: ship([15, 8], "S", "anchor") };
    const { play, at, moves } = table(kind, { ...sailing, red: { Hawk: ship([15, 16], "N", "engage") }, blue });
    play(25);
    expect(Math.hypot(at("Hawk")[0] - 15, at("Hawk")[1] - 8)).toBeLessThanOrEqual(4);
    for (const tack of ["NE (beating)", "N (in irons)", "NW (beating)"])
      expect(moves().join()).toContain(`turns ${tack}`);
  });

  test("a ship that can't move turns its broadside to the enemy", () => {
    const blue = { Bear: ship([15, 8], "S", "anchor") };
    const stage = table(kind, { red: { Hawk: ship([15, 20], "N", "engage", { speed: 0 }) }, blue });
    stage.play(4);
    expect([stage.at("Hawk"), stage.ship("Hawk").course % (kind === "hex" ? 3 : 4) === 0]).toEqual([[15, 20], false]);
  });

  test("a fixed ship never moves, and doesn't keep its side in the battle", () => {
    const red = { Fort: ship([10, 10], "S", "engage", { fixed: true }), Hawk: ship([20, 26], "S") };
    const { finish, at, battle } = table(kind, { red });
    expect([finish()["win.Blue"], battle.turn, at("Fort")]).toEqual([1, 2, [10, 10]]);
  });

  test("a ship that sails off has escaped, and is where it left", () => {
    const { finish, moves } = table(kind, {
      red: { Hawk: ship([10, 2], "N", "hold", { speed: 7 }) },
      zones: { gate: { from: [9, 0], to: [11, 0] } },
      metrics: { through: "Hawk.exit == N and Hawk.in(gate) and Hawk.y == 0 and Bear.exit == none" },
    });
    expect(finish()).toMatchObject({ "fate.Hawk.escaped": 1, through: 1 });
    expect(moves()).toEqual(["Hawk holds N and leaves by the N edge, at [10, 0]."]);
  });

  test.each([false, true])("makeFor reaches a point, a zone and an edge, if simultaneous is %s", (simultaneous) => {
    const bound = (at, destination) => ship(at, "N", "makeFor", { destination });
    const { finish, at } = table(kind, {
      ...sailing,
      turn: [moving("speed[self.pointOfSail]", { simultaneous })],
      maxTurns: 45,
      zones: { bay: { from: [3, 22], to: [6, 25] }, ring: { at: [25, 9], radius: 2 } },
      red: {
        Hawk: bound([8, 20], [11, 13]),
        Wren: bound([20, 5], "bay"),
        Tern: bound([5, 6], "ring"),
        Gull: bound([4, 27], "E"),
      },
      metrics: { there: "Wren.in(bay) and Tern.in(ring) and Gull.exit == E" },
    });
    expect(finish().there).toBe(1);
    expect(at("Hawk").map(Math.round)).toEqual([11, 13]);
  });

  test.each([false, true])(
    "keepStation stays by the friend that station picks, if simultaneous is %s",
    (simultaneous) => {
      const escort = {
        at: [16, 2],
        heading: "S",
        speed: 3,
        policy: { helm: "keepStation", station: { lowest: "target.speed" } },
      };
      const red = { Fast: ship([25, 5], "S", "anchor"), Slow: ship([10, 2], "S", "hold", { speed: 1 }), Hawk: escort };
      const { play, at } = table(kind, { red, turn: [moving("self.speed", { simultaneous })] });
      play(15);
      expect(Math.hypot(at("Hawk")[0] - 10, at("Hawk")[1] - 17)).toBeLessThanOrEqual(3.5);
    },
  );

  test("ships that share an at arrive in line, and turns go by with no enemy", () => {
    const late = ship([20, 20], "N", "anchor", { arrives: 3 });
    const stage = table(kind, {
      red: {
        Hawk: ship([5, 5], "S"),
        Wren: ship([20, 20], "S", "hold", { speed: 0, arrives: 9 }),
        Tern: ship([9, 5], "S", "engage"),
      },
      blue: { Bear: late, Cub: late },
    });
    stage.play(2);
    expect([stage.at("Hawk"), stage.at("Tern"), stage.ship("Bear").fate]).toEqual([[5, 11], [9, 5], Fate.waiting]);
    stage.play(1);
    expect([stage.at("Bear"), stage.at("Cub")]).toEqual([
      [20, 20],
      [20, 21],
    ]);
  });

  test("a side doesn't win by an escape while it is fleeing too", () => {
    const outcome = (helm) => {
      const blue = { Bear: ship([15, 15], "S", helm, { speed: 1 }) };
      return table(kind, { red: { Hawk: ship([15, 4], "N", "withdraw") }, blue }).finish()["win.Blue"];
    };
    expect([outcome("engage"), outcome("withdraw")]).toEqual([1, 0]);
  });

  test.each([false, true])(
    "two fast ships come within standOff and don't circle, if simultaneous is %s",
    (simultaneous) => {
      const fire = { phase: "fire", each: "ships", if: "bears and range <= 4", do: "target.hull -= 1" };
      const { finish } = table(kind, {
        turn: [moving("4", { simultaneous }), fire],
        red: { Hawk: { at: [8, 15] } },
        blue: { Bear: { at: [22, 15] } },
      });
      expect(finish().turns).toBeLessThan(25);
    },
  );
});
