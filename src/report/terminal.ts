import { type Block, type Chart, cellText, isNumeric, type Page, type Table } from "./page.ts";
import { printable } from "./text.ts";

const WIDTH = 110;
const BAR = 30;
const HALF_AXIS = 20;
const MOST_CHART_ROWS = 40;
const INDENT = "  ";

const ONE_COLUMN_EACH = /^[ -~±−–·✓✗]*$/;
// It is slow to load, so it waits for a page with other characters.
let stringWidth: ((text: string) => number) | undefined;

const widthOf = (text: string): number =>
  ONE_COLUMN_EACH.test(text) ? text.length : (stringWidth?.(text) ?? text.length);

function wrap(text: string, width: number): string[] {
  const lines = [""];
  for (const word of text.split(" ")) {
    const last = lines.at(-1) as string;
    if (last !== "" && last.length + word.length >= width) lines.push(word);
    else lines[lines.length - 1] = last === "" ? word : `${last} ${word}`;
  }
  return lines;
}

function pad(text: string, width: number, toRight: boolean): string {
  const room = " ".repeat(Math.max(0, width - widthOf(text)));
  return toRight ? room + text : text + room;
}

function tableLines(table: Table): string[] {
  const { columns, rows, bars } = table;
  const grid = [columns, ...rows].map((row) => columns.map((_, i) => printable(cellText(row[i]))));
  const widths = columns.map((_, i) => grid.reduce((most, row) => Math.max(most, widthOf(row[i] as string)), 0));
  const toRight = columns.map((_, i) => isNumeric(table, i));
  const last = columns.length - 1;
  const before = widths.slice(0, last).reduce((sum, width) => sum + width + 3, 0);
  return grid.flatMap((row, r) => {
    const cell = bars === undefined || r === 0 ? undefined : rows[r - 1]?.[bars];
    const bar = typeof cell === "object" ? `   ${"█".repeat(Math.round(BAR * (cell.value ?? 0)))}` : "";
    // A last column of prose wraps beside the others.
    const [head = "", ...tail] = toRight[last]
      ? [pad(row[last] as string, widths[last] as number, true)]
      : wrap(row[last] as string, Math.max(40, WIDTH - before));
    const start = row
      .slice(0, last)
      .map((text, i) => `${pad(text, widths[i] as number, toRight[i] as boolean)}   `)
      .join("");
    return [`${start}${head}${bar}`, ...tail.map((line) => " ".repeat(before) + line)];
  });
}

/** A curve about its fair line, as bars to either side. Other charts repeat a table, so the terminal leaves them out. */
function chartLines(chart: Chart): string[] {
  if (chart.form !== "curves" || chart.fair === undefined) return [];
  const { fair, title, axis } = chart;
  const every = Math.ceil(chart.marks.length / MOST_CHART_ROWS);
  const marks = chart.marks.filter((_, i) => i % every === 0);
  const reach = Math.max(...marks.map(({ value }) => Math.abs((value ?? fair) - fair))) || 1;
  const width = Math.max(...marks.map(({ label }) => widthOf(printable(label))));
  const rows = marks.map(({ label, value }) => {
    const length = Math.round((HALF_AXIS * ((value ?? fair) - fair)) / reach);
    return `${pad(printable(label), width, true)} ${pad("█".repeat(Math.max(0, -length)), HALF_AXIS, true)}│${"█".repeat(Math.max(0, length))}`;
  });
  return [printable(`${title} by ${axis}, about ${fair === 0 ? "the fair line" : "the target"}`), ...rows, ""];
}

function blockLines(block: Block): string[] {
  switch (block.kind) {
    case "table":
      return tableLines(block);
    case "chart":
      return chartLines(block);
    case "text":
      return wrap(printable(block.text), WIDTH);
    case "list":
      return [...block.items.map(printable), ""];
    case "code":
      return ["", ...block.text.trimEnd().split("\n").map(printable)];
  }
}

export async function terminalText({ title, subtitle, answer, sections }: Page): Promise<string> {
  if (!ONE_COLUMN_EACH.test(JSON.stringify(sections))) stringWidth ??= (await import("string-width")).default;
  const top = [[title, subtitle].filter(Boolean).map(printable), wrap(printable(answer), WIDTH)];
  const body = sections
    .filter(({ isDetail }) => !isDetail)
    .map(({ heading, blocks }) => {
      const lines = blocks.flatMap(blockLines);
      return heading === "" ? lines : [printable(heading), ...lines.map((line) => INDENT + line)];
    });
  return `${[...top, ...body]
    .map((lines) =>
      lines
        .map((line) => line.trimEnd())
        .join("\n")
        .trimEnd(),
    )
    .join("\n\n")}\n`;
}
