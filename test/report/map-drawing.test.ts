import { expect, test } from "vitest";
import { replay } from "../../dist/index.js";
import { MAP_SCRIPT } from "../../src/report/html/map.ts";

/** The elements that the replay's script draws for a sea. */
function drawn(map) {
  const elements = [];
  const add = (_, tag, attributes) => elements.push({ tag, ...attributes });
  new Function("add", `${MAP_SCRIPT}; return drawSea;`)(add)(null, map, map, map.width / 100, () => {});
  return elements;
}

const firstMap = ({ events }) => events.find(({ map }) => map).map;

test("a round zone is outlined as a circle on open water, and as a hexagon on hexes", async () => {
  const outlines = (result) => drawn(firstMap(result)).filter((element) => element["stroke-dasharray"]);
  expect(outlines(await replay("hold-the-roads"))).toMatchObject([{ tag: "circle", cx: 20, cy: 20, r: 6 }]);
  const zones = { roads: { at: [20, 18], radius: 3 }, bay: { from: [1, 1], to: [3, 3] } };
  expect(outlines(await replay({ include: "hex-sail", zones })).map(({ tag }) => tag)).toEqual(["polygon", "rect"]);
});

test("every ship is drawn in the middle of a hex", async () => {
  const result = await replay("hex-sail");
  const { d } = drawn(firstMap(result)).find(({ tag }) => tag === "path");
  const middles = [...d.matchAll(/M(\S+) ([^l]+)l/g)].map(([, west, y]) => [
    Number(west) + 1 / Math.sqrt(3),
    Number(y),
  ]);
  const places = result.events.flatMap(({ moves = [] }) => moves.flatMap(([, place]) => place ?? []));
  expect(places.length).toBeGreaterThan(10);
  expect(places.filter(({ x, y }) => !middles.some(([mx, my]) => Math.hypot(x - mx, y - my) < 0.02))).toEqual([]);
});
