import { grouped } from "../results/spelling.ts";

export { capitalised, listed } from "../results/prose.ts";

const SHOWN: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Users' text, with anything that a terminal or a viewer would obey written out instead. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
    (character) => SHOWN[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? one : many;
}

/** A description that was written over several lines. */
export function oneLine(text: string): string {
  return text.trim().replace(/\s*\n\s*/g, " ");
}

/** "1 gun", "2 guns". */
export function numberOf(count: number, one: string, many?: string): string {
  return `${grouped(count)} ${plural(count, one, many)}`;
}

const RIGHT_TO_LEFT = "\\p{sc=Arabic}\\p{sc=Hebrew}\\p{sc=Syriac}\\p{sc=Thaana}";
/** Words that are written from right to left. Unless they are set apart, they pull the figures beside them along. */
export const RIGHT_TO_LEFT_RUN: RegExp = new RegExp(
  `[${RIGHT_TO_LEFT}]+(?:[ \\p{M}\\u200c]+[${RIGHT_TO_LEFT}]+)*`,
  "gu",
);

/** For plain text, which has no markup to set such words apart: a left-to-right mark ends each run. */
export function leftToRight(text: string): string {
  return text.replace(RIGHT_TO_LEFT_RUN, "$&\u200e");
}
