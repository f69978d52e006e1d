// The entry of Node's worker threads.

import type { Reply, Task, TaskKind } from "../results/tasks.ts";
import { TaskWorker } from "../run/task-worker.ts";
import type { Platform, Tuning } from "../run/tasks/context.ts";
import { type Pulse, watchThrough } from "../run/watchdog.ts";
import { loadGame } from "./games.ts";
import { collectGarbage, heedBranchHints, keepHeapsFlat, setOptimising } from "./v8-flags.ts";

export type Order<Kind extends TaskKind = TaskKind> = Task<Kind> & Tuning & { pulse?: Pulse };

const loadTranslator: Platform["loadTranslator"] = async () => {
  const { WasmBackend } = await import("../run/wasm-backend.ts");
  return (simulation, options) => new WasmBackend(simulation, options);
};

export const worker: TaskWorker = new TaskWorker({
  loadGame,
  // The translator needs the inspector, which a few builds of Node lack.
  ...(process.features.inspector && { loadTranslator }),
  v8: { setOptimising, keepHeapsFlat, heedBranchHints, collectGarbage },
});

export default function perform<Kind extends TaskKind>(order: Order<Kind>): Promise<Reply<Kind>> {
  return worker.perform<Kind>(order, order, order.pulse && watchThrough(order.pulse));
}
