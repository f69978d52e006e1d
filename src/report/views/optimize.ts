import { theSide } from "../../results/prose.ts";
import type { OptimizeResult } from "../../results/results.ts";
import { grouped } from "../../results/spelling.ts";
import { points } from "../figures.ts";
import { sideLabel } from "../grammar.ts";
import { type Page, table, text } from "../page.ts";
import { toYaml } from "../yaml.ts";
import { isGain } from "./audit.ts";
import { EDGE_NOTE, mark, outcomeCells, outcomeColumns, sidesOf, subtitleOf } from "./common.ts";
import { howInWords, linesTable, SEARCH_NOTE, scoreText } from "./play-words.ts";

export function optimizePage(result: OptimizeResult): Page {
  const { side, before, after, change, policy, lines = [], candidates } = result;
  const sides = sidesOf(result);
  const ownFirst = [side, ...sides.filter((other) => other !== side)];
  const gain = change[`edge.${side}`];
  const isBetter = isGain(side, result);
  const stages = Object.entries({ Before: before.metrics, After: after.metrics });
  const [from, to] = stages.map(([, metrics]) => scoreText(metrics, ownFirst));
  const isUnchanged = result.lines?.length === 0;
  const proposal = [
    ...linesTable(lines),
    text(`Paste this under "policies", and give ${side} "policy: optimized".`),
    { kind: "code" as const, text: toYaml({ optimized: policy }) },
  ];
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, " that the search never saw"),
    answer: isBetter
      ? `${side} can go from ${from} to ${to}${howInWords(lines)}. That changes the edge by ${points(gain).text} points.`
      : `The search found no surely better policy for ${theSide(side)}. That doesn't show that there is none.`,
    sections: [
      { heading: "The policy", blocks: isUnchanged ? [] : proposal },
      {
        heading: "Before and after",
        blocks: [
          {
            kind: "chart",
            form: "bars",
            title: sideLabel(side, "wins"),
            side,
            unit: "% of battles",
            percent: true,
            marks: stages.map(([label, metrics]) => mark(label, metrics, `win.${side}`)),
          },
          ...table(
            ["Policy", ...outcomeColumns(sides)],
            stages.map(([label, metrics]) => [label, ...outcomeCells(sides, metrics)]),
          ),
          text(
            `The search raced ${grouped(candidates)} policies against the other side's present one. ${SEARCH_NOTE} ${EDGE_NOTE}`,
          ),
        ],
      },
    ],
  };
}
