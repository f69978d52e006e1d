// Writes new values as a person would.
import { isEmpty, type Tree } from "./tree.ts";

/** Between `{ }` or `[ ]`, more needs quotes. */
export type Style = "block" | "flow" | "json";

const STARTS_ODDLY = /^(?:[\s?:,[\]{}#&*!|>'"%@`“„”‘‚]|-(?![\w.])|\.\.\.)/;
const HOLDS_SYNTAX = /: | #|:$|[\p{C}\u2028\u2029]|^(?:null|~)$/iu;
const JSON_LITERAL = /^(?:-?(?:0|[1-9]\d{0,14})(?:\.\d+)?|true|false)$/;
const LONGEST_FLOW = 80;

function quoted(text: string): string {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029\ufeff]/g, escaped);
}

export function spellKey(text: string, style: Style): string {
  const isPlain =
    !STARTS_ODDLY.test(text) && !HOLDS_SYNTAX.test(text) && (style === "block" || !/[,[\]{}(]/.test(text));
  return isPlain && style !== "json" ? text : quoted(text);
}

/** On one line. */
export function inline(tree: Tree, style: Style = "block"): string {
  const inner = style === "json" ? style : "flow";
  if (Array.isArray(tree)) return `[${tree.map((item) => inline(item, inner)).join(", ")}]`;
  if (tree instanceof Map) {
    const entries = [...tree].map(([key, value]) => `${spellKey(key, inner)}: ${inline(value, inner)}`);
    return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
  }
  if (!tree) return "null";
  return style === "json" && JSON_LITERAL.test(tree) ? tree : spellKey(tree, style);
}

export function isShort(tree: Tree): boolean {
  return inline(tree).length <= LONGEST_FLOW;
}

/** Whether it reads best on one line: a single value, or a short list of words. */
export function fitsLine(tree: Tree): boolean {
  if (typeof tree === "string" || isEmpty(tree)) return true;
  return Array.isArray(tree) && tree.every((item) => typeof item === "string" && !/ \W+ /.test(item)) && isShort(tree);
}

export function entryLines(key: string, value: Tree, isInline: boolean = fitsLine(value)): string[] {
  const start = `${spellKey(key, "block")}:`;
  if (value === null) return [start];
  return isInline ? [`${start} ${inline(value)}`] : [start, ...blockLines(value).map((line) => `  ${line}`)];
}

export function itemLines(item: Tree, isInline: boolean = fitsLine(item)): string[] {
  return (isInline ? [inline(item)] : blockLines(item)).map((line, i) => (i === 0 ? "- " : "  ") + line);
}

/** A map or a list that is not empty, with an entry to a line. */
export function blockLines(tree: Tree): string[] {
  if (tree instanceof Map) return [...tree].flatMap(([key, value]) => entryLines(key, value));
  return Array.isArray(tree) ? tree.flatMap((item) => itemLines(item)) : [inline(tree)];
}
