import { describe, expect, test } from "vitest";
import { failing, KINDS, ship, table } from "./table.ts";

const fleets = (count) => ({ red: { Hawk: { count } }, blue: { Bear: { count } } });
const duel = { red: { Hawk: {} }, blue: { Bear: {} }, dice: { deployRoll: [1] } };

describe.each(KINDS)("on a map of kind %s", (kind) => {
  test.each(["N", "NE", "E", "SW", "W"])("sides start startRange apart, level in a wind from %s", (wind) => {
    const holds = [
      "range == 12",
      "self.pointOfSail == target.pointOfSail",
      "self.pointOfSail >= beam",
      "not toWindward",
    ];
    expect(failing(kind, { ...duel, map: { wind, startRange: 12 } }, holds)).toEqual([]);
  });

  test("each side is a line abreast, and a die says which is where", () => {
    const [first, second] = [1, 2].map((roll) => {
      const { at } = table(kind, { ...fleets(2), map: { lineSpacing: 4 }, dice: { deployRoll: [roll] } });
      return ["Hawk-1", "Hawk-2", "Bear-1", "Bear-2"].map(at);
    });
    const [x, y] = kind === "hex" ? [7, 16] : [8, 17];
    expect(first).toEqual([
      [x, y],
      [x, y - 4],
      [x + 14, y],
      [x + 14, y - 4],
    ]);
    expect(second).toEqual([...first.slice(2), ...first.slice(0, 2)]);
  });

  test("no die is rolled once a ship has a place, and the others keep clear of it", () => {
    const taken = kind === "hex" ? [7, 14] : [8, 15];
    expect(failing(kind, { red: { Hawk: {} }, blue: { Bear: { at: taken } } }, ["range == 1"])).toEqual([]);
  });

  test("a ship with no heading faces the nearest enemy, but not the wind", () => {
    const setting = { red: { Hawk: { at: [9, 20] } }, blue: { Bear: { at: [9, 10] } } };
    expect(failing(kind, setting, ["self.heading == N", "target.heading == S"])).toEqual([]);
    expect(failing(kind, { ...setting, map: { wind: "N" } }, ["self.pointOfSail == beating"])).toEqual([]);
  });

  test.each([
    [{ map: { arcs: { bow: 90, broadside: 120, stern: 60 } } }, "add up to 360 degrees, but a bow of 90"],
    [{ red: { Hawk: ship([31, 4], "N") } }, "Hawk is outside the map, which runs from [0, 0] to"],
    [{ red: { Hawk: ship([3, -1], "N") } }, "Hawk is outside the map"],
    [{ red: { Hawk: ship([0, 0], "N") } }, "Bear starts on top of Hawk"],
    [{ map: { startRange: 50 } }, "Lower startRange"],
    [{ map: { size: [3, 3] }, ...fleets(20) }, "There is no room for every ship"],
  ])("%j is refused", (setting, message) => {
    expect(() => table(kind, { red: { Hawk: {} }, ...setting })).toThrow(message);
  });
});

test("a heading of E is refused on hexes, and a ship's length sets how near ships come on an open table", () => {
  expect(() => table("hex", { red: { Hawk: ship([5, 5], "E") } })).toThrow('Unknown heading "E"');
  const { play, at } = table("open", { map: { shipLength: 4 }, red: { Hawk: ship([0, 6], "N") } });
  play(1);
  expect(at("Hawk")).toEqual([0, 4]);
});

test("a replay draws hexes, and a zone round the middles of the hexes that are in it", () => {
  const zones = { ring: { at: [9, 10], radius: 2 }, box: { from: [4, 4], to: [5, 6] } };
  const { play, events } = table("hex", { zones, red: { Hawk: ship([9, 10], "SE") } });
  play(1);
  const [{ map, moves }] = events();
  const [ring, box] = map.areas;
  const [, place] = moves[0];
  const column = Math.sqrt(3) / 2;
  const near = (value) => expect.closeTo(value, 6);
  expect([map.hexes, place]).toEqual([true, { x: near(9 * column), y: 10.5, heading: 120 }]);
  expect(ring).toMatchObject({ zone: "hexagon", x: near(6.5 * column), y: 8, width: near(5 * column), height: 5 });
  expect(box).toMatchObject({ zone: "box", x: near(3.5 * column), y: 3.75, width: near(2 * column), height: 3 });
});
