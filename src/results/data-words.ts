// A scenario's plain values, as a player reads them.
import { spoken } from "./prose.ts";
import type { Data } from "./scenario.ts";

/** A table's key: "..9" is "up to 9", "10..11" is "10 to 11", and "14.." is "14 or more". */
export function keyInWords(key: string): string {
  const [, from, to] = /^(.*?)\.\.(.*)$/.exec(key) ?? [];
  if (from === undefined) return spoken(key);
  return from === "" ? `up to ${to}` : to === "" ? `${from} or more` : `${from} to ${to}`;
}

/** "yes", "10, 6", or "damage: 1d6; range: 150". */
export function dataInWords(value: Data | undefined): string {
  if (value === null || value === undefined) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object")
    return typeof value === "string" && /^[a-z]+[A-Z][a-z]/.test(value) ? spoken(value) : String(value);
  const within = (item: Data): string =>
    typeof item === "object" && item !== null ? `(${dataInWords(item)})` : dataInWords(item);
  if (Array.isArray(value)) return value.map(within).join(", ") || "none";
  // An object keeps keys that are whole numbers first, so ranges are put back among them.
  const startOf = (key: string): number => (key.startsWith("..") ? Number.MIN_SAFE_INTEGER : Number.parseFloat(key));
  return Object.entries(value)
    .sort(([a], [b]) => startOf(a) - startOf(b) || 0)
    .map(([key, item]) => `${keyInWords(key)}: ${within(item)}`)
    .join("; ");
}
