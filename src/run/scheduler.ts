import { type FightOptions, type Job, type Runner, TrialError } from "../results/job.ts";
import type { Tally } from "../results/tally.ts";
import { addTallies } from "../stats/add.ts";
import type { Chunk, ChunkReply } from "./worker.ts";

export interface Executor {
  /** How many chunks it should have in hand. */
  readonly capacity: number;
  readonly threads: number;
  run(chunk: Chunk): Promise<ChunkReply>;
  close(): Promise<void>;
}

const CHUNK_MILLISECONDS = 90;
const LONGEST_STRETCH = 3.5;
const FIRST_CHUNK = 16;
const FASTEST_GROWTH = 8;

/** One range of one job. Chunks are added up in order, so what is done so far is always a run in its own right. */
class Task {
  readonly text: string;
  readonly arms: number;
  readonly options: FightOptions;
  readonly to: number;
  readonly trials: number;
  /** The next trial to hand out, and the next to add up. */
  next: number;
  done: number;
  tally: Tally | undefined;
  /** The chunks handed out, each of which waits for the one before. */
  adding: Promise<void> = Promise.resolve();
  finish: (error?: unknown) => void = () => {};

  constructor(job: Job, from: number, to: number, options: FightOptions) {
    this.text = JSON.stringify(job);
    this.arms = options.probe?.battles ?? job.arms.length;
    this.options = options;
    this.to = to;
    this.trials = to - from;
    this.next = from;
    this.done = from;
  }
}

/** Cuts jobs into chunks of about a tenth of a second, and keeps an executor busy with them, first come first served. */
export class Scheduler implements Runner {
  private readonly executor: Executor;
  private readonly signal: AbortSignal | undefined;
  private readonly onFought: (battles: number) => void;
  private readonly tasks = new Set<Task>();
  private running = 0;
  /** Handed out, and not yet added up. */
  private unfinished = 0;
  /** How many battles one thread fights in a chunk's time. */
  private pace = FIRST_CHUNK;

  constructor(executor: Executor, signal: AbortSignal | undefined, onFought: (battles: number) => void) {
    this.executor = executor;
    this.signal = signal;
    this.onFought = onFought;
    signal?.addEventListener("abort", this.stop);
  }

  private readonly stop = (): void => {
    for (const task of this.tasks) task.finish();
  };

  fight(job: Job, from: number, to: number, options: FightOptions = {}): Promise<Tally | undefined> {
    if (this.signal?.aborted || from >= to) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      const task = new Task(job, from, to, options);
      task.finish = (error) => {
        this.tasks.delete(task);
        if (error === undefined) resolve(task.tally);
        else reject(error);
      };
      this.tasks.add(task);
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.signal?.removeEventListener("abort", this.stop);
    this.stop();
    await this.executor.close();
  }

  private dispatch(): void {
    for (const task of this.tasks) {
      while (task.next < task.to) {
        const { capacity } = this.executor;
        if (this.running >= capacity || this.unfinished >= 4 * capacity) return;
        this.handOut(task);
      }
    }
  }

  private handOut(task: Task): void {
    const { threads, capacity } = this.executor;
    // Many arms make a large tally, which is worth sending less often.
    const stretch = Math.min(Math.sqrt(task.arms), LONGEST_STRETCH);
    const size = Math.ceil((this.pace * stretch) / task.arms);
    const from = task.next;
    const left = task.to - from;
    // Among many jobs, a short one goes whole to one thread, so that only that one compiles it.
    const isWhole = this.tasks.size > capacity && left * task.arms <= this.pace * LONGEST_STRETCH;
    const share = this.tasks.size > 1 ? size : Math.max(size / 2, left / threads);
    const to = isWhole ? task.to : Math.min(task.to, from + Math.ceil(Math.min(size, share)));
    task.next = to;
    this.running++;
    this.unfinished++;
    const { beyond = 0 } = task.options;
    const others = (this.tasks.size - 1) * (task.trials + beyond);
    const ahead = { inJob: (left + beyond) / threads, inAll: (left + beyond + others) / threads };
    const reply = this.executor
      .run({ job: task.text, from, to, ahead, probe: task.options.probe?.request })
      .then((result) => {
        const battles = (to - from) * task.arms;
        const measured = (battles * CHUNK_MILLISECONDS) / Math.max(result.milliseconds, 0.01);
        // A short chunk is mostly set-up, so it says nothing against a faster pace.
        const isTelling = measured > this.pace || result.milliseconds > CHUNK_MILLISECONDS;
        if (isTelling) this.pace = Math.min(measured, Math.max(FASTEST_GROWTH * battles, this.pace));
        this.running--;
        this.dispatch();
        return result;
      });
    reply.catch(task.finish);
    task.adding = task.adding.then(async () => this.add(task, await reply, from, to)).catch(task.finish);
  }

  private async add(task: Task, reply: ChunkReply, from: number, to: number): Promise<void> {
    if (this.tasks.has(task)) {
      if ("fault" in reply) throw new TrialError(reply.fault);
      task.tally = addTallies(task.tally, reply.tally);
      task.done = to;
      task.options.onGrowth?.(task.tally);
      this.onFought((to - from) * task.arms);
      if (reply.records !== undefined) await task.options.onRecords?.(reply.records, from);
      if (task.done === task.to) task.finish();
    }
    this.unfinished--;
    this.dispatch();
  }
}
