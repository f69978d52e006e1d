// A kind of battle is its outcome and its length, as one number, so that it can be counted in an array.
import type { BattleKind } from "../../results/tally.ts";
import type { Program } from "../compile/program.ts";
import { Column } from "./layout.ts";

const OUTCOMES = 3;

export const kindCount = ({ build }: Program): number => OUTCOMES * (build.scenario.maxTurns + 1);
export const kindOf = (outcome: number, turns: number): number => OUTCOMES * turns + outcome;
export const kindIn = (counts: Int32Array): number =>
  kindOf(counts[Column.outcome] as number, counts[Column.turns] as number);

/** Those that occurred, from the count and the first trial of each. */
export function listKinds(times: Int32Array, firsts: Float64Array): BattleKind[] {
  const kinds: BattleKind[] = [];
  for (let kind = 0; kind < times.length; kind++) {
    const count = times[kind] as number;
    if (count > 0) kinds.push([kind % OUTCOMES, Math.floor(kind / OUTCOMES), count, firsts[kind] as number]);
  }
  return kinds;
}
