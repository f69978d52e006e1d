// Labels for charts, in any script. A long one is wrapped and never cut, so that no two come to look alike.
import stringWidth from "string-width";
import { leftToRight, printable } from "../text.ts";

/** Of a font's size: the width of a Latin letter, on the generous side. A Japanese one takes two. */
const COLUMN_IN_EMS = 0.58;

export function pixelsOf(text: string, fontSize: number): number {
  return Math.ceil(COLUMN_IN_EMS * fontSize * stringWidth(text));
}

/** Broken after spaces and punctuation where it can be, and anywhere in a word that is too long for a line. */
export function labelLines(label: string, columns: number): string[] {
  const pieces = printable(label)
    .split(/(?<=[ .,_-])(?!\d+$)/)
    .flatMap((word) => (stringWidth(word.trimEnd()) > columns ? (word.match(/\P{M}\p{M}*/gu) ?? []) : [word]));
  const lines = [""];
  for (const piece of pieces) {
    const joined = lines.at(-1) + piece;
    if (stringWidth(joined.trimEnd()) > columns) lines.push(piece);
    else lines[lines.length - 1] = joined;
  }
  return lines.map((line) => leftToRight(line.trimEnd()));
}
