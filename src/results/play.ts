// What a search for strong play found.
import type { Fields, PolicyLine } from "./scenario.ts";

/** A line that a search put on top of a written policy. */
export interface FoundLine extends PolicyLine {
  decision: string;
  /** Whether it is the line that its policy can least spare. */
  isChief: boolean;
}

/** How both sides play. */
export interface Play {
  /** By side: each policy's share of battles. */
  mix: Record<string, Record<string, number>>;
  /** In the scenario language. Beside those in `mix`, there is one that mixes them for a side that has several. */
  policies: Record<string, Fields>;
  /** The paths that put those policies into play, each with a policy's name. */
  seats: Record<string, string>;
}

export interface SearchEnd {
  /**
   * The most edge that either side could still be shown to gain, in the search's last round. More may be there to find.
   * It is null if the search was interrupted in its first round.
   */
  gap: number | null;
  /** Whether the search ended because neither side surely gained, and none has since. */
  isSettled: boolean;
}

/** The play that `--play strong` found for one variant or point. */
export interface StrongPlay extends Play, SearchEnd {
  name: string;
}
