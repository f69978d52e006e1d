import { type FightOptions, type Job, type Runner, TrialError } from "../results/job.ts";
import { ProductError } from "../results/problems.ts";
import type { Tally } from "../results/tally.ts";
import type { Answer, Reply, Task, TaskKind } from "../results/tasks.ts";
import { addTallies } from "../stats/add.ts";
import type { Executor } from "./executor.ts";

const CHUNK_MILLISECONDS = 90;
/** A chunk with a large tally may last this many times as long, since that is worth sending less often. */
const LONGEST_STRETCH = 8;
/** A search waits for all of one request before it makes the next, so a long chunk would leave threads idle. */
const LONGEST_SEARCH_STRETCH = 3.5;
/** Among many jobs, one that would take no more than this many chunks is not cut up. */
const MOST_UNCUT = 3.5;
/** A fleet's tally has thousands of bins, and sending this many takes about a thirtieth of a usual chunk's time. */
const BINS_IN_CHUNK = 800;
/** One battle may take minutes, so a job starts with one. Each chunk is at most this many times the last. */
const FASTEST_GROWTH = 8;
/** For each task that the executor can hold, this many chunks may be waiting for an earlier one. */
const MOST_UNFINISHED = 4;

/** Some trials of one job. Its chunks are added up in order, so what is done so far is always a run in its own right. */
class Range {
  private readonly job: Job;
  private text: string | undefined;
  readonly battlesInTrial: number;
  readonly options: FightOptions;
  readonly to: number;
  readonly trials: number;
  /** The next trial to hand out. */
  next: number;
  /** Its chunks that the executor has. */
  running = 0;
  /** How many of its battles one thread fights in a chunk's time, once that has been measured. */
  pace: number | undefined;
  /** Whether its chunks are still too short, because each may be only so much longer than the last. */
  isSpeedingUp = true;
  /** How many bins the first arm's histograms had in its latest chunk. */
  bins = 0;
  tally: Tally | undefined;
  /** Settles when every chunk handed out so far has been added up. */
  adding: Promise<void> = Promise.resolve();
  finish: (error?: unknown) => void = () => {};

  constructor(job: Job, from: number, to: number, options: FightOptions) {
    this.job = job;
    this.battlesInTrial = options.probe?.battles ?? job.arms.length;
    this.options = options;
    this.to = to;
    this.trials = to - from;
    this.next = from;
  }

  /** How many times the usual length its chunks are. */
  get stretch(): number {
    const { battlesInTrial, options, bins } = this;
    const forArms = options.probe ? Math.min(Math.sqrt(battlesInTrial), LONGEST_SEARCH_STRETCH) : battlesInTrial;
    return Math.min(Math.max(forArms, bins / BINS_IN_CHUNK), LONGEST_STRETCH);
  }

  /** Made only when it is first handed out, since thousands of jobs may be waiting. */
  get jobText(): string {
    this.text ??= JSON.stringify(this.job);
    return this.text;
  }
}

function answerOf<Kind extends TaskKind>(reply: Reply<Kind>): Answer<Kind> {
  const known: Reply = reply;
  if ("fault" in known) throw new TrialError(known.fault);
  if ("failure" in known) throw new ProductError(known.failure);
  return reply as Answer<Kind>;
}

function nextPace(pace: number, battles: number, milliseconds: number): number {
  const measured = (battles * CHUNK_MILLISECONDS) / Math.max(milliseconds, 0.01);
  // A short chunk is mostly set-up, so it is no reason to slow down.
  if (measured <= pace && milliseconds <= CHUNK_MILLISECONDS) return pace;
  return Math.min(measured, Math.max(FASTEST_GROWTH * battles, pace));
}

/** Cuts jobs into chunks of some tenths of a second, and keeps an executor busy with them, first come first served. */
export class Scheduler implements Runner {
  /** What workers have found doubtful in a plug-in. */
  readonly warnings: Set<string> = new Set();
  private readonly executor: Executor;
  private readonly signal: AbortSignal | undefined;
  private readonly onFought: (battles: number) => void;
  private readonly ranges = new Set<Range>();
  /** Rejects each single task that is under way. */
  private readonly interrupters = new Set<(reason: unknown) => void>();
  /** Chunks that the executor has. */
  private running = 0;
  /** Chunks handed out, and not yet added up. */
  private unfinished = 0;
  private latestPace = 1;

  constructor(executor: Executor, signal: AbortSignal | undefined, onFought: (battles: number) => void) {
    this.executor = executor;
    this.signal = signal;
    this.onFought = onFought;
    signal?.addEventListener("abort", this.stop);
  }

  private readonly stop = (): void => {
    for (const range of this.ranges) range.finish();
    for (const interrupt of this.interrupters) interrupt(this.signal?.reason);
  };

