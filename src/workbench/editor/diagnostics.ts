import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Problem } from "../../results/problems.ts";
import type { Checked } from "../engine/check.ts";
import { isYaml } from "./setup.ts";

const MOST_MARKED = 200;

/** A problem marks the word at its column. With no column, it marks its line. */
function rangeOf(doc: Text, { line: number = 1, column }: Problem): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.max(1, Math.min(number, doc.lines)));
  const word = column === undefined ? undefined : /^\s*(?:[\p{L}\p{N}_-]+|\S)/u.exec(text.slice(column - 1))?.[0];
  if (column === undefined || word === undefined) return { from: from + Math.max(0, text.search(/\S/)), to };
  return { from: from + column - 1, to: from + column - 1 + word.length };
}

/** Those of a check's problems and warnings that are at a line of this file. */
export function diagnosticsFor(doc: Text, file: string, { problems, warnings }: Checked): Diagnostic[] {
  const start = `${file.split("/").at(-1)}:`;
  const warned = warnings.flatMap((warning) => {
    const [, line, message] = (warning.startsWith(start) && /^(\d+): (.*)/s.exec(warning.slice(start.length))) || [];
    return message === undefined ? [] : [{ line: Number(line), message }];
  });
  const marking = (severity: Diagnostic["severity"], list: readonly Problem[]): Diagnostic[] =>
    list.slice(0, MOST_MARKED).map((problem) => ({ ...rangeOf(doc, problem), severity, message: problem.message }));
  const own = problems.filter((problem) => problem.file === file && problem.line !== undefined);
  // In a sheet a column is a cell's number, and not a letter's.
  const placed = isYaml(file) ? own : own.map(({ line, message }) => ({ line, message }));
  return [...marking("error", placed), ...marking("warning", warned)];
}
