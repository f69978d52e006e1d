import type { BalanceResult, Point } from "../../results/results.ts";
import { grouped } from "../../results/spelling.ts";
import { isInPoints, metricFigure, percentText, points, rate } from "../figures.ts";
import { type Page, table, text } from "../page.ts";
import { possessive } from "../text.ts";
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

function balanceAnswer(result: BalanceResult): string {
  const { status, best, below, above, path, metric, target, tolerance } = result;
  const info = infoOf(result, metric);
  const isFairness = info.name.startsWith("edge.") && target === 0;
  const side = info.side ?? sidesOf(result)[0];
  const goal = isFairness ? "is fair" : `brings ${metric} to ${isInPoints(info) ? percentText(target) : target}`;
  const gives = (point: Point): string => {
    const wins = `${side} wins ${rate(point.metrics[`win.${side}`]).text}, for an edge of ${points(point.metrics[metric]).text}`;
    return isFairness ? wins : `${metric} is ${metricFigure(info, point.metrics[metric]).text}`;
  };
  const at = (point: Point): string => `At ${valueText(point.set[path])}, ${gives(point)}.`;
  if (status === "met") return `${where(best)} ${goal}: ${gives(best)}.`;
  const { low = null, high = null } = best.metrics[metric] ?? {};
  const isOpen = low === null || high === null || (low <= target + tolerance && high >= target - tolerance);
  const verdict = isOpen ? `surely ${goal}`.replace("surely is", "is surely") : goal;
  const advice = isOpen ? ` More battles would tell whether ${valueText(best.set[path])} is near enough.` : "";
  if (status === "outOfRange")
    return `No value of ${path} in this range ${verdict}: they all fall on one side. ${at(best)} That is the nearest.${advice}`;
  const place = ({ set }: Point): number => result.points.findIndex((point) => point.set[path] === set[path]);
  const straddle = [below ?? [], above ?? []]
    .flat()
    .sort((a, b) => place(a) - place(b))
    .map(at)
    .join(" ");
  return `No step of ${path} ${verdict}${status === "nonMonotonic" ? ", and the target is crossed more than once" : ""}. ${straddle}${advice}`;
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
