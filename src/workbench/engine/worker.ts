// The entry of every worker of the page.
import bundled from "bundled-scenarios";
import { builtInGames, memoryHost } from "../../library/memory-host.ts";
import { InputError, messageOf } from "../../results/problems.ts";
import type { Reply } from "../../results/tasks.ts";
import type { Executor } from "../../run/executor.ts";
import { TaskWorker } from "../../run/task-worker.ts";
import { CALLS, type CallName } from "./calls.ts";
import type { CallContext } from "./context.ts";
import type { FromConductor, ToWorker } from "./messages.ts";

/** The next task waits in the page, so that a worker needn't wait for the last one to be added up. */
const TASKS_FOR_EACH = 2;

const post = (message: FromConductor | Reply): void => postMessage(message);

const fighter = new TaskWorker({ loadGame: builtInGames.load });
const awaited = new Map<number, (reply: Reply) => void>();
let tasksSent = 0;
let stopping = new AbortController();

function throughPage(threads: number): Executor {
  return {
    threads,
    capacity: TASKS_FOR_EACH * threads,
    run: (task) =>
      new Promise((resolve) => {
        awaited.set(++tasksSent, resolve as (reply: Reply) => void);
        post({ kind: "task", id: tasksSent, task });
      }),
    async close() {},
  };
}

async function conduct({ name, work, asked, threads }: ToWorker & { kind: "call" }): Promise<void> {
  stopping = new AbortController();
  const files = new Map([...bundled, ...(work?.files ?? [])]);
  const context: CallContext = {
    host: (other) => memoryHost(other ? new Map([...bundled, ...other]) : files, () => throughPage(threads)),
    work,
    main: work?.main ?? "",
    signal: stopping.signal,
    tell: (news) => post({ kind: "news", news }),
  };
  const call = CALLS[name as CallName] as (context: CallContext, ...asked: unknown[]) => unknown;
  try {
    post({ kind: "given", value: await call(context, ...asked) });
  } catch (error) {
    post({
      kind: "failed",
      message: messageOf(error),
      ...(error instanceof InputError && { problems: error.problems }),
    });
  }
  awaited.clear();
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "call") await conduct(data);
  else if (data.kind === "fight") post(await fighter.perform(data.task));
  else if (data.kind === "stop") stopping.abort();
  else {
    awaited.get(data.id)?.(data.reply);
    awaited.delete(data.id);
  }
});
