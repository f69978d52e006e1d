// The smallest changes to YAML text. Each touches only the characters of one entry, and leaves all others as they were.
import { isCollection, isMap, isScalar, type ParsedNode } from "yaml";
import { type Collection, keyAt, type Spot, valueAt } from "./parse.ts";
import { blockLines, entryLines, fitsLine, inline, isShort, itemLines, type Style, spellKey } from "./spell.ts";
import type { Tree } from "./tree.ts";

const BLANKS_AND_COMMENTS = /(?:\s|#.*)*/y;

const cut = (text: string, from: number, to: number, added = ""): string =>
  text.slice(0, from) + added + text.slice(to);
const lineStart = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1);
const leadOf = (text: string, at: number): string => text.slice(lineStart(text, at), at).replace("\ufeff", "");
const startsLine = (text: string, at: number): boolean => leadOf(text, at).trim() === "";
const isBlock = (node: ParsedNode | null): node is Collection => isCollection(node) && !node.flow;
const isFlowMap = (node: ParsedNode | null): boolean => isMap(node) && node.flow === true && node.items.length > 0;
const lastOf = (parent: Collection): Spot => ({ parent, index: parent.items.length - 1 });

function after(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return at + (pattern.exec(text)?.[0].length ?? 0);
}

const lineEnd = (text: string, at: number): number => after(/[^\r\n]*/y, text, at);
const nextLine = (text: string, at: number): number => after(/[^\n]*\n?/y, text, at);

function trimmedBack(text: string, at: number): number {
  return text.slice(0, at).trimEnd().length;
}

/** Each line after a line break. */
function below(text: string, lines: readonly string[], column: number): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  return lines.map((line) => newline + (line && " ".repeat(column) + line)).join("");
}

