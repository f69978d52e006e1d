import type { OutlineItem } from "../results/briefing.ts";
import { commandText, standInNote } from "./next/commands.ts";
import { BANNERS, type Block, cellText, isNumeric, NEXT_HEADING, type NextStep, type Page } from "./page.ts";
import { oneLine, printable, RIGHT_TO_LEFT_RUN } from "./text.ts";

/** Keeps text from being read as markup, a link, a mention or a table's edge. */
function literal(text: string): string {
  return printable(text.trim())
    .replace(/[\\`*_[\]|~$]|^[-+#=]|(?<=^\d+)[.)](?= )|:(?=\/\/|\w+:)|(?<=www)\./g, "\\$&")
    .replace(/[&<>]/g, (sign) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[sign] as string)
    .replace(/@|#(?=\d)/g, "$&<!-- -->")
    .replace(RIGHT_TO_LEFT_RUN, "$&&lrm;");
}

function fenced(language: string, code: string): string {
  const fence = "`".repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${code.trim().split("\n").map(printable).join("\n")}\n${fence}`;
}

function nextText(steps: readonly NextStep[]): string[] {
  if (steps.length === 0) return [];
  const told = steps.flatMap(({ advice, command }) => [
    literal(advice),
    ...(command === undefined ? [] : [fenced("sh", commandText(command))]),
  ]);
  return [`## ${NEXT_HEADING}`, ...told, ...standInNote(steps).map(literal)];
}

function outlineLines(items: readonly OutlineItem[]): string[] {
  return items.flatMap(({ label, text, items: inner = [] }) => [
    `- ${[label && `**${literal(label)}**`, literal(oneLine(text))].filter(Boolean).join(": ")}`,
    ...outlineLines(inner).map((line) => `  ${line}`),
  ]);
}

function blockText(block: Block): string[] {
  switch (block.kind) {
    case "table": {
      const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
      const rule = block.columns.map((_, i) => (isNumeric(block, i) ? "---:" : "---"));
      return [
        [block.columns.map(literal), rule, ...block.rows.map((row) => row.map((cell) => literal(cellText(cell))))]
          .map(line)
          .join("\n"),
      ];
    }
    case "text":
      return [literal(block.text)];
    case "list":
      return [block.items.map((item) => `- ${literal(item)}`).join("\n")];
    case "outline":
      return [outlineLines(block.items).join("\n")];
    case "code":
      return [fenced("yaml", block.text)];
    case "chart":
      return [];
  }
}

export function markdownText({ title, subtitle, answer, verdict, sections, next = [] }: Page): string {
  const banner = verdict === undefined ? "" : `**${BANNERS[verdict]}.** `;
  const body = sections.flatMap(({ heading, blocks }) => [
    ...(heading === "" ? [] : [`## ${literal(heading)}`]),
    ...blocks.flatMap(blockText),
  ]);
  return `${[`# ${literal(title)}`, banner + literal(answer), literal(subtitle), ...body, ...nextText(next)].filter(Boolean).join("\n\n")}\n`;
}
