import type { Piscina } from "piscina";
import type { Job } from "../results/job.ts";
import { messageOf, ProductError } from "../results/problems.ts";
import type { Reply, Task, TaskKind } from "../results/tasks.ts";
import type { Executor } from "../run/executor.ts";
import { newShelf } from "../run/shelf.ts";
import type { Tuning } from "../run/tasks/context.ts";
import { type Pulse, secondsToLoad, Watchdog } from "../run/watchdog.ts";
import { processorSeconds } from "./time-limit.ts";
import { setOptimising } from "./v8-flags.ts";

const WORKER = new URL(import.meta.url.endsWith(".ts") ? "./worker-from-source.mjs" : "./worker.js", import.meta.url);
const SECONDS_BETWEEN_TICKS = 0.25;
/** The next task waits in the worker, so that it never idles while this thread adds up the last. */
const TASKS_FOR_EACH = 2;

function placeOf({ kind, from, to }: Task): string {
  if (kind === "load") return "top-level code";
  return to - from === 1 ? `battle ${from}` : `battles ${from} to ${to - 1}`;
}

function ruleSetOf(task: Task): string {
  const { arms, plugin }: Job = JSON.parse(task.job);
  const file = plugin && decodeURIComponent(new URL(plugin).pathname.replace(/.*\//, ""));
  if (task.kind === "load") return `The plug-in "${file}"`;
  return `The rule set "${arms[0]?.ruleset.id}"${file ? `, of ${file},` : ""}`;
}

/** Worker threads. One that dies or never answers fails every task, and is never waited for. */
export class Pool implements Executor {
  readonly threads: number;
  readonly capacity: number;
  private piscina: Promise<Piscina> | undefined;
  private readonly tuning: Tuning;
  private readonly timeout: number | undefined;
  private readonly watchdog: Watchdog;
  private readonly waiting = new Map<Pulse, { task: Task; reject: (error: Error) => void }>();
  private timer: NodeJS.Timeout | undefined;

  constructor(threads: number, timeout: number | undefined, tuning: Tuning) {
    this.tuning = { ...tuning, shelf: threads > 1 ? newShelf() : undefined };
    this.threads = threads;
    this.capacity = TASKS_FOR_EACH * threads;
    this.timeout = timeout;
    this.watchdog = new Watchdog(timeout);
  }

  /** The threads start with the first task, so a study that sends none here pays for none. */
  private async start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const piscina = new Piscina({
      filename: WORKER.href,
      minThreads: this.threads,
      maxThreads: this.threads,
      concurrentTasksPerWorker: TASKS_FOR_EACH,
      recordTiming: false,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    piscina.on("error", (error) => this.failAll(`A worker died: ${messageOf(error)}`));
    let used = processorSeconds();
    this.timer = setInterval(() => {
      const before = used;
      used = processorSeconds();
      const overdue = this.watchdog.tick(SECONDS_BETWEEN_TICKS, used - before);
      if (overdue !== undefined) this.giveUp(overdue);
    }, 1000 * SECONDS_BETWEEN_TICKS);
    return piscina;
  }

  run<Kind extends TaskKind>(task: Task<Kind>): Promise<Reply<Kind>> {
    return new Promise((resolve, reject) => {
      const pulse = this.watchdog.add(this.secondsFor(task));
      const died = (error: unknown): void =>
        reject(new ProductError(`A worker died in ${placeOf(task)}: ${messageOf(error)}`));
      this.waiting.set(pulse, { task, reject });
      this.piscina ??= this.start();
      this.piscina
        .then((piscina) => piscina.run({ ...task, ...this.tuning, pulse }))
        .then(resolve, died)
        .finally(() => {
          this.waiting.delete(pulse);
          this.watchdog.remove(pulse);
        });
    });
  }

  async close(): Promise<void> {
    const piscina = await this.piscina;
    clearInterval(this.timer);
    await piscina?.destroy();
    // A worker may have been stopped while it translated, with the optimiser off.
    if (piscina !== undefined && this.tuning.tune) setOptimising(true);
  }

  private secondsFor({ kind }: Task): number {
    return kind === "load" ? secondsToLoad(this.timeout) : this.watchdog.seconds;
  }

  private giveUp(pulse: Pulse): void {
    const task = this.waiting.get(pulse)?.task;
    if (task === undefined) return;
    const seconds = this.secondsFor(task);
    const advice =
      task.kind === "load"
        ? "If loading really takes that long, allow for it with --timeout."
        : this.timeout === undefined
          ? "If one turn really takes that long, allow for it with --timeout."
          : "If a battle really takes that long, raise --timeout or leave it out.";
    const time = `${seconds} second${seconds === 1 ? "" : "s"}`;
    this.failAll(
      `${ruleSetOf(task)} gave no answer in ${time} of computing, in ${placeOf(task)}. It may be in an endless loop. ${advice}`,
    );
  }

  private failAll(message: string): void {
    for (const { reject } of this.waiting.values()) reject(new ProductError(message));
    this.waiting.clear();
  }
}