  fight(job: Job, from: number, to: number, options: FightOptions = {}): Promise<Tally | undefined> {
    if (this.signal?.aborted || from >= to) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      const range = new Range(job, from, to, options);
      range.finish = (error) => {
        this.ranges.delete(range);
        if (error === undefined) resolve(range.tally);
        else reject(error);
      };
      this.ranges.add(range);
      this.dispatch();
    });
  }

  perform<Kind extends TaskKind>(task: Task<Kind>): Promise<Answer<Kind>> {
    return new Promise((resolve, reject) => {
      this.signal?.throwIfAborted();
      this.interrupters.add(reject);
      this.run(task)
        .then((reply) => resolve(answerOf(reply)))
        .catch(reject)
        .finally(() => this.interrupters.delete(reject));
    });
  }

  async close(): Promise<void> {
    this.signal?.removeEventListener("abort", this.stop);
    this.stop();
    await this.executor.close();
  }

  private async run<Kind extends TaskKind>(task: Task<Kind>): Promise<Reply<Kind>> {
    const { warnings = [], ...reply } = await this.executor.run(task);
    for (const warning of warnings) this.warnings.add(warning);
    return reply as Reply<Kind>;
  }

  /** `latest` has just had a chunk back. */
  private dispatch(latest?: Range): void {
    const { threads, capacity } = this.executor;
    while (this.running < capacity && this.unfinished < MOST_UNFINISHED * capacity) {
      const range = this.nextRange(latest);
      if (range === undefined) return;
      // Short chunks are not queued, since each one's tally costs as much to gather and send as a long one's.
      if (this.running >= threads && range.isSpeedingUp && this.ranges.size === 1 && !range.options.probe) return;
      this.handOut(range);
    }
  }

  private get hasManyJobs(): boolean {
    return this.ranges.size > this.executor.capacity;
  }

  /**
   * Among many jobs, each has one chunk out at a time. Its next goes to the thread that has just made room, so only
   * that one compiles and translates it.
   */
  private nextRange(latest: Range | undefined): Range | undefined {
    const isOpen = (range: Range): boolean => range.next < range.to && !(this.hasManyJobs && range.running > 0);
    if (latest !== undefined && this.hasManyJobs && this.ranges.has(latest) && isOpen(latest)) return latest;
    for (const range of this.ranges) if (isOpen(range)) return range;
    return undefined;
  }

  private chunkSize(range: Range, pace: number): number {
    const { threads } = this.executor;
    const left = range.to - range.next;
    if (this.hasManyJobs && left * range.battlesInTrial <= pace * MOST_UNCUT) return left;
    const size = Math.ceil((pace * range.stretch) / range.battlesInTrial);
    // The end of the last job is shared out, so that the threads finish together.
    const share = this.ranges.size > 1 ? size : Math.max(size / 2, left / threads);
    return Math.min(left, Math.ceil(Math.min(size, share)));
  }

  private handOut(range: Range): void {
    const { threads } = this.executor;
    // Many jobs at once are points or pairings of one scenario, and are taken to be about as fast as each other.
    const pace = range.pace ?? (this.hasManyJobs ? this.latestPace : 1);
    const from = range.next;
    const to = from + this.chunkSize(range, pace);
    range.next = to;
    range.running++;
    this.running++;
    this.unfinished++;
    const { beyond = 0, probe } = range.options;
    const inJob = range.to - from + beyond;
    const inOthers = (this.ranges.size - 1) * (range.trials + beyond);
    const ahead = { inJob: this.hasManyJobs ? inJob : inJob / threads, inAll: (inJob + inOthers) / threads };
    const reply = this.run({ kind: "fight", job: range.jobText, from, to, ahead, probe: probe?.request }).then(
      (given) => {
        if ("tally" in given) {
          range.pace = nextPace(range.pace ?? pace, (to - from) * range.battlesInTrial, given.milliseconds);
          range.isSpeedingUp &&= given.milliseconds < (range.stretch * CHUNK_MILLISECONDS) / 2;
          this.latestPace = range.pace;
          range.bins = Object.values(given.tally.arms[0]?.histograms ?? {}).reduce((sum, bins) => sum + bins.length, 0);
        }
        range.running--;
        this.running--;
        this.dispatch(range);
        return given;
      },
    );
    reply.catch(range.finish);
    range.adding = range.adding.then(async () => this.add(range, await reply, from, to)).catch(range.finish);
  }

  private async add(range: Range, reply: Reply<"fight">, from: number, to: number): Promise<void> {
    if (this.ranges.has(range)) {
      const { tally, records } = answerOf<"fight">(reply);
      range.tally = addTallies(range.tally, tally);
      range.options.onGrowth?.(range.tally);
      this.onFought((to - from) * range.battlesInTrial);
      if (records !== undefined) await range.options.onRecords?.(records, from);
      if (to === range.to) range.finish();
    }
    this.unfinished--;
    this.dispatch();
  }
}
