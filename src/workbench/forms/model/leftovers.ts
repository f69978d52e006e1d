// Variants, checks and metrics have no form, but may be left naming a ship or a rule that a form has removed.
import type { Problem } from "../../../results/problems.ts";
import { remove } from "../yaml/edit.ts";
import { pathAt, readAt } from "../yaml/parse.ts";
import { isEmpty, type Path, textOf } from "../yaml/tree.ts";

const WHAT = new Map([
  ["variants", "the variant"],
  ["checks", "the check on"],
  ["metrics", "the metric"],
]);

export function pathOfProblem(text: string, main: string, { file, line, column = 1 }: Problem): Path | undefined {
  return file === main && line !== undefined ? pathAt(text, line, column) : undefined;
}

/** The variant, check or metric that a path leads into. */
export function leftoverAt(text: string, within: Path = []): { path: Path; words: string } | undefined {
  const path = within.slice(0, within[0] === "example" ? 3 : 2);
  const what = WHAT.get(`${path.at(-2)}`.toLowerCase());
  const step = path.at(-1);
  const name = typeof step === "number" ? textOf(readAt(text, path), "metric") : step;
  return what && name ? { path, words: `${what} ${name}` } : undefined;
}

export function removeLeftover(text: string, path: Path): string {
  const edited = remove(text, path);
  return isEmpty(readAt(edited, path.slice(0, -1))) ? remove(edited, path.slice(0, -1)) : edited;
}
