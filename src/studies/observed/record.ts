// Reads a record of real games: a row for each, with its winner and any metrics. What `--records` writes is one.
import { yesNoValue } from "../../expr/types.ts";
import { InputError, type Problem } from "../../results/problems.ts";
import { findWord, fold, grouped, nearest, quote, suggest } from "../../results/spelling.ts";
import type { MetricInfo } from "../../results/tally.ts";
import { type Cell, cellProblem, filled, type Row, type Sheet, spoilt } from "../../scenario/files/cell.ts";
import { bodyOf, isRemarks, refuseAll, repeatsIn, totalsIn } from "../../scenario/files/sheet.ts";
import { parseNumber, parseWhole } from "../../scenario/numbers.ts";
import type { Arm } from "../../scenario/source.ts";

export const WINNER = "winner";
const WINNER_HEADINGS = [WINNER, "result", "outcome", "victor", "won by"];
const DRAWS = ["draw", "drawn", "tie", "tied", "none", "nobody", "neither"];
const NOT_RECORDED = /^([-–—?]+|n\/?a|null|unknown)$/i;
/** Headings that people add for their own use, and which need no warning. */
const LABELS = /^(#|no\.?|id|battle|game|date|players?)$/i;
const MOST_GAMES = 100_000;
const MOST_PROBLEMS = 20;

/** One column of the record. A column of words, such as `winner` or `ending`, stands for a rate of each word. */
export interface Column {
  name: string;
  /** For each of its metrics, the value in each game that gives one. */
  values: Map<MetricInfo, number[]>;
}

export interface GameRecord {
  games: number;
  columns: Column[];
  warnings: string[];
}

interface Reading {
  name: string;
  metrics: MetricInfo[];
  /** Gives a value for each of its metrics, or else why it can't. */
  read(text: string): number[] | string;
}

function ofWords(name: string, what: string, words: readonly (readonly string[])[], metrics: MetricInfo[]): Reading {
  const read = (text: string): number[] | string => {
    const hot = words.findIndex((spellings) => findWord(text, spellings) !== undefined);
    if (hot >= 0) return metrics.map((_, i) => Number(i === hot));
    return `is not ${what}.${suggest(
      text,
      words.flatMap((spellings) => spellings[0] ?? []),
    )}`.replace(/\.$/, "");
  };
  return { name, metrics, read };
}

function ofNumbers(info: MetricInfo): Reading {
  const read = (text: string): number[] | string => {
    const answer = info.kind === "rate" ? (yesNoValue(text) ?? { y: true, n: false }[fold(text)]) : undefined;
    const value = typeof answer === "boolean" ? Number(answer) : (parseWhole(text) ?? parseNumber(text));
    if (info.kind === "rate") return value === 0 || value === 1 ? [value] : "is not yes or no";
    return value !== undefined && Number.isInteger(value) && Math.abs(value) < 2 ** 31
      ? [value]
      : "is not a whole number";
  };
  return { name: info.name, metrics: [info], read };
}

function readingOf(heading: string, { catalogue, scenario }: Arm): Reading | undefined {
  const named = (name: string): MetricInfo | undefined => catalogue.find((info) => fold(info.name) === fold(name));
  const own = named(heading);
  if (own !== undefined && fold(heading) !== WINNER) return ofNumbers(own);
  if (findWord(heading, WINNER_HEADINGS)) {
    const sides = scenario.sides.map(({ name }) => name);
    const metrics = [...sides.map((side) => `win.${side}`), "draw"].map((name) => named(name) as MetricInfo);
    return ofWords(WINNER, "a side, or a draw", [...sides.map((side) => [side]), [...DRAWS, ""]], metrics);
  }
  // Just one of these holds in each battle: `ending.sunk`, `ending.captured` and so on.
  const isOneOfMany = /^ending$|^(?!winWith\.|series\.).*\./is.test(heading);
  const family = catalogue.filter(
    ({ name, kind, source }) =>
      isOneOfMany && kind === "rate" && source !== "scenario" && fold(name.replace(/\.[^.]*$/, "")) === fold(heading),
  );
  const words = family.map(({ name }) => name.replace(/.*\./s, ""));
  const spellings = words.map((word) => [word, word.replace(/[A-Z]/g, " $&")]);
  return family.length === 0 ? undefined : ofWords(heading, `a word for ${heading}`, spellings, family);
}

function strayWarning({ text }: Cell, { catalogue }: Arm): string {
  const near = nearest(text, [WINNER, "ending", ...catalogue.map(({ name }) => name)]);
  return `The column ${quote(text)} of the record is no metric, so it was not tested.${near ? ` Did you mean "${near}"?` : ""}`;
}

export function readRecord(sheet: Sheet, arm: Arm): GameRecord {
  const isHeadings = (row: Row): boolean => row.some(({ text }) => readingOf(text, arm) !== undefined);
  const wanted = 'One must be "winner", or a metric such as "turns".';
  const { headings, rows: all } = bodyOf(sheet, undefined, (rows) => rows.findIndex(isHeadings), wanted);
  const readings = headings.map(({ text }) => readingOf(text, arm));
  const isRead = (column: number): boolean => readings[column] !== undefined;
  const winnerAt = readings.findIndex((reading) => reading?.name === WINNER);
  const rows = all.filter((row) => winnerAt >= 0 || row.some((cell, i) => isRead(i) && cell.text !== ""));
  const refuse = (message: string): never => {
    throw new InputError([{ file: sheet.file, message }]);
  };
  if (rows.length > MOST_GAMES) refuse(`A record is limited to ${grouped(MOST_GAMES)} games.`);
  const problems: Problem[] = [
    ...repeatsIn(
      headings.flatMap((cell, i) => (isRead(i) ? { ...cell, text: readings[i]?.name as string } : [])),
      "heading",
    ),
    ...rows.flatMap((row) => filled(row).slice(0, 1).flatMap(totalsIn)),
  ];
  const columns = readings.flatMap((reading, i): Column[] => {
    if (reading === undefined) return [];
    const values = reading.metrics.map((): number[] => []);
    for (const row of rows) {
      const { text = "" } = row[i] ?? {};
      const read = text === "" && i !== winnerAt ? [] : reading.read(text);
      if (typeof read !== "string") for (const [m, value] of read.entries()) values[m]?.push(value);
      else if (!NOT_RECORDED.test(text)) problems.push(spoilt(row[i] as Cell)[0] ?? problemIn(row[i] as Cell, read));
    }
    const byMetric = new Map(reading.metrics.map((info, m) => [info, values[m] as number[]]));
    return values[0]?.length === 0 ? [] : [{ name: reading.name, values: byMetric }];
  });
  refuseAll(problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MOST_PROBLEMS));
  if (columns.length === 0) refuse("The record has headings, but no games.");

  const strays = headings.filter(
    (cell, i) => !isRead(i) && cell.text !== "" && !isRemarks(cell) && !LABELS.test(cell.text),
  );
  const blanks = winnerAt < 0 ? 0 : rows.filter((row) => !row[winnerAt]?.text).length;
  const blankWarning = `A blank winner counts as a draw, and the record has ${grouped(blanks)}. Write ? where the result is not known.`;
  return {
    games: rows.length,
    columns,
    warnings: [...strays.map((cell) => strayWarning(cell, arm)), ...(blanks > 0 ? [blankWarning] : [])],
  };
}

/** A cause may end in a question of its own. */
function problemIn(cell: Cell, cause: string): Problem {
  const problem = cellProblem(cell, cause);
  return { ...problem, message: problem.message.replace(/([?…])\.$/, "$1") };
}

/** A program's rows, as a sheet. Each is an object whose keys are the headings. */
export function sheetOf(games: readonly Readonly<Record<string, unknown>>[], file: string): Sheet {
  const headings = [...new Set(games.flatMap(Object.keys))];
  const rowOf = (values: readonly unknown[], game: number): Row =>
    values.map((value, i) => ({
      text: String(value ?? "").trim(),
      at: { file },
      name: `game ${game}, ${headings[i]}`,
    }));
  return {
    file,
    readings: [
      [
        rowOf(headings, 0),
        ...games.map((game, i) =>
          rowOf(
            headings.map((key) => game[key]),
            i + 1,
          ),
        ),
      ],
    ],
  };
}
