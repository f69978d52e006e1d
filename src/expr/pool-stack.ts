// The faces of the dice that a battle is holding. A pool is known by `start`, the place of its first face. The place
// before that holds its dice's highest face. Pools are stacked, since a rule that holds one can set off another rule.
// A function that is given no `end` works on the top pool.
import { type Die, facesShown, fudgeFace, isScripted, plainDie, showDiscarded, showFace } from "../dice/dice.ts";
import { belowSmall } from "../dice/streams.ts";
import { LIMITS } from "../results/limits.ts";
import { grouped } from "../results/spelling.ts";
import { fail } from "./fault.ts";

export const MOST_EXPLOSIONS = 100;
/** No face is this low, so nothing is thrown again. */
export const NO_REROLL: number = -(2 ** 30);

const MOST_HELD = 1 << 15;
const MOST_DICE = LIMITS.diceInRoll;
const MOST_SIDES = LIMITS.sidesOfDie;

const poolFaces = new Int32Array(MOST_HELD);
const stack = { top: 0 };

/** For the start of a battle, since the one before may have stopped while it held dice. */
export function clearPools(): void {
  stack.top = 0;
}

function diceCount(count: number, site: number): number {
  if (count >= 0 && count <= MOST_DICE) return count | 0;
  return fail(`it rolled ${count} dice, and a roll is limited to between 0 and ${grouped(MOST_DICE)}`, site);
}

function dieSize(sides: number, site: number): number {
  if (sides >= 1 && sides <= MOST_SIDES) return sides | 0;
  return fail(`it rolled a die of ${sides} sides, and a die is limited to between 1 and ${grouped(MOST_SIDES)}`, site);
}

function push(face: number, site: number): void {
  if (stack.top >= MOST_HELD) fail(`it held more than ${grouped(MOST_HELD)} dice at once`, site);
  poolFaces[stack.top++] = face;
}

/** Starts a pool with no dice in it. */
function openPool(highest: number, site: number): number {
  push(highest, site);
  return stack.top;
}

function poolEnd(): number {
  return stack.top;
}

/** Lets go of a pool, and of any above it. */
function dropPool(start: number): void {
  stack.top = Math.min(stack.top, start - 1);
}

function copyPool(from: number, end: number, site: number): number {
  for (let i = from - 1; i < end; i++) push(poolFaces[i] as number, site);
  return stack.top - (end - from);
}

function throwDie(start: number, stream: number, die: Die): number {
  return die(stream, poolFaces[start - 1] as number);
}

function rerolled(start: number, stream: number, die: Die, upTo: number, face: number): number {
  if (face > upTo) return face;
  showDiscarded(face);
  return throwDie(start, stream, die);
}

/** Adds the dice that one face sets off. */
function explode(start: number, stream: number, die: Die, upTo: number, first: number, site: number): void {
  const highest = poolFaces[start - 1] as number;
  if (highest === 1 && die === plainDie) fail("a d1 would explode for ever", site);
  let face = first;
  for (let more = 0; face === highest && more < MOST_EXPLOSIONS; more++) {
    face = rerolled(start, stream, die, upTo, throwDie(start, stream, die));
    push(face, site);
  }
}

/** Throws dice into a pool. Each that shows `upTo` or less is thrown again, once, before it can explode. */
function throwDice(
  start: number,
  count: number,
  stream: number,
  die: Die,
  upTo: number,
  explodes: boolean,
  site: number,
): void {
  for (let i = 0; i < count; i++) {
    const face = rerolled(start, stream, die, upTo, throwDie(start, stream, die));
    push(face, site);
    if (explodes) explode(start, stream, die, upTo, face, site);
  }
}

/** Draws just as `fourFudge` does, so that watching or keeping 4dF changes no result. */
function throwFourFudge(stream: number, site: number): void {
  const outcome = belowSmall(stream, 81);
  for (let die = 0; die < 4; die++) push(fudgeFace(outcome, die), site);
}

/** Treats the dice that a pool has already, as `throwDice` treats new ones. */
function treatDice(start: number, stream: number, die: Die, upTo: number, explodes: boolean, site: number): void {
  for (let i = start, end = stack.top; i < end; i++) {
    const face = rerolled(start, stream, die, upTo, poolFaces[i] as number);
    poolFaces[i] = face;
    if (explodes) explode(start, stream, die, upTo, face, site);
  }
}

/** Puts the highest first if `sign` is 1, and the lowest if it is −1. */
function sortPool(start: number, sign: number): number {
  for (let i = start + 1, end = stack.top; i < end; i++) {
    const face = poolFaces[i] as number;
    let at = i;
    for (; at > start && (poolFaces[at - 1] as number) * sign < face * sign; at--)
      poolFaces[at] = poolFaces[at - 1] as number;
    poolFaces[at] = face;
  }
  return start;
}

function keepDice(start: number, count: number, sign: number): void {
  sortPool(start, sign);
  const end = start + Math.max(0, Math.min(count, stack.top - start));
  for (let i = end; i < stack.top; i++) showDiscarded(poolFaces[i] as number);
  stack.top = end;
}

/** Drops the lowest if `sign` is 1, and the highest if it is −1. */
function dropDice(start: number, count: number, sign: number): void {
  keepDice(start, stack.top - start - count, sign);
}

/** Notes a pool's faces, and gives their sum. */
function showPool(start: number): number {
  let total = 0;
  for (let i = start; i < stack.top; i++) total += showFace(poolFaces[i] as number);
  return total;
}

/** If a script stood in for the latest throw, its faces become the pool's. */
function takeScriptedFaces(start: number, site: number): void {
  if (!isScripted()) return;
  stack.top = start;
  for (const face of facesShown().kept) push(face, site);
}

function sumFaces(start: number, end: number): number {
  let total = 0;
  for (let i = start; i < end; i++) total += poolFaces[i] as number;
  return total;
}

/** Whether the top pool has two or more dice, which all show the same. */
function areAlike(start: number): boolean {
  for (let i = start + 1; i < stack.top; i++) if (poolFaces[i] !== poolFaces[start]) return false;
  return stack.top - start >= 2;
}

function countHits(start: number, end: number, needed: number): number {
  let hits = 0;
  for (let i = start; i < end; i++) hits += (poolFaces[i] as number) >= needed ? 1 : 0;
  return hits;
}

/** The pool must have its highest first. */
function nthFace(start: number, end: number, place: number): number {
  return place >= 1 && place <= end - start ? (poolFaces[start + place - 1] as number) : 0;
}

function popWith(start: number, result: number): number {
  stack.top = start - 1;
  return result;
}

function popSum(start: number): number {
  return popWith(start, sumFaces(start, stack.top));
}

function popHits(start: number, needed: number): number {
  return popWith(start, countHits(start, stack.top, needed));
}

function popNth(start: number, place: number): number {
  return popWith(start, nthFace(sortPool(start, 1), stack.top, place));
}

/** What compiled dice call. */
export const POOL_RUNTIME: Readonly<Record<string, unknown>> = {
  poolFaces,
  diceCount,
  dieSize,
  openPool,
  poolEnd,
  dropPool,
  copyPool,
  throwDie,
  throwDice,
  throwFourFudge,
  treatDice,
  sortPool,
  keepDice,
  dropDice,
  showPool,
  takeScriptedFaces,
  sumFaces,
  areAlike,
  countHits,
  nthFace,
  popSum,
  popHits,
  popNth,
};
