import type { Counter, OwnerKind } from "../../results/scenario.ts";
import type { Fleets } from "../state/fleets.ts";
import { counters as sharedCounters } from "../state/memory.ts";

const counters = sharedCounters;

/** One integer that each ship, each side or the battle keeps for the scenario: a counter, a field, or part of a deck. */
export interface Slot {
  reset: Counter["reset"];
  /** By the owner's index. */
  start(owner: number): number;
}

/** Where the scenario's own state is kept, and when each slot goes back to its start. */
export class CounterPlan {
  size = 0;
  /** Pairs of a place in `counters` and its starting value. */
  readonly eachTrial: number[] = [];
  readonly eachBattle: number[] = [];
  readonly eachTurn: number[] = [];

  constructor(slots: Readonly<Record<OwnerKind, readonly Slot[]>>, { sides, ships }: Fleets) {
    const owners = { battle: [{ index: 0, countersAt: 0 }], side: sides, ship: ships };
    for (const [per, group] of Object.entries(owners)) {
      for (const owner of group) {
        owner.countersAt = this.size;
        for (const { start, reset } of slots[per as OwnerKind]) {
          const value = start(owner.index);
          this.eachTrial.push(this.size, value);
          if (reset !== "never") this.eachBattle.push(this.size, value);
          if (reset === "turn") this.eachTurn.push(this.size, value);
          this.size++;
        }
      }
    }
  }
}

export function resetCounters(starts: readonly number[]): void {
  for (let i = 0; i < starts.length; i += 2) counters[starts[i] as number] = starts[i + 1] as number;
}
