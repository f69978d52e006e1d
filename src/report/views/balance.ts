import type { BalanceResult, Point } from "../../results/results.ts";
import type { Data } from "../../results/scenario.ts";
import { grouped } from "../../results/spelling.ts";
import { isInPoints, metricFigure, percentText, points, rate } from "../figures.ts";
import { type Page, table, text } from "../page.ts";
import { listed, plural, possessive } from "../text.ts";
import {
  countCell,
  EDGE_NOTE,
  infoOf,
  isOutcomeColumn,
  mark,
  outcomeCells,
  outcomeColumns,
  sidesOf,
  subtitleOf,
  unitOf,
  valueText,
  where,
} from "./common.ts";

/** A result stored without `possible` shows only whether its best step is open. */
function possibleIn({ possible, best, metric, path, target, tolerance }: BalanceResult): [Data, Data][] {
  if (possible !== undefined) return possible;
  const { low = null, high = null } = best.metrics[metric] ?? {};
  const isOpen = (low ?? target) <= target + tolerance && (high ?? target) >= target - tolerance;
  return isOpen ? [[best.set[path] as Data, best.set[path] as Data]] : [];
}

function balanceAnswer(result: BalanceResult): string {
  const { status, best, below, above, path, metric, target, tolerance, untried = 0, battles } = result;
  const info = infoOf(result, metric);
  const isFairness = info.name.startsWith("edge.") && target === 0;
  const side = info.side ?? sidesOf(result)[0];
  const aim = `${metric} to ${isInPoints(info) ? percentText(target) : target}`;
  const [does, may] = isFairness ? ["is fair", "may be fair"] : [`brings ${aim}`, `may bring ${aim}`];
  const gives = (point: Point): string => {
    const wins = `${side} wins ${rate(point.metrics[`win.${side}`]).text}, for an edge of ${points(point.metrics[metric]).text}`;
    return isFairness ? wins : `${metric} is ${metricFigure(info, point.metrics[metric]).text}`;
  };
  const at = (point: Point): string => `At ${valueText(point.set[path])}, ${gives(point)}.`;
  const runs = possibleIn(result).map((run) => [...new Set(run.map(valueText))].join(" to "));
  const open = `Steps that ${may}: ${listed(runs)}. More --battles would narrow it down.`;
  if (status === "met") {
    const { low = null, high = null } = best.metrics[metric] ?? {};
    if (low !== null && high !== null && low >= target - tolerance && high <= target + tolerance)
      return `${where(best)} ${does}: ${gives(best)}.`;
    const others = runs.join() === valueText(best.set[path]) ? "" : ` ${open}`;
    return `${where(best)} ${does}, as near as ${grouped(battles)} ${plural(battles, "battle")} can tell: ${gives(best)}.${others}`;
  }
  const place = ({ set }: Point): number => result.points.findIndex((point) => point.set[path] === set[path]);
  const measured = (below && above ? [below, above] : [best])
    .sort((a, b) => place(a) - place(b))
    .map(at)
    .join(" ");
  const crossed = status === "nonMonotonic" ? ", and the target is crossed more than once" : "";
  if (runs.length > 0) return `The search has not settled which step of ${path} ${does}${crossed}. ${measured} ${open}`;
  const assumed =
    untried > 0
      ? ` The search tried ${result.points.length} of ${grouped(result.points.length + untried)} steps, and takes the rest to lie between their neighbours.`
      : "";
  return status === "outOfRange"
    ? `No value of ${path} in this range ${does}: they all fall on one side. ${at(best)} That is the nearest.${assumed}`
    : `No step of ${path} ${does}${crossed}. ${measured}${assumed}`;
}

export function balancePage(result: BalanceResult): Page {
  const { path, metric, target, best, below, above } = result;
  const sides = sidesOf(result);
  const info = infoOf(result, metric);
  const extra = isOutcomeColumn(sides, metric) ? [] : [metric];
  const cells = ({ set, metrics }: Point) => [
    valueText(set[path]),
    ...extra.map(() => metricFigure(info, metrics[metric])),
    ...outcomeCells(sides, metrics),
  ];
  const columns = [path, ...extra, ...outcomeColumns(sides)];
  const picked = Object.entries({ Best: best, "Below the target": below, "Above the target": above }).flatMap(
    ([label, point]) => (point === null ? [] : [[label, ...cells(point)]]),
  );
  const marks = result.points.map(({ set, metrics }) => mark(valueText(set[path]), metrics, metric, metric));
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, " for each answer"),
    answer: balanceAnswer(result),
    sections: [
      { heading: `Measured on fresh battles (status: ${result.status})`, blocks: table(["", ...columns], picked) },
      {
        heading: "What the search tried",
        blocks: [
          {
            kind: "chart",
            form: "curves",
            title: metric === `edge.${sides[0]}` ? `${possessive(sides[0])} edge` : metric,
            axis: path,
            unit: unitOf(info),
            percent: isInPoints(info),
            fair: target,
            marks,
          },
          ...table(
            [...columns, "Battles"],
            result.points.map((point) => [...cells(point), countCell(point.metrics.draw?.n ?? 0)]),
          ),
          text(`${grouped(result.battlesFought)} battles in all. ${EDGE_NOTE}`),
        ],
      },
    ],
  };
}
