// Where a game doesn't say what came of a roll, a draw or a choice, the engine gives the gist of it.
import { listed } from "../../results/prose.ts";

/** Those that differ only in `item` and `isMet` share a sentence: "Hawk rolls 6 and 2 for gun, needing 5 or more". */
export interface Gist {
  start: string;
  item: string;
  end: string;
  /** Whether a roll made the number that it needed. */
  isMet?: boolean;
  /** Whether it is left out of a move in which the game says anything itself. */
  givesWay?: boolean;
}

export function isAlike(one: Gist, other: Gist): boolean {
  return one.start === other.start && one.end === other.end;
}

function outcomeOf(gists: readonly Gist[]): string {
  const met = gists.filter(({ isMet }) => isMet).length;
  if (gists[0]?.isMet === undefined) return "";
  if (gists.length === 1) return met === 1 ? ": made" : ": missed";
  return met === 0 ? ": all missed" : `: ${met} made`;
}

export function sentenceOf(gists: readonly Gist[]): string {
  const [{ start, end } = { start: "", end: "" }] = gists;
  return `${start}${listed(gists.map(({ item }) => item))}${end}${outcomeOf(gists)}.`;
}
