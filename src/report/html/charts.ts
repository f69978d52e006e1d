import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { fixed } from "../figures.ts";
import type { Chart, Mark } from "../page.ts";
import { labelLines, pixelsOf } from "./chart-labels.ts";
import { type Colour, coloursOfSides, KINDS_OF_COLOUR, sideColour, swatchHtml } from "./colours.ts";
import { textHtml } from "./prose.ts";

type Spec = Record<string, unknown>;
type Form<Name extends Chart["form"]> = Chart & { form: Name };

type Sides = readonly string[];

/** The legend is HTML, which a browser can measure and wrap in any script. */
interface Drawing {
  spec: Spec;
  legend?: string;
}

const INK = "currentColor";
const WIDTH = 300;
const ROW = 22;
const MOST_LABELLED_CELLS = 100;
const MOST_POINTS_MARKED = 30;
const LEAST_EDGE_IN_FULL_COLOUR = 25;
const FONT_SIZE = 12;
const LINE = 14;
/** In columns of text. */
const WIDEST_LABEL = 22;
const WIDEST_TITLE = 40;
/** How far a chart may be enlarged to fill a wide page. */
const MOST_ZOOM = 1.2;
/** Curves differ in shape and dash as well as colour. Each shape comes with the sign for it in a legend. */
const SHAPES = { circle: "●", square: "■", "triangle-up": "▲", diamond: "◆", "triangle-down": "▼", cross: "✚" };

// With no canvas, vega guesses a text's width from its length, which is far too little for Japanese.
(vega as unknown as { textMetrics: Spec }).textMetrics.width = (item: { fontSize?: number }, text: unknown) =>
  pixelsOf(String(text ?? ""), item.fontSize ?? FONT_SIZE);

const CONFIG = {
  background: "transparent",
  font: "system-ui, sans-serif",
  view: { stroke: null },
  axis: {
    labelColor: INK,
    titleColor: INK,
    domainColor: INK,
    tickColor: INK,
    gridColor: INK,
    gridOpacity: 0.15,
    labelFontSize: FONT_SIZE,
    labelLineHeight: LINE,
    titleFontSize: FONT_SIZE,
    titleFontWeight: "normal",
    labelLimit: 0,
    maxExtent: 1000,
  },
  legend: { disable: true },
  mark: { aria: false },
};

const field = (name: string, type: string, more: Spec = {}): Spec => ({ field: name, type, ...more });
const paint = (colour: Colour): string => `var(--${colour})`;
const kindColour = (index: number): Colour => `kind-${(index % KINDS_OF_COLOUR) + 1}`;
/** Each mark carries its own colour. */
const OWN_COLOUR = field("colour", "nominal", { scale: null });
const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];
const scaled = (value: number | null, { percent }: Chart): number | null =>
  value === null ? null : percent ? 100 * value : value;

/** A label's lines travel in the data as one text, so that no name of a user's is part of an expression. */
const wrapped = (label: string, columns = WIDEST_LABEL): string => labelLines(label, columns).join("\n");
const LINES = "split(datum.label, '\\n')";
const SIDE_AXIS = { labelExpr: LINES, labelOffset: { expr: `(1 - length(${LINES})) * ${LINE / 2}` } };
const rowLabels = field("label", "nominal", { sort: null, title: null, axis: SIDE_AXIS });
const titleOf = (title: string, columns = WIDEST_TITLE): string[] => labelLines(title, columns);

function rowHeight(labels: readonly string[], least: number): number {
  return labels.reduce((most, label) => Math.max(most, LINE * label.split("\n").length + 8), least);
}

/** Labels along the bottom lie flat if they fit. */
function bottomAxis(labels: readonly string[], width = WIDTH): Spec {
  const room = width / distinct(labels).length;
  const fits = labels.every((label) => label.split("\n").every((line) => pixelsOf(line, FONT_SIZE) <= room));
  const isWrapped = labels.some((label) => label.includes("\n"));
  if (fits || !isWrapped) return { labelExpr: LINES, labelAngle: fits ? 0 : -40 };
  return { ...SIDE_AXIS, labelAngle: -90, labelBaseline: "middle" };
}

function legendOf(keys: readonly [sign: string, label: string][]): string {
  return `<ul class="legend">${keys.map(([sign, label]) => `<li>${sign}${textHtml(label)}</li>`).join("")}</ul>`;
}

function boundsOf({ value, low, high }: Mark, chart: Chart): Spec {
  return {
    value: scaled(value, chart),
    // An open interval is left undrawn: one of no width would look certain.
    low: scaled(high === null ? null : low, chart),
    high: scaled(low === null ? null : high, chart),
  };
}

