import type { BareCheckpoint } from "../results/checkpoint.ts";
import { InputError } from "../results/problems.ts";
import type { ReplayResult, Result, RulesResult } from "../results/results.ts";
import { unknown } from "../results/spelling.ts";
import { jsonText } from "./json.ts";
import { junitText } from "./junit.ts";
import { markdownText } from "./markdown.ts";
import type { Origin } from "./next/commands.ts";
import { terminalText } from "./terminal.ts";
import { checkpointTables } from "./views/checkpoint.ts";
import { pageOf } from "./views/index.ts";
import { replayText, withStory } from "./views/replay.ts";
import { unfinishedNote } from "./views/unfinished.ts";

export const FORMATS = ["table", "json", "csv", "md", "html", "junit"] as const;
export type Format = (typeof FORMATS)[number];

export type Reportable = Result | RulesResult | BareCheckpoint;

export interface RenderOptions extends Origin {
  /** By default, `table`. */
  format?: Format;
  /** The locale whose separator and decimal mark CSV uses. */
  csvLocale?: string;
  /** Makes CSV hold each quantity's histogram instead of its mean. */
  histograms?: boolean;
  /** Battles to tell in full in a run's HTML page. */
  replays?: readonly ReplayResult[];
  /** Makes the story of a replay give its dice and policy lines too, in `table` and `md`. */
  detail?: boolean;
  /** The columns that `table` must fit. By default, only prose is wrapped. */
  width?: number;
}

/** Fails if a kind of result can't be written this way. */
export function checkFormat(kind: string, format: Format): void {
  if (!FORMATS.includes(format)) throw new InputError(unknown("format", format, FORMATS));
  if (format === "junit" && kind !== "check") throw new InputError("Only check has a JUnit format.");
  if (kind === "sheet" && (format === "json" || format === "csv"))
    throw new InputError("A sheet is for reading, so it can be written only as html, md or table.");
}

/** What there is to show of a result, of a checkpoint, or of a shard that has no figures by itself. */
export function readable(given: Reportable): Result | RulesResult {
  return unfinishedNote(given) ?? (given.kind === "checkpoint" ? checkpointTables(given) : given);
}

/** A piece at a time, so that a large result can be written without holding all its text. */
export async function renderCsv(
  given: Reportable,
  { csvLocale, histograms }: RenderOptions,
): Promise<Iterable<string>> {
  return (await import("./csv.ts")).csvPieces(unfinishedNote(given) ?? given, csvLocale, histograms ?? false);
}

/** The spreadsheet and charting code is loaded only when its format is asked for. */
export async function render(
  given: Reportable,
  {
    format = "table",
    csvLocale,
    histograms = false,
    replays = [],
    detail = false,
    width,
    scenarios,
    baseline,
  }: RenderOptions = {},
): Promise<string> {
  checkFormat(given.kind, format);
  if (format === "json") return jsonText(given);
  if (format === "csv") return [...(await renderCsv(given, { csvLocale, histograms }))].join("");
  const result = readable(given);
  const origin = { scenarios, baseline };
  if (format === "html") return (await import("./html/page.ts")).htmlText(result, replays, csvLocale, origin);
  if (format === "junit" && result.kind === "check") return junitText(result);
  const page = pageOf(result, format === "md", origin);
  if (format === "md") return markdownText(result.kind === "replay" ? withStory(page, result, detail) : page);
  return result.kind === "replay" ? replayText(page, result, { detail, width }) : terminalText(page, width);
}
