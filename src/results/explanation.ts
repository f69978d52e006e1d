// What `explain` and `replay --chances` find.
import type { Estimate, Interval } from "./estimate.ts";

/** How likely each result is after one turn. Turn 0 is before the first. */
export interface Chance {
  turn: number;
  /** Which battle of a series. Absent in a lone battle. */
  series?: number;
  /** By side. */
  win: Record<string, number>;
  draw: number;
  /** The same, by their metrics' names. Absent after the last turn, when the result is known. */
  intervals?: Record<string, Estimate>;
}

export interface Course {
  battle: number;
  winner: string | null;
  chances: Chance[];
}

/** Something that can be seen early in a battle, and foretells its winner. It need not be a cause. */
export interface Reason {
  turn: number;
  /** Such as `Red.hasGauge` or `Hawk.hull > Fair`. */
  fact: string;
  /** The side that it bodes well for. */
  side: string;
  /** How often it holds, among the battles that go on after that turn. */
  share: Estimate;
  /** That side's wins. */
  with: Estimate;
  without: Estimate;
}

/** A side's edge under each way of playing, against the other side as written. */
export interface Skill {
  random: Estimate;
  default: Estimate;
  asWritten: Estimate;
  /** Where there is a policy of that name. */
  expert?: Estimate;
  /** The best of the others, and of what a short search made of the best. */
  strong: Estimate;
}

/** A figure from rollouts. Its interval covers the positions that they left in doubt, as well as the dice. */
export type StoryFigure = Interval & { n: number };

export interface Story {
  /** The share of won battles in which the winner's chance was under 25% after some turn. */
  comeback: StoryFigure;
  /** The mean turn from which the winner's chance stayed at 90% or more. */
  decidedBy: StoryFigure;
  /** The share of won battles' turns that were played after that. */
  deadTime: StoryFigure;
  /** How often in a battle the favourite changed. */
  leadChanges: StoryFigure;
}

/** The positions that came up more than once in the first `battles`. */
export interface CommonPositions {
  battles: number;
  mostRollouts: number;
  times: [key: number, times: number][];
}

/** How the stories of battles are read: with how many rollouts for a position, and for how many in all. */
export interface StoryPlan {
  request: { rollouts: number; common: CommonPositions };
  budget: number;
}

/** What a shard of an explanation holds for `merge`. */
export interface ExplainShare extends StoryPlan {
  /** The whole explanation's rollouts for its courses. */
  coursesBudget: number;
  /** Shard i of n has battle i − 1, and every n-th after it. */
  stories: number[][];
  /** The URL from which the game's plug-in was loaded. */
  plugIn?: string;
  checksum: string;
}
