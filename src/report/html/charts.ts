import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { fixed } from "../figures.ts";
import type { Chart, Mark } from "../page.ts";
import { printable } from "../text.ts";
import { isWarmFirst } from "./style.ts";

type Spec = Record<string, unknown>;
type Form<Name extends Chart["form"]> = Chart & { form: Name };

/** Okabe and Ito's colours, which colour-blind readers tell apart. Curves differ in shape and dash too. */
const COLOURS = ["#0f82c4", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#999999", "#f0e442"];
const INK = "currentColor";
const WIDTH = 300;
const ROW = 22;
const MOST_LABELLED_CELLS = 100;
const MOST_POINTS_MARKED = 30;
const LEAST_EDGE_IN_FULL_COLOUR = 25;
const LETTER_WIDTH = 7;
const LONGEST_LABEL = 24;

const CONFIG = {
  background: "transparent",
  font: "system-ui, sans-serif",
  view: { stroke: null },
  range: { category: COLOURS },
  axis: {
    labelColor: INK,
    titleColor: INK,
    domainColor: INK,
    tickColor: INK,
    gridColor: INK,
    gridOpacity: 0.15,
    labelFontSize: 12,
    titleFontSize: 12,
    titleFontWeight: "normal",
    labelLimit: 260,
  },
  legend: {
    orient: "bottom",
    labelColor: INK,
    titleColor: INK,
    labelFontSize: 12,
    title: null,
    symbolOpacity: 1,
    symbolStrokeWidth: 0,
    columns: 4,
  },
  mark: { color: COLOURS[0], aria: false },
};

const field = (name: string, type: string, more: Spec = {}): Spec => ({ field: name, type, ...more });
// Long names tend to differ at the end, as copies of a ship and its attributes do, so it is the middle that goes.
const SHORTENED = `length(datum.label) > ${LONGEST_LABEL} ? slice(datum.label, 0, 10) + '…' + slice(datum.label, ${11 - LONGEST_LABEL}) : datum.label`;
const rowLabels = field("label", "nominal", { sort: null, title: null, axis: { labelExpr: SHORTENED } });
const scaled = (value: number | null, { percent }: Chart): number | null =>
  value === null ? null : percent ? 100 * value : value;

/** Labels along the bottom lie flat if they fit. */
function slantFor(labels: readonly string[]): number {
  const distinct = [...new Set(labels)];
  return distinct.every(({ length }) => length * LETTER_WIDTH <= WIDTH / distinct.length) ? 0 : -40;
}

function valuesOf(chart: Chart & { marks: Mark[] }): Spec[] {
  return chart.marks.map(({ label, group, value, low, high }) => ({
    label: printable(label),
    group: printable(group ?? ""),
    value: scaled(value, chart),
    // An open interval is left undrawn: one of no width would look certain.
    low: scaled(high === null ? null : low, chart),
    high: scaled(low === null ? null : high, chart),
  }));
}

function intervals(chart: Form<"bars" | "forest">): Spec {
  const x = (name: string): Spec => field(name, "quantitative", { title: chart.unit, axis: { tickCount: 5 } });
  const whiskers = {
    mark: { type: "errorbar", ticks: true, color: INK },
    encoding: { y: rowLabels, x: x("low"), x2: { field: "high" } },
  };
  const mark = chart.form === "bars" ? { type: "bar" } : { type: "point", filled: true, size: 70, opacity: 1 };
  const zero = {
    mark: { type: "rule", color: INK, strokeDash: [4, 3] },
    encoding: { x: { datum: 0 } },
    data: { values: [{}] },
  };
  const layer = [
    { mark, encoding: { y: rowLabels, x: x("value") } },
    whiskers,
    ...(chart.form === "forest" ? [zero] : []),
  ];
  return { data: { values: valuesOf(chart) }, height: { step: ROW + 4 }, layer };
}

function curves(chart: Form<"curves">): Spec {
  const labels = new Set(chart.marks.map(({ label }) => label));
  const isNumeric = [...labels].every((label) => /^-?\d+(\.\d+)?$/.test(label));
  const values = valuesOf(chart).map((row) => ({ ...row, at: isNumeric ? Number(row.label) : row.label }));
  const title = printable(chart.axis);
  const isWhole = [...labels].every((label) => !label.includes("."));
  const x = isNumeric
    ? field("at", "quantitative", {
        title,
        scale: { zero: false, nice: false, padding: 10 },
        axis: { tickCount: Math.min(labels.size, 8), ...(isWhole && { tickMinStep: 1, format: "d" }) },
      })
    : field("at", "ordinal", {
        title,
        sort: null,
        axis: { labelAngle: slantFor([...labels]), labelOverlap: labels.size > 15 },
      });
  const y = (name: string): Spec => field(name, "quantitative", { title: printable(chart.unit) });
  const groups = [...new Set(valuesOf(chart).map((row) => row.group as string))];
  const group = field("group", "nominal", { sort: null, ...(groups.length < 2 && { legend: null }) });
  const color = {
    ...group,
    scale: { range: isWarmFirst(groups) ? [COLOURS[1], COLOURS[0], ...COLOURS.slice(2)] : COLOURS },
  };
  const fair = { data: { values: [{}] }, encoding: { y: { datum: scaled(chart.fair ?? 0, chart) } } };
  const layer = [
    {
      mark: { type: "area", opacity: 0.25 },
      encoding: { x, y: { ...y("low"), stack: null }, y2: { field: "high" }, color },
    },
    { mark: { type: "line" }, encoding: { x, y: y("value"), color, strokeDash: group } },
    ...(labels.size > MOST_POINTS_MARKED
      ? []
      : [
          {
            mark: { type: "point", filled: true, opacity: 1, size: 45 },
            encoding: { x, y: y("value"), color, shape: group },
          },
        ]),
    ...(chart.fair === undefined
      ? []
      : [
          { ...fair, mark: { type: "rule", color: INK, strokeDash: [4, 3] } },
          {
            ...fair,
            mark: {
              type: "text",
              color: INK,
              text: chart.fair === 0 ? "fair" : "target",
              x: "width",
              align: "left",
              dx: 4,
            },
          },
        ]),
  ];
  return { data: { values }, height: 200, layer };
}

function histogram(chart: Form<"histogram">): Spec {
  const values = chart.bins.map(([value, share]) => ({ from: value - 0.45, to: value + 0.45, share: 100 * share }));
  const x = field("from", "quantitative", {
    title: chart.unit,
    scale: { nice: false, zero: false },
    axis: { tickMinStep: 1, format: "d", grid: false },
  });
  return {
    data: { values },
    height: 140,
    mark: "rect",
    encoding: {
      x,
      x2: { field: "to" },
      y: field("share", "quantitative", { title: "% of battles" }),
      y2: { datum: 0 },
    },
  };
}

function stacks(chart: Form<"stacks">): Spec {
  const values = chart.marks.map(({ label, group, value }, order) => ({
    label: printable(label),
    group: printable(group),
    value,
    order,
  }));
  const encoding = {
    y: rowLabels,
    x: field("value", "quantitative", { title: chart.unit }),
    color: field("group", "nominal", { sort: null }),
    order: { field: "order" },
  };
  return {
    data: { values },
    height: { step: ROW },
    mark: { type: "bar", stroke: "#808080", strokeWidth: 0.5 },
    encoding,
  };
}

function heat(chart: Form<"heat">): Spec {
  const { sides } = chart.scale;
  const [least = 0, most = 0] = [chart.scale.least, chart.scale.most].map((end) => scaled(end, chart) ?? 0);
  // An edge of a point or two must not look like a rout.
  const reach = Math.max(LEAST_EDGE_IN_FULL_COLOUR, -least, most);
  const depth = (value: number): number => (sides ? Math.abs(value) / reach : (value - least) / (most - least || 1));
  const values = chart.marks.map(({ row, column, value }) => {
    const shown = scaled(value, chart);
    return {
      row: printable(row),
      column: printable(column),
      value: shown,
      text: sides
        ? fixed(shown ?? 0, 0, true)
        : fixed(shown ?? 0, chart.percent || Math.max(-least, most) >= 20 ? 0 : 1),
      ink: depth(shown ?? 0) > 0.7 ? "#fff" : "#000",
    };
  });
  const axis = (name: "row" | "column", title: string, more: Spec = {}): Spec =>
    field(name, "ordinal", {
      scale: { domain: [...new Set(values.map((cell) => cell[name]))] },
      title: printable(title),
      axis: { labelOverlap: values.length > 200, ...more },
    });
  const color = field("value", "quantitative", {
    scale: sides
      ? { scheme: "blueorange", reverse: !isWarmFirst(sides), domain: [-reach, reach] }
      : { scheme: "purples", domain: [least, most] },
    legend: {
      title: sides ? printable(`← ${sides[1]} ahead · ${sides[0]} ahead →`) : chart.unit,
      titleFontWeight: "normal",
      titleLimit: 1.5 * WIDTH,
      gradientLength: WIDTH - 40,
      gradientThickness: 10,
    },
  });
  const numbers = ["#000", "#fff"].map((ink) => ({
    data: { values: values.filter((cell) => cell.ink === ink && cell.value !== null) },
    mark: { type: "text", fontSize: 11, color: ink },
    encoding: { text: field("text", "nominal") },
  }));
  return {
    data: { values },
    height: Math.min(320, 30 * new Set(values.map(({ row }) => row)).size),
    encoding: {
      y: axis("row", chart.rowTitle),
      x: axis("column", chart.columnTitle, { labelAngle: slantFor(values.map(({ column }) => column)) }),
    },
    layer: [{ mark: "rect", encoding: { color } }, ...(values.length > MOST_LABELLED_CELLS ? [] : numbers)],
  };
}

function specOf(chart: Chart): Spec {
  if (chart.form === "curves") return curves(chart);
  if (chart.form === "histogram") return histogram(chart);
  if (chart.form === "stacks") return stacks(chart);
  return chart.form === "heat" ? heat(chart) : intervals(chart);
}

/** Its text takes the page's colour, so one drawing serves light, dark and print. */
export async function chartSvg(chart: Chart): Promise<string> {
  const { spec } = compile({ width: WIDTH, config: CONFIG, ...specOf(chart) } as unknown as TopLevelSpec);
  const view = new View(parse(spec), { renderer: "none" });
  const svg = await view.toSVG();
  view.finalize();
  // Vega numbers its gradients by how many the process has drawn. Named by their colours, they repeat, and can't clash in a page.
  const gradient = `gradient${/stop-color="([^"]*)"/.exec(svg)?.[1]?.replace(/\W+/g, "-")}`;
  return svg.replace(/gradient_\d+/g, gradient).replace(/(\d\.\d{2})\d{6,}/g, "$1");
}
