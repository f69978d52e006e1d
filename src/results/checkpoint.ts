import { fingerprint } from "./fingerprint.ts";
import type { Runner } from "./job.ts";
import type { Described, FORMAT, Header, Metrics, Result, Shard, VariantLabel } from "./results.ts";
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

export const SEARCHES = ["audit", "optimize", "fleets"] as const;

/** A search can't say beforehand which jobs it will fight. */
export interface SearchSubject extends Omit<Subject, "outline" | "jobs"> {
  outline: { kind: (typeof SEARCHES)[number] };
}

/** What came of some of a search's battles, such as one race of policies. */
export interface Step {
  battles: number;
  value?: unknown;
}

/** What a search has done. It goes by counts alone, so with the same answers it takes the same steps again. */
export interface SearchRecord {
  subject: SearchSubject;
  /** By the fingerprint of what each step was asked. */
  steps: Record<string, Step>;
  /** Once it is finished. */
  result?: Result;
}

export interface Checkpoint {
  format: typeof FORMAT;
  kind: "checkpoint";
  identity: string;
  /** What is done of each range of each job. A key is the job's fingerprint, a space, and the range's first trial. */
  tallies: Record<string, Tally>;
  /** The oldest checkpoints have none of the rest. Later ones have either a subject or a search. */
  subject?: Subject;
  search?: SearchRecord;
  /** What was found doubtful in a plug-in, which is seen only while its battles are fought. */
  plugInWarnings?: string[];
  checksum?: string;
}

/** A search's checkpoint that has been taken up. */
export interface Journal {
  /** For the battles that measure what the search found. It skips those that are stored, and stores the rest. */
  runner: Runner;
  recall(key: string): Step | undefined;
  keep(key: string, step: Step): void;
}

/** A checkpoint that has been taken up. */
export interface Resumed {
  /** Skips the battles that are stored, and stores the rest. */
  runner: Runner;
  /** The metrics that the stored battles never counted. The runner's tallies lack them. */
  uncounted: ReadonlySet<string>;
  warnings: string[];
}

/** A checkpoint that can't be made into a result, with what can be told of it. */
export interface BareCheckpoint extends Checkpoint {
  /** For a search that is not finished: how many battles it holds of each stage, and the command that goes on. */
  unfinished?: { searched: number; measured: number; command: string };
  warnings: string[];
  arms: { name: string; battles: number; metrics: Metrics }[];
}

/** Stored files depend on just how this is worked out. */
export function checksumOf({ tallies, search }: Checkpoint): string {
  return fingerprint(search === undefined ? tallies : [tallies, search]);
}

/** Only a run of the same identity may add to a checkpoint. Stored files depend on just how this is worked out. */
export function identityOf(subject: Subject | SearchSubject): string {
  const { revision, fingerprint: scenarios, header } = subject;
  const { seed, shard } = header;
  return fingerprint([revision, scenarios, seed, shard && { index: shard.index, of: shard.of, total: shard.total }]);
}
