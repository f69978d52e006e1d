import fc from "fast-check";
import { expect, test } from "vitest";
import { HistogramPool } from "../../src/results/histogram-pool.ts";

const armOf = (histograms) => ({ trials: 1, histograms, kinds: [], idle: [] });

test("a pool changes no count", () => {
  const bin = fc.tuple(fc.integer({ min: -2, max: 2 }), fc.constantFrom(1, 2, 3, 5000, 2 ** 32 + 1));
  const histogram = fc.uniqueArray(bin, { selector: ([value]) => value });
  const property = fc.property(fc.array(fc.tuple(histogram, histogram, histogram)), (triples) => {
    const pool = new HistogramPool();
    for (const [differences, onlyBaseline, onlyVariant] of triples) {
      const arm = armOf({ differences, onlyVariant });
      const pairs = [{ name: "turns", differences, onlyBaseline, onlyVariant }];
      expect(JSON.stringify([pool.arm(arm), pool.pairs(pairs)])).toBe(JSON.stringify([arm, pairs]));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("histograms with the same hash are told apart", () => {
  const histograms = { a: [[0, 2]], b: [[0, 3]], c: [[0, 2 ** 32 + 2]], d: [[0, 1]], e: [] };
  expect(new HistogramPool().arm(armOf(histograms)).histograms).toEqual(histograms);
});

test("equal histograms and equal bins are shared, and stay so when they are sent to another thread", () => {
  const pool = new HistogramPool();
  const texts = ["[[0,3],[1,2]]", "[[0,3],[1,2]]", "[[0,3],[1,4]]"];
  const sent = structuredClone(texts.map((text) => pool.arm(armOf({ turns: JSON.parse(text) }))));
  const [first, same, other] = sent.map(({ histograms }) => histograms.turns);
  expect(same).toBe(first);
  expect(other[0]).toBe(first[0]);
});
