import { LIMITS } from "../results/limits.ts";
import { below, belowSmall } from "./streams.ts";

/** Stands for the sides of a Fudge die, whose faces are −1, 0 and 1. */
export const FUDGE = 0;

export const Handling = { plain: 0, explode: 1, reroll: 2, best: 3, worst: 4 } as const;

const MOST_EXPLOSIONS = 100;
const MOST_SHOWN = 4 * LIMITS.diceInRoll;

const PLACES = [1, 3, 9, 27];
const fudgeFace = (outcome: number, die: number): number => (Math.floor(outcome / (PLACES[die] as number)) % 3) - 1;
const FUDGE_TOTALS = Int8Array.from({ length: 81 }, (_, outcome) =>
  [0, 1, 2, 3].reduce((total, die) => total + fudgeFace(outcome, die), 0),
);

const pool = new Int32Array(LIMITS.diceInRoll);
const faces = new Int32Array(MOST_SHOWN);
const discarded = new Uint8Array(MOST_SHOWN);
const table = { shown: 0 };

/** 4dF from one draw. */
export function fourFudge(stream: number): number {
  return FUDGE_TOTALS[belowSmall(stream, 81)] as number;
}

function face(stream: number, sides: number): number {
  return sides === FUDGE ? belowSmall(stream, 3) - 1 : below(stream, sides) + 1;
}

function show(value: number, isDiscarded: boolean): number {
  if (table.shown < MOST_SHOWN) {
    faces[table.shown] = value;
    discarded[table.shown++] = isDiscarded ? 1 : 0;
  }
  return value;
}

/** Rolls any dice, and notes their faces. It draws just as the quick forms do, so watching changes no result. */
export function rollDice(stream: number, count: number, sides: number, handling: number, amount: number): number {
  if (handling === Handling.best || handling === Handling.worst) {
    return keep(stream, count, sides, amount, handling === Handling.best ? 1 : -1);
  }
  let total = 0;
  if (handling === Handling.plain && sides === FUDGE && count === 4) {
    const outcome = belowSmall(stream, 81);
    for (let die = 0; die < 4; die++) total += show(fudgeFace(outcome, die), false);
    return total;
  }
  const highest = sides === FUDGE ? 1 : sides;
  for (let die = 0; die < count; die++) {
    let value = face(stream, sides);
    if (handling === Handling.reroll && value <= amount) {
      show(value, true);
      value = face(stream, sides);
    }
    total += show(value, false);
    for (let more = 0; handling === Handling.explode && value === highest && more < MOST_EXPLOSIONS; more++) {
      value = face(stream, sides);
      total += show(value, false);
    }
  }
  return total;
}

function keep(stream: number, count: number, sides: number, kept: number, sign: number): number {
  for (let die = 0; die < count; die++) {
    const value = face(stream, sides);
    let at = die;
    for (; at > 0 && (pool[at - 1] as number) * sign < value * sign; at--) pool[at] = pool[at - 1] as number;
    pool[at] = value;
  }
  let total = 0;
  for (let die = 0; die < count; die++) {
    const value = show(pool[die] as number, die >= kept);
    if (die < kept) total += value;
  }
  return total;
}

export function clearFaces(): void {
  table.shown = 0;
}

/** Puts given faces on the table, for scripted dice. */
export function showFaces(values: readonly number[]): number {
  return values.reduce((total, value) => total + show(value, false), 0);
}

/** Whether two or more dice count since `clearFaces`, and all show the same. */
export function isDouble(): boolean {
  let counted = 0;
  let first = 0;
  for (let i = 0; i < table.shown; i++) {
    if (discarded[i] === 1) continue;
    if (counted++ === 0) first = faces[i] as number;
    else if (faces[i] !== first) return false;
  }
  return counted >= 2;
}

export function facesShown(): { kept: number[]; discarded: number[] } {
  const all = [...faces.subarray(0, table.shown)];
  return { kept: all.filter((_, i) => discarded[i] === 0), discarded: all.filter((_, i) => discarded[i] === 1) };
}
