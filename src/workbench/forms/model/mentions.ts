// When something is renamed, so is every mention of it in the file: in paths, metrics and expressions.
import { isPlainName } from "../../../expr/tokens.ts";
import { findWord, fold } from "../../../results/spelling.ts";
import { set } from "../yaml/edit.ts";
import { parse } from "../yaml/parse.ts";
import type { Tree } from "../yaml/tree.ts";

export interface Renaming {
  kind: "sides" | "ships" | "policies" | "classes" | "houseRules";
  from: string;
  to: string;
}

/** What stands under these is a name or prose, and no expression. */
const NOT_EXPRESSIONS = [
  "name",
  "about",
  "say",
  "class",
  "policy",
  "extends",
  "include",
  "ruleset",
  "from",
  "sheet",
  "tags",
  "variant",
];
const HOLD_SETTINGS = ["sides", "classes", "rules", "map", "fields", "decks", "tables", "variants"];
const NAMED_BY = { policies: ["policy", "extends"], classes: ["class"] };
const NAME_OR_QUOTED = /'[^']*'|"[^"]*"|[\p{L}_][\p{L}\p{M}\p{N}_]*(?:-[\p{L}\p{M}\p{N}_]+)*/gu;

/** The new form of a word, if it is the old name or that of one of its copies. */
function renamed(word: string, { kind, from, to }: Renaming): string | undefined {
  if (fold(word) === fold(from)) return to;
  const [, group = "", copy] = /^(.*)(-\d+)$/.exec(word) ?? [];
  return kind === "ships" && fold(group) === fold(from) ? to + copy : undefined;
}

function inPath(path: string, renaming: Renaming): string {
  const { kind } = renaming;
  const steps = path.split(".");
  const isNamedAt = (i: number): boolean =>
    i === 0 ? kind === "sides" || kind === "ships" : fold(steps[i - 1] as string) === fold(kind);
  return steps.map((step, i) => (isNamedAt(i) && renamed(step, renaming)) || step).join(".");
}

function inMetric(metric: string, renaming: Renaming): string {
  const steps = metric.split(".");
  const isRule = fold(steps[0] as string) === "fired";
  if (renaming.kind === "houseRules" ? !isRule : isRule) return metric;
  // A ship may share its name with a word of the game, as in "ending.sunk", so only the first that matches is taken.
  const at = steps.findIndex((step, i) => i > 0 && renamed(step, renaming));
  return at < 0 ? metric : steps.with(at, renamed(steps[at] as string, renaming) as string).join(".");
}

function inExpression(text: string, renaming: Renaming): string {
  const { kind, from } = renaming;
  return text.replace(
    new RegExp(String.raw`(\.?)(${NAME_OR_QUOTED.source})`, "gu"),
    (all, dot: string, token: string, at: number) => {
      const isQuoted = /^['"]/.test(token);
      const word = isQuoted ? token.slice(1, -1) : token;
      // Letter case tells a ship called Hull from a hull.
      const name = isQuoted || word.startsWith(from) ? renamed(word, renaming) : undefined;
      if (name === undefined || (dot && /\b(self|target|it|params|rules)$/.test(text.slice(0, at)))) return all;
      const inQuotes = name.includes("'") ? `"${name}"` : `'${name}'`;
      if (isQuoted) return dot + inQuotes;
      return isPlainName(name) ? dot + name : `${dot ? "" : kind}[${inQuotes}]`;
    },
  );
}

function mentioned(tree: Tree, keys: readonly string[], renaming: Renaming): Tree {
  const { kind } = renaming;
  const key = keys.at(-1)?.split(".").at(-1) ?? "";
  if (Array.isArray(tree)) return tree.map((item) => mentioned(item, keys, renaming));
  if (tree instanceof Map) {
    const holdsPaths = key === "sets" || keys.at(-2) === "variants";
    const newKey = (old: string): string =>
      holdsPaths ? inPath(old, renaming) : (key === "mix" && kind === "policies" && renamed(old, renaming)) || old;
    return new Map([...tree].map(([old, value]) => [newKey(old), mentioned(value, [...keys, fold(old)], renaming)]));
  }
  if (tree === null) return tree;
  if (kind === "policies" || kind === "classes") {
    // One that builds on a built-in namesake goes on doing so.
    const isItself = keys.at(-3) === kind && keys.at(-2) === fold(renaming.to);
    return (NAMED_BY[kind].includes(key) && !isItself && renamed(tree, renaming)) || tree;
  }
  if (key === "metric") return inMetric(tree, renaming);
  // A ship called Good is not what "guns: Good" means.
  const isSetting =
    keys.some((one) => HOLD_SETTINGS.includes(one)) &&
    !/polic|houserules|arrives|victory|metrics|values/.test(keys.join());
  return kind === "houseRules" || isSetting || findWord(key, NOT_EXPRESSIONS) ? tree : inExpression(tree, renaming);
}

export function renameMentions(text: string, renaming: Renaming): string {
  const changed = mentioned(parse(text).tree, [], renaming) as Map<string, Tree>;
  return [...changed].reduce((edited, [key, value]) => set(edited, [key], value), text);
}
