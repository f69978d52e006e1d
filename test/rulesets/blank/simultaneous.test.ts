import { describe, expect, test } from "vitest";
import { KINDS, moving, SAILS, ship, table } from "./table.ts";

const together = (more) => [moving("self.speed", { simultaneous: true, ...more })];
const houseRules = { crash: { on: "collided", do: "self.hull -= target.speed" } };
const going = (at, heading, speed, helm = "hold") => ship(at, heading, helm, { speed });
const lost = (values, ...names) => names.map((name) => values[`damageTaken.${name}`]);

describe.each(KINDS)("in a simultaneous phase on a map of kind %s", (kind) => {
  const play = (setting) => {
    const stage = table(kind, { turn: together(), houseRules, maxTurns: 1, ...setting });
    return { ...stage, values: stage.finish() };
  };

  test("two that would meet stop short, and each has collided with the other", () => {
    const { at, values } = play({ red: { Hawk: going([10, 10], "S", 6) }, blue: { Bear: going([10, 17], "N", 6) } });
    expect([at("Hawk"), at("Bear"), lost(values, "Hawk", "Bear")]).toEqual([
      [10, 13],
      [10, 14],
      [6, 6],
    ]);
  });

  test("the faster has gone further when they meet", () => {
    const { at, values } = play({ red: { Hawk: going([10, 10], "S", 8) }, blue: { Bear: going([10, 17], "N", 4) } });
    expect([at("Hawk"), at("Bear"), lost(values, "Hawk", "Bear")]).toEqual([
      [10, 14],
      [10, 15],
      [4, 8],
    ]);
  });

  test("a line sails on through the places that it leaves, whichever ship is first", () => {
    const { at, values } = play({ red: { Hawk: going([10, 9], "S", 5), Wren: going([10, 10], "S", 5) } });
    expect([at("Hawk"), at("Wren"), values["fired.crash"]]).toEqual([[10, 14], [10, 15], 0]);
  });

  test("ships whose tracks cross at different times don't meet", () => {
    const { at, values } = play({ red: { Hawk: going([10, 10], "S", 12) }, blue: { Bear: going([4, 9], "SE", 12) } });
    expect([at("Hawk"), values["fired.crash"]]).toEqual([[10, 22], 0]);
  });

  test("a ship that is stopped stops the one behind it", () => {
    const red = { Wren: going([10, 8], "S", 5), Hawk: going([10, 10], "S", 5) };
    const { at, values } = play({ red, blue: { Bear: going([10, 13], "N", 0) } });
    expect([at("Wren"), at("Hawk"), lost(values, "Wren", "Hawk", "Bear")]).toEqual([
      [10, 11],
      [10, 12],
      [5, 5, 5],
    ]);
  });

  test("a collision that sinks both is a draw", () => {
    const { values } = play({ red: { Hawk: going([10, 10], "S", 10) }, blue: { Bear: going([10, 15], "N", 10) } });
    expect(values).toMatchObject({ draw: 1, "fate.Hawk.sunk": 1, "fate.Bear.sunk": 1 });
  });

  test("close runs its target down, and engage doesn't", () => {
    const crashes = (helm) =>
      play({ red: { Hawk: going([10, 10], "S", 4, helm) }, blue: { Bear: going([10, 13], "N", 0) } }).values[
        "fired.crash"
      ];
    expect([crashes("close"), crashes("engage")]).toEqual([2, 0]);
  });

  test("a ship gives way to a friend whose plot crosses its own", () => {
    const crashes = (helm) => {
      const [from, speed] = kind === "hex" ? [[7, 11], 6] : [[7, 10], 8];
      const red = {
        Hawk: going([10, 10], "S", 6),
        Wren: ship(from, "SE", helm, { speed, destination: [22, kind === "hex" ? 19 : 25] }),
      };
      return play({ red }).values["fired.crash"];
    };
    expect([crashes("hold"), crashes("makeFor")]).toEqual([2, 0]);
  });

  test("a ship that has left is in nobody's way", () => {
    const { values } = play({ red: { Hawk: going([10, 1], "N", 8), Wren: going([10, 3], "N", 8) } });
    expect(values).toMatchObject({ "fate.Hawk.escaped": 1, "fate.Wren.escaped": 1, "fired.crash": 0 });
  });

  test("rules and policies read the old positions, even of a friend that has plotted", () => {
    const policy = { helm: "engage", standOff: "3 / (Hawk.y - 13)" };
    const turn = together({ do: [{ move: { turns: 1, distance: 3 } }, { if: "Hawk.y == 10", do: "self.hull -= 1" }] });
    const { values, at } = play({ turn, red: { Hawk: going([10, 10], "S", 3), Wren: { at: [20, 20], policy } } });
    expect([at("Hawk"), lost(values, "Hawk", "Wren", "Bear")]).toEqual([
      [10, 13],
      [1, 1, 1],
    ]);
  });

  test("a second move starts where the first ends, and on its heading", () => {
    const legs = { repeat: 3, do: { move: { turns: 1, distance: "speed[self.pointOfSail]" } } };
    const [plotted, direct] = [true, false].map((simultaneous) => {
      const turn = together({ do: legs, simultaneous });
      const red = { Hawk: ship([5, 5], "NE", "close") };
      const blue = { Bear: ship([8, 28], "S", "anchor") };
      const { moves } = play({ turn, map: { wind: "N" }, tables: SAILS, fields: {}, houseRules: {}, red, blue });
      return moves().filter((text) => text.startsWith("Hawk"));
    });
    expect([plotted.length, plotted]).toEqual([3, direct]);
  });

  test("a ship that has collided makes no more of its moves", () => {
    const turn = together({ do: { repeat: 9, do: { move: { turns: 0, distance: 1 } } } });
    const { at, values } = play({
      turn,
      red: { Hawk: going([10, 10], "S", 1) },
      blue: { Bear: going([10, 15], "N", 1) },
    });
    expect([at("Hawk"), at("Bear"), values["fired.crash"]]).toEqual([[10, 12], [10, 13], 2]);
  });

  test("too many moves stop the run", () => {
    const turn = together({ do: { repeat: 33, do: { move: { turns: 0, distance: 0 } } } });
    expect(() => play({ turn, red: { Hawk: going([10, 10], "S", 1) } })).toThrow("limited to 32 moves");
  });
});

test("on hexes, neither of two ships takes the hex that both would enter, and two can't exchange hexes", () => {
  for (const row of [11, 12]) {
    const setting = { red: { Hawk: going([10, 10], "S", 1) }, blue: { Bear: going([10, row], "N", 1) } };
    const { at, finish } = table("hex", { turn: together(), houseRules, maxTurns: 1, ...setting });
    expect([finish()["fired.crash"], at("Hawk"), at("Bear")]).toEqual([2, [10, 10], [10, row]]);
  }
});
