// Phrases that the games' replays share.
import { spoken, wordFor } from "../../ruleset.ts";

/** A word of the vocabulary, as prose: "sand bar". */
export function inWords(words: Parameters<typeof wordFor>[0], word: number): string {
  return spoken(wordFor(words, word));
}

/** "(rolled 7, needing 6)". A roll that must be low needs "6 or less". */
export function needing(total: number, needed: number | string): string {
  return `(rolled ${total}, needing ${needed})`;
}

/** "(3 against 1)", for opposed rolls. */
export function against(total: number, reply: number): string {
  return `(${total} against ${reply})`;
}
