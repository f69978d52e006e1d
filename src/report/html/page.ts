import type { ReplayResult, Result, RulesResult } from "../../results/results.ts";
import { shellWords } from "../../results/spelling.ts";
import { asNumberIfPlain, type CsvRow, CsvWriter } from "../csv-writer.ts";
import { escaped } from "../markup.ts";
import { type Block, cellText, isNumeric, type Section, type Table } from "../page.ts";
import { listed } from "../text.ts";
import { pageOf, replayAnswer, replayChances } from "../views/index.ts";
import { scenarioYaml } from "../yaml.ts";
import { PLAYER_SCRIPT, playerHtml } from "./player.ts";
import { STYLE } from "./style.ts";

/** A longer battle is only named, so that the page stays small enough to send. */
const MOST_EVENTS_EMBEDDED = 2500;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/** A figure is not parted from its ± at the end of a line. */
const proseHtml = (text: string): string =>
  escaped(text).replace(/\S+ \(?±[\d.]*\d\)?/g, '<span class="whole">$&</span>');

const codeHtml = (text: string): string =>
  `<pre><code>${text.trimEnd().split("\n").map(escaped).join("\n")}</code></pre>`;

/** A line may not end inside a flag's dashes. */
const commandHtml = (command: string): string =>
  codeHtml(command).replace(/(?<= )--[\w-]+/g, '<span class="whole">$&</span>');

/** In the saved file, a figure becomes three columns of numbers. */
function tableCsv({ columns, rows }: Table, writer: CsvWriter): string {
  const hasBounds = columns.map((_, i) => rows.some((row) => typeof row[i] === "object" && row[i].low !== null));
  const headings = columns.flatMap((name, i) => (hasBounds[i] ? [name, `${name} low`, `${name} high`] : [name]));
  const values = rows.map(
    (row): CsvRow =>
      row.flatMap(
        (cell, i): CsvRow =>
          typeof cell !== "object"
            ? [asNumberIfPlain(cell)]
            : hasBounds[i]
              ? [cell.value, cell.low, cell.high]
              : [cell.value],
      ),
  );
  return `\ufeff${writer.rows([headings, ...values])}`;
}

function tableHtml(table: Table, heading: string, writer: CsvWriter): string {
  const align = table.columns.map((_, i) => (isNumeric(table, i) ? ' class="number"' : ""));
  const head = table.columns.map((name, i) => `<th scope="col"${align[i]}>${escaped(name)}</th>`).join("");
  const body = table.rows
    .map((row) => `<tr>${row.map((cell, i) => `<td${align[i]}>${escaped(cellText(cell))}</td>`).join("")}</tr>`)
    .join("\n");
  const file = `${
    heading
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.slice(0, 6)
      .join("-") ?? "table"
  }.csv`;
  const link = `<a class="save" download="${file}" href="data:text/csv;charset=utf-8,${escaped(encodeURIComponent(tableCsv(table, writer)))}">Save as CSV</a>`;
  return `<div class="table"><div class="scroll" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>${link}</div>`;
}

async function blockHtml(block: Block, heading: string, writer: CsvWriter): Promise<string> {
  switch (block.kind) {
    case "table":
      return tableHtml(block, heading, writer);
    case "text":
      return `<p>${proseHtml(block.text)}</p>`;
    case "list":
      return `<ul>${block.items.map((item) => `<li>${proseHtml(item)}</li>`).join("\n")}</ul>`;
    case "code":
      return codeHtml(block.text);
    case "chart": {
      const svg = await (await import("./charts.ts")).chartSvg(block);
      return `<figure role="img" aria-label="${escaped(block.title)}">${block.title === heading ? "" : `<figcaption>${escaped(block.title)}</figcaption>`}${svg}</figure>`;
    }
  }
}

async function sectionHtml({ heading, blocks, isDetail }: Section, writer: CsvWriter): Promise<string> {
  const body = `<div class="blocks">${(await Promise.all(blocks.map((block) => blockHtml(block, heading, writer)))).join("\n")}</div>`;
  if (isDetail) return `<details><summary>${escaped(heading)}</summary>${body}</details>`;
  return `<section>${heading === "" ? "" : `<h2>${escaped(heading)}</h2>`}${body}</section>`;
}

function typicalHtml(replay: ReplayResult): string {
  const body =
    replay.events.length > MOST_EVENTS_EMBEDDED
      ? `<p>It is too long to hold here. To step through it, replay battle ${replay.battle} as HTML.</p>`
      : playerHtml(replay);
  return `<details><summary>A typical win for ${escaped(replay.winner ?? "")}: battle ${replay.battle}</summary><p>${escaped(replayAnswer(replay))}</p>${body}</details>`;
}

function reproduceHtml(result: Result): string {
  const { kind, seed, battles, confidence, flags, shard, version } = result;
  // A resolved scenario holds all that one run needs. A study also needs the variants and policies of the original file.
  const isWhole = kind === "run" || kind === "replay";
  const isInScenario = (i: number): boolean =>
    flags[i] === "--set" || flags[i] === "--variant" || (flags[i] === "--play" && flags[i + 1] === "expert");
  const own = isWhole ? flags.filter((_, i) => !isInScenario(i) && !isInScenario(i - 1)) : flags;
  const size =
    kind === "check" || kind === "replay"
      ? []
      : ["--battles", String(shard?.total ?? battles), "--confidence", String(confidence)];
  const fought = result.kind === "check" ? result.scenarios : [result.scenario];
  const files = fought.map((_, i) => (fought.length > 1 ? `scenario-${i + 1}.yaml` : "scenario.yaml"));
  const command = shellWords([
    "broadside",
    kind,
    ...files,
    ...own,
    ...size,
    "--seed",
    String(seed),
    ...(shard ? ["--shard", `${shard.index}/${shard.of}`] : []),
  ]);
  const scenarios = fought.map(
    (scenario) =>
      `<details><summary>The scenario: ${escaped(scenario.name)}</summary>${codeHtml(scenarioYaml(scenario))}</details>`,
  );
  const advice = isWhole
    ? "Save the scenario as scenario.yaml"
    : files.length > 1
      ? `The scenarios are shown as they were fought. With their original files as ${listed(files)}`
      : "The scenario is shown as it was fought. With its original file as scenario.yaml";
  return `<section><h2>To reproduce this</h2>${scenarios.join("\n")}<p>${advice}, ${isWhole ? "and " : ""}run this with Broadside ${escaped(version)}:</p>${commandHtml(command)}</section>`;
}

/** One page that needs nothing else: no network, no fonts, and a script only to step through battles. */
export async function htmlText(
  result: Result | RulesResult,
  replays: readonly ReplayResult[],
  csvLocale: string | undefined,
): Promise<string> {
  const { title, subtitle, answer, sections } = pageOf(result, true);
  const writer = new CsvWriter(csvLocale);
  const shown = result.kind === "replay" ? replayChances(result) : sections;
  const body = await Promise.all(shown.map((section) => sectionHtml(section, writer)));
  if (result.kind === "replay") body.unshift(playerHtml(result));
  const about = "scenario" in result ? result.scenario.about : undefined;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<header><h1>${escaped(title)}</h1><p class="answer">${proseHtml(answer)}</p>${about ? `<p>${escaped(about)}</p>` : ""}<p class="subtitle">${escaped(subtitle)}</p></header>
${[...body, ...replays.map(typicalHtml)].join("\n")}
${result.kind === "rules" ? "" : reproduceHtml(result)}
</main>
${result.kind === "replay" || replays.length > 0 ? `<script>${PLAYER_SCRIPT}</script>` : ""}
</body>
</html>
`;
}
