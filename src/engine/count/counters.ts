import type { Counter } from "../../results/scenario.ts";
import type { Fleets } from "../state/fleets.ts";
import { counters as sharedCounters } from "../state/memory.ts";

const counters = sharedCounters;

/** Where the designer's counters are kept, and when each goes back to its start. */
export class CounterPlan {
  size = 0;
  /** Pairs of a slot and its starting value. */
  readonly eachTrial: number[] = [];
  readonly eachBattle: number[] = [];
  readonly eachTurn: number[] = [];

  constructor(declared: readonly Counter[], { sides, ships }: Fleets) {
    const owners = { battle: [{ countersAt: 0 }], side: sides, ship: ships };
    for (const [per, group] of Object.entries(owners)) {
      for (const owner of group) {
        owner.countersAt = this.size;
        for (const { start, reset } of declared.filter((counter) => counter.per === per)) {
          this.eachTrial.push(this.size, start);
          if (reset !== "never") this.eachBattle.push(this.size, start);
          if (reset === "turn") this.eachTurn.push(this.size, start);
          this.size++;
        }
      }
    }
  }
}

export function resetCounters(starts: readonly number[]): void {
  for (let i = 0; i < starts.length; i += 2) counters[starts[i] as number] = starts[i + 1] as number;
}
