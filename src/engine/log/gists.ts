// Where a game doesn't say what came of a roll, a draw or a choice, the engine gives the gist of it.
import { counted, listed } from "../../results/prose.ts";

/** Those that differ only in `item` and `isMet` share a sentence: "Hawk rolls 6 and 2 for gun, needing 5 or more". */
export interface Gist {
  start: string;
  item: string;
  end: string;
  /** What a roll was compared with, such as "4 or more", and whether it was that. */
  need?: string;
  isMet?: boolean;
  /** Whether it is left out of a move in which the game says anything itself. */
  givesWay?: boolean;
}

export function isAlike(one: Gist, other: Gist): boolean {
  return one.start === other.start && one.end === other.end && one.need === other.need;
}

/** A roll that is low, or more than a rating, is as often the bad one as the good. Only one that must reach a number succeeds or fails. */
function outcomeOf(gists: readonly Gist[]): string {
  const need = gists[0]?.need;
  if (need === undefined) return "";
  const met = gists.filter(({ isMet }) => isMet).length;
  const isSingle = gists.length === 1;
  if (!need.endsWith("or more")) {
    const subject = isSingle
      ? met === 1
        ? "which is"
        : "which is not"
      : `of which ${met === 0 ? "none" : met} ${met > 1 ? "are" : "is"}`;
    return `, ${subject} ${need}`;
  }
  return `, needing ${need}: ${isSingle ? (met === 1 ? "success" : "failure") : counted(met, "successes")}`;
}

export function sentenceOf(gists: readonly Gist[]): string {
  const [{ start, end } = { start: "", end: "" }] = gists;
  return `${start}${listed(gists.map(({ item }) => item))}${end}${outcomeOf(gists)}.`;
}
