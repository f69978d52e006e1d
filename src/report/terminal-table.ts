// A table fitted to a terminal. Its gaps close, then its headings and words wrap, and last it is cut into several.
import { pad, widest, wordsIn, wrap } from "./columns.ts";
import { cellText, isNumeric, type Table } from "./page.ts";
import { printable } from "./text.ts";

const BAR = 30;
const WIDE_GAP = 3;
const NARROW_GAP = 2;
const NARROWEST_TEXT = 16;

interface Column {
  heading: string;
  cells: string[];
  isNumeric: boolean;
  width: number;
}

const spanOf = (columns: readonly Column[], gap: number): number =>
  columns.reduce((sum, { width }) => sum + width + gap, -gap);

function narrow(columns: readonly Column[], room: number): void {
  const excess = (): number => Math.max(0, spanOf(columns, NARROW_GAP) - room);
  const figures = columns.filter((column) => column.isNumeric);
  if (excess() > 0) {
    for (const column of figures) column.width = widest([...wordsIn(column.heading), ...column.cells]);
  }
  const texts = columns
    .filter((column) => !column.isNumeric)
    .map((column) => ({
      column,
      least: Math.max(NARROWEST_TEXT, widest([column.heading, ...column.cells].flatMap(wordsIn))),
    }));
  while (excess() > 0) {
    const [next] = texts
      .filter(({ column, least }) => column.width > least)
      .sort((a, b) => b.column.width - a.column.width);
    if (next === undefined) return;
    next.column.width--;
  }
}

/** Each part repeats the columns that say what a row is. */
function partsOf(columns: readonly Column[], room: number): Column[][] {
  const firstFigure = columns.findIndex((column) => column.isNumeric);
  const labels = columns.slice(0, Math.max(1, firstFigure));
  const parts = [[...labels]];
  for (const column of columns.slice(labels.length)) {
    const last = parts.at(-1) as Column[];
    if (last.length > labels.length && spanOf([...last, column], NARROW_GAP) > room) parts.push([...labels, column]);
    else last.push(column);
  }
  return parts;
}

function rowLines(columns: readonly Column[], gap: number, row: number | "headings"): string[] {
  const cells = columns.map(({ heading, cells: all, width }) =>
    wrap(row === "headings" ? heading : (all[row] as string), width),
  );
  const height = Math.max(...cells.map(({ length }) => length));
  return Array.from({ length: height }, (_, line) =>
    columns
      .map((column, i) => {
        const lines = cells[i] as string[];
        const text = lines[row === "headings" ? line - height + lines.length : line] ?? "";
        return pad(text, column.width, column.isNumeric);
      })
      .join(" ".repeat(gap)),
  );
}

/** `proseRoom` is for a table that ends in prose, which is hard to read in long lines however wide the terminal. */
export function tableLines(table: Table, fullRoom: number, proseRoom: number): string[] {
  const columns = table.columns.map((name, i): Column => {
    const [heading, cells] = [printable(name), table.rows.map((row) => printable(cellText(row[i])))];
    return { heading, cells, isNumeric: isNumeric(table, i), width: widest([heading, ...cells]) };
  });
  const room = columns.at(-1)?.isNumeric ? fullRoom : proseRoom;
  const gap = spanOf(columns, WIDE_GAP) <= room ? WIDE_GAP : NARROW_GAP;
  narrow(columns, room);
  const longestBar = Math.max(0, Math.min(BAR, fullRoom - spanOf(columns, gap) - gap));
  const barOf = (row: number): string => {
    const cell = table.rows[row]?.[table.bars ?? -1];
    return typeof cell === "object" ? " ".repeat(gap) + "█".repeat(Math.round(longestBar * (cell.value ?? 0))) : "";
  };
  return partsOf(columns, fullRoom).flatMap((part, i) => [
    ...(i === 0 ? [] : [""]),
    ...rowLines(part, gap, "headings"),
    ...table.rows.flatMap((_, row) => rowLines(part, gap, row).map((line, n) => (n === 0 ? line + barOf(row) : line))),
  ]);
}
