// A match is a battle in which a person answers for one side. It is no more than its seats and the answers so far.
import type { ReplayEvent } from "./replay.ts";
import type { Interval } from "./results.ts";

export interface Seats {
  /** The person's side: 0 or 1. */
  side: number;
  /** For each side, a policy's name, or null for what the scenario gives it. */
  policies: readonly [string | null, string | null];
  /** Which battle's dice, as `replay --battle` counts them. */
  battle: number;
  variant?: string;
}

/** A decision's place in a match. */
export interface Moment {
  /** From 0, through all the battles of a series. What comes before a battle's first turn is a round too. */
  round: number;
  /** Its place among that round's decisions, on both sides. */
  step: number;
}

/** An answer, numbered as engine/play/hook.ts says. Where there is no move, a policy's lines answer. */
export interface Move extends Moment {
  answer: number;
  /** Set if a policy found it by looking ahead. It is kept so that the search needn't be made again. */
  isLookAhead?: boolean;
}

export interface Answer {
  answer: number;
  label: string;
  about?: string;
  /** The index of the ship that it picks. */
  ship?: number;
}

export interface Question extends Moment {
  turn: number;
  /** Which battle of a series, from 1. */
  series: number;
  decision: string;
  kind: "yesNo" | "amount" | "option" | "ranking" | "pick";
  /** The decision's description, which speaks of `self` and `target`. */
  about: string;
  /** Ships, by index. A decision of a whole side has no `self`. */
  self?: number;
  target?: number;
  facts: { name: string; value: string }[];
  answers: Answer[];
  /** What the side's own policy would answer. */
  proposal: number;
  /** Any amount within these is legal, beside those in `answers`. */
  bounds?: [min: number, max: number];
}

/** Where a match has got to. */
export interface Standing {
  moves: Move[];
  /** As much as the person may know. */
  events: ReplayEvent[];
  /** Absent once the match is over. */
  question?: Question;
}

/** How an answer fared, when it was played out on fresh dice. */
export interface Prospect {
  /** Null for whatever the policy answers. */
  answer: number | null;
  win: Interval;
  draw: Interval;
  /** A `rival` can't be told apart from the best. One that is `alike` ended as the best did, every time. */
  rank: "best" | "alike" | "rival" | "worse";
}

export interface Forecast {
  /** For each answer. */
  rollouts: number;
  prospects: Prospect[];
}
