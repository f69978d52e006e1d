import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Edge } from "../../../src/ruleset.ts";
import { SIZE, waters } from "./waters.ts";

const numRuns = 15;
const between = (min, max) => fc.integer({ min, max });
const anywhere = fc.tuple(between(0, SIZE), between(0, SIZE));
const midSea = fc.tuple(between(8, SIZE - 8), between(8, SIZE - 8));
const course = between(0, 7);
const isApart = (a, b) => a[0] !== b[0] || a[1] !== b[1];

describe.each([
  ["hexes", true],
  ["the open table", false],
])("on %s", (_, hexes) => {
  const weather = fc.record({ hexes: fc.constant(hexes), wind: between(-1, 5), turns: between(1, 2) });
  const always = (...parts) => fc.assert(fc.property(weather, ...parts), { seed: 1, numRuns });

  test("makeFor reaches a point in any wind, round hulks that lie in its way, and stays", () => {
    const hulks = fc.array(fc.tuple(between(2, 8), between(-1, 1), between(-1, 1)), { maxLength: 3 });
    always(anywhere, anywhere, course, hulks, (setting, from, to, heading, inTheWay) => {
      const sea = waters(setting);
      const ship = sea.add(from, heading, "makeFor", { destination: sea.point(to) });
      for (const [tenths, ...aside] of inTheWay) {
        const at = from.map((start, axis) => Math.round(start + ((to[axis] - start) * tenths) / 10) + aside[axis]);
        if ([from, to].every((end) => sea.range(sea.point(at), sea.point(end)) > 200)) sea.enemy(at);
      }
      sea.sail(70, ship);
      expect(sea.range(ship, ship.destination)).toBeLessThanOrEqual(5);
    });
  });

  test("makeFor goes round a wall of hulks", () => {
    always(course, between(-2, 2), (setting, heading, aside) => {
      const sea = waters(setting);
      const ship = sea.add([15 + aside, 8], heading, "makeFor", { destination: sea.point([15, 22]) });
      for (let x = 12; x <= 18; x++) sea.enemy([x, 15]);
      sea.sail(70, ship);
      expect(sea.range(ship, ship.destination)).toBeLessThanOrEqual(5);
    });
  });

  test("makeFor leaves by its own edge, and by no other", () => {
    always(anywhere, course, fc.constantFrom("N", "E", "S", "W"), (setting, from, heading, edge) => {
      const sea = waters(setting);
      const ship = sea.add(from, heading, "makeFor", { destination: { edge: Edge[edge] } });
      sea.sail(80, ship);
      expect(ship.exit).toBe(Edge[edge]);
    });
  });

  test("ships that make for one point gather round it", () => {
    always(midSea, (setting, to) => {
      const sea = waters(setting);
      const ships = [0, 2, 4, 6].map((x) => sea.add([x, 1], 2, "makeFor", { destination: sea.point(to) }));
      for (let move = 0; move < 60; move++) for (const ship of ships) sea.move(ship);
      for (const ship of ships) expect(sea.range(ship, ship.destination)).toBeLessThanOrEqual(325);
    });
  });

  test("a ship that has arrived turns its broadside to the enemy", () => {
    always(midSea, anywhere, course, (setting, at, enemyAt, heading) => {
      fc.pre(isApart(at, enemyAt));
      const sea = waters(setting);
      const [ship, enemy] = [sea.add(at, heading, "makeFor", { destination: sea.point(at) }), sea.enemy(enemyAt)];
      sea.sail(4, ship, enemy);
      expect([sea.range(ship, ship.destination), sea.bears(ship, enemy)]).toEqual([0, true]);
    });
  });

  test("two escorts keep station on a friend, and don't stop it from getting home", () => {
    always(midSea, midSea, course, (setting, from, to, heading) => {
      const sea = waters(setting);
      const station = sea.add(from, heading, "makeFor", { destination: sea.point(to) });
      const escorts = [-4, 4].map((aside) => sea.add([from[0] + aside, from[1]], heading, "keepStation", { station }));
      for (let move = 0; move < 50; move++) for (const ship of [station, ...escorts]) sea.move(ship);
      expect(sea.range(station, station.destination)).toBeLessThanOrEqual(200);
      for (const escort of escorts) expect(sea.range(escort, station)).toBeLessThanOrEqual(350);
    });
  });

  test("close comes alongside", () => {
    always(anywhere, midSea, course, (setting, from, at, heading) => {
      fc.pre(isApart(from, at));
      const sea = waters(setting);
      const [ship, enemy] = [sea.add(from, heading, "close"), sea.enemy(at)];
      let least = sea.range(ship, enemy);
      for (let move = 0; move < 60; move++) {
        sea.move(ship, enemy);
        least = Math.min(least, sea.range(ship, enemy));
      }
      expect(least).toBeLessThanOrEqual(105);
    });
  });

  test.each(["engage", "rake", "keepRange"])(
    "%s has a shot in half its moves or more, once it is up with the enemy",
    (order) => {
      always(anywhere, midSea, course, (setting, from, at, heading) => {
        fc.pre(isApart(from, at));
        const sea = waters(setting);
        const [ship, enemy] = [sea.add(from, heading, order, { standOff: 500 }), sea.enemy(at)];
        sea.sail(40, ship, enemy);
        let shots = 0;
        for (let move = 0; move < 20; move++) {
          sea.move(ship, enemy);
          if (sea.bears(ship, enemy) && sea.range(ship, enemy) <= 1000) shots++;
        }
        expect(shots).toBeGreaterThanOrEqual(10);
      });
    },
  );

  test("under keepLine each ship turns where the leader turned", () => {
    const sea = waters({ hexes });
    const line = [8, 6, 4, 2].map((y) => sea.add([4, y], hexes ? 3 : 4, "keepLine"));
    const enemy = sea.enemy([24, 12]);
    const turnedAt = line.map(() => []);
    for (let move = 0; move < 12; move++) {
      for (const ship of line) {
        const { x, y, course } = ship;
        sea.move(ship, enemy);
        if (ship.course !== course) turnedAt[ship.index].push({ x, y });
      }
    }
    expect(turnedAt[3].length).toBeGreaterThan(0);
    for (const places of turnedAt) {
      for (const [i, place] of places.entries()) expect(sea.range(place, turnedAt[0][i])).toBeLessThanOrEqual(10);
    }
  });

  test("with no enemy on the table, a ship that would fight lies still, and one that withdraws leaves", () => {
    const sea = waters({ hexes, wind: 0 });
    const [fighter, runner] = [sea.add([10, 10], 2, "engage"), sea.add([4, 20], 2, "withdraw")];
    sea.sail(10, fighter);
    sea.sail(10, runner);
    expect([sea.range(fighter, sea.point([10, 10])), runner.exit]).toEqual([0, Edge.W]);
  });
});
