import { expect, test } from "vitest";
import { clearFaces, d66Die, isDouble, showFace, showFaces } from "../../src/dice/dice.ts";
import { below, joinKeys, setSeed, startStreams, streamKey } from "../../src/dice/streams.ts";

const KEYS = Int32Array.from(
  ["ship Escort-1", "ship Escort-2"].map((ship) => joinKeys(streamKey(ship), streamKey("roll guns"))),
);
const DRAWS = 100_000;

function start(seed, battle, inSeries = 1) {
  setSeed(seed);
  startStreams(KEYS, battle, inSeries);
}

/** Pearson's statistic for equally likely cells, in standard deviations from its mean. */
function unevenness(cells, draw) {
  const seen = new Array(cells).fill(0);
  for (let i = 0; i < DRAWS; i++) seen[draw(i)]++;
  const chi = seen.reduce((sum, count) => sum + (count - DRAWS / cells) ** 2 / (DRAWS / cells), 0);
  return Math.abs(chi - (cells - 1)) / Math.sqrt(2 * (cells - 1));
}

function firstDraw(seed, battle, stream = 0, inSeries = 1) {
  start(seed, battle, inSeries);
  return below(stream, 12);
}

test.each([6, 20, 81, 100, 129, 1000])("a d%i is uniform", (sides) => {
  start(1, 0);
  expect(unevenness(sides, () => below(0, sides))).toBeLessThan(4.5);
});

test.each([
  ["seeds", (i) => [firstDraw(2 * i, 0), firstDraw(2 * i + 1, 0)]],
  ["seeds 2^32 apart", (i) => [firstDraw(i, 0), firstDraw(i + 2 ** 32, 0)]],
  ["battles", (i) => [firstDraw(1, 2 * i), firstDraw(1, 2 * i + 1)]],
  ["battles 2^32 apart", (i) => [firstDraw(1, i), firstDraw(1, i + 2 ** 32)]],
  ["seeds and battles at once", (i) => [firstDraw(1, i + 1), firstDraw(2, i)]],
  ["battles of a series", (i) => [firstDraw(1, i, 0, 1), firstDraw(1, i, 0, 2)]],
  ["streams", (i) => [firstDraw(1, i, 0), firstDraw(1, i, 1)]],
  ["draws", (i) => [firstDraw(1, i), below(0, 12)]],
])("neighbouring %s are independent", (_, pair) => {
  expect(unevenness(144, (i) => pair(i).reduce((a, b) => 12 * a + b))).toBeLessThan(4.5);
});

test("a d66 is a double when its two dice match", () => {
  start(1, 0);
  for (let i = 0; i < 100; i++) {
    clearFaces();
    const [tens, units] = String(showFace(d66Die(0)));
    expect(isDouble()).toBe(tens === units);
  }
});

test.each([
  [[3, 3], true],
  [[3, 4], false],
  [[3], false],
])("%j as a double is %s", (faces, expected) => {
  clearFaces();
  showFaces(faces);
  expect(isDouble()).toBe(expected);
});
