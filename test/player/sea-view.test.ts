import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { replay } from "../../dist/index.js";
import { hexesIn, ticksOf } from "../../src/player/coordinates.ts";
import { SeaView } from "../../src/player/sea-view.tsx";
import { setUpOf } from "../../src/player/state.ts";

const drawn = (result, props = {}) => renderToString(h(SeaView, { ...setUpOf(result), ...props }));
const outlines = (result) => [...drawn(result).matchAll(/<(\w+ )[^>]*stroke-dasharray/g)].map(([tag]) => tag);

test("a round zone is outlined as a circle on open water, and as a hexagon on hexes", async () => {
  expect(outlines(await replay("hold-the-roads"))).toEqual([expect.stringContaining('<circle cx="20" cy="20" r="6"')]);
  const zones = { roads: { at: [20, 18], radius: 3 }, bay: { from: [1, 1], to: [3, 3] } };
  const tags = outlines(await replay({ include: "hex-sail", zones })).map((tag) => tag.split(" ")[0]);
  expect(tags).toEqual(["<polygon", "<rect"]);
});

test("every ship is in the middle of a hex, whose numbers are those that the scenario gives", async () => {
  const result = await replay("hex-sail", { set: { "Swift.at": [5, 7], "Sirene.at": [12, 0] } });
  const { map, ships } = setUpOf(result);
  const hexes = hexesIn(map, map);
  const hexAt = ({ x, y }) => hexes.find((hex) => Math.hypot(x - hex.x, y - hex.y) < 0.02);
  const places = result.events.flatMap(({ moves = [] }) => moves.flatMap(([, place]) => place ?? []));
  expect(places.length).toBeGreaterThan(10);
  expect(places.filter((place) => !hexAt(place))).toEqual([]);
  expect(ships.slice(1, 3).map(({ place }) => hexAt(place))).toMatchObject([
    { column: 5, row: 7 },
    { column: 12, row: 0 },
  ]);
  const [columns, rows] = result.scenario.rules.size;
  const last = (axis) => ticksOf(map, map, 0.01, axis).at(-1).number;
  expect([hexes.length, last("x"), last("y")]).toEqual([columns * rows, columns - 1, rows - 1]);
});

test("a grid's numbers stand at the middles of its squares, and thin out when they are small", () => {
  const map = { x: 0.5, y: 0.5, width: 12, height: 3, grid: true, shipSize: 0.8, areas: [] };
  expect(ticksOf(map, map, 0.02, "y")).toEqual([1, 2, 3].map((number) => ({ at: number, number })));
  expect(ticksOf(map, map, 0.2, "x").map(({ number }) => number)).toEqual([5, 10]);
});

test("the set-up of a fleet of 24 names every ship, and takes props for each and children", async () => {
  const svg = drawn(await replay("twelve-of-the-line"), {
    width: 900,
    shipProps: (_, i) => ({ id: `ship-${i}` }),
    children: h("circle", { id: "child" }),
  });
  expect([svg.match(/id="ship-/g).length, svg.match(/class="ship-name"/g).length]).toEqual([24, 24]);
  expect(svg).toContain('id="child"');
  expect(svg).toContain('class="scale"');
});
