// A result is its outline and its counts. So shards and checkpoints can be made into the very result of a plain run.
import type { Outline } from "../results/checkpoint.ts";
import type { CompareResult, Result, RunResult, SweepResult } from "../results/results.ts";
import { grouped } from "../results/spelling.ts";
import type { Tally } from "../results/tally.ts";
import { withPairsRightlyNamed } from "../stats/consistency.ts";
import { bitsKept, MOST_EXACT_VALUES } from "../stats/rounding.ts";
import { type Basis, compareFigures, runFigures, sweepFigures } from "./figures.ts";

export type Mergeable = RunResult | CompareResult | SweepResult;

const ROUNDED = `Over ${grouped(MOST_EXACT_VALUES)} different values`;

/** Replaces any warnings of rounded histograms with those for these counts. */
export function withRoundingWarnings(warnings: readonly string[], counts: readonly Tally[]): string[] {
  const fewestBits = new Map<string, number>();
  for (const { histograms } of counts.flatMap(({ arms }) => arms)) {
    for (const [name, bins] of Object.entries(histograms)) {
      const bits = bitsKept(bins);
      if (bits !== undefined) fewestBits.set(name, Math.min(bits, fewestBits.get(name) ?? bits));
    }
  }
  const rounded = [...fewestBits].map(
    ([name, bits]) =>
      `${ROUNDED} of "${name}" came up, so its histogram and percentiles are rounded to 1 part in ${grouped(2 ** (bits - 1))}. Its mean, least and greatest are exact.`,
  );
  return [...warnings.filter((warning) => !warning.startsWith(ROUNDED)), ...rounded];
}

export function outlineOf(result: Mergeable): Outline {
  if (result.kind === "run") return { kind: "run", variant: result.variant, by: result.by?.expression };
  if (result.kind === "sweep") return { kind: "sweep", paths: result.paths, sets: result.points.map(({ set }) => set) };
  return { kind: result.kind, variants: result.variants, side: result.side };
}

export function resultOf(outline: Outline, counted: Basis): Mergeable {
  const basis = { ...counted, warnings: withRoundingWarnings(counted.warnings, counted.counts) };
  if (outline.kind === "run") return runFigures(basis, outline.variant, outline.by);
  if (outline.kind === "sweep") return sweepFigures(basis, outline.paths, outline.sets);
  return compareFigures(basis, outline.variants, outline.side);
}

/** A stored result as it is, unless its changes were stored under the wrong metrics' names. */
export function mended<Stored extends Result>(result: Stored): Stored {
  if (result.kind !== "compare") return result;
  const counts = result.counts.map((tally) => withPairsRightlyNamed(tally, result.catalogue));
  return counts.every((tally, i) => tally === result.counts[i])
    ? result
    : (resultOf(outlineOf(result), { ...result, counts }) as Stored);
}
