import { parseCell } from "../../expr/tables.ts";
import { fold, quote, suggest } from "../../results/spelling.ts";
import type { Scalar } from "../document.ts";
import { IS_DATE, IS_ERROR } from "../files/cell.ts";
import { AMBIGUOUS, DATE, parseWhole } from "../numbers.ts";
import type { Reader } from "./reader.ts";

/** What a spreadsheet shows in place of a plain number. Several would pass for arithmetic, and come out wrong. */
const ODD_CELLS: [RegExp, string][] = [
  [AMBIGUOUS, "is ambiguous. Write it with no separator for thousands and no decimals"],
  [DATE, IS_DATE],
  [/^\(\s*[\d.,]+\s*\)$/, "may be an accountant's negative. Write it with a minus sign, or with no brackets"],
  [/^[-−+]?[\d ]+\/\s*\d+$/, "looks like a fraction or a date, and cells hold whole numbers"],
  [/^[-−+]?\d+\s*[-−–]\s*\d+$/, "looks like a range or a date. Write one number, or dice"],
  [/^[-−+]?\d*[.,]\d*[1-9]\d*$|(?<![dD])%$/, "is not a whole number"],
  [/^#|^n\/a$/i, IS_ERROR],
];

/** The text of a sheet's cell that may hold a number, dice or a word. Undefined after a problem. */
export function readCell(reader: Reader, { at, cellName }: Scalar, text: string): string | undefined {
  const refuse = (cause: string): undefined => reader.complain(at, `The cell ${quote(text)} at ${cellName} ${cause}.`);
  const odd = ODD_CELLS.find(([pattern]) => pattern.test(text));
  if (odd !== undefined) return refuse(odd[1]);
  const whole = /^[-−+]?\d+(\.0+)?$/.test(text) ? undefined : parseWhole(text);
  if (whole !== undefined) return String(whole);
  try {
    parseCell(text);
    return text;
  } catch {
    return refuse("is not a whole number, dice or a word");
  }
}

/** It names no row, so that every row under the heading gives the same problem, which is then told once. */
export function unknownHeading(heading: string, key: string, known: readonly string[]): string {
  if (heading !== key)
    return `The heading ${quote(heading)} is mapped to the unknown key ${quote(key)}.${suggest(key, known)}`;
  const written = /^[\p{L}\p{N} _.-]+$/u.test(heading) ? heading : JSON.stringify(heading);
  const hint =
    fold(heading) === "side" ? ' One sheet holds both sides as "sides: { from: … }".' : suggest(heading, known);
  const advice = `Beside "from", "columns: { ${written}: skip }" skips the column, and a key in place of "skip" maps it.`;
  return `Unknown heading ${quote(heading)}.${hint} ${advice}`;
}
