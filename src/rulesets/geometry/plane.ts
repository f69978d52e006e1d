// Open water. Positions are whole units, and an offset (dx, dy) is one position less another. Nothing here uses
// trigonometry, so every result is the same on every machine, and the same when the table is turned or mirrored.

import { type Words, words } from "../../ruleset.ts";
import { missing } from "../common/missing.ts";
import { whole } from "../common/whole.ts";
import { Heading, stepX, stepY, turned } from "./compass.ts";

/** The units in an inch of table. */
export const INCH = 100;

export interface Position {
  x: number;
  y: number;
}

/** The x, in units, of a point that a scenario writes as `[x, y]` in inches. */
export function xOf(point: readonly number[]): number {
  return (point[0] ?? missing()) * INCH;
}

export function yOf(point: readonly number[]): number {
  return (point[1] ?? missing()) * INCH;
}

export function squaredDistance(a: Readonly<Position>, b: Readonly<Position>): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return dx * dx + dy * dy;
}

/** Rounded up, so that `distance(a, b) <= reach` is exact for any whole reach. */
export function distance(a: Readonly<Position>, b: Readonly<Position>): number {
  return whole(Math.ceil(Math.sqrt(squaredDistance(a, b))));
}

/** Whether two positions are no further apart than this. */
export function isWithin(a: Readonly<Position>, b: Readonly<Position>, reach: number): boolean {
  return squaredDistance(a, b) <= reach * reach;
}

/** Whether neither part of an offset is longer than this. One test of four signs is quicker than four tests. */
export function isInSquare(dx: number, dy: number, reach: number): boolean {
  return ((reach - dx) | (reach + dx) | (reach - dy) | (reach + dy)) >= 0;
}

/** What a run adds to each coordinate that it changes. An odd heading is a diagonal, cut so as never to overshoot. */
function leg(heading: number, length: number): number {
  return (heading & 1) === 0 ? length : whole(length * Math.SQRT1_2);
}

/** The change in x from going this far on a heading. A negative length goes astern. */
export function runX(heading: number, length: number): number {
  return whole(stepX(heading) * leg(heading, length));
}

export function runY(heading: number, length: number): number {
  return whole(stepY(heading) * leg(heading, length));
}

export function advance(position: Position, heading: number, length: number): void {
  position.x += runX(heading, length);
  position.y += runY(heading, length);
}

/** The heading that points most nearly along an offset. No whole offset lies midway, and (0, 0) gives north. */
export function headingOf(dx: number, dy: number): number {
  const east = Math.abs(dx);
  const south = Math.abs(dy);
  // tan 22.5° is √2 − 1, so an offset is nearest to an axis when the sum of its sides is under √2 times the longer.
  const sum = (east + south) * (east + south);
  if (sum <= 2 * south * south) return dy > 0 ? Heading.S : Heading.N;
  if (sum <= 2 * east * east) return dx > 0 ? Heading.E : Heading.W;
  if (dx > 0) return dy > 0 ? Heading.SE : Heading.NE;
  return dy > 0 ? Heading.SW : Heading.NW;
}

export function headingTo(from: Readonly<Position>, to: Readonly<Position>): number {
  return headingOf(to.x - from.x, to.y - from.y);
}

/** Like `aheadBy`, but never rounded. On a diagonal heading it is √2 too long, so compare it only with `rightward`. */
export function forward(heading: number, dx: number, dy: number): number {
  return whole(stepX(heading) * dx + stepY(heading) * dy);
}

/** Like `starboardBy`, on the same scale as `forward`. */
export function rightward(heading: number, dx: number, dy: number): number {
  return whole(stepX(heading) * dy - stepY(heading) * dx);
}

/** How far an offset reaches ahead of a ship on this heading. Astern is negative. */
export function aheadBy(heading: number, dx: number, dy: number): number {
  return leg(heading, forward(heading, dx, dy));
}

/** How far an offset reaches to starboard of a ship on this heading. Port is negative. */
export function starboardBy(heading: number, dx: number, dy: number): number {
  return leg(heading, rightward(heading, dx, dy));
}

const ARCS = ["bow", "starboard", "stern", "port"] as const;
/** The four quarters of the circle round a ship, clockwise. */
export const Arc: Words<(typeof ARCS)[number]> = words("arc", ARCS);

/** The arc in which an offset lies. Exactly 45° off the beam belongs to the broadside. */
export function arcOf(heading: number, dx: number, dy: number): number {
  const ahead = forward(heading, dx, dy);
  const abeam = rightward(heading, dx, dy);
  const side = abeam < 0 ? Arc.port : Arc.starboard;
  const end = ahead > 0 ? Arc.bow : Arc.stern;
  return Math.abs(abeam) >= Math.abs(ahead) ? side : end;
}

/** Going round from the bow, every second arc is one. */
export function isBroadside(arc: number): boolean {
  return (arc & 1) === 1;
}

/**
 * How much of a run can be made before coming within `clearance` of something at this offset. A ship that is already
 * nearer than that may draw away, but not close.
 */
export function clearRun(heading: number, length: number, dx: number, dy: number, clearance: number): number {
  const along = forward(heading, dx, dy);
  const across = Math.abs(rightward(heading, dx, dy));
  // Most things lie astern, well abeam or far ahead, which one test can tell with no rounding, since √2 is under 1.5.
  const halves = 2 + (heading & 1);
  if (Math.min(along, halves * clearance - 2 * across, halves * (length + clearance) - 2 * along) <= 0) return length;
  const ahead = leg(heading, along);
  const abeam = leg(heading, across);
  if (ahead <= 0 || ahead >= length + clearance || abeam >= clearance) return length;
  const room = ahead - whole(Math.ceil(Math.sqrt(clearance * clearance - abeam * abeam)));
  return Math.max(0, Math.min(length, room));
}

/** A fleet drawn up in files. One file is a line ahead, and files of one ship are a line abreast. */
export interface Formation {
  /** The middle of the first file. */
  x: number;
  y: number;
  heading: number;
  /** The most ships in a file. */
  perFile: number;
  spacing: number;
  /** The direction in which further files lie. */
  filesToward: number;
}

/** Puts the ship that is at `place`, from 0, in a fleet of `count` at its station. The first leads the first file. */
export function takeStation(ship: Position, formation: Readonly<Formation>, place: number, count: number): void {
  const { perFile, spacing } = formation;
  const fileLength = (Math.min(count, perFile) - 1) * spacing;
  const astern = (place % perFile) * spacing - Math.floor(fileLength / 2);
  ship.x = formation.x;
  ship.y = formation.y;
  advance(ship, turned(formation.heading, 4), astern);
  advance(ship, formation.filesToward, Math.floor(place / perFile) * spacing);
}
