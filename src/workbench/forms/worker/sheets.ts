// Looks into a sheet before it is part of the scenario.
import { parseRange } from "../../../expr/ranges.ts";
import { findWord, fold, nearest } from "../../../results/spelling.ts";
import { scalar } from "../../../scenario/document.ts";
import { filled, type Row, type Sheet } from "../../../scenario/files/cell.ts";
import { readCsv } from "../../../scenario/files/csv.ts";
import { decode } from "../../../scenario/files/decode.ts";
import { readBytes } from "../../../scenario/files/read.ts";
import { bodyOf, isRemarks } from "../../../scenario/files/sheet.ts";
import { WORKBOOK_NAME } from "../../../scenario/files/sheets.ts";
import { Workbook } from "../../../scenario/files/workbook.ts";
import type { CallContext } from "../../engine/context.ts";
import type { Placement } from "../model/placement.ts";
import { type Description, describeScenario } from "./description.ts";

/** More than any fleet has. */
const MOST = { rows: 1000, columns: 60 };
const NAMES = ["name", "ship"];

export interface SheetLook {
  /** A workbook's tabs, and the one that was read. */
  tabs: string[];
  tab: string | undefined;
  headings: string[];
  rows: string[][];
  rowCount: number;
  guess: Placement["kind"];
  game: Description;
  /** What a fleet's column may stand for, and a guess for each heading that is none of those. */
  keys: string[];
  unknown: [heading: string, guess: string][];
}

function open(bytes: Uint8Array, file: string, tab: string | undefined): { sheet: Sheet; tabs: string[] } {
  if (!WORKBOOK_NAME.test(file)) return { sheet: readCsv(decode(bytes, file), file), tabs: [] };
  const workbook = new Workbook(bytes, file);
  return { sheet: workbook.tab(tab === undefined ? undefined : scalar(tab, { file })), tabs: workbook.tabNames() };
}

function guessKind(
  headings: readonly string[],
  firsts: readonly string[],
  keys: readonly string[],
  hint: string,
): Placement["kind"] {
  const has = (...words: string[]): boolean => words.some((word) => findWord(word, headings));
  if (has("side")) return "sides";
  if (has("card", "cards", "chit", "chits")) return "deck";
  if (/class/i.test(hint) || (has("class") && !has(...NAMES) && fold(headings[0] ?? "") === "class")) return "classes";
  if (has(...NAMES)) return "ships";
  return firsts.every((key) => parseRange(key)) || !has(...keys) ? "table" : "ships";
}

/** `file` is in the work, though the scenario doesn't name it yet. */
export async function lookAtSheet(context: CallContext, file: string, tab: string | undefined): Promise<SheetLook> {
  const { files } = context.host();
  const { sheet, tabs } = open(readBytes(files, file), file, tab);
  // A title above the headings fills fewer cells than they do.
  const findHeadings = (rows: Row[]): number => {
    const widest = rows.reduce((most, row) => Math.max(most, filled(row).length), 0);
    return rows.findIndex((row) => filled(row).length >= Math.min(widest, Math.max(2, widest - 1)));
  };
  // An empty tab must not keep a designer from the others.
  const isBlankTab = tabs.length > 1 && sheet.readings.every((rows) => rows.length === 0);
  const body = isBlankTab ? { headings: [], rows: [] } : bodyOf(sheet, undefined, findHeadings, "");
  const headings = body.headings.map(({ text }) => text);
  const game = await describeScenario(context);
  const hasPlaces = game.ship.some(({ name }) => name === "at");
  const fields = [...game.ship.map(({ name }) => name), ...game.parts.map(({ list }) => list)];
  const keys = [...new Set(["name", "side", "class", "count", "policy", ...fields, ...(hasPlaces ? ["x", "y"] : [])])];
  const guess = guessKind(
    headings,
    body.rows.map((row) => row[0]?.text ?? ""),
    keys,
    tab ?? tabs[0] ?? file,
  );
  const plain = (word: string): string => fold(word).replace(/[ _-]/g, "");
  const lacksName = ![...NAMES, ...(guess === "classes" ? ["class"] : [])].some((word) => findWord(word, headings));
  const free = keys.filter((key) => !findWord(key, headings));
  const unknown = filled(body.headings)
    .filter((cell) => !isRemarks(cell) && !["ship", ...keys].map(plain).includes(plain(cell.text)))
    .map(({ text }, i): [string, string] => [text, lacksName && i === 0 ? "name" : (nearest(text, free) ?? "skip")]);
  return {
    tabs,
    tab: tab ?? tabs[0],
    headings: headings.slice(0, MOST.columns),
    rows: body.rows.slice(0, MOST.rows).map((row) => row.slice(0, MOST.columns).map(({ text }) => text)),
    rowCount: body.rows.length,
    guess,
    game,
    keys,
    unknown: unknown.slice(0, MOST.columns),
  };
}
