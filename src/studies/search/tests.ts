// The tests that are worth putting to a decision's facts.
import type { Fact, Test } from "../../engine/play/plan.ts";
import type { Scenario } from "../../results/scenario.ts";
import type { Samples } from "./samples.ts";

const MOST_BOUNDS = 16;
/** What a test is worth if no policy of the scenario mentions its fact, and so a player may not think of it. */
const UNFAMILIAR = 0.85;

/** One fact that varied, with its values sorted into bins. Bin `i` holds those up to `bounds[i]`, and the last all the rest. */
export interface Split {
  fact: Fact;
  /** For a word, each bin is one value, and the tests are of equality. */
  isWord: boolean;
  bounds: number[];
  weight: number;
}

export interface BinnedSplit extends Split {
  /** By row. */
  bins: Uint8Array;
}

function boundsOf({ type }: Fact, values: Int32Array, isWord: boolean): number[] {
  const sorted = values.toSorted();
  const distinct = [...new Set(sorted)];
  if (distinct.length < 2) return [];
  if (type.kind === "word" && isWord)
    return distinct.filter((value) => type.set.words[value - type.set.first] !== undefined).slice(0, 250);
  if (distinct.length <= MOST_BOUNDS) return distinct.slice(0, -1);
  const cuts = Array.from(
    { length: MOST_BOUNDS },
    (_, i) => sorted[Math.floor((i * sorted.length) / MOST_BOUNDS)] as number,
  );
  return [...new Set(cuts)].filter((cut) => cut !== distinct.at(-1));
}

/** The words in the conditions of a scenario's policies, and its kinds of damage. */
export function familiarWords({ policies }: Scenario, tracks: readonly string[]): Set<string> {
  const lines = policies.flatMap(({ decisions }) => decisions.flatMap((decision) => decision.lines));
  return new Set([...(JSON.stringify(lines).match(/\w+/g) ?? []), ...tracks, "range", "turn"]);
}

export function splitsOf(samples: Samples, familiar: ReadonlySet<string>): BinnedSplit[] {
  return samples.menu.facts.flatMap((fact, number): BinnedSplit[] => {
    const values = samples.valuesOf(number);
    const isWord = fact.type.kind === "word" && !fact.type.set.ordered;
    const bounds = boundsOf(fact, values, isWord);
    if (bounds.length === 0) return [];
    const bins = new Uint8Array(values.length);
    for (let row = 0; row < values.length; row++) {
      const value = values[row] as number;
      let bin = 0;
      while (bin < bounds.length && (isWord ? value !== bounds[bin] : value > (bounds[bin] as number))) bin++;
      bins[row] = bin;
    }
    const weight = familiar.has(fact.text.split(".").at(-1) as string) ? 1 : UNFAMILIAR;
    return [{ fact, isWord, bounds, bins, weight }];
  });
}

/** The test that holds for a bin (and for those below it, unless the fact is a word), or else for all the others. */
export function testOf({ fact: { text, less }, isWord, bounds }: Split, bin: number, isInside: boolean): Test {
  const is = isWord ? (isInside ? "==" : "!=") : isInside ? "<=" : ">";
  return { text, ...(less !== undefined && { less }), is, value: bounds[bin] as number };
}
