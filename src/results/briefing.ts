// A scenario as a player at a table needs it: all in words, with no expression left.
import type { ReplayEvent } from "./replay.ts";
import type { Scenario } from "./scenario.ts";

/** A line of an outline, with the lines under it. */
export interface OutlineItem {
  /** What the line is about, such as a rule's name. */
  label?: string;
  text: string;
  items?: OutlineItem[];
}

/** What a player crosses off or counts as the battle goes on. */
export type Tracker = { label: string } & (
  | { boxes: number }
  /** A box for each level of a scale, from the starting one down. */
  | { levels: string[] }
  /** Room to write a number that starts at this. */
  | { start: number }
);

export interface RosterEntry {
  name: string;
  /** Its class, cost and tags. */
  kind: string;
  facts: [label: string, value: string][];
  trackers: Tracker[];
  /** Its guns, heroes or people. Those that are alike share a line. */
  parts: { heading: string; members: { count: number; text: string }[] }[];
}

export interface Roster {
  side: RosterEntry;
  ships: RosterEntry[];
}

export interface Briefing {
  scenario: Scenario;
  /** The game's title, and the variant and settings that were asked for. */
  subtitle: string;
  victory: OutlineItem[];
  /** What the map doesn't show. */
  setUp: OutlineItem[];
  /** The first turn of a few battles, to show where ships start and whether that varies. None if there is no map. */
  openings: ReplayEvent[][];
  rosters: Roster[];
  rules: { heading: string; items: OutlineItem[] }[];
  tables: { name: string; columns: string[]; rows: string[][] }[];
  /** What the game's own terms in those rules mean. */
  glossary: OutlineItem[];
}
