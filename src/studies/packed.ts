// A sweep's tallies wait as text until all are in, since that takes about a fifth of the room.
import type { HistogramPool } from "../results/histogram-pool.ts";
import type { Tally } from "../results/tally.ts";

export type Packed = string;

export function pack(tally: Tally): Packed {
  return JSON.stringify(tally);
}

export function unpack(packed: Packed, pool: HistogramPool): Tally {
  const { arms, pairs, groups }: Tally = JSON.parse(packed);
  return { arms: arms.map((arm) => pool.arm(arm)), pairs: pairs.map((paired) => pool.pairs(paired)), groups };
}
