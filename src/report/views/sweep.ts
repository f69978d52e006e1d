import type { Point, SweepResult } from "../../results/results.ts";
import type { MetricInfo } from "../../results/tally.ts";
import { isInPoints, metricFigure, points, rate } from "../figures.ts";
import { type Block, type Mark, type Page, type Section, table, text } from "../page.ts";
import { possessive } from "../text.ts";
import {
  EDGE_NOTE,
  infoOf,
  mark,
  outcomeCells,
  outcomeColumns,
  sidesOf,
  subtitleOf,
  unitOf,
  valueText,
  where,
} from "./common.ts";

const MOST_HEAT_MAPS = 12;
const MOST_METRICS_DRAWN = 6;

function curve({ paths: [path = ""], points: all }: SweepResult, metric: string, group: string): Mark[] {
  return all.map(({ set, metrics }) => mark(valueText(set[path]), metrics, metric, group));
}

/** One metric as a curve over one path, or as heat maps over a grid. */
function chartsOf(result: SweepResult, info: MetricInfo): Block[] {
  const [path = "", across, ...rest] = result.paths;
  const range = result.points.flatMap(({ metrics }) => metrics[info.name]?.value ?? []);
  if (range.length === 0) return [];
  const sides = sidesOf(result);
  const isEdge = info.name === `edge.${sides[0]}`;
  const title = isEdge ? `${possessive(sides[0])} edge` : info.name;
  const chart = { kind: "chart", unit: unitOf(info), percent: isInPoints(info) } as const;
  if (across === undefined) {
    const marks = curve(result, info.name, title);
    return [{ ...chart, form: "curves", title, axis: path, marks, ...(isEdge && { fair: 0 }) }];
  }
  // Every slice has the same colours, so that they can be read side by side.
  const scale = { least: Math.min(...range), most: Math.max(...range), ...(isEdge && { sides }) };
  const sliceOf = ({ set }: Point): string => rest.map((other) => `, ${other} = ${valueText(set[other])}`).join("");
  const slices = [...new Set(result.points.map(sliceOf))];
  const maps = slices.slice(0, MOST_HEAT_MAPS).map((slice): Block => {
    const marks = result.points
      .filter((point) => sliceOf(point) === slice)
      .map(({ set, metrics }) => ({
        row: valueText(set[path]),
        column: valueText(set[across]),
        value: metrics[info.name]?.value ?? null,
      }));
    return { ...chart, form: "heat", title: title + slice, rowTitle: path, columnTitle: across, marks, scale };
  });
  const last = maps.at(-1);
  if (last?.kind === "chart" && slices.length > maps.length)
    last.title += `. The table has ${slices.length - maps.length} more slices.`;
  return maps;
}

function winsChart(result: SweepResult): Block[] {
  const [axis = "", across] = result.paths;
  const marks = [
    ...sidesOf(result).flatMap((side) => curve(result, `win.${side}`, side)),
    ...curve(result, "draw", "Draw"),
  ];
  return across === undefined
    ? [{ kind: "chart", form: "curves", title: "Who wins", axis, unit: "% of battles", percent: true, marks }]
    : [];
}

const labelsOf = ({ paths }: SweepResult, { set }: Point): string[] => paths.map((path) => valueText(set[path]));

/** What `--metric` named, or else the scenario's own metrics. */
function otherMetrics(result: SweepResult): Section {
  const { flags, catalogue, paths } = result;
  const asked = flags.filter((_, i) => flags[i - 1] === "--metric").map((name) => infoOf(result, name));
  const shown = asked.length > 0 ? asked : catalogue.filter(({ source }) => source === "scenario");
  const rows = result.points.map((point) => [
    ...labelsOf(result, point),
    ...shown.map((info) => metricFigure(info, point.metrics[info.name])),
  ]);
  const charts = shown.slice(0, paths.length > 2 ? 1 : MOST_METRICS_DRAWN).flatMap((info) => chartsOf(result, info));
  return {
    heading: asked.length > 0 ? "The measures asked for" : "The scenario's own measures",
    blocks: shown.length === 0 ? [] : [...charts, ...table([...paths, ...shown.map(({ name }) => name)], rows)],
  };
}

function answerOf({ points: all }: SweepResult, side: string): string {
  const measured = all.filter(({ metrics }) => typeof metrics[`edge.${side}`]?.value === "number");
  const by = (score: (point: Point) => number): Point[] => measured.toSorted((a, b) => score(a) - score(b));
  const [fairest] = by(({ metrics }) => Math.abs(metrics[`edge.${side}`]?.value as number));
  if (fairest === undefined) return "No battle was finished.";
  const wins = by(({ metrics }) => metrics[`win.${side}`]?.value as number).map(
    ({ metrics }) => rate(metrics[`win.${side}`]).text,
  );
  const edge = `${possessive(side)} edge is ${points(fairest.metrics[`edge.${side}`]).text} points`;
  const reached =
    measured.length < all.length ? `Only ${measured.length} of ${all.length} points had any battles. ` : "";
  return measured.length === 1
    ? `${reached}At ${where(fairest)}, ${side} wins ${wins[0]}, and ${edge}.`
    : `${reached}${side} wins from ${wins[0]} to ${wins.at(-1)}. ${reached ? "Of those, it" : "It"} is fairest at ${where(fairest)}, where ${edge}.`;
}

export function sweepPage(result: SweepResult): Page {
  const sides = sidesOf(result);
  const rows = result.points.map((point) => [...labelsOf(result, point), ...outcomeCells(sides, point.metrics)]);
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, result.partial ? " at most for a point" : " for each point"),
    answer: answerOf(result, sides[0]),
    sections: [
      {
        heading: "The sweep",
        blocks: [
          ...chartsOf(result, infoOf(result, `edge.${sides[0]}`)),
          ...winsChart(result),
          ...table([...result.paths, ...outcomeColumns(sides)], rows),
          text(EDGE_NOTE),
        ],
      },
      otherMetrics(result),
    ],
  };
}
