import fc from "fast-check";
import { expect, test } from "vitest";
import { addTallies } from "../../src/stats/add.ts";
import { pairedDifference } from "../../src/stats/changes.ts";
import { tFor, zFor } from "../../src/stats/critical.ts";
import { bestMix, dominators, opposite } from "../../src/stats/equilibrium.ts";
import { estimate, wilson } from "../../src/stats/estimates.ts";

const histogramOf = (values) =>
  [...new Set(values)].sort((a, b) => a - b).map((value) => [value, values.filter((other) => other === value).length]);
const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

test("critical values match the tables", () => {
  expect(zFor(0.95)).toBeCloseTo(1.959964, 5);
  expect(zFor(0.99999)).toBeCloseTo(4.417173, 3);
  expect([2, 5, 30].map((freedom) => tFor(0.95, freedom).toFixed(2))).toEqual(["4.30", "2.57", "2.04"]);
});

test("Wilson's interval matches Newcombe's examples", () => {
  expect(
    [wilson(81, 263, 0.95), wilson(0, 20, 0.95)].map(({ low, high }) => [low.toFixed(4), high.toFixed(4)]),
  ).toEqual([
    ["0.2553", "0.3662"],
    ["0.0000", "0.1611"],
  ]);
});

test("sums stay exact past 2^53", () => {
  const x = [
    [1e9, 5e11],
    [1e9 + 2, 5e11],
  ];
  expect(estimate({ name: "x", kind: "quantity" }, { histograms: { x } }, 0.95)).toMatchObject({
    value: 1e9 + 1,
    sd: expect.closeTo(1, 9),
    p50: 1e9,
    p95: 1e9 + 2,
  });
});

test("a paired difference from histograms equals the one from the trials themselves", () => {
  const value = fc.option(fc.integer({ min: -5, max: 9 }));
  const property = fc.property(fc.array(fc.tuple(value, value), { minLength: 8 }), (trials) => {
    const where = (keep, read) => trials.filter(([x, y]) => keep(x !== null, y !== null)).map(([x, y]) => read(x, y));
    const [xs, ys] = [
      where(
        (x) => x,
        (x) => x,
      ),
      where(
        (_, y) => y,
        (_, y) => y,
      ),
    ];
    fc.pre(xs.length > 0 && ys.length > 0);
    const pair = {
      differences: where(
        (x, y) => x && y,
        (x, y) => y - x,
      ),
      onlyBaseline: where(
        (x, y) => x && !y,
        (x) => x,
      ),
      onlyVariant: where(
        (x, y) => y && !x,
        (_, y) => y,
      ),
    };
    const found = pairedDifference(
      histogramOf(xs),
      histogramOf(ys),
      Object.fromEntries(Object.entries(pair).map(([name, values]) => [name, histogramOf(values)])),
    );
    const influence = trials.map(
      ([x, y]) => (y === null ? 0 : (y - mean(ys)) / ys.length) - (x === null ? 0 : (x - mean(xs)) / xs.length),
    );
    expect(found.value).toBeCloseTo(mean(ys) - mean(xs), 9);
    expect(found.error ** 2).toBeCloseTo(
      influence.reduce((sum, one) => sum + one * one, 2 / found.n ** 2),
      9,
    );
  });
  fc.assert(property, { seed: 1 });
});

test("adding tallies is the same as tallying everything", () => {
  const tallyOf = (values) => ({
    arms: [{ trials: values.length, histograms: { x: histogramOf(values) }, kinds: [], idle: [] }],
    pairs: [],
    groups: [],
  });
  const values = fc.array(fc.integer({ min: -3, max: 5 }));
  fc.assert(
    fc.property(
      values,
      values,
      (a, b) => void expect(addTallies(tallyOf(a), tallyOf(b))).toEqual(tallyOf([...a, ...b])),
    ),
    { seed: 1 },
  );
});

test.each([
  [
    "rock, paper, scissors",
    [
      [0, -1, 1],
      [1, 0, -1],
      [-1, 1, 0],
    ],
    0,
    [1 / 3, 1 / 3, 1 / 3],
  ],
  [
    "a dominant row",
    [
      [0.5, 0.2],
      [0.1, -0.3],
    ],
    0.2,
    [1, 0],
  ],
  [
    "an uneven mix",
    [
      [0.3, -0.1],
      [-0.2, 0.4],
    ],
    0.1,
    [0.6, 0.4],
  ],
])("the equilibrium of %s", (_, matrix, value, mix) => {
  expect(bestMix(matrix)).toEqual({
    value: expect.closeTo(value, 7),
    mix: mix.map((share) => expect.closeTo(share, 7)),
  });
});

test("in any game, degenerate ones too, both sides' mixes guarantee the same value", () => {
  const row = fc.array(fc.constantFrom(-1, 0, 0, 0.5, 1), { minLength: 4, maxLength: 4 });
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 5 }), (matrix) => {
    const { value, mix } = bestMix(matrix);
    expect(
      Math.min(...matrix[0].map((_, j) => matrix.reduce((sum, cells, i) => sum + mix[i] * cells[j], 0))),
    ).toBeCloseTo(value, 6);
    expect(bestMix(opposite(matrix)).value).toBeCloseTo(-value, 6);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a row is dominated only beyond doubt", () => {
  const values = [
    [0.5, 0.2],
    [0.1, 0.2],
    [0.45, 0.15],
  ];
  const shifted = (by) => values.map((cells) => cells.map((value) => value + by));
  expect(dominators(values, shifted(-0.05), shifted(0.05))).toEqual([[], [0], []]);
});
