import fc from "fast-check";
import { expect, test } from "vitest";
import { CompiledJob } from "../../src/engine/compiled-job.ts";
import { openScenario } from "../../src/node/open.ts";
import { HistogramPool } from "../../src/results/histogram-pool.ts";
import { addTallies } from "../../src/stats/add.ts";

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
  const histograms = { few: [[0, 2]], many: [[0, 2 ** 32 + 2]] };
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

test("a comparison of fleets shares histograms, and each variant counts what it would alone", async () => {
  const source = await openScenario("twelve-of-the-line");
  const arms = [12, 2, 4, 6, 8, 10, 14].map(
    (hull) => source.resolve(source.overrides({ "British Flag.hull": hull, maxTurns: 12 })).scenario,
  );
  const jobOf = (some) => new CompiledJob(source.game, { arms: some, seed: 1 });
  const job = jobOf(arms);
  const [early, late] = [job.run(0, 1).tally, job.run(1, 3).tally];
  const sum = addTallies(early, late);
  for (const tally of [late, sum]) expect(tally.pairs[0][0].onlyVariant).toBe(tally.pairs[5][1].onlyVariant);
  for (const variant of [1, 6]) {
    const alone = jobOf([arms[0], arms[variant]]).run(0, 3).tally;
    expect([sum.arms[variant], sum.pairs[variant - 1]]).toEqual([alone.arms[1], alone.pairs[0]]);
  }
});
