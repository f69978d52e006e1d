import { Script } from "node:vm";
import { IDLE_SHARE } from "../run/watchdog.ts";

const CALL = new Script("call()");
/** V8 can stop code only by the clock, so the limit counts as reached once this much of it went on computing. */
const ENOUGH = 0.75;
const MOST_MILLISECONDS = 2 ** 32 - 1;

export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * Runs code on this thread, and gives false if it had to be stopped after about `seconds` of computing.
 * On a busy machine the clock runs out first, and then the code is started again with more time.
 */
export function endsWithin(seconds: number, call: () => void): boolean {
  for (let allowed = seconds; ; ) {
    const before = processorSeconds();
    try {
      const timeout = Math.min(Math.ceil(1000 * allowed), MOST_MILLISECONDS);
      // Ctrl-C ends the process by itself, unless something listens for it. A listener can't run until this returns.
      CALL.runInNewContext({ call }, { timeout, breakOnSigint: process.listenerCount("SIGINT") > 0 });
      return true;
    } catch (error) {
      const code = (error as NodeJS.ErrnoException | undefined)?.code;
      if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") {
        process.emit("SIGINT", "SIGINT");
        throw new DOMException("Interrupted.", "AbortError");
      }
      if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    }
    const used = processorSeconds() - before;
    if (used >= ENOUGH * seconds || used < IDLE_SHARE * allowed) return false;
    allowed *= seconds / used;
  }
}
