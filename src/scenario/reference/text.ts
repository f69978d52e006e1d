import type { RulesResult } from "../../results/results.ts";

export type Section = RulesResult["sections"][number];

/** A value as it would be written in YAML's flow style. */
export function flowText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flowText).join(", ")}]`;
  if (value === null || typeof value !== "object") return String(value ?? "none");
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${flowText(item)}`)
    .join(", ")} }`;
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** Joins those that are there. */
export function joined(texts: readonly (string | false | undefined)[], between = " "): string {
  return texts.filter(Boolean).join(between);
}

/** A table's row for each line that is there, with the name beside the first. */
export function rowsUnder(name: string, lines: readonly (string | undefined)[]): string[][] {
  const [first = "", ...rest] = lines.flatMap((line) => line || []);
  return [[name, first], ...rest.map((line) => ["", line])];
}
