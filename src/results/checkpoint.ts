import type { FORMAT } from "./results.ts";
import type { Tally } from "./tally.ts";

export interface Checkpoint {
  format: typeof FORMAT;
  kind: "checkpoint";
  /** Of the scenarios, the seed and the shard. */
  identity: string;
  /** What is done of each range of each job. */
  tallies: Record<string, Tally>;
}
