// A page's heading and sections as HTML, for a document of its own or for a place in another.
import type { OutlineItem } from "../../results/briefing.ts";
import { CsvWriter } from "../csv-writer.ts";
import { sideDoes, sideLabel } from "../grammar.ts";
import { escaped } from "../markup.ts";
import { BANNERS, type Block, type Chart, cellText, isNumeric, type Page, type Section, type Table } from "../page.ts";
import { oneLine } from "../text.ts";
import { VERDICTS } from "../views/check.ts";
import { sideColour, swatchHtml } from "./colours.ts";
import { codeHtml, proseHtml, textHtml } from "./prose.ts";
import { chartRows, saveLink, tableRows } from "./saved-data.ts";

/** In letters. A section whose tables are no wider than this can share a desktop's width with another. */
const WIDEST_IN_HALF = 70;
/** In letters. A column with a longer text than this is not squeezed to a word on each line. */
const LONG_TEXT = 24;
const GAP = 4;
const REMS_FOR_COLUMN = 11;

interface Context {
  writer: CsvWriter;
  sides: readonly string[];
  /** Of the section. */
  heading: string;
}

/** A cell or a heading that names a side has its colour, and a check's verdict stands out. */
function cellHtml(text: string, { sides }: Context): string {
  const verdict = Object.entries(VERDICTS).find(([, label]) => label === text)?.[0];
  if (verdict !== undefined) return `<span class="verdict ${verdict}">${text}</span>`;
  const side = sides.find((name) => [name, sideDoes(name, "win"), sideLabel(name, "edge")].includes(text));
  return swatchHtml(sideColour(side, sides)) + textHtml(text);
}

function longestIn({ rows }: Table, column: number): number {
  return rows.reduce((most, row) => Math.max(most, cellText(row[column]).length), 0);
}

const widthOf = (table: Table): number =>
  table.columns.reduce((sum, name, i) => sum + Math.max(name.length, longestIn(table, i)) + GAP, 0);

function tableHtml(table: Table, context: Context): string {
  const align = table.columns.map((_, i) =>
    isNumeric(table, i) ? ' class="number"' : longestIn(table, i) > LONG_TEXT ? ' class="long"' : "",
  );
  const head = table.columns.map((name, i) => `<th scope="col"${align[i]}>${cellHtml(name, context)}</th>`).join("");
  const body = table.rows
    .map(
      (row) => `<tr>${row.map((cell, i) => `<td${align[i]}>${cellHtml(cellText(cell), context)}</td>`).join("")}</tr>`,
    )
    .join("\n");
  const link = saveLink("table", context.heading, tableRows(table), context.writer);
  // Figures that are spread over a whole desktop are hard to follow along a row.
  const limit = table.columns.some((_, i) => isNumeric(table, i))
    ? ` style="--widest:${REMS_FOR_COLUMN * (table.columns.length + 1)}rem"`
    : "";
  return `<div class="table"${limit}><div class="scroll" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>${link}</div>`;
}

async function chartHtml(chart: Chart, { heading, sides, writer }: Context): Promise<string> {
  const { title } = chart;
  const { svg, legend } = await (await import("./charts.ts")).drawChart(chart, sides);
  const caption = title === heading ? "" : `<figcaption>${textHtml(title)}</figcaption>`;
  const link = saveLink("chart", title, chartRows(chart), writer);
  return `<figure>${caption}<div role="img" aria-label="${escaped(title)}">${svg}</div>${legend}${link}</figure>`;
}

function itemHtml(item: string, { sides }: Context): string {
  const swatch = swatchHtml(
    sideColour(
      sides.find((side) => item.startsWith(`${side}, `)),
      sides,
    ),
  );
  return `<li${swatch && ' class="of-side"'}>${swatch}${proseHtml(item)}</li>`;
}

function outlineHtml(items: readonly OutlineItem[]): string {
  const lines = items.map(({ label, text, items: inner = [] }) => {
    const words = [label && `<b>${textHtml(label)}</b>`, proseHtml(oneLine(text))].filter(Boolean).join(": ");
    return `<li>${words}${inner.length === 0 ? "" : outlineHtml(inner)}</li>`;
  });
  return `<ul class="outline">${lines.join("\n")}</ul>`;
}

async function blockHtml(block: Block, context: Context): Promise<string> {
  switch (block.kind) {
    case "table":
      return tableHtml(block, context);
    case "text":
      return `<p>${proseHtml(block.text)}</p>`;
    case "list":
      return `<ul>${block.items.map((item) => itemHtml(item, context)).join("\n")}</ul>`;
    case "outline":
      return outlineHtml(block.items);
    case "code":
      return codeHtml(block.text);
    case "chart":
      return chartHtml(block, context);
  }
}

async function sectionHtml(
  { heading, blocks, isDetail, isReference }: Section,
  shared: Omit<Context, "heading">,
): Promise<string> {
  const parts = await Promise.all(blocks.map((block) => blockHtml(block, { ...shared, heading })));
  const body = `<div class="blocks">${parts.join("\n")}</div>`;
  const isUnprinted = isReference || blocks.every(({ kind }) => kind === "code");
  if (isDetail)
    return `<details${isUnprinted ? ' class="reference"' : ""}><summary>${textHtml(heading)}</summary>${body}</details>`;
  const charts = blocks.filter(({ kind }) => kind === "chart").length;
  const isHalf =
    heading !== "" &&
    charts <= 1 &&
    blocks.every((block) => block.kind !== "table" || widthOf(block) <= WIDEST_IN_HALF);
  return `<section${isHalf ? ' class="half"' : ""}>${heading === "" ? "" : `<h2>${textHtml(heading)}</h2>`}${body}</section>`;
}

export async function sectionsHtml(
  { sections, sides }: Pick<Page, "sections" | "sides">,
  csvLocale?: string,
): Promise<string> {
  const shared = { writer: new CsvWriter(csvLocale), sides: sides ?? [] };
  // Folded sections go last, where they don't part two that could stand side by side.
  const ordered = sections.toSorted((a, b) => Number(a.isDetail ?? false) - Number(b.isDetail ?? false));
  const parts = await Promise.all(ordered.map((section) => sectionHtml(section, shared)));
  return `<div class="sections">${parts.join("\n")}</div>`;
}

/** `links` is HTML, to follow the subtitle. */
export function headerHtml({ title, subtitle, answer, verdict }: Page, about?: string, links = ""): string {
  const banner = verdict === undefined ? "" : `<strong class="banner">${BANNERS[verdict]}</strong> `;
  return `<header><h1>${textHtml(title)}</h1><p class="answer${verdict ? ` ${verdict}` : ""}">${banner}${proseHtml(answer)}</p>${about ? `<p>${textHtml(oneLine(about))}</p>` : ""}<p class="subtitle">${textHtml(subtitle)}${links}</p></header>`;
}
