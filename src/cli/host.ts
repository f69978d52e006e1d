import type { Host } from "../library/host.ts";
import { nodeHost } from "../node/host.ts";

const controller = new AbortController();
const interrupt = (): void => controller.abort();
const node = nodeHost();

/** Until the first battle there is nothing to save, so a signal is left to end the process, even in a long compile. */
function catchSignals(): void {
  // npm passes a terminal's Ctrl-C on, so one key press may arrive twice.
  for (const name of ["SIGINT", "SIGTERM"]) if (process.listenerCount(name) === 0) process.on(name, interrupt);
}

export const interruption: AbortSignal = controller.signal;

/** A process runs one command, whose outputs must not overwrite anything that the library reads for it. */
export const host: Host = {
  ...node,
  startExecutor(settings) {
    const executor = node.startExecutor(settings);
    const run = executor.run.bind(executor);
    executor.run = (task) => {
      if (task.kind !== "load") catchSignals();
      return run(task);
    };
    return executor;
  },
};
