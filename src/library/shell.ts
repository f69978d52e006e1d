// What the command needs of the library beyond its public functions.
import type { CsvWriter } from "../report/csv-writer.ts";
import type { Format } from "../report/render.ts";
import type { Briefing } from "../results/briefing.ts";

export { duration } from "../report/duration.ts";
export { jsonPieces, jsonText } from "../report/json.ts";
export { checkFormat, FORMATS, type Reportable, render, renderCsv } from "../report/render.ts";
export { costsFileText } from "../report/saved-costs.ts";
export { playFileText } from "../report/saved-play.ts";
export { storyText } from "../report/story/text.ts";
export { terminalText } from "../report/terminal.ts";
export { printable } from "../report/text.ts";
export { parseCount, parseFraction } from "../scenario/numbers.ts";
export { type StoppedReplay, withoutRoughChances } from "../studies/replay.ts";
export { UnsavedResult } from "./unsaved.ts";

export async function sheetText(briefing: Briefing, format: Format, width?: number): Promise<string> {
  return (await import("../report/sheet/render.ts")).renderSheet(briefing, format, width);
}

export async function csvWriter(locale: string | undefined): Promise<CsvWriter> {
  return new (await import("../report/csv-writer.ts")).CsvWriter(locale);
}
