// Calibrates the statistics alone, on samples drawn straight from known distributions. No battle is fought.
import { below, setSeed, startStreams, streamKey } from "../../src/dice/streams.ts";
import type { ArmTally, Histogram, MetricInfo, Tally } from "../../src/results/tally.ts";
import { changesIn } from "../../src/stats/changes.ts";
import { driftBetween } from "../../src/stats/drift.ts";
import { estimateIn, estimateRateStrictly } from "../../src/stats/estimates.ts";
import { COVERS, COVERS_AT_LEAST, type Finding, Findings, holds, under } from "./findings.ts";

/** One trial's value, or null if a conditional metric has none. */
type Value = number | null;

const TRIALS = 200;
const CONFIDENCE = 0.95;
const QUANTITY: MetricInfo = { name: "loot", kind: "quantity", source: "scenario" };
const RATE: MetricInfo = { name: "draw", kind: "rate" };

/** Each is a usual value, and the equally likely steps from it that a rare event takes. */
const RARE: Record<string, { usual: number; steps: number[] }> = {
  "40": { usual: 0, steps: [40] },
  "a million": { usual: 0, steps: [1_000_000] },
  "−40": { usual: 0, steps: [-40] },
  "1 to 100": { usual: 0, steps: Array.from({ length: 100 }, (_, i) => i + 1) },
  "10, 40 or 100": { usual: 0, steps: [10, 40, 100] },
  "−40 or 10": { usual: 0, steps: [-40, 10] },
  "a drop from 100": { usual: 100, steps: [-60] },
};

const roll = (sides: number): number => below(0, sides);
const trials = <Item>(draw: (trial: number) => Item, count = TRIALS): Item[] =>
  Array.from({ length: count }, (_, trial) => draw(trial));

function startSeed(seed: number): void {
  setSeed(seed);
  startStreams(Int32Array.of(streamKey("calibration")), 0, 0);
}

function histogramOf(values: readonly Value[]): Histogram {
  const times = new Map<number, number>();
  for (const value of values) if (value !== null) times.set(value, (times.get(value) ?? 0) + 1);
  return [...times].sort(([a], [b]) => a - b);
}

/** The tally of arms that each give these metrics these values, trial by trial. */
export function tallyOf(...arms: Record<string, readonly Value[]>[]): Tally {
  const armOf = (arm: (typeof arms)[number]): ArmTally => ({
    trials: Object.values(arm)[0]?.length ?? 0,
    histograms: Object.fromEntries(Object.entries(arm).map(([name, values]) => [name, histogramOf(values)])),
    kinds: [],
    idle: [],
  });
  const pairs = arms.slice(1).map((arm) =>
    Object.entries(arm).map(([name, values]) => {
      const both = values.map((y, i): [Value, Value] => [arms[0]?.[name]?.[i] ?? null, y]);
      return {
        name,
        differences: histogramOf(both.map(([x, y]) => (x === null || y === null ? null : y - x))),
        onlyBaseline: histogramOf(both.map(([x, y]) => (y === null ? x : null))),
        onlyVariant: histogramOf(both.map(([x, y]) => (x === null ? y : null))),
      };
    }),
  );
  return { arms: arms.map(armOf), pairs, groups: [] };
}

/** Counts whether each kind of interval holds, for a metric with these two means. */
function countCoverage(
  found: Findings,
  [label, bounds]: [string, typeof COVERS],
  info: MetricInfo,
  [baseline, variant, apart]: Value[][],
  [from, to]: [number, number],
): void {
  const tally = tallyOf(...[baseline, variant, apart].map((values) => ({ [info.name]: values ?? [] })));
  const [before, paired, after] = [0, 1, 2].map((arm) => estimateIn(tally, arm, info, CONFIDENCE));
  const change = changesIn(tally, CONFIDENCE, [info])[0]?.[info.name];
  const drift = before && after && driftBetween(before, after, Number.POSITIVE_INFINITY, CONFIDENCE);
  found.count(`${label}: its value`, bounds, holds(paired, to));
  found.count(`${label}: its paired change`, bounds, holds(change, to - from));
  found.count(`${label}: its drift`, bounds, holds(drift, to - from));
}

