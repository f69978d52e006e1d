// The kinds of die, and the record of faces that replays and doubles read.
import { LIMITS } from "../results/limits.ts";
import { below, belowSmall } from "./streams.ts";

/** Throws one die. A plain die has as many sides as its highest face; other kinds need not be told it. */
export type Die = (stream: number, highest: number) => number;

const MOST_SHOWN = 4 * LIMITS.diceInRoll;

const PLACES = [1, 3, 9, 27];

/** One die of 4dF, whose `outcome` is a number below 81. */
export function fudgeFace(outcome: number, die: number): number {
  return (Math.floor(outcome / (PLACES[die] as number)) % 3) - 1;
}

const FUDGE_TOTALS = Int8Array.from({ length: 81 }, (_, outcome) =>
  [0, 1, 2, 3].reduce((total, die) => total + fudgeFace(outcome, die), 0),
);

const faces = new Int32Array(MOST_SHOWN);
const discarded = new Uint8Array(MOST_SHOWN);
const shown = { count: 0, isScripted: false, isD66: false };

export function plainDie(stream: number, sides: number): number {
  return below(stream, sides) + 1;
}

export function fudgeDie(stream: number): number {
  return belowSmall(stream, 3) - 1;
}

export function d66Die(stream: number): number {
  shown.isD66 = true;
  return 10 * belowSmall(stream, 6) + belowSmall(stream, 6) + 11;
}

/** 4dF from one draw. */
export function fourFudge(stream: number): number {
  return FUDGE_TOTALS[belowSmall(stream, 81)] as number;
}

function show(face: number, isDiscarded: boolean): void {
  if (shown.count >= MOST_SHOWN) return;
  faces[shown.count] = face;
  discarded[shown.count++] = isDiscarded ? 1 : 0;
}

/** Notes a face that counts, and gives it back. */
export function showFace(face: number): number {
  show(face, false);
  return face;
}

/** Notes a face that was thrown again, or not kept. */
export function showDiscarded(face: number): void {
  show(face, true);
}

export function clearFaces(): void {
  shown.count = 0;
  shown.isScripted = false;
  shown.isD66 = false;
}

/** Shows scripted faces in place of a throw, and gives their sum. */
export function showFaces(values: readonly number[]): number {
  clearFaces();
  shown.isScripted = true;
  return values.reduce((total, value) => total + showFace(value), 0);
}

/** Whether the faces on show come from a script. */
export function isScripted(): boolean {
  return shown.isScripted;
}

/** Whether two or more dice count since `clearFaces`, and all show the same. A d66 is two dice. */
export function isDouble(): boolean {
  let counted = 0;
  let first = 0;
  for (let i = 0; i < shown.count; i++) {
    if (discarded[i] === 1) continue;
    if (counted++ === 0) first = faces[i] as number;
    else if (faces[i] !== first) return false;
  }
  return shown.isD66 ? counted >= 1 && first % 11 === 0 : counted >= 2;
}

export function facesShown(): { kept: number[]; discarded: number[] } {
  const all = [...faces.subarray(0, shown.count)];
  return { kept: all.filter((_, i) => discarded[i] === 0), discarded: all.filter((_, i) => discarded[i] === 1) };
}
