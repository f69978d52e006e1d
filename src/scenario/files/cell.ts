import type { Position, Problem } from "../../results/problems.ts";
import { quote } from "../../results/spelling.ts";
import { DATE } from "../numbers.ts";

export interface Cell {
  text: string;
  /** Its column is the cell's number in the row. */
  at: Position;
  /** As a spreadsheet calls it: `B3`, and in a workbook the tab too. */
  name: string;
  /** Why it can't be read. That matters only if it is wanted. */
  fault?: string;
}

export type Row = Cell[];

/** A CSV file, or one tab of a workbook. */
export interface Sheet {
  file: string;
  /** Its rows that are not blank. A CSV file has a reading for each separator that it may have. */
  readings: Row[][];
  /** What may explain it, if no reading has headings. */
  doubt?: string;
}

export const IS_DATE = "looks like a date. Format the column as text, and type the value again";
export const IS_ERROR = "is a spreadsheet's mark for an error or a missing value";

/** As Excel and LibreOffice write them in any language: #N/A, #DIV/0!, #NAME?, #WERT!, Err:502, and ### for no room. */
const ERROR = /^(#[¡¿]?[A-ZÀ-ÞА-Я/0_]{3,}[!?]|#N\/[ABD]|#NV|#{3,}|(Err|Fehler) ?:\d{3})$/;

export function filled<One extends Cell>(row: readonly One[]): One[] {
  return row.filter(({ text }) => text !== "");
}

/** Both are counted from 1. */
export function cellName(row: number, column: number): string {
  let letters = "";
  for (let left = column; left > 0; left = Math.floor((left - 1) / 26))
    letters = String.fromCharCode(65 + ((left - 1) % 26)) + letters;
  return letters + row;
}

/** Spreadsheets protect text as `="007"` or `'-1`, and may curl the quotes round it. */
export function unwrap(text: string): string {
  return text
    .replace(/[\u00a0\u202f]/g, " ")
    .trim()
    .replace(/^="(.*)"$|^[“„](.*)[“”]$|^'([-+=<>].*)$/s, "$1$2$3")
    .trim();
}

export function cellProblem({ text, at, name }: Cell, cause: string): Problem {
  return { ...at, message: `The cell ${quote(text)} at ${name} ${cause}.` };
}

/** What a spreadsheet has spoilt, as a list of one problem or none. Free text, such as a name, may read like a date. */
export function spoilt(cell: Cell, isFreeText = false): Problem[] {
  const cause =
    cell.fault ?? (ERROR.test(cell.text) ? IS_ERROR : !isFreeText && DATE.test(cell.text) ? IS_DATE : undefined);
  return cause === undefined ? [] : [cellProblem(cell, cause)];
}
