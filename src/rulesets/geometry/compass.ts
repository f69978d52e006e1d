import { type Words, words } from "../../ruleset.ts";

const POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;
/** Eight headings, clockwise from north. x grows eastward, and y southward. */
export const Heading: Words<(typeof POINTS)[number]> = words("heading", POINTS);
export const HEADINGS = 8;

const EAST = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
const SOUTH = Int8Array.of(-1, -1, 0, 1, 1, 1, 0, -1);

/** One step's change in x: −1, 0 or 1. */
export function stepX(heading: number): number {
  return EAST[heading] as number;
}

export function stepY(heading: number): number {
  return SOUTH[heading] as number;
}

/** A heading turned clockwise by eighths of a circle, or anticlockwise if they are negative. */
export function turned(heading: number, eighths: number): number {
  return (heading + eighths) & 7;
}

/** The eighths between two headings, from 0 to 4. */
export function angleBetween(a: number, b: number): number {
  const clockwise = (b - a) & 7;
  return clockwise > 4 ? 8 - clockwise : clockwise;
}

export function degreesOf(heading: number): number {
  return heading * 45;
}
