import { describe, expect, test } from "vitest";
import { failing, KINDS, ship } from "./table.ts";

const duel = (hawk, bear, map) => ({ map, red: { Hawk: ship(...hawk) }, blue: { Bear: ship(...bear) } });

test("range counts hexes, or inches rounded up", () => {
  const setting = duel([[2, 2], "N"], [[6, 5], "N"]);
  expect(failing("hex", setting, ["range == 5", "self.x == 2", "target.x == 6", "target.y == 5"])).toEqual([]);
  expect(failing("open", duel([[2, 2], "N"], [[6, 6], "N"]), ["range == 6", "target.y == 6"])).toEqual([]);
});

test("the test of conditions can fail", () => {
  expect(failing("hex", duel([[2, 2], "N"], [[2, 5], "N"]), ["range == 3", "range == 4"])).toEqual(["range == 4"]);
});

describe.each(KINDS)("on a map of kind %s", (kind) => {
  test("a ship that lies across its target's stern bears and rakes", () => {
    const holds = ["arc == port", "aspect == stern", "bears", "raking", "not toWindward", "self.heading == SE"];
    expect(
      failing(
        kind,
        duel([[10, 14], "SE"], [[10, 10], "N"], { wind: "N", arcs: { bow: 60, broadside: 120, stern: 60 } }),
        holds,
      ),
    ).toEqual([]);
  });

  test("a ship with arcs allRound bears ahead, and can't be raked", () => {
    const fort = { arcs: "allRound" };
    expect(failing(kind, duel([[10, 14], "N"], [[10, 10], "N"]), ["not bears", "raking"])).toEqual([]);
    const both = duel([[10, 14], "N", "hold", fort], [[10, 10], "N", "hold", fort]);
    expect(failing(kind, both, ["bears", "not raking", "arc == bow"])).toEqual([]);
  });

  test("the target is the nearest enemy", () => {
    const blue = { Far: ship([20, 20], "N"), Near: ship([5, 9], "N") };
    expect(failing(kind, { red: { Hawk: ship([5, 5], "N") }, blue }, ["target == Near"])).toEqual([]);
  });

  test("x, y and heading can be set, within the map, and a ship gives way to one that is there", () => {
    const setting = duel([[4, 4], "N"], [[9, 4], "N"]);
    const moved = ["self.x = 9", "self.y = 12", "self.heading -= 1"];
    expect(failing(kind, setting, ["self.x == 9", "self.y == 12", "self.heading == NW"], moved)).toEqual([]);
    expect(failing(kind, setting, ["self.x == 9", "range == 1"], ["self.x += 5"])).toEqual([]);
    const edge = kind === "hex" ? 29 : 30;
    expect(failing(kind, setting, [`self.x == ${edge}`, "self.y == 0"], ["self.x = 9999", "self.y = -3"])).toEqual([]);
  });

  test("with no wind every heading is beam, until a rule gives one", () => {
    const setting = duel([[4, 4], "N"], [[9, 9], "N"]);
    expect(failing(kind, setting, ["self.pointOfSail == beam", "not toWindward"])).toEqual([]);
    expect(failing(kind, setting, ["self.pointOfSail == inIrons", "toWindward"], ["wind = N"])).toEqual([]);
  });

  test("a game may have its own names for what the map adds", () => {
    const fields = { sailed: { default: 7 }, run: { default: 3 }, course: { default: 4 } };
    const setting = { ...duel([[4, 4], "N"], [[9, 9], "N"]), fields, values: { toWindward: "5" } };
    const holds = ["self.sailed == 7", "self.run + self.course == 7", "toWindward == 5"];
    expect(failing(kind, setting, holds)).toEqual([]);
  });
});

test.each([
  ["open", "N", { N: "inIrons", NW: "beating", E: "beam", SE: "quarter", S: "running" }],
  ["hex", "NE", { NE: "inIrons", N: "beating", S: "quarter", SW: "running" }],
  ["hex", "W", { NW: "beating", SW: "beating", N: "beam", SE: "quarter" }],
])("the points of sail on a map of kind %s, in a wind from %s", (kind, wind, points) => {
  const red = Object.fromEntries(Object.keys(points).map((heading, i) => [`To${heading}`, ship([2 * i, 9], heading)]));
  const holds = Object.entries(points).map(([heading, point]) => `To${heading}.pointOfSail == ${point}`);
  expect(failing(kind, { map: { wind }, red: { Hawk: ship([5, 5], "N"), ...red } }, holds)).toEqual([]);
});

test.each([
  ["open", "NE", "wind += 1", "E"],
  ["hex", "NE", "wind += 1", "SE"],
  ["hex", "N", "wind -= 1", "NW"],
  ["hex", "E", "wind += 1", "SE"],
  ["hex", "W", "wind -= 2", "S"],
  ["hex", "W", "wind += 0", "W"],
  ["hex", "S", "wind = self.heading", "N"],
])("on a map of kind %s, a wind from %s after %s is %s", (kind, wind, effect, after) => {
  expect(failing(kind, { map: { wind }, red: { Hawk: ship([5, 5], "N") } }, [`wind == ${after}`], [effect])).toEqual(
    [],
  );
});

test("on hexes a zone's radius is in hexes, and a box holds whole columns and rows", () => {
  const zones = {
    wide: { at: [9, 10], radius: 4 },
    narrow: { at: [9, 10], radius: 3 },
    box: { from: [5, 8], to: [5, 8] },
    beside: { from: [6, 0], to: [9, 20] },
  };
  const holds = ["self.in(wide)", "not self.in(narrow)", "self.in(box)", "not self.in(beside)"];
  expect(failing("hex", { zones, red: { Hawk: ship([5, 8], "N") } }, holds)).toEqual([]);
});
