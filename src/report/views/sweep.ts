import type { BalanceResult, Point, SweepResult } from "../../results/results.ts";
import { grouped } from "../../results/spelling.ts";
import { isInPoints, metricFigure, percentText, points, rate } from "../figures.ts";
import { type Block, type Page, table, text } from "../page.ts";
import { EDGE_NOTE, infoOf, mark, outcomeCells, outcomeColumns, sidesOf, subtitleOf, valueText } from "./common.ts";

const MOST_HEAT_MAPS = 12;

function where({ set }: Point): string {
  return Object.entries(set)
    .map(([path, value]) => `${path} = ${valueText(value)}`)
    .join(", ");
}

function sweepCharts({ paths, points: all }: SweepResult, sides: [string, string]): Block[] {
  const [path = "", across, ...rest] = paths;
  const edge = `edge.${sides[0]}`;
  if (across === undefined) {
    const curve = (name: string, group: string) =>
      all.map(({ set, metrics }) => mark(valueText(set[path]), metrics, name, group));
    return [
      {
        kind: "chart",
        form: "curves",
        title: `${sides[0]}'s edge`,
        axis: path,
        unit: "Points",
        percent: true,
        fair: 0,
        marks: curve(edge, `${sides[0]}'s edge`),
      },
      {
        kind: "chart",
        form: "curves",
        title: "Who wins",
        axis: path,
        unit: "% of battles",
        percent: true,
        marks: [...sides.flatMap((side) => curve(`win.${side}`, side)), ...curve("draw", "Draw")],
      },
    ];
  }
  const sliceOf = ({ set }: Point): string => rest.map((other) => `, ${other} = ${valueText(set[other])}`).join("");
  return [...new Set(all.map(sliceOf))].slice(0, MOST_HEAT_MAPS).map((slice) => {
    const marks = all
      .filter((point) => sliceOf(point) === slice)
      .map(({ set, metrics }) => ({
        row: valueText(set[path]),
        column: valueText(set[across]),
        value: metrics[edge]?.value ?? null,
      }));
    return {
      kind: "chart",
      form: "heat",
      title: `${sides[0]}'s edge${slice}`,
      unit: "Points",
      percent: true,
      rowTitle: path,
      columnTitle: across,
      marks,
    };
  });
}

export function sweepPage(result: SweepResult): Page {
  const sides = sidesOf(result);
  const [first] = sides;
  const measured = result.points.filter(({ metrics }) => typeof metrics[`edge.${first}`]?.value === "number");
  const by = (score: (point: Point) => number): Point[] => measured.toSorted((a, b) => score(a) - score(b));
  const [fairest] = by(({ metrics }) => Math.abs(metrics[`edge.${first}`]?.value as number));
  const wins = by(({ metrics }) => metrics[`win.${first}`]?.value as number).map(
    ({ metrics }) => rate(metrics[`win.${first}`]).text,
  );
  const rows = result.points.map(({ set, metrics }) => [
    ...result.paths.map((path) => valueText(set[path])),
    ...outcomeCells(sides, metrics),
  ]);
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, result.partial ? " at most for a point" : " for each point"),
    answer:
      fairest === undefined
        ? "No battle was finished."
        : `${first} wins from ${wins[0]} to ${wins.at(-1)}. It is fairest at ${where(fairest)}, where ${first}'s edge is ${points(fairest.metrics[`edge.${first}`]).text} points.`,
    sections: [
      {
        heading: "The sweep",
        blocks: [
          ...sweepCharts(result, sides),
          ...table([...result.paths, ...outcomeColumns(sides)], rows),
          text(EDGE_NOTE),
        ],
      },
    ],
  };
}

function balanceAnswer(result: BalanceResult): string {
  const { status, best, below, above, path, metric, target } = result;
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
  if (status === "outOfRange")
    return `No value of ${path} in this range ${goal}: they all fall on one side. ${at(best)} That is the nearest.`;
  const straddle = [below, above].flatMap((point) => (point === null ? [] : at(point))).join(" ");
  return `No step of ${path} ${goal}${status === "nonMonotonic" ? ", and the target is crossed more than once" : ""}. ${straddle}`;
}

export function balancePage(result: BalanceResult): Page {
  const { path, metric, target, best, below, above } = result;
  const sides = sidesOf(result);
  const info = infoOf(result, metric);
  const extra = [`edge.${sides[0]}`, "draw", "turns", ...sides.map((side) => `win.${side}`)].includes(metric)
    ? []
    : [metric];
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
            title: metric,
            axis: path,
            unit: isInPoints(info) ? "Points" : metric,
            percent: isInPoints(info),
            fair: target,
            marks,
          },
          ...table(
            [...columns, "Battles"],
            result.points.map((point) => [...cells(point), point.metrics.draw?.n ?? 0]),
          ),
          text(`${grouped(result.battlesFought)} battles in all. ${EDGE_NOTE}`),
        ],
      },
    ],
  };
}
