import type { Reply, Task, TaskKind } from "../results/tasks.ts";

/** Gets tasks done, each by some thread's `TaskWorker`. */
export interface Executor {
  readonly threads: number;
  /** How many tasks it should have in hand. */
  readonly capacity: number;
  run<Kind extends TaskKind>(task: Task<Kind>): Promise<Reply<Kind>>;
  close(): Promise<void>;
}
