import type { Briefing } from "../../results/briefing.ts";
import { markdownText } from "../markdown.ts";
import type { Format } from "../render.ts";
import { terminalText } from "../terminal.ts";
import { sheetPage } from "./page.ts";

/** Any format but `html` and `md` is the terminal's. */
export async function renderSheet(briefing: Briefing, format: Format, width?: number): Promise<string> {
  if (format === "html") return (await import("./html.tsx")).sheetHtml(briefing);
  return format === "md" ? markdownText(sheetPage(briefing)) : terminalText(sheetPage(briefing), width);
}
