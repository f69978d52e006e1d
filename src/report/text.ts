import { grouped } from "../results/spelling.ts";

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

export function listed(items: readonly string[], last = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 gun", "2 guns". */
export function counted(count: number, one: string, many?: string): string {
  return `${grouped(count)} ${plural(count, one, many)}`;
}

/** A name from a scenario or a game, as words: "torpedoHits" and "torpedo-hits" are "torpedo hits". */
export function inWords(name: string): string {
  return name
    .replace(/(?<=[\p{Ll}\d])\p{Lu}(?!\p{Lu})/gu, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/(?<=\p{L})[-_](?=\p{L})/gu, " ");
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
