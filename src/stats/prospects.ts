// Compares a decision's answers, each of which was played out on the same sets of dice.
import type { Prospect } from "../results/match.ts";
import { bonferroni, zFor } from "./critical.ts";
import { wilson } from "./estimates.ts";

/** `scores` has 1 for each win, 0 for a draw and −1 for a loss. */
export interface Tried {
  answer: number | null;
  scores: readonly number[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

/** The best has the most wins less losses. Another is called worse only if that holds after allowing for every pair. */
export function prospectsOf(tried: readonly Tried[], confidence: number): Prospect[] {
  const best = tried.reduce((leader, other) => (sum(other.scores) > sum(leader.scores) ? other : leader));
  const z = zFor(bonferroni(confidence, (tried.length * (tried.length - 1)) / 2));
  return tried.map((one) => {
    const { answer, scores } = one;
    const gaps = scores.map((score, dice) => (best.scores[dice] as number) - score);
    const spread = sum(gaps.map((gap) => gap * gap));
    const isWorse = sum(gaps) > z * Math.sqrt(spread);
    const rate = (wanted: number) =>
      wilson(scores.filter((score) => score === wanted).length, scores.length, confidence);
    return {
      answer,
      win: rate(1),
      draw: rate(0),
      rank: one === best ? "best" : spread === 0 ? "alike" : isWorse ? "worse" : "rival",
    };
  });
}
