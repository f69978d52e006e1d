import type { Scenario } from "./scenario.ts";
import type { Tally } from "./tally.ts";
import type { Answer, Records, Task, TaskKind, TrialFault } from "./tasks.ts";

export type { Records, TrialFault };

/** Scenarios to fight at the same trial numbers. Each arm after the first is also compared with the first. */
export interface Job {
  arms: Scenario[];
  seed: number;
  /** An expression by which to split the first arm's tally. */
  by?: string;
  /** The first arm's metrics to keep for every trial, by their place in its catalogue. */
  records?: number[];
  /** Whether its trials are a search's probes of the one arm. Each gives a record, and nothing is tallied. */
  probes?: boolean;
  /** Whether its trials answer what `explain` asks of the one arm. They too give records, and no tally. */
  inquires?: boolean;
  /** The URL of a plug-in's module. */
  plugin?: string;
}

export const WASM_USES = ["auto", "always", "never"] as const;
/** When battles are translated to WebAssembly. It changes only their speed. */
export type WasmUse = (typeof WASM_USES)[number];

export type ChunkResult = { tally: Tally; records?: Records } | { fault: TrialFault };

export interface FightOptions {
  /** For a job of probes or inquiries: what is asked, and about how many battles each trial costs. */
  probe?: { request: object; battles: number };
  /** How many more trials of this job will probably be asked for afterwards. */
  beyond?: number;
  /** Called in order of trial with each chunk's records. Fighting waits for it. */
  onRecords?: (records: Records, from: number) => Promise<void> | void;
  /** Called with the tally of all the trials so far, each time that it grows. */
  onGrowth?: (tally: Tally) => void;
}

/** Fights trials. After an interruption it gives those done without a gap from `from`, which may be none. */
export interface Runner {
  fight(job: Job, from: number, to: number, options?: FightOptions): Promise<Tally | undefined>;
  /** Does one task as it stands. A fault is thrown as a `TrialError`, and an interruption as the signal's reason. */
  perform<Kind extends TaskKind>(task: Task<Kind>): Promise<Answer<Kind>>;
  close(): Promise<void>;
}

/** Thrown by a runner when a trial can't be finished. */
export class TrialError extends Error {
  readonly fault: TrialFault;

  constructor(fault: TrialFault) {
    super(fault.message);
    this.fault = fault;
  }
}