function styleIn(text: string, { flow }: Collection): Style {
  return /^\s*\{\s*"/.test(text) ? "json" : flow ? "flow" : "block";
}

/** Where an entry's own text ends, before any comment. */
function endOf(text: string, spot: Spot): number {
  const node = valueAt(spot) ?? (keyAt(spot) as ParsedNode);
  return isBlock(node) ? endOf(text, lastOf(node)) : trimmedBack(text, node.range[1]);
}

/** Where an entry starts, with its dash and any anchor. */
function startOf(text: string, { parent, index }: Spot): number {
  const from = index > 0 ? endOf(text, { parent, index: index - 1 }) : parent.range[0] + (parent.flow ? 1 : 0);
  const next = after(BLANKS_AND_COMMENTS, text, from);
  return parent.flow && index > 0 ? after(BLANKS_AND_COMMENTS, text, next + 1) : next;
}

const columnOf = (text: string, spot: Spot): number => leadOf(text, startOf(text, spot)).length;

/** Just past the colon or the dash, and any anchor. */
function headOf(text: string, spot: Spot): number {
  const key = keyAt(spot);
  return after(/\s*[:-](?:[ \t]+&\S+)?/y, text, key ? key.range[1] : startOf(text, spot));
}

export function replaceKey(text: string, spot: Spot, name: string): string {
  const [from, to] = (keyAt(spot) as ParsedNode).range;
  return cut(text, from, to, spellKey(name, styleIn(text, spot.parent)));
}

export function replaceValue(text: string, spot: Spot, value: Tree): string {
  const { parent } = spot;
  const old = valueAt(spot);
  const end = endOf(text, spot);
  const written = inline(value, styleIn(text, parent));
  if (old === null) return cut(text, end, end, `: ${written}`);
  const isBlank = old.range[0] >= end;
  if (parent.flow) return isBlank ? cut(text, end, end, ` ${written}`) : cut(text, old.range[0], end, written);

  const head = headOf(text, spot);
  const isOnHeadLine = old.range[0] <= lineEnd(text, head);
  // What follows the head on its line is kept if it is a comment, as is one after the mark of a block of text.
  const isLongText = isScalar(old) && old.type?.startsWith("BLOCK");
  let bare: string;
  if (isBlank) bare = text;
  else if (isLongText) bare = cut(cut(text, lineEnd(text, old.range[0]), end), head, after(/\S+/y, text, old.range[0]));
  else if (isOnHeadLine) bare = cut(text, head, end);
  else bare = cut(text, trimmedBack(text, lineStart(text, old.range[0])), lineEnd(text, end));

  const staysFlow = isCollection(old) && old.flow && old.items.length > 0 && isShort(value);
  if (fitsLine(value) || staysFlow || (old.anchor && !isMap(parent))) return cut(bare, head, head, ` ${written}`);
  const lines = below(text, blockLines(value), columnOf(text, spot) + 2);
  const at = isMap(parent) ? lineEnd(bare, head) : head;
  return cut(bare, at, at, isMap(parent) ? lines : ` ${lines.trimStart()}`);
}

/** Makes `*name` into `{ <<: *name }`, so that keys can be added beside it. */
export function openAlias(text: string, alias: ParsedNode): string {
  const [from, to] = alias.range;
  return cut(text, from, to, `{ <<: ${text.slice(from, to)} }`);
}

function addToFlow(text: string, last: Spot, entry: string): string {
  const [start, end] = [startOf(text, last), endOf(text, last)];
  const rest = text.slice(end, lineEnd(text, end));
  if (!startsLine(text, start) || !/^\s*,?\s*(#.*)?$/.test(rest)) return cut(text, end, end, `, ${entry}`);
  const hasComma = rest.trimStart().startsWith(",");
  const newLine = below(text, [leadOf(text, start) + entry], 0);
  return cut(text, end, end + rest.length, hasComma ? `${rest}${newLine},` : `,${rest}${newLine}`);
}

/** Adds to a map or a list that is not empty, in the style of the entry before. At the top, single values go first. */
export function addEntry(
  text: string,
  parent: Collection,
  key: string | undefined,
  value: Tree,
  isTop: boolean,
): string {
  const style = styleIn(text, parent);
  if (parent.flow)
    return addToFlow(
      text,
      lastOf(parent),
      (key === undefined ? "" : `${spellKey(key, style)}: `) + inline(value, style),
    );
  const firstBlock = parent.items.findIndex((_, index) => isBlock(valueAt({ parent, index })));
  const last = isTop && fitsLine(value) && firstBlock > 0 ? { parent, index: firstBlock - 1 } : lastOf(parent);
  const isInline = fitsLine(value) || (!isTop && isFlowMap(valueAt(last)) && isShort(value));
  const lines = key === undefined ? itemLines(value, isInline) : entryLines(key, value, isInline);
  const start = startOf(text, last);
  const before = isTop ? text : text.slice(endOf(text, { parent, index: Math.max(0, last.index - 1) }), start);
  const isSpaced = !isInline && /\n[ \t\r]*\n/.test(before);
  const at = lineEnd(text, endOf(text, last));
  return cut(text, at, at, below(text, isSpaced ? ["", ...lines] : lines, columnOf(text, last)));
}

function removeFromFlow(text: string, spot: Spot): string {
  const { parent, index } = spot;
  const [start, end] = [startOf(text, spot), endOf(text, spot)];
  const next = after(BLANKS_AND_COMMENTS, text, end);
  if (index < parent.items.length - 1 || text[next] === ",") {
    const bare = cut(cut(text, next, after(/,[ \t]*/y, text, next)), start, end);
    const isIdle = startsLine(bare, start) && lineEnd(bare, start) === start;
    return isIdle ? cut(bare, lineStart(bare, start), nextLine(bare, start)) : bare;
  }
  const comma = after(BLANKS_AND_COMMENTS, text, endOf(text, { parent, index: index - 1 }));
  return text.slice(comma + 1, start).trim() === ""
    ? cut(text, comma, end)
    : cut(cut(text, start, end), comma, comma + 1);
}

/** Removes one of several entries. The comments inside it go too, and those above it stay. */
export function removeEntry(text: string, spot: Spot): string {
  if (spot.parent.flow) return removeFromFlow(text, spot);
  const [start, end] = [startOf(text, spot), lineEnd(text, endOf(text, spot))];
  if (!startsLine(text, start)) {
    const next = after(/\s*/y, text, end);
    return cut(text, start, text[next] === "#" ? end : next);
  }
  const [from, to] = [lineStart(text, start), nextLine(text, end)];
  const gapAbove = /\n([ \t\r]*\n)$/.exec(text.slice(0, from))?.[1]?.length ?? 0;
  const hasGapBelow = text.slice(to, lineEnd(text, to)).trim() === "";
  return cut(text, hasGapBelow ? from - gapAbove : from, to);
}

/** Swaps an item with the next. In a list of dashes, each takes along the comments above it. */
export function swapItems(text: string, spot: Spot): string {
  const spanOf = (item: Spot): [number, number] => {
    const [start, end] = [startOf(text, item), endOf(text, item)];
    if (item.parent.flow) return [start, end];
    let from = start;
    while (startsLine(text, from) && lineStart(text, from) > 0) {
      const above = after(/[ \t]*/y, text, lineStart(text, lineStart(text, from) - 1));
      if (text[above] !== "#" || leadOf(text, above) !== leadOf(text, start)) break;
      from = above;
    }
    return [from, lineEnd(text, end)];
  };
  const [[a, b], [c, d]] = [spanOf(spot), spanOf({ ...spot, index: spot.index + 1 })];
  return cut(text, a, d, text.slice(c, d) + text.slice(b, c) + text.slice(a, b));
}
