// What a search found, in a designer's words.
import type { FoundLine, SearchEnd } from "../../results/play.ts";
import type { Metrics } from "../../results/results.ts";
import { fixed } from "../figures.ts";
import { type Block, table } from "../page.ts";

export const SEARCH_NOTE =
  "A search shows what can be gained, never that nothing more can be. It tries only short lines of policy, and a person may find what it did not.";

function answerText({ do: answer }: FoundLine): string {
  if (typeof answer === "string") return answer;
  return Array.isArray(answer) ? answer.join(", ") : `the ${Object.entries(answer)[0]?.join(" ")}`;
}

/** How a side gains, as in: by setting "standOff" to 20 when range > 10. */
export function howInWords(lines: readonly FoundLine[]): string {
  const line = lines.find(({ isChief }) => isChief);
  if (line === undefined) return "";
  const when = line.if === undefined ? "" : ` when ${line.if}`;
  const what =
    line.do === "yes" || line.do === "no"
      ? `saying ${line.do} to "${line.decision}"`
      : `setting "${line.decision}" to ${answerText(line)}`;
  return `${lines.length > 1 ? ", chiefly" : ""} by ${what}${when}`;
}

export function linesTable(lines: readonly FoundLine[]): Block[] {
  return table(
    ["Decision", "When", "Answer"],
    lines.map((line, i) => {
      const otherwise = lines[i - 1]?.decision === line.decision ? "otherwise" : "always";
      return [line.decision, line.if ?? otherwise, answerText(line)];
    }),
  );
}

/** "77–23", with the first of `sides` first. */
export function scoreText(metrics: Metrics, sides: readonly string[]): string {
  const percent = (name: string): number => Math.round(100 * (metrics[name]?.value ?? 0));
  const draws = percent("draw");
  return `${sides.map((side) => percent(`win.${side}`)).join("–")}${draws >= 2 ? ` with ${draws}% drawn` : ""}`;
}

export function gapText({ gap }: SearchEnd): string {
  return gap === null ? "unknown" : fixed(100 * gap, gap < 0.095 ? 1 : 0);
}
