// What a worker can be asked to do, as plain data that passes between threads. A new kind of task needs an entry in
// `Tasks`, and one in the table of run/task-worker.ts.
import type { ReplayEvent } from "./replay.ts";
import type { ReplayResult } from "./results.ts";
import type { Tally } from "./tally.ts";

/** What went wrong in a trial, as data, since an error loses its class between threads. */
export interface TrialFault {
  arm: number;
  trial: number;
  message: string;
  /** What is to blame: the scenario, the rule set's code in this trial, or the rule set as a whole. */
  blame: "scenario" | "code" | "rule set";
  /** Which of the arm's compiled sites failed. */
  site?: number;
}

/** For each trial: its outcome, its ending, and then the metrics asked for. A metric that doesn't apply is NaN. */
export type Records = Float64Array;

/** The trials that one thread can still expect: of this job, and of all that are waiting. */
export interface Ahead {
  inJob: number;
  inAll: number;
}

interface Tasks {
  /** Loads the job's plug-in, and no more. */
  load: { asks: unknown; answer: object };
  /** Tallies the trials. This is a chunk: the scheduler cuts a job into many. */
  fight: {
    asks: { ahead: Ahead; probe?: object };
    answer: { tally: Tally; records?: Records; milliseconds: number };
  };
  /** Looks for a while for a trial whose end meets a condition. `next` is that trial, or the one to go on from. */
  find: { asks: { where: string }; answer: { next: number; isMatch: boolean } };
  /** Tells the first trial, roll by roll. */
  replay: {
    asks: unknown;
    answer:
      | Pick<ReplayResult, "winner" | "ending" | "turns" | "values" | "events">
      | { stoppedBy: TrialFault; events: ReplayEvent[] };
  };
}

export type TaskKind = keyof Tasks;

/** Every task is about the trials from `from` up to, but not including, `to`. */
export type TaskRequest<Kind extends TaskKind> = { kind: Kind; from: number; to: number } & Tasks[Kind]["asks"];

/** `job` is a `Job` as JSON, which is also the key under which a worker keeps what it has compiled. */
export type Task<Kind extends TaskKind = TaskKind> = TaskRequest<Kind> & { job: string };

export type Answer<Kind extends TaskKind> = Tasks[Kind]["answer"];

/** `failure` is the message of a `ProductError` that belongs to no one trial. */
export type Reply<Kind extends TaskKind = TaskKind> = (Answer<Kind> | { fault: TrialFault } | { failure: string }) & {
  warnings?: string[];
};
