import { fingerprint } from "./fingerprint.ts";
import type { Runner } from "./job.ts";
import type { Described, FORMAT, Header, Metrics, Shard, VariantLabel } from "./results.ts";
import type { Data } from "./scenario.ts";
import type { Tally } from "./tally.ts";

/** What a result holds beside its header, its scenario and what comes from its counts. */
export type Outline =
  | { kind: "run"; variant: string | null; by?: string }
  | { kind: "compare" | "weights"; variants: VariantLabel[]; side?: string }
  | { kind: "sweep"; paths: string[]; sets: Record<string, Data>[] };

/** A shard also says under which revision of its game's rules it was fought, unless that is the first. */
export type RevisedShard = Shard & { revision?: number };

/** What a checkpoint's counts are of: enough to report them without the scenario's files. */
export interface Subject extends Described {
  /** Its `battles` are those that were asked for. */
  header: Header;
  outline: Outline;
  revision: number;
  /** Of all the scenarios together, and of each job's. */
  fingerprint: string;
  jobs: string[];
}

export interface Checkpoint {
  format: typeof FORMAT;
  kind: "checkpoint";
  identity: string;
  /** What is done of each range of each job. A key is the job's fingerprint, a space, and the range's first trial. */
  tallies: Record<string, Tally>;
  /** The oldest checkpoints have neither of these. `checksum` is the fingerprint of `tallies`. */
  subject?: Subject;
  checksum?: string;
}

/** A checkpoint that has been taken up. */
export interface Resumed {
  /** Skips the battles that are stored, and stores the rest. */
  runner: Runner;
  /** The metrics that the stored battles never counted. The runner's tallies lack them. */
  uncounted: ReadonlySet<string>;
  warnings: string[];
}

/** A checkpoint that has no subject, with what can be told from its counts alone. */
export interface BareCheckpoint extends Checkpoint {
  warnings: string[];
  arms: { name: string; battles: number; metrics: Metrics }[];
}

/** Only a run of the same identity may add to a checkpoint. Stored files depend on just how this is worked out. */
export function identityOf({ revision, fingerprint: scenarios, header: { seed, shard } }: Subject): string {
  return fingerprint([revision, scenarios, seed, shard && { index: shard.index, of: shard.of, total: shard.total }]);
}
