// What sheets of every kind share: a row of headings, and under it one named thing to a row.
import { InputError, type Problem } from "../../results/problems.ts";
import { fold, quote, suggest } from "../../results/spelling.ts";
import { child, type Entry, entriesOf, type Mapping, mapping, type Node, scalar, textOf } from "../document.ts";
import { type Cell, cellProblem, filled, type Row, type Sheet, spoilt } from "./cell.ts";
import { parseYaml } from "./yaml.ts";

/** Its `text` is what `columns` maps it to, if anything. */
export interface Heading extends Cell {
  written?: string;
}

export interface Body {
  headings: Heading[];
  rows: Row[];
}

export const SKIP = "skip";
const REMARKS = /^(notes?|remarks?|comments?)$/i;
const TOTAL = /^((grand |sub)?totals?|sum|summe|gesamt|totale?|totaal):?$/i;

export function refuseAll(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}

export function isRemarks({ text }: Heading): boolean {
  return REMARKS.test(text);
}

/** What a cell would mean as a heading, folded. */
export function meaningOf({ text }: Cell, columns: Mapping | undefined): string {
  return fold(textOf(child(columns, text)) ?? text);
}

/**
 * The headings and the rows below, with `columns` applied. `findHeadings` gives the index of their row, or -1. Of a
 * sheet's readings, the one that counts has the widest headings, and divides most rows.
 */
export function bodyOf(
  { file, readings, doubt }: Sheet,
  columns: Mapping | undefined,
  findHeadings: (rows: Row[]) => number,
  wanted: string,
): Body {
  const bodies = readings.flatMap((rows): Body[] => {
    const top = findHeadings(rows);
    return top < 0 ? [] : [{ headings: rows[top] as Row, rows: rows.slice(top + 1) }];
  });
  const width = ({ headings }: Body): number => filled(headings).length;
  const divided = ({ headings, rows }: Body): number => [headings, ...rows].filter((row) => row.length > 1).length;
  const [best] = bodies.sort((a, b) => width(b) - width(a) || divided(b) - divided(a));
  if (best === undefined)
    throw new InputError([{ file, message: `Found no row of headings. ${wanted} ${doubt ?? ""}`.trim() }]);
  return columns === undefined ? best : withColumns(best, columns);
}

function withColumns({ headings, rows }: Body, columns: Mapping): Body {
  const written = filled(headings).map(({ text }) => text);
  const known = new Set(written.map(fold));
  refuseAll(
    entriesOf(columns)
      .filter(({ key }) => !known.has(fold(key)))
      .map(({ key, at }) => ({ ...at, message: `The sheet has no heading ${quote(key)}.${suggest(key, written)}` })),
  );
  const isKept = headings.map((cell) => child(columns, cell.text) === undefined || meaningOf(cell, columns) !== SKIP);
  const kept = (row: Row): Row => row.filter((_, i) => isKept[i] ?? true);
  refuseAll(isKept.includes(true) ? [] : [{ ...columns.at, message: "Every column of the sheet is skipped." }]);
  return {
    headings: kept(headings).map((cell) => {
      const target = child(columns, cell.text);
      return target ? { ...cell, text: textOf(target) as string, at: target.at, written: cell.text } : cell;
    }),
    rows: rows.map(kept).filter((row) => filled(row).length > 0),
  };
}

export function cellNode({ text, at, name }: Cell): Node {
  return /^[[{]/.test(text) ? parseYaml(text, at) : { ...scalar(text, at), isCell: true, cellName: name };
}

export function totalsIn(key: Cell): Problem[] {
  return TOTAL.test(key.text)
    ? [{ ...key.at, message: `${quote(key.text)} looks like a row of totals. Remove it.` }]
    : [];
}

/** The second and later of any cells that say the same. */
export function repeatsIn(cells: readonly Cell[], what: string): Problem[] {
  const firsts = new Map(cells.toReversed().map((cell) => [fold(cell.text), cell]));
  return cells
    .filter((cell) => firsts.get(fold(cell.text)) !== cell)
    .map(({ text, at }) => ({ ...at, message: `The ${what} ${quote(text)} is there twice.` }));
}

/** A map from each row's key to a map of its other cells by heading. `check` is given every cell that is read. */
export function toMapping(
  { headings, rows }: Body,
  keyColumn: number,
  check: (cell: Cell, column: number) => Problem[],
): Mapping {
  const keys = filled(rows.flatMap((row) => row[keyColumn] ?? []));
  const problems = [
    ...filled(headings).flatMap((heading) => spoilt(heading, true)),
    ...repeatsIn(filled(headings), "heading"),
    ...repeatsIn(
      keys.filter((key) => check(key, keyColumn).length === 0),
      "row",
    ),
  ];
  const entries = rows.flatMap((row): Entry[] => {
    const key = row[keyColumn];
    if (!key?.text) {
      const [total] = row.flatMap(totalsIn);
      problems.push(total ?? { ...filled(row)[0]?.at, message: "This row has values but no name." });
      return [];
    }
    problems.push(...totalsIn(key), ...check(key, keyColumn));
    const fields = row.flatMap((cell, i): Entry[] => {
      const heading = headings[i];
      if (i === keyColumn || cell.text === "" || (heading && isRemarks(heading))) return [];
      problems.push(...(heading?.text ? check(cell, i) : [cellProblem(cell, "has no heading above it")]));
      if (!heading?.text) return [];
      return [{ key: heading.text, at: heading.at, value: cellNode(cell), heading: heading.written ?? heading.text }];
    });
    return [{ key: key.text, at: key.at, value: mapping(fields, key.at) }];
  });
  refuseAll(problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  return mapping(entries, (headings[0] as Cell).at);
}
