// A policy's answer to one decision, as a list of lines, whichever of its short forms it is written in.
import type { Decision } from "../worker/menus.ts";
import { get, itemsOf, keysOf, mapOf, put, type Tree, textOf } from "../yaml/tree.ts";

export interface Line {
  if: string;
  do: Tree;
  /** How it was written, so that a line which hasn't changed is left alone. */
  written?: Tree;
}

const isLineMap = (item: Tree | undefined): boolean => keysOf(item).some((key) => /^(if|do)$/i.test(key));
const takesList = ({ kind, name }: Decision): boolean => kind === "ranking" || name === "destination";

export function readLines(answer: Tree | undefined, decision: Decision): Line[] {
  const isOneAnswer = takesList(decision) && Array.isArray(answer) && answer.every((item) => typeof item === "string");
  return (isOneAnswer ? [answer] : itemsOf(answer)).map((item) =>
    isLineMap(item)
      ? { if: textOf(item, "if") ?? "", do: get(item, "do") ?? null, written: item }
      : { if: "", do: item, written: item },
  );
}

/** `old` is what the file has. A lone map would be merged with any in an include, so it is then put in a list. */
export function writeLines(
  lines: readonly Line[],
  decision: Decision,
  old: Tree | undefined,
  isOverMap: boolean,
): Tree {
  const [first] = lines;
  const wasList = Array.isArray(old) && !(takesList(decision) && old.every((item) => typeof item === "string"));
  if (first && lines.length === 1 && first.if === "" && !wasList && !(isOverMap && first.do instanceof Map))
    return first.do;
  return lines.map((line) => {
    if (isLineMap(line.written) && textOf(line.written, "if") === (line.if || undefined))
      return put(line.written, ["do"], line.do);
    const staysBare = wasList && line.if === "" && typeof line.written === "string" && !takesList(decision);
    return staysBare ? line.do : mapOf({ if: line.if || undefined, do: line.do });
  });
}
