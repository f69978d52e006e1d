import { theSide } from "../../results/prose.ts";
import type { Point, SweepResult } from "../../results/results.ts";
import type { MetricInfo } from "../../results/tally.ts";
import { fairnessOf } from "../fairness.ts";
import { isInPoints, metricFigure, points, rate } from "../figures.ts";
import { asStart, possessive, theSideDoes } from "../grammar.ts";
import { metricWords } from "../metric-words.ts";
import { type Block, type Mark, type Page, type Section, table, text } from "../page.ts";
import {
  EDGE_NOTE,
  infoOf,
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
  const title = metricWords(info.name, result.scenario);
  const chart = { kind: "chart", unit: unitOf(info), percent: isInPoints(info), side: info.side } as const;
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
  const names = shown.map(({ name }) => name);
  const columns = [...paths, ...names.map((name) => metricWords(name, result.scenario))];
  return {
    heading: asked.length > 0 ? "The measures asked for" : "The scenario's own measures",
    blocks: shown.length === 0 ? [] : [...charts, ...table(columns, rows), ...namesNote(result, names)],
  };
}

function measuredIn(result: SweepResult): Point[] {
  return result.points.filter(({ metrics }) => typeof metrics[`edge.${sidesOf(result)[0]}`]?.value === "number");
}

export function fairestOf(result: SweepResult): Point | undefined {
  const size = ({ metrics }: Point): number => Math.abs(metrics[`edge.${sidesOf(result)[0]}`]?.value as number);
  return measuredIn(result).sort((a, b) => size(a) - size(b))[0];
}

/** The fairest of the values tried needn't be fair. */
function shortfall({ metrics }: Point, sides: readonly [string, string]): string {
  const [ahead, behind] = (metrics[`edge.${sides[0]}`]?.value ?? 0) > 0 ? sides : sides.toReversed();
  const odds = `${theSideDoes(ahead as string, "win")} ${rate(metrics[`win.${ahead}`]).text}, and ${theSide(behind as string)} ${rate(metrics[`win.${behind}`]).text}`;
  if (fairnessOf(metrics, sides).verdict === "unfair") return ` That is still unfair: ${odds}.`;
  return (metrics[`edge.${ahead}`]?.low ?? 0) > 0 ? ` That still leans one way: ${odds}.` : "";
}

function answerOf(result: SweepResult): string {
  const sides = sidesOf(result);
  const [side] = sides;
  const [all, measured, fairest] = [result.points, measuredIn(result), fairestOf(result)];
  if (fairest === undefined) return "No battle was finished.";
  const wins = measured
    .map(({ metrics }) => rate(metrics[`win.${side}`]))
    .sort((a, b) => (a.value as number) - (b.value as number))
    .map((figure) => figure.text);
  const edge = `${possessive(side)} edge is ${points(fairest.metrics[`edge.${side}`]).text} points`;
  const reached =
    measured.length < all.length ? `Only ${measured.length} of ${all.length} points had any battles. ` : "";
  return measured.length === 1
    ? `${reached}At ${where(fairest)}, ${theSideDoes(side, "win")} ${wins[0]}, and ${edge}.`
    : `${reached}${asStart(theSideDoes(side, "win"))} from ${wins[0]} to ${wins.at(-1)}. ${reached ? "Of those, it" : "It"} is fairest at ${where(fairest)}, where ${edge}.${shortfall(fairest, sides)}`;
}

export function sweepPage(result: SweepResult): Page {
  const sides = sidesOf(result);
  const rows = result.points.map((point) => [...labelsOf(result, point), ...outcomeCells(sides, point.metrics)]);
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, result.partial ? " at most for a point" : " for each point"),
    answer: answerOf(result),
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
