import { type Block, cellText, isNumeric, type Page } from "./page.ts";
import { printable } from "./text.ts";

/** Keeps text from being read as markup, a link, a mention or a table's edge. */
function literal(text: string): string {
  return printable(text.trim())
    .replace(/[\\`*_[\]|~$]|^[-+#=]|(?<=^\d+)[.)](?= )|:(?=\/\/|\w+:)|(?<=www)\./g, "\\$&")
    .replace(/[&<>]/g, (sign) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[sign] as string)
    .replace(/@|#(?=\d)/g, "$&<!-- -->");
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
    case "code": {
      const fence = "`".repeat(Math.max(2, ...(block.text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
      return [`${fence}yaml\n${block.text.trim().split("\n").map(printable).join("\n")}\n${fence}`];
    }
    case "chart":
      return [];
  }
}

export function markdownText({ title, subtitle, answer, sections }: Page): string {
  const body = sections.flatMap(({ heading, blocks }) => [
    ...(heading === "" ? [] : [`## ${literal(heading)}`]),
    ...blocks.flatMap(blockText),
  ]);
  return `${[`# ${literal(title)}`, literal(answer), literal(subtitle), ...body].filter(Boolean).join("\n\n")}\n`;
}
