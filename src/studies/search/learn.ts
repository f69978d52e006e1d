// Turns priced decisions into lines of policy: for each answer, the few tests under which it gains most.
import type { Menu, PlanLine, Test } from "../../engine/play/plan.ts";
import type { Samples } from "./samples.ts";
import { type BinnedSplit, splitsOf, testOf } from "./tests.ts";

/** A sum of gains is marked down by this many of its standard errors. */
const CAUTION = 2;
const FIRST_TESTS_FOLLOWED = 3;
const MOST_TESTS = 3;
/** Each further test must add this share, to keep lines short. */
const LEAST_ADDED = 1.05;

export interface LearntLine {
  line: PlanLine;
  /** A cautious guess at what it adds to the edge. */
  promise: number;
}

interface Gains {
  rows: readonly number[];
  amounts: readonly number[];
}

interface Cut {
  split: BinnedSplit;
  bin: number;
  isInside: boolean;
  worth: number;
}

const worthOf = (sum: number, squares: number): number => sum - CAUTION * Math.sqrt(Math.max(squares, 0));

/** The best test of one fact. */
function bestCut(split: BinnedSplit, { rows, amounts }: Gains): Cut {
  const [sums, squares] = [new Float64Array(split.bounds.length + 1), new Float64Array(split.bounds.length + 1)];
  let [allSum, allSquares] = [0, 0];
  for (let i = 0; i < rows.length; i++) {
    const bin = split.bins[rows[i] as number] as number;
    const amount = amounts[i] as number;
    (sums[bin] as number) += amount;
    (squares[bin] as number) += amount * amount;
    allSum += amount;
    allSquares += amount * amount;
  }
  let best: Cut = { split, bin: 0, isInside: true, worth: Number.NEGATIVE_INFINITY };
  for (let bin = 0, sum = 0, square = 0; bin < split.bounds.length; bin++) {
    sum = (split.isWord ? 0 : sum) + (sums[bin] as number);
    square = (split.isWord ? 0 : square) + (squares[bin] as number);
    const [inside, outside] = [worthOf(sum, square), worthOf(allSum - sum, allSquares - square)];
    const plain = Math.max(inside, outside);
    const worth = plain > 0 ? split.weight * plain : plain;
    if (worth > best.worth) best = { split, bin, isInside: inside >= outside, worth };
  }
  return best;
}

function within({ split, bin, isInside }: Cut, { rows, amounts }: Gains): Gains {
  const holds = (_: number, i: number): boolean => {
    const own = split.bins[rows[i] as number] as number;
    return (split.isWord ? own === bin : own <= bin) === isInside;
  };
  return { rows: rows.filter(holds), amounts: amounts.filter(holds) };
}

const withinAll = (cuts: readonly Cut[], gains: Gains): Gains => cuts.reduce((rest, cut) => within(cut, rest), gains);

/** Each earlier test was chosen without the later ones, and may now do better at another bound. */
function refitted(cuts: readonly Cut[], gains: Gains): Cut[] {
  const fitted = [...cuts];
  for (let i = 0; i < fitted.length && fitted.length > 1; i++)
    fitted[i] = bestCut((fitted[i] as Cut).split, withinAll(fitted.toSpliced(i, 1), gains));
  return fitted;
}

/** Lists of tests, each with its worth. The best few first tests are each followed by the best further ones. */
function bestTests(
  splits: readonly BinnedSplit[],
  gains: Gains,
  before: readonly Cut[],
  worth: number,
): [Test[], number][] {
  if (before.length === MOST_TESTS) return [];
  const remaining = withinAll(before, gains);
  const cuts = splits.map((split) => bestCut(split, remaining)).sort((a, b) => b.worth - a.worth);
  return cuts.slice(0, before.length === 0 ? FIRST_TESTS_FOLLOWED : 1).flatMap((cut) => {
    if (cut.worth <= (worth > 0 ? LEAST_ADDED * worth : worth)) return [];
    const fitted = refitted([...before, cut], gains);
    const tests = fitted.map(({ split, bin, isInside }) => testOf(split, bin, isInside));
    const together = (fitted.at(-1) as Cut).worth;
    return [[tests, together], ...bestTests(splits, gains, fitted, together)];
  });
}

function answerText({ point, words }: Menu, answer: number): string {
  return point.kind === "amount" ? String(answer) : (words[answer] as string);
}

/** The most promising first. */
export function learnLines(all: readonly Samples[], familiar: ReadonlySet<string>): LearntLine[] {
  const learnt = all.flatMap((samples) => {
    const { menu } = samples;
    const splits = splitsOf(samples, familiar);
    return [...samples.gains].flatMap(([answer, gains]) => {
      const always = worthOf(
        gains.amounts.reduce((sum, amount) => sum + amount, 0),
        gains.amounts.reduce((sum, amount) => sum + amount * amount, 0),
      );
      return [[[], always] as [Test[], number], ...bestTests(splits, gains, [], always)].map(([tests, worth]) => ({
        line: { decision: menu.decision, tests, do: answerText(menu, answer) },
        promise: worth / samples.battles,
      }));
    });
  });
  return learnt.filter(({ promise }) => promise > 0).sort((a, b) => b.promise - a.promise);
}
