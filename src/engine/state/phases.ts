// What the generated code of a game's phases calls. Nothing here lasts beyond one phase, so a position needn't save it.
import { below } from "../../dice/streams.ts";
import { BattleFault } from "../../expr/runtime.ts";
import { LIMITS } from "../../results/limits.ts";
import { grouped } from "../../results/spelling.ts";

const MOST_POSTPONED = 1 << 15;

/** The indexes of the ships or sides in a phase, in the order that they go. */
export const lineUp: Int32Array = new Int32Array(LIMITS.ships);
const scores = new Int32Array(LIMITS.ships);

/** Puts one more among the `count` that are in line: the highest score first, and anywhere among equals, by the dice. */
export function joinLine(count: number, member: number, score: number, stream: number): void {
  let first = 0;
  while (first < count && (scores[first] as number) > score) first++;
  let equals = 0;
  while (first + equals < count && scores[first + equals] === score) equals++;
  const place = equals === 0 ? first : first + below(stream, equals + 1);
  for (let i = count; i > place; i--) {
    lineUp[i] = lineUp[i - 1] as number;
    scores[i] = scores[i - 1] as number;
  }
  lineUp[place] = member;
  scores[place] = score;
}

export const POSTPONED_SIZE = 4;
/** The changes that wait for the end of a simultaneous phase. Each is its number, the ship, the amount, and who did it. */
export const postponed: Int32Array = new Int32Array(POSTPONED_SIZE * MOST_POSTPONED);
export const postponing: { end: number } = { end: 0 };

export function postpone(change: number, ship: number, given: number, by: number, site: number): void {
  const at = postponing.end;
  if (at === postponed.length) tooManyPostponed(site);
  postponed[at] = change;
  postponed[at + 1] = ship;
  postponed[at + 2] = given;
  postponed[at + 3] = by;
  postponing.end = at + POSTPONED_SIZE;
}

function tooManyPostponed(site: number): never {
  throw new BattleFault(`a simultaneous phase is limited to ${grouped(MOST_POSTPONED)} changes`, site);
}
