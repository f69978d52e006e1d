// What a workbook's cell holds, as the text that would be typed for it.
import { type Cell, IS_DATE, IS_ERROR } from "./cell.ts";
import { type Element, within } from "./xml.ts";

type Format = "date" | "percent" | "plain" | { digits: number };

/** What a workbook keeps for all of its tabs. */
export interface Shared {
  strings: string[];
  /** By a cell's style. */
  formats: Format[];
  /** The time of day 0, in milliseconds. */
  epoch: number;
  /** Programs that write formulas but can't work them out store 0, and ask for it all to be worked out on opening. */
  isUncalculated: boolean;
}

const DAY = 86_400_000;
/** The built-in number formats of ECMA-376 that show a date or a time, as ranges of their ids. */
const DATE_IDS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;
const PERCENT_IDS = [9, 10];
const NOT_STORED = "is a formula with no stored value. Open the workbook in a spreadsheet, recalculate it, and save it";

function formatOf(id: number, code: string | undefined): Format {
  if (code === undefined) {
    if (DATE_IDS.some(([low, high]) => id >= low && id <= high)) return "date";
    return PERCENT_IDS.includes(id) ? "percent" : "plain";
  }
  // Leaves out literal text, padding, colours and currencies.
  const symbols = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, "");
  if (/[dmyhs]/i.test(symbols)) return "date";
  return symbols.includes("%") ? "percent" : /^0+$/.test(code) ? { digits: symbols.length } : "plain";
}

export function formatsIn(styles: Element | undefined): Format[] {
  const codes = new Map(within(styles, "numFmts", "numFmt").map(({ attributes: a }) => [a.numFmtId, a.formatCode]));
  return within(styles, "cellXfs", "xf").map(({ attributes: { numFmtId } }) =>
    formatOf(Number(numFmtId), codes.get(numFmtId)),
  );
}

/** Text may be in runs of different fonts, and writes a control character as `_x000D_`. */
export function stringIn(element: Element | undefined): string {
  return [...within(element, "t"), ...within(element, "r", "t")]
    .map(({ text }) => text)
    .join("")
    .replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A spreadsheet shows 15 digits, which hides the error in a sum such as 0.1 * 30. */
const shown = (value: number): string => String(Number(value.toPrecision(15)));

function numberIn(value: number, format: Format, epoch: number): Pick<Cell, "text" | "fault"> {
  if (format === "date")
    return { text: new Date(epoch + value * DAY).toJSON()?.slice(0, 10) ?? shown(value), fault: IS_DATE };
  if (format === "percent") return { text: `${shown(value * 100)}%` };
  return { text: format === "plain" || value < 0 ? shown(value) : shown(value).padStart(format.digits, "0") };
}

/** It throws if the cell is not as the format says. */
export function valueIn(cell: Element, shared: Shared): Pick<Cell, "text" | "fault"> {
  const { t: type = "n", s: style = "0" } = cell.attributes;
  if (type === "inlineStr") return { text: stringIn(within(cell, "is")[0]) };
  const [formula] = within(cell, "f");
  const stored = within(cell, "v")[0]?.text.trim();
  const isStored = stored !== undefined && (stored !== "" || type === "str");
  if (formula !== undefined && (!isStored || (shared.isUncalculated && (stored === "0" || stored === ""))))
    return { text: `=${formula.text}`, fault: NOT_STORED };
  if (type === "e") return { text: stored || "#N/A", fault: IS_ERROR };
  if (!stored || type === "str") return { text: stored ?? "" };
  if (type === "d") return { text: stored.slice(0, 10), fault: IS_DATE };
  if (type === "b") return { text: stored === "0" || stored === "false" ? "false" : "true" };
  const text = type === "s" ? shared.strings[Number(stored)] : undefined;
  if (text !== undefined) return { text };
  if (type !== "n" || !Number.isFinite(Number(stored))) throw new Error(`the cell ${cell.attributes.r} has no value`);
  return numberIn(Number(stored), shared.formats[Number(style)] ?? "plain", shared.epoch);
}
