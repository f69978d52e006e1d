import type { BalanceResult, Point } from "../../results/results.ts";
import type { Data } from "../../results/scenario.ts";
import { grouped } from "../../results/spelling.ts";
import { isInPoints, metricFigure, percentText, points, rate } from "../figures.ts";
import { theSideDoes } from "../grammar.ts";
import { metricWords } from "../metric-words.ts";
import { type Page, table, text } from "../page.ts";
import { listed, plural } from "../text.ts";
import {
  countCell,
  EDGE_NOTE,
  infoOf,
  isOutcomeColumn,
  mark,
  namesNote,
  outcomeCells,
  outcomeColumns,
  sidesOf,
  subtitleOf,
  unitOf,
  valueText,
  where,
} from "./common.ts";

/** A result stored without `possible` shows only whether its best step is open. */
export function possibleIn({ possible, best, metric, path, target, tolerance }: BalanceResult): [Data, Data][] {
  if (possible !== undefined) return possible;
  const { low = null, high = null } = best.metrics[metric] ?? {};
  const isOpen = (low ?? target) <= target + tolerance && (high ?? target) >= target - tolerance;
  return isOpen ? [[best.set[path] as Data, best.set[path] as Data]] : [];
}

export function isAboutFairness({ metric, target }: BalanceResult): boolean {
  return metric.startsWith("edge.") && target === 0;
}

/** What the search's status means, for a reader who has never met its name. */
function statusInWords(result: BalanceResult): string {
  const { status, tolerance, metric } = result;
  const margin = isInPoints(infoOf(result, metric))
    ? percentText(tolerance).replace("%", tolerance === 0.01 ? " point" : " points")
    : tolerance;
  const target = isAboutFairness(result) ? "an even game" : "the target";
  const isOpen =
    status === "inconclusive" || (status !== "met" && status !== "nonMonotonic" && possibleIn(result).length > 0);
  if (isOpen)
    return `The search is undecided: some steps may lie within ${margin} of ${target}, but these battles can't tell.`;
  return {
    met: `The search succeeded: its best step measured within ${margin} of ${target}.`,
    bracketed: `The search found two steps with ${target} between them, and neither is within ${margin} of it.`,
    outOfRange: `The search ran out of range: every step that it tried misses ${target} on the same side, by more than ${margin}.`,
    nonMonotonic: `The search can't be sure of its best step, since the result crosses ${target} more than once over this range.`,
  }[status];
}

function balanceAnswer(result: BalanceResult): string {
  const { status, best, below, above, path, metric, target, tolerance, untried = 0, battles } = result;
  const info = infoOf(result, metric);
  const isFairness = isAboutFairness(result);
  const side = info.side ?? sidesOf(result)[0];
  const words = `"${metricWords(metric, result.scenario)}"`;
  const aim = `${words} to ${isInPoints(info) ? percentText(target) : target}`;
  const [does, may] = isFairness ? ["is fair", "may be fair"] : [`brings ${aim}`, `may bring ${aim}`];
  const gives = (point: Point): string => {
    const wins = `${theSideDoes(side, "win")} ${rate(point.metrics[`win.${side}`]).text}, for an edge of ${points(point.metrics[metric]).text}`;
    return isFairness ? wins : `${words} is ${metricFigure(info, point.metrics[metric]).text}`;
  };
  const at = (point: Point): string => `At ${valueText(point.set[path])}, ${gives(point)}.`;
  const runs = possibleIn(result).map((run) => [...new Set(run.map(valueText))].join(" to "));
  const open = `Steps that ${may}: ${listed(runs)}.`;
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
  const title = metricWords(metric, result.scenario);
  const columns = [path, ...extra.map(() => title), ...outcomeColumns(sides)];
  const picked = Object.entries({ Best: best, "Below the target": below, "Above the target": above }).flatMap(
    ([label, point]) => (point === null ? [] : [[label, ...cells(point)]]),
  );
  const marks = result.points.map(({ set, metrics }) => mark(valueText(set[path]), metrics, metric, title));
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, " for each answer"),
    answer: balanceAnswer(result),
    sections: [
      {
        heading: "The nearest steps, measured on fresh battles",
        blocks: [text(statusInWords(result)), ...table(["Step", ...columns], picked), ...namesNote(result, extra)],
      },
      {
        heading: "What the search tried",
        blocks: [
          {
            kind: "chart",
            form: "curves",
            title,
            side: info.side,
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
