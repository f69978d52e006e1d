import { type Words, words } from "../../ruleset.ts";

const POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;
/** Eight headings, clockwise from north. x grows eastward, and y southward. */
export const Heading: Words<(typeof POINTS)[number]> = words("heading", POINTS);
export const HEADINGS = 8;

// Two bits for each heading, from the lowest up, hold its step plus 1. It is quicker than an array.
const EAST = 0b00_00_00_01_10_10_10_01;
const SOUTH = 0b00_01_10_10_10_01_00_00;

/** One step's change in x: −1, 0 or 1. */
export function stepX(heading: number): number {
  return ((EAST >> (heading << 1)) & 3) - 1;
}

export function stepY(heading: number): number {
  return ((SOUTH >> (heading << 1)) & 3) - 1;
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
