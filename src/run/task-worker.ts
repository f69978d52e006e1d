import { messageOf, ProductError } from "../results/problems.ts";
import type { Reply, Task, TaskKind } from "../results/tasks.ts";
import type { Performer, Platform, Tuning, Watch } from "./tasks/context.ts";
import { chunkFighter } from "./tasks/fight.ts";
import { trialFinder } from "./tasks/find.ts";
import { loadPlugIn } from "./tasks/load.ts";
import { replayTrial } from "./tasks/replay.ts";

const unwatched: Watch = (fight) => fight();

/** Does tasks on the thread that it lives on. It never throws: what goes wrong is in the reply. */
export class TaskWorker {
  private readonly platform: Platform;
  private readonly performers: { [Kind in TaskKind]: Performer<Kind> } = {
    load: loadPlugIn,
    fight: chunkFighter(),
    find: trialFinder(),
    replay: replayTrial,
  };

  constructor(platform: Platform) {
    this.platform = platform;
  }

  async perform<Kind extends TaskKind>(
    task: Task<Kind>,
    { tune, wasm, shelf }: Tuning = {},
    watch: Watch = unwatched,
  ): Promise<Reply<Kind>> {
    const performer: Performer<Kind> = this.performers[task.kind as Kind];
    const warnings: string[] = [];
    const warn = (message: string): void => void warnings.push(message);
    try {
      return { ...(await performer(task, { platform: this.platform, watch, warn, tune, wasm, shelf })), warnings };
    } catch (error) {
      if (error instanceof ProductError) return { failure: error.message };
      return { fault: { arm: 0, trial: task.from, message: messageOf(error), blame: "code" } };
    }
  }
}