function intervals(chart: Form<"bars" | "forest">, sides: Sides): Drawing {
  const values = chart.marks.map((mark) => ({
    label: wrapped(mark.label),
    colour: paint(sideColour(mark.side ?? chart.side, sides) ?? "neutral"),
    ...boundsOf(mark, chart),
  }));
  const x = (name: string): Spec => field(name, "quantitative", { title: chart.unit, axis: { tickCount: 5 } });
  const whiskers = {
    mark: { type: "errorbar", ticks: { size: 10 }, color: INK },
    encoding: { y: rowLabels, x: x("low"), x2: { field: "high" } },
  };
  const mark =
    chart.form === "bars" ? { type: "bar", height: ROW } : { type: "point", filled: true, size: 70, opacity: 1 };
  const zero = {
    mark: { type: "rule", color: INK, strokeDash: [4, 3] },
    encoding: { x: { datum: 0 } },
    data: { values: [{}] },
  };
  const layer = [
    { mark, encoding: { y: rowLabels, x: x("value"), color: OWN_COLOUR } },
    whiskers,
    ...(chart.form === "forest" ? [zero] : []),
  ];
  const step = rowHeight(
    values.map(({ label }) => label),
    ROW + 4,
  );
  return { spec: { data: { values }, height: { step }, layer } };
}

function fairLine(chart: Form<"curves">): Spec[] {
  if (chart.fair === undefined) return [];
  const at = { data: { values: [{}] }, encoding: { y: { datum: scaled(chart.fair, chart) } } };
  const text = chart.fair === 0 ? "fair" : "target";
  return [
    { ...at, mark: { type: "rule", color: INK, strokeDash: [4, 3] } },
    { ...at, mark: { type: "text", color: INK, text, x: "width", align: "left", dx: 4 } },
  ];
}

function curves(chart: Form<"curves">, sides: Sides): Drawing {
  const labels = distinct(chart.marks.map(({ label }) => label));
  const isNumeric = labels.every((label) => /^-?\d+(\.\d+)?$/.test(label));
  const groups = distinct(chart.marks.map(({ group = "" }) => group));
  const others = groups.filter((group) => !sides.includes(group));
  const colours = groups.map(
    (group, i) =>
      sideColour(sides.includes(group) ? group : chart.side, sides) ?? (others.length > 1 ? kindColour(i) : "neutral"),
  );
  const values = chart.marks.map((mark) => ({
    at: isNumeric ? Number(mark.label) : wrapped(mark.label),
    group: groups.indexOf(mark.group ?? ""),
    ...boundsOf(mark, chart),
  }));
  const title = titleOf(chart.axis);
  const isWhole = labels.every((label) => !label.includes("."));
  const x = isNumeric
    ? field("at", "quantitative", {
        title,
        scale: { zero: false, nice: false, padding: 10 },
        axis: { tickCount: Math.min(labels.length, 8), ...(isWhole && { tickMinStep: 1, format: "d" }) },
      })
    : field("at", "ordinal", {
        title,
        sort: null,
        axis: { ...bottomAxis(labels.map((label) => wrapped(label))), labelOverlap: labels.length > 15 },
      });
  const y = (name: string): Spec => field(name, "quantitative", { title: titleOf(chart.unit, 28) });
  const byGroup = (range?: readonly string[]): Spec =>
    field("group", "nominal", { scale: { domain: [...groups.keys()], ...(range && { range }) } });
  const color = byGroup(colours.map(paint));
  const points = {
    mark: { type: "point", filled: true, opacity: 1, size: 45 },
    encoding: { x, y: y("value"), color, shape: byGroup(Object.keys(SHAPES)) },
  };
  const layer = [
    {
      mark: { type: "area", opacity: 0.25 },
      encoding: { x, y: { ...y("low"), stack: null }, y2: { field: "high" }, color },
    },
    { mark: { type: "line" }, encoding: { x, y: y("value"), color, strokeDash: byGroup() } },
    ...(labels.length > MOST_POINTS_MARKED ? [] : [points]),
    ...fairLine(chart),
  ];
  const signs = Object.values(SHAPES);
  const keys = groups.map((group, i): [string, string] => [
    `<span class="sign" aria-hidden="true" style="color:${paint(colours[i] as Colour)}" data-sign="${signs[i % signs.length]}"></span>`,
    group,
  ]);
  return { spec: { data: { values }, height: 200, layer }, legend: groups.length > 1 ? legendOf(keys) : undefined };
}

function histogram(chart: Form<"histogram">): Drawing {
  const values = chart.bins.map(([value, share]) => ({ from: value - 0.45, to: value + 0.45, share: 100 * share }));
  const x = field("from", "quantitative", {
    title: chart.unit,
    scale: { nice: false, zero: false },
    axis: { tickMinStep: 1, format: "d", grid: false },
  });
  const y = field("share", "quantitative", { title: "% of battles" });
  const encoding = { x, x2: { field: "to" }, y, y2: { datum: 0 } };
  return { spec: { data: { values }, height: 140, mark: { type: "rect", color: paint("neutral") }, encoding } };
}

