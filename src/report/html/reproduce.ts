// The end of a page: the scenario as it was fought, and the command that fights it again.
import type { Result } from "../../results/results.ts";
import { shellWords } from "../../results/spelling.ts";
import { escaped } from "../markup.ts";
import { standIns } from "../next/commands.ts";
import { listed } from "../text.ts";
import { scenarioYaml } from "../yaml.ts";
import { codeHtml, commandHtml, textHtml } from "./prose.ts";

export function reproduceHtml(result: Result): string {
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
  const files = standIns(fought.length);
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
      `<details class="reference"><summary>The scenario: ${textHtml(scenario.name)}</summary>${codeHtml(scenarioYaml(scenario))}</details>`,
  );
  const advice = isWhole
    ? "Save the scenario as scenario.yaml"
    : files.length > 1
      ? `The scenarios are shown as they were fought. With their original files as ${listed(files)}`
      : "The scenario is shown as it was fought. With its original file as scenario.yaml";
  return `<section class="reproduce"><h2>To reproduce this</h2>${scenarios.join("\n")}<p>${advice}, ${isWhole ? "and " : ""}run this with Broadside ${escaped(version)}:</p>${commandHtml(command)}</section>`;
}