/** Rates and means with plenty of events, whose intervals should hold neither too seldom nor too often. */
export function ordinaryCoverage(seeds: number): Finding[] {
  const found = new Findings();
  for (let seed = 1; seed <= seeds; seed++) {
    startSeed(seed);
    const dice = trials(() => roll(20));
    const sums = [dice, dice.map((die) => die + roll(3)), trials(() => roll(20) + roll(3))];
    countCoverage(found, ["a sum of dice", COVERS], QUANTITY, sums, [9.5, 10.5]);
    const wins = [trials(() => Number(roll(10) < 4)), ...[0, 1].map(() => trials(() => roll(2)))];
    countCoverage(found, ["a coin", COVERS], RATE, wins, [0.4, 0.5]);
  }
  return found.list();
}

/** Means of rare large values, and their changes from a baseline that has none, or some of the same. */
export function rareCoverage(seeds: number): Finding[] {
  const found = new Findings();
  for (const [name, { usual, steps }] of Object.entries(RARE)) {
    for (const expected of [1, 3, 8]) {
      const excess = ((expected / TRIALS) * steps.reduce((sum, step) => sum + step)) / steps.length;
      const draw = (): number => usual + (roll(TRIALS) < expected ? (steps[roll(steps.length)] as number) : 0);
      const count = (label: string, arms: Value[][], from: number): void =>
        countCoverage(found, [`${expected} of ${label}`, COVERS_AT_LEAST], QUANTITY, arms, [from, usual + excess]);
      for (let seed = 1; seed <= seeds; seed++) {
        startSeed(seed);
        const [variant, apart] = [trials(draw), trials(draw)];
        count(name, [trials(() => usual), variant, apart], usual);
        if (name !== "40") continue;
        const halved = variant.map((value) => (roll(2) === 0 ? 0 : value));
        count("40, against half as many", [halved, variant, apart], excess / 2);
        const given = (values: Value[]): Value[] => [...values, ...trials(() => (roll(4) === 0 ? draw() : null), 20)];
        count("40, given a condition", [given(trials(draw)), given(variant), given(apart)], excess);
        count("40, given a condition, against none", [trials(() => 0), given(variant), given(apart)], 0);
      }
    }
  }
  return found.list();
}

/** A claim that a rare rate is at least a hair more than it is, judged as `check` judges it in one look. */
export function rareRateClaims(seeds: number): Finding[] {
  const found = new Findings();
  for (let seed = 1; seed <= seeds; seed++) {
    startSeed(seed);
    const { low } = estimateRateStrictly(histogramOf(trials(() => Number(roll(10 * TRIALS) === 0))), 0.99);
    found.count("a rare rate passes for more than it is", under(0.01), (low as number) > 0.1 / TRIALS);
  }
  return found.list();
}

/** Ten variants that differ from the baseline only in their luck, with metrics that are independent: the worst case. */
export function falseStars(seeds: number): Finding[] {
  const found = new Findings();
  const arm = (): Record<string, Value[]> => {
    const winners = trials(() => roll(3));
    const outcomes = ["win.Red", "win.Blue", "draw"].map((name, i) => [name, winners.map((won) => Number(won === i))]);
    return { ...Object.fromEntries(outcomes), turns: trials(() => roll(10)), loot: trials(() => roll(10)) };
  };
  for (let seed = 1; seed <= seeds; seed++) {
    startSeed(seed);
    const changes = changesIn(tallyOf(...trials(arm, 11)), CONFIDENCE, [QUANTITY]).flatMap(Object.values);
    found.count(
      "any star among ten variants of pure luck",
      under(0.05),
      changes.some(({ significant }) => significant),
    );
  }
  return found.list();
}