function stacks(chart: Form<"stacks">, sides: Sides): Drawing {
  const groups = distinct(chart.marks.map(({ group }) => group));
  const values = chart.marks.map(({ label, side, group, value }, order) => ({
    label: wrapped(label),
    colour: paint(kindColour(groups.indexOf(group))),
    flag: paint(sideColour(side, sides) ?? "neutral"),
    value,
    order,
  }));
  const bars = {
    mark: { type: "bar", height: ROW - 2, stroke: "#808080", strokeWidth: 0.5 },
    encoding: {
      x: field("value", "quantitative", { title: chart.unit }),
      color: OWN_COLOUR,
      order: { field: "order" },
    },
  };
  const flags = {
    mark: { type: "square", x: -9, size: 90, opacity: 1 },
    encoding: { fill: field("flag", "nominal", { scale: null }) },
  };
  const y = { ...rowLabels, axis: { ...SIDE_AXIS, ticks: false, labelPadding: 18 } };
  const step = rowHeight(
    values.map(({ label }) => label),
    ROW,
  );
  const legend = [
    legendOf(groups.map((group, i) => [swatchHtml(kindColour(i)), group])),
    legendOf(sides.map((side) => [swatchHtml(sideColour(side, sides)), side])),
  ].join("");
  return { spec: { data: { values }, height: { step }, encoding: { y }, layer: [bars, flags] }, legend };
}

function heat(chart: Form<"heat">): Drawing {
  const { sides } = chart.scale;
  const [least = 0, most = 0] = [chart.scale.least, chart.scale.most].map((end) => scaled(end, chart) ?? 0);
  // An edge of a point or two must not look like a rout.
  const reach = Math.max(LEAST_EDGE_IN_FULL_COLOUR, -least, most);
  const depth = (value: number): number => (sides ? Math.abs(value) / reach : (value - least) / (most - least || 1));
  const textOf = (value: number): string =>
    sides ? fixed(value, 0, true) : fixed(value, chart.percent || Math.max(-least, most) >= 20 ? 0 : 1);
  const values = chart.marks.map(({ row, column, value }) => {
    const shown = scaled(value, chart);
    return {
      row: wrapped(row),
      column: wrapped(column),
      value: shown,
      text: textOf(shown ?? 0),
      ink: depth(shown ?? 0) > 0.7 ? "#fff" : "#000",
    };
  });
  const [rows, columns] = [distinct(values.map(({ row }) => row)), distinct(values.map(({ column }) => column))];
  const isCrowded = values.length > 2 * MOST_LABELLED_CELLS;
  const width = isCrowded ? WIDTH : Math.max(WIDTH, columns.length * rowHeight(columns, 0));
  const axis = (name: string, domain: string[], title: string[], more: Spec): Spec =>
    field(name, "ordinal", { scale: { domain }, title, axis: { labelOverlap: isCrowded, ...more } });
  const color = field("value", "quantitative", {
    scale: sides
      ? { scheme: "blueorange", reverse: coloursOfSides(sides)[0] === "first", domain: [-reach, reach] }
      : { scheme: "purples", domain: [least, most] },
  });
  const numbers = ["#000", "#fff"].map((ink) => ({
    data: { values: values.filter((cell) => cell.ink === ink && cell.value !== null) },
    mark: { type: "text", fontSize: 11, color: ink },
    encoding: { text: field("text", "nominal") },
  }));
  const spec = {
    data: { values },
    width,
    height: isCrowded ? Math.min(320, 30 * rows.length) : rows.length * rowHeight(rows, rows.length > 10 ? 0 : 30),
    encoding: {
      y: axis("row", rows, titleOf(chart.rowTitle, WIDEST_LABEL), SIDE_AXIS),
      x: axis("column", columns, titleOf(chart.columnTitle), bottomAxis(columns, width)),
    },
    layer: [{ mark: "rect", encoding: { color } }, ...(values.length > MOST_LABELLED_CELLS ? [] : numbers)],
  };
  const keys: [string, string][] = sides
    ? [
        ...sides.map((side): [string, string] => [swatchHtml(sideColour(side, sides)), `${side} ahead`]),
        ["", `The deepest shade is ${fixed(reach, 0)} points.`],
      ]
    : [["", `${chart.unit}: from ${textOf(least)} in the palest shade to ${textOf(most)} in the deepest.`]];
  return { spec, legend: legendOf(keys) };
}

function drawingOf(chart: Chart, sides: Sides): Drawing {
  if (chart.form === "curves") return curves(chart, sides);
  if (chart.form === "histogram") return histogram(chart);
  if (chart.form === "stacks") return stacks(chart, sides);
  return chart.form === "heat" ? heat(chart) : intervals(chart, sides);
}

/** Its text and marks take the page's colours, so one drawing serves light, dark and print. */
export async function drawChart(chart: Chart, sides: Sides): Promise<{ svg: string; legend: string }> {
  const { spec, legend = "" } = drawingOf(chart, sides);
  const compiled = compile({ width: WIDTH, config: CONFIG, ...spec } as unknown as TopLevelSpec);
  const view = new vega.View(vega.parse(compiled.spec), { renderer: "none" });
  const drawn = await view.toSVG();
  view.finalize();
  const svg = drawn
    .replace(/(\d\.\d{2})\d{6,}/g, "$1")
    .replace(/ width="(\d+)"/, (whole, width) => `${whole} style="max-width:${Math.round(MOST_ZOOM * width)}px"`);
  return { svg, legend };
}
