import type { Executor } from "./executor.ts";
import type { TaskWorker } from "./task-worker.ts";
import { listening } from "./watchdog.ts";

/** In all. While this thread fights, it can't hear Ctrl-C. */
const MOST_MILLISECONDS = 400;
/** A larger job takes too long to compile, and that can't be cut short. */
const MOST_CHARACTERS_IN_JOB = 100_000;

/** Does small work on this thread, which is quicker than starting workers. If it proves slow, the pool takes over. */
export function inPlaceAtFirst(worker: TaskWorker, pool: Executor, isSmall: () => boolean): Executor {
  let spent = 0;
  let isHandedOver = false;
  let isClosed = false;
  const isHere = (): boolean => !isHandedOver && isSmall();

  function watch<Value>(fight: () => Value): Value {
    const started = performance.now();
    const abandonIfSlow = (): void => {
      isHandedOver ||= spent + performance.now() - started > MOST_MILLISECONDS;
      if (isHandedOver) throw new Error("This task goes to the pool.");
    };
    try {
      return listening(abandonIfSlow, fight);
    } finally {
      spent += performance.now() - started;
    }
  }

  return {
    get threads() {
      return isHere() ? 1 : pool.threads;
    },
    get capacity() {
      return isHere() ? 1 : pool.capacity;
    },
    async run(task) {
      isHandedOver ||= task.kind === "load" || task.job.length > MOST_CHARACTERS_IN_JOB;
      // Lets a signal through, and lets the study say how much more work is coming.
      if (isHere()) await new Promise((resolve) => setTimeout(resolve));
      const reply = isHere() && !isClosed ? await worker.perform(task, {}, watch) : undefined;
      if (isClosed) throw new Error("The executor is closed.");
      return reply === undefined || isHandedOver ? pool.run(task) : reply;
    },
    close() {
      isClosed = true;
      return pool.close();
    },
  };
}
