import { expect, test } from "vitest";
import { Heading } from "../../../src/rulesets/geometry/compass.ts";
import * as plane from "../../../src/rulesets/geometry/plane.ts";

const { Arc } = plane;
const HEADINGS = [0, 1, 2, 3, 4, 5, 6, 7];
const span = Array.from({ length: 41 }, (_, i) => i - 20);
const OFFSETS = span.flatMap((dx) => span.map((dy) => [dx, dy])).filter(([dx, dy]) => dx !== 0 || dy !== 0);
const bearing = (dx, dy, heading = 0) => ((Math.atan2(dx, -dy) * 180) / Math.PI - 45 * heading + 720) % 360;

test("a distance is rounded up, so a reach is inclusive and exact", () => {
  const origin = { x: 0, y: 0 };
  expect([plane.distance(origin, { x: 300, y: 400 }), plane.distance(origin, { x: 500, y: 1 })]).toEqual([500, 501]);
  expect(plane.isWithin(origin, { x: 300, y: 400 }, 500)).toBe(true);
  expect(plane.isWithin(origin, { x: 500, y: 1 }, 500)).toBe(false);
});

test.each(HEADINGS)("a run on heading %i has its length and direction, and going astern undoes it", (heading) => {
  const ship = { x: 0, y: 0 };
  plane.advance(ship, heading, 300);
  expect([plane.distance({ x: 0, y: 0 }, ship), plane.headingOf(ship.x, ship.y)]).toEqual([300, heading]);
  plane.advance(ship, heading, -300);
  expect(ship).toEqual({ x: 0, y: 0 });
});

test("the nearest heading agrees with trigonometry", () => {
  const wrong = OFFSETS.filter(([dx, dy]) => plane.headingOf(dx, dy) !== Math.round(bearing(dx, dy) / 45) % 8);
  expect(wrong).toEqual([]);
});

test.each(HEADINGS)("arcs on heading %i agree with trigonometry, and a boundary is the broadside's", (heading) => {
  const expected = (dx, dy) => {
    const angle = Math.round(bearing(dx, dy, heading) * 1000) / 1000;
    if (angle >= 45 && angle <= 135) return Arc.starboard;
    if (angle >= 225 && angle <= 315) return Arc.port;
    return angle > 135 && angle < 225 ? Arc.stern : Arc.bow;
  };
  expect(OFFSETS.filter(([dx, dy]) => plane.arcOf(heading, dx, dy) !== expected(dx, dy))).toEqual([]);
});

test("an offset is measured ahead and to starboard", () => {
  expect([plane.aheadBy(Heading.E, 300, 100), plane.starboardBy(Heading.E, 300, 100)]).toEqual([300, 100]);
  expect([plane.aheadBy(Heading.NE, -100, 0), plane.starboardBy(Heading.NE, -100, 0)]).toEqual([-70, -70]);
});

test.each([
  ["dead ahead", 300, 0, 200],
  ["fine on the bow", 300, 60, 220],
  ["wide", 300, 100, 400],
  ["beyond the run", 500, 0, 400],
  ["astern", -50, 0, 400],
  ["already too near", 50, 0, 0],
])("a run of 400 with something %s", (_, dx, dy, run) => {
  expect(plane.clearRun(Heading.E, 400, dx, dy, 100)).toBe(run);
});

test("a fleet forms files about its middle", () => {
  const formation = { x: 1000, y: 500, heading: Heading.E, perFile: 3, spacing: 200, filesToward: Heading.N };
  const stations = [0, 1, 2, 3].map((place) => {
    const ship = { x: 0, y: 0 };
    plane.takeStation(ship, formation, place, 4);
    return `${ship.x} ${ship.y}`;
  });
  expect(stations).toEqual(["1200 500", "1000 500", "800 500", "1200 300"]);
});

test("a run is cut short by just those things that lie in its path, on every heading", () => {
  const [length, clearance] = [40, 10];
  const offsets = Array.from({ length: 121 }, (_, i) => i - 60);
  const wrong = [];
  for (let heading = 0; heading < 8; heading++) {
    for (const dx of offsets) {
      for (const dy of offsets) {
        const [ahead, abeam] = [plane.aheadBy(heading, dx, dy), plane.starboardBy(heading, dx, dy)];
        const room = ahead - Math.ceil(Math.sqrt(clearance ** 2 - abeam ** 2));
        const run = ahead > 0 && Math.abs(abeam) < clearance ? Math.max(0, Math.min(length, room)) : length;
        if (plane.clearRun(heading, length, dx, dy, clearance) !== run) wrong.push([heading, dx, dy]);
      }
    }
  }
  expect(wrong).toEqual([]);
});
