import { setImmediate } from "node:timers/promises";
import type { Executor } from "./scheduler.ts";
import fightChunk from "./worker.ts";

const MOST_MILLISECONDS = 400;

/** Fights a small job on this thread, which is sooner done than starting workers. If it proves slow, the pool takes over. */
export function inPlaceAtFirst(pool: Executor, isSmall: () => boolean): Executor {
  let spent = 0;
  let isClosed = false;
  const isHere = (): boolean => isSmall() && spent <= MOST_MILLISECONDS;
  return {
    get threads() {
      return isHere() ? 1 : pool.threads;
    },
    get capacity() {
      return isHere() ? 1 : pool.capacity;
    },
    async run(chunk) {
      await setImmediate();
      if (isClosed) throw new Error("The runner is closed.");
      if (!isHere()) return pool.run(chunk);
      const reply = await fightChunk(chunk);
      spent += reply.milliseconds;
      return reply;
    },
    close() {
      isClosed = true;
      return pool.close();
    },
  };
}
