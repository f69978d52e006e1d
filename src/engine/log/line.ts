import type { ReplayEvent } from "../../results/replay.ts";
import type { ShipState } from "../state/entity.ts";
import type { Gist } from "./gists.ts";

/** One ship's part in a turn, or a stretch of the turn's other business. */
export interface Move {
  ship: ShipState | null;
  /** Whether the game has told any of it in its own words. */
  isNarrated: boolean;
  /** What its first roll was for. */
  firstRoll?: string;
  lines: Line[];
}

/** An event, with what is needed to edit it into the story. One with no text is left out. */
export interface Line {
  event: ReplayEvent;
  move: Move;
  gist?: Gist;
  /** The game said it, in its own words. */
  isSaid?: boolean;
  /** It names a part of the turn, and is detail if nothing is told in that part. */
  isHeading?: boolean;
  /** The index of the ship whose change of place it tells. */
  mover?: number;
}

export const isTold = ({ event }: Line): boolean => !event.isDetail && event.text !== "";
