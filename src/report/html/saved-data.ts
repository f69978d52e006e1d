// The links that save a table's or a chart's own numbers.
import { asNumberIfPlain, type CsvRow, type CsvWriter } from "../csv-writer.ts";
import { escaped } from "../markup.ts";
import type { Chart, Table } from "../page.ts";

/** In the saved file, a figure becomes three columns of numbers. */
export function tableRows({ columns, rows }: Table): CsvRow[] {
  const hasBounds = columns.map((_, i) => rows.some((row) => typeof row[i] === "object" && row[i].low !== null));
  const headings = columns.flatMap((name, i) => (hasBounds[i] ? [name, `${name} low`, `${name} high`] : [name]));
  const values = rows.map((row) =>
    row.flatMap((cell, i): CsvRow => {
      const [value, ...bounds] =
        typeof cell === "object" ? [cell.value, cell.low, cell.high] : [asNumberIfPlain(cell), null, null];
      return hasBounds[i] ? [value, ...bounds] : [value];
    }),
  );
  return [headings, ...values];
}

/** A row for each mark, in the units of the chart's own axis. */
export function chartRows(chart: Chart): CsvRow[] {
  const { unit, percent } = chart;
  const drawn = (value: number | null): number | null =>
    value !== null && percent ? Number((100 * value).toPrecision(12)) : value;
  switch (chart.form) {
    case "histogram":
      return [[unit, "% of battles"], ...chart.bins.map(([value, share]) => [value, drawn(share)])];
    case "stacks":
      return [
        ["Ship", "Side", "Damage to", unit],
        ...chart.marks.map(({ label, side, group, value }) => [label, side, group, value]),
      ];
    case "heat":
      return [
        [chart.rowTitle, chart.columnTitle, unit],
        ...chart.marks.map(({ row, column, value }) => [asNumberIfPlain(row), asNumberIfPlain(column), drawn(value)]),
      ];
    default: {
      const isCurves = chart.form === "curves";
      return [
        [...(isCurves ? [chart.axis, "Curve"] : ["Name"]), unit, "Low", "High"],
        ...chart.marks.map(({ label, group, value, low, high }) => [
          asNumberIfPlain(label),
          ...(isCurves ? [group] : []),
          ...[value, low, high].map(drawn),
        ]),
      ];
    }
  }
}

export function saveLink(what: "table" | "chart", title: string, rows: readonly CsvRow[], writer: CsvWriter): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const file = `${[...words.slice(0, 6), ...(what === "chart" || words.length === 0 ? [what] : [])].join("-")}.csv`;
  const data = escaped(encodeURIComponent(writer.start + writer.rows(rows)));
  const text = what === "chart" ? "Save the chart's data as CSV" : "Save as CSV";
  return `<a class="save" download="${file}" href="data:text/csv;charset=utf-8,${data}">${text}</a>`;
}
