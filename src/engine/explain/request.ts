// What `explain` can ask of a worker, and the row of whole numbers that it gets back for each trial.
import type { CommonPositions } from "../../results/explanation.ts";

export const Ask = {
  /** A trial is a battle. Its row is its outcome and length, and then a key for its position after each turn but the last. */
  trace: 0,
  /** A trial is a battle, and its row is laid out by `StoryAt`. */
  story: 1,
  /** A trial is a turn of the first battle. Its row is each side's wins in the rollouts from there. */
  chances: 2,
  /** A trial is a battle. Its row is the square of the change in its result under other dice, then each source's part in it. */
  swing: 3,
  /** A trial is a battle. Its row is its outcome; then, for each of `turns`, whether it went on, and every fact. */
  facts: 4,
} as const;

/** Rollouts are too few to settle every position, so a story is read three ways: the best guess, and a bound on each side. */
export const READINGS = ["least", "value", "most"] as const;

/** The last three take one place for each reading. `lowest` is the winner's lowest chance, roughly, in thousandths. */
export const StoryAt = {
  outcome: 0,
  turns: 1,
  cost: 2,
  lowest: 3,
  comeback: 4,
  decidedBy: 7,
  leadChanges: 10,
  size: 13,
} as const;

/** Rollouts come in batches. The first has this many, and each later one doubles the total. */
export const FIRST_ROLLOUTS = 16;

export interface Request {
  ask: (typeof Ask)[keyof typeof Ask];
  /** The number of the battle that is trial 0. */
  firstBattle: number;
  /** Which battle of a series to study, from 1. */
  number: number;
  /** For a shard of the stories: trial `t` is battle `first + t * every`. */
  stripe?: { first: number; every: number };
  /** After which turns the facts are read, in rising order. */
  turns?: readonly number[];
  /** For chances, how many. For a story, the usual limit for a position that isn't common. */
  rollouts?: number;
  /** The positions that come up in many battles, which are worth more rollouts. */
  common?: CommonPositions;
}
