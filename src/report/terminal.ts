import type { OutlineItem } from "../results/briefing.ts";
import { shellWords } from "../results/spelling.ts";
import { pad, prepareToMeasure, widest, wrap } from "./columns.ts";
import { standInNote } from "./next/commands.ts";
import { BANNERS, type Block, type Chart, type Command, NEXT_HEADING, type NextStep, type Page } from "./page.ts";
import { tableLines } from "./terminal-table.ts";
import { leftToRight, oneLine, printable } from "./text.ts";

const WIDEST_PROSE = 110;
const HALF_AXIS = 20;
const MOST_CHART_ROWS = 40;
const INDENT = "  ";

const proseLines = (text: string, room: number): string[] => wrap(printable(text), Math.min(room, WIDEST_PROSE));

/** A curve about its fair line, as bars to either side. Other charts repeat a table, so the terminal leaves them out. */
function chartLines(chart: Chart, room: number): string[] {
  if (chart.form !== "curves" || chart.fair === undefined) return [];
  const { fair, title, axis } = chart;
  const every = Math.ceil(chart.marks.length / MOST_CHART_ROWS);
  const marks = chart.marks.filter((_, i) => i % every === 0);
  const reach = Math.max(...marks.map(({ value }) => Math.abs((value ?? fair) - fair))) || 1;
  const width = widest(marks.map(({ label }) => printable(label)));
  const half = Math.max(1, Math.min(HALF_AXIS, Math.floor((room - width) / 2) - 1));
  const rows = marks.map(({ label, value }) => {
    const length = Math.round((half * ((value ?? fair) - fair)) / reach);
    // With no bar, a step that was not measured would look fair.
    const right = value === null ? " n/a" : "█".repeat(Math.max(0, length));
    return `${pad(printable(label), width, true)} ${pad("█".repeat(Math.max(0, -length)), half, true)}│${right}`;
  });
  return [
    ...proseLines(`${title} by ${axis}, about ${fair === 0 ? "the fair line" : "the target"}`, room),
    ...rows,
    "",
  ];
}

function outlineLines(items: readonly OutlineItem[], room: number, bullet = ""): string[] {
  return items.flatMap(({ label, text, items: inner = [] }) => {
    const words = [label, oneLine(text)].filter(Boolean).join(": ");
    const lines = proseLines(words, room - INDENT.length).map((line, i) => (i === 0 ? bullet : INDENT) + line);
    return [...lines, ...outlineLines(inner, room - INDENT.length, "- ").map((line) => INDENT + line)];
  });
}

function blockLines(block: Block, room: number): string[] {
  switch (block.kind) {
    case "table":
      return tableLines(block, room, Math.min(room, WIDEST_PROSE));
    case "chart":
      return chartLines(block, room);
    case "text":
      return proseLines(block.text, room);
    case "list": {
      const hanging = (item: string): string[] =>
        wrap(printable(item), room - INDENT.length).map((line, i) => (i === 0 ? line : INDENT + line));
      return [...block.items.flatMap(hanging), ""];
    }
    case "outline":
      return outlineLines(block.items, room);
    case "code":
      return ["", ...block.text.trimEnd().split("\n").map(printable)];
  }
}

/** A backslash carries a long command on to the next line. Windows' shells have no one sign for that, so it stays whole. */
function commandLines({ kind, words }: Command, room: number): string[] {
  const limit = globalThis.process?.platform === "win32" ? Number.POSITIVE_INFINITY : room - " \\".length;
  const lines = [`broadside ${kind}`];
  // A flag stays with its value.
  const isValue = (i: number): boolean => /^--[\w-]+$/.test(words[i - 1] ?? "") && !words[i]?.startsWith("--");
  const pieces = words.flatMap((_, i) =>
    isValue(i) ? [] : [shellWords(words.slice(i, i + (isValue(i + 1) ? 2 : 1)))],
  );
  for (const word of pieces) {
    const joined = `${lines.at(-1)} ${word}`;
    if (widest([joined]) <= limit) lines[lines.length - 1] = joined;
    else lines.push(INDENT + word);
  }
  return lines.map((line, i) => (i < lines.length - 1 ? `${line} \\` : line));
}

function nextLines(steps: readonly NextStep[], width: number): string[] {
  const prose = (text: string): string[] => proseLines(text, width - INDENT.length).map((line) => INDENT + line);
  const deeper = INDENT + INDENT;
  const lines = steps.flatMap(({ advice, command }) => [
    ...prose(advice),
    ...(command === undefined ? [] : commandLines(command, width - deeper.length).map((line) => deeper + line)),
  ]);
  return [NEXT_HEADING, ...lines, ...standInNote(steps).flatMap(prose)];
}

/** With no `width`, as for a file or a pipe, only prose is wrapped. */
export async function terminalText(page: Page, width = Number.POSITIVE_INFINITY): Promise<string> {
  const { title, subtitle, answer, verdict, sections, next = [] } = page;
  await prepareToMeasure(JSON.stringify(page));
  // Only a terminal lays text out by its direction, so a file or a pipe gets no marks.
  const shown = Number.isFinite(width) ? leftToRight : String;
  const headingLines = (text: string): string[] => wrap(printable(text), width);
  const top = [
    [title, subtitle].filter(Boolean).flatMap(headingLines),
    proseLines(verdict ? `${BANNERS[verdict]}. ${answer}` : answer, width).map(shown),
  ];
  const body = sections
    .filter(({ isDetail, isBackground }) => !isDetail && !isBackground)
    .map(({ heading, blocks }) => {
      const indent = heading === "" ? "" : INDENT;
      const lines = blocks
        .flatMap((block) => blockLines(block, width - indent.length).map(block.kind === "code" ? String : shown))
        .map((line) => indent + line);
      return heading === "" ? lines : [...headingLines(heading), ...lines];
    });
  return `${[...top, ...body, ...(next.length === 0 ? [] : [nextLines(next, width)])]
    .map((lines) =>
      lines
        .map((line) => line.trimEnd())
        .join("\n")
        .trimEnd(),
    )
    .join("\n\n")}\n`;
}
