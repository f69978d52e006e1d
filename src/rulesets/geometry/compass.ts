import { type Words, words } from "../../ruleset.ts";
import { missing } from "../common/missing.ts";

const POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;
/** Eight headings, clockwise from north. x grows eastward, and y southward. */
export const Heading: Words<(typeof POINTS)[number]> = words("heading", POINTS, { ring: true });
export const HEADINGS = 8;

const EAST = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
const SOUTH = Int8Array.of(-1, -1, 0, 1, 1, 1, 0, -1);

/** One step's change in x: −1, 0 or 1. */
export function stepX(heading: number): number {
  return EAST[heading] ?? missing();
}

export function stepY(heading: number): number {
  return SOUTH[heading] ?? missing();
}

/** A heading turned clockwise by up to eight eighths of a circle, or anticlockwise if they are negative. */
export function turned(heading: number, eighths: number): number {
  return (heading + eighths + HEADINGS) % HEADINGS;
}

/** The eighths between two headings, from 0 to 4. */
export function angleBetween(a: number, b: number): number {
  const oneWay = Math.abs(b - a);
  return Math.min(oneWay, HEADINGS - oneWay);
}

export function degreesOf(heading: number): number {
  return heading * 45;
}
