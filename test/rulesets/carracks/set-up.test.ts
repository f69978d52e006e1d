import { describe, expect, test } from "vitest";
import { terrainAt } from "../../../src/rulesets/carracks/grid.ts";
import carracks from "../../../src/rulesets/carracks/index.ts";
import { squareAt } from "../../../src/rulesets/carracks/offsets.ts";
import { Oars, Terrain } from "../../../src/rulesets/carracks/words.ts";
import { Heading } from "../../../src/rulesets/geometry/compass.ts";
import { stage } from "../../support/stage.ts";
import { placeOf } from "./place.ts";
import { table } from "./table.ts";

const fleets = (red, blue, rules = {}) =>
  stage(carracks, {
    rules: { wind: "N", terrain: 0, ...rules },
    sides: { Red: { ships: red }, Blue: { ships: blue } },
  });
const places = (staged) => staged.battle.ships.map((ship) => placeOf(ship).join(" "));

describe("C1 the table", () => {
  test("lengthwise, the fleets face each other from the middle of the short edges", () => {
    expect(places(fleets({ A: { count: 2 } }, { B: {} }))).toEqual(["1 3 E", "1 4 E", "10 3 W"]);
  });

  test("widthwise, from the middle of the long edges", () => {
    expect(places(fleets({ A: { count: 2 } }, { B: {} }, { layout: "widthwise" }))).toEqual([
      "5 1 S",
      "6 1 S",
      "5 6 N",
    ]);
  });

  test("a large fleet forms a second rank", () => {
    expect(places(fleets({ A: {} }, { B: { count: 8 } })).slice(-3)).toEqual(["10 6 W", "9 3 W", "9 4 W"]);
  });

  test("a ship's own square and heading stand, and the rest form up around it", () => {
    const staged = fleets({ A: { count: 2 }, Own: { at: [1, 3], heading: "SE" } }, { B: { heading: "N" } });
    expect(places(staged)).toEqual(["1 2 E", "1 4 E", "1 3 SE", "10 3 N"]);
  });

  test("a random wind is a d8, clockwise from north", () => {
    expect(table({ rules: { wind: "random" }, dice: { windRoll: [4] } }).battle.wind).toBe(Heading.SE);
  });

  test("the largest grid works from corner to corner", () => {
    const setup = { rules: { grid: [60, 60] }, hawk: { at: [1, 1] }, bear: { at: [60, 60] }, does: { move: "flank" } };
    expect(placeOf(table(setup).play().hawk)).toEqual([3, 3, "SE"]);
  });

  test.each([
    [{ A: { at: [11, 1] } }, {}, /outside the grid of 10 by 6/],
    [{ A: { at: [2, 2], count: 2 } }, {}, /A-1 is there/],
    [{ A: { count: 31 } }, {}, /room for 30 ships/],
    [{ A: {} }, { terrain: 59 }, /room for 58 pieces/],
    [{ A: {} }, { terrain: [{ kind: "rock", at: [3, 7] }] }, /outside the grid/],
  ])("%j with %j is refused", (red, rules, message) => {
    expect(() => fleets(red, { B: {} }, rules)).toThrow(message);
  });
});

test.each([
  ["carrack", [5, 5, 5, 3, 2, Oars.sweeps]],
  ["cog", [4, 4, 4, 2, 1, Oars.sweeps]],
  ["nef", [3, 3, 3, 2, 0, Oars.sweeps]],
  ["galley", [3, 3, 3, 2, 0, Oars.galley]],
])("C2 the figures of a %s", (name, figures) => {
  const { aggression, protection, crew, archers, menAtArms, oars } = fleets({ A: { class: name } }, { B: {} }).ship(
    "A",
  );
  expect([aggression, protection, crew, archers, menAtArms, oars]).toEqual(figures);
});

describe("C3 laying terrain", () => {
  test("2d6 pieces, each of a kind by d6", () => {
    const six = [1, 2, 3, 4, 5, 6];
    const dice = {
      terrainCountRoll: [[2, 4]],
      terrainKindRoll: six,
      terrainColumnRoll: six,
      terrainRowRoll: { always: 1 },
    };
    table({ rules: { terrain: "2d6" }, dice });
    expect([...six, 7].map((x) => terrainAt(squareAt(x, 1)))).toEqual(
      ["mist", "current", "eddy", "rock", "sandBar", "shoal", "open"].map((kind) => Terrain[kind]),
    );
  });

  test("a square that holds a ship or terrain is rolled again", () => {
    const dice = { terrainKindRoll: [4, 6], terrainColumnRoll: [4, 7, 7, 8], terrainRowRoll: { always: 3 } };
    table({ rules: { terrain: 2 }, dice });
    expect([4, 7, 8].map((x) => terrainAt(squareAt(x, 3)))).toEqual([Terrain.open, Terrain.rock, Terrain.shoal]);
  });
});

test("a replay's first event has every ship where it is deployed", () => {
  const [first] = table({ rules: { wind: "random" }, dice: { windRoll: [3] } }).events();
  expect(first.moves).toEqual([
    [0, { x: 4, y: 3, heading: 90 }],
    [1, { x: 5, y: 3, heading: 270 }],
  ]);
});
