// What a scenario may say, but seldom means.
import type { VocabularySpec } from "../engine/contract/spec.ts";
import { type Token, tokenize } from "../expr/tokens.ts";
import type { Position, Problem } from "../results/problems.ts";
import { fold, isTypoOf, nearest, quote } from "../results/spelling.ts";
import { child, type Entry, entriesOf, keysOf, type Node } from "./document.ts";
import type { Layers } from "./paths.ts";

/** A new name that looks like a slip for one that was there already. */
export interface Misspelling {
  entry: Entry;
  what: string;
  meant: string;
}

/** The place by its file's base name, so that a result is the same from any folder. */
export function describeWarning({ file = "", line, message }: Problem): string {
  return `${line === undefined ? file : `${file.split(/[\\/]/).at(-1)}:${line}`}: ${message}`;
}

/** Every value written in a tree, apart from notes for readers. */
export function textsIn(node: Node | undefined): string[] {
  if (node?.kind === "scalar") return node.text === null ? [] : [node.text];
  if (node?.kind === "list") return node.items.flatMap(textsIn);
  return entriesOf(node).flatMap(({ key, value }) => (fold(key) === "about" ? [] : textsIn(value)));
}

function tokensOf(text: string): Token[] {
  try {
    return tokenize(text);
  } catch {
    return [];
  }
}

/** Every variant is checked against the whole scenario. Trees never change, so what is found in one is found only once. */
function remembering<Found>(find: (node: Node) => Found[]): (node: Node | undefined) => Found[] {
  const known = new WeakMap<Node, Found[]>();
  return (node) => {
    if (node === undefined) return [];
    known.set(node, known.get(node) ?? find(node));
    return known.get(node) as Found[];
  };
}

function misspelt(what: string, entries: readonly Entry[], others: readonly string[] = []): Misspelling[] {
  return entries.flatMap((entry) => {
    // With no included file to go by, "runner" is more likely a name of its own than a slip for "gunner".
    const known = [...keysOf(entry.addedTo), ...others.filter((name) => fold(name)[0] === fold(entry.key)[0])];
    const isKnown = known.some((name) => fold(name) === fold(entry.key));
    const meant = isKnown ? undefined : known.find((name) => isTypoOf(entry.key, name));
    return meant === undefined ? [] : [{ entry, what, meant }];
  });
}

const misspeltVariants = remembering((variants) => misspelt("variant", entriesOf(variants)));

/** `texts` are all the values that could use a name. */
export function findMisspellings(
  { document, builtIns }: Layers,
  spec: VocabularySpec,
  texts: readonly string[],
): Misspelling[] {
  const within = (owners: readonly (Node | undefined)[], key: string): Entry[] =>
    owners.flatMap((owner) => entriesOf(child(owner, key)));
  const valuesOf = (entries: readonly Entry[]): Node[] => entries.map(({ value }) => value);
  const isUnused = ({ entry }: Misspelling): boolean =>
    !texts.some((text) => [text, ...tokensOf(text).map((token) => token.text)].map(fold).includes(fold(entry.key)));

  const [sides, classes, houseRules] = [
    within([document], "sides"),
    within([document], "classes"),
    within([document], "houseRules"),
  ];
  const ships = within(valuesOf(sides), "ships");
  const declarers = [document, ...valuesOf(houseRules)];
  return [
    ...misspelt("side", sides),
    ...misspelt("ship", ships),
    ...Object.entries(spec.parts ?? {}).flatMap(([list, { one }]) =>
      misspelt(one, within(valuesOf([...ships, ...classes]), list)),
    ),
    ...misspelt("house rule", houseRules),
    ...misspeltVariants(child(document, "variants")),
    ...misspelt("metric", within([document], "metrics")),
    // These do nothing until they are named, so one that is named is meant.
    ...[
      ...misspelt("class", classes, keysOf(child(builtIns, "classes"))),
      ...misspelt("policy", within([document], "policies"), keysOf(child(builtIns, "policies"))),
      ...misspelt("table", within(declarers, "tables")),
      ...misspelt("counter", within(declarers, "counters")),
      ...misspelt("name", within(valuesOf(houseRules), "let")),
    ].filter(isUnused),
  ];
}

export function misspellingWarning({ entry, what, meant }: Misspelling): Problem {
  return {
    ...entry.at,
    message: `${quote(entry.key)} adds a new ${what}, and leaves ${quote(meant)} as it was. Did you mean ${quote(meant)}?`,
  };
}

/** A misspelt name is often refused for what it lacks. This adds the likelier cause. */
export function withLikelyCause(problem: Problem, misspellings: readonly Misspelling[]): Problem {
  const isHere = ({ file, line, column }: Position): boolean =>
    file === problem.file && line === problem.line && column === problem.column;
  // What was not read from a file has one place for all its names.
  const found = misspellings.find(
    ({ entry, what }) =>
      isHere(entry.at) && (entry.at.line !== undefined || what === "side" || problem.message.includes(entry.key)),
  );
  return found === undefined || problem.message.includes("Did you mean")
    ? problem
    : { ...problem, message: `${problem.message} Is ${quote(found.entry.key)} meant to be ${quote(found.meant)}?` };
}

/** `1.000` in an expression is one, but its writer may have meant a thousand. */
export function ambiguousNumbers({ document }: Layers): Problem[] {
  const within = (node: Node | undefined): Problem[] => {
    if (node?.kind === "list") return node.items.flatMap(within);
    if (node?.kind !== "scalar")
      return entriesOf(node).flatMap(({ key, value }) => (/^(about|multiply)$/i.test(key) ? [] : within(value)));
    const [written, digits] = /(?<![\w.])([1-9]\d{0,2})\.000(?!\w)/.exec(node.text ?? "") ?? [];
    const message = `"${written}" is read as ${digits}. If you mean ${digits}000, write that.`;
    return written === undefined ? [] : [{ ...node.at, message }];
  };
  return ["houseRules", "metrics", "policies", "sides", "params"].flatMap((key) => within(child(document, key)));
}

export function unreadParams({ document }: Layers, texts: readonly string[]): Problem[] {
  const params = entriesOf(child(document, "params"));
  if (params.length === 0) return [];
  const read = new Set<string>();
  for (const tokens of texts.filter((text) => /params/i.test(text)).map(tokensOf)) {
    // The name comes after a dot or a bracket.
    for (const [i, { text }] of tokens.entries())
      if (fold(text) === "params") read.add(fold(tokens[i + 2]?.text ?? ""));
  }
  const inUse = params.map(({ key }) => key).filter((key) => read.has(fold(key)));
  return params
    .filter(({ key }) => !read.has(fold(key)))
    .map(({ key, at }) => {
      const near = nearest(key, inUse);
      const advice = near === undefined ? "" : ` Did you mean ${quote(near)}?`;
      return { ...at, message: `Nothing reads the param ${quote(key)}, so it has no effect.${advice}` };
    });
}
