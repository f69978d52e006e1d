import type { Piscina } from "piscina";
import { messageOf, ProductError } from "../results/problems.ts";
import type { Executor } from "./scheduler.ts";
import { setOptimising } from "./v8-flags.ts";
import type { Chunk, ChunkReply } from "./worker.ts";

const WORKER = new URL(import.meta.url.endsWith(".ts") ? "./worker-from-source.mjs" : "./worker.js", import.meta.url);
const TICKS_A_SECOND = 4;
/** The next chunk waits in the worker, which so never idles while this thread adds up the last. */
const CHUNKS_FOR_EACH = 2;

type Settings = Pick<Chunk, "tune" | "wasm">;

/** Worker threads that fight chunks. One that dies or never answers fails its chunk, and is never waited for. */
export class Pool implements Executor {
  private piscina: Promise<Piscina<Chunk, ChunkReply>> | undefined;
  readonly threads: number;
  readonly capacity: number;
  private readonly settings: Settings;
  private readonly timeoutSeconds: number;
  private readonly waiting = new Set<{ ticks: number; chunk: Chunk; reject: (error: Error) => void }>();
  private watchdog: NodeJS.Timeout | undefined;

  constructor(threads: number, timeoutSeconds: number, settings: Settings) {
    this.settings = settings;
    this.threads = threads;
    this.capacity = CHUNKS_FOR_EACH * threads;
    this.timeoutSeconds = timeoutSeconds;
  }

  /** The threads start with the first chunk, so a study that fights none here pays for none. */
  private async start(): Promise<Piscina<Chunk, ChunkReply>> {
    const { Piscina } = await import("piscina");
    const piscina = new Piscina<Chunk, ChunkReply>({
      filename: WORKER.href,
      minThreads: this.threads,
      maxThreads: this.threads,
      concurrentTasksPerWorker: CHUNKS_FOR_EACH,
      recordTiming: false,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    piscina.on("error", (error) => this.failAll(`A worker died: ${messageOf(error)}`));
    // Ticks are counted instead of time, so that a laptop's sleep isn't taken for a hang.
    this.watchdog = setInterval(() => this.tick(), 1000 / TICKS_A_SECOND);
    return piscina;
  }

  run(chunk: Chunk): Promise<ChunkReply> {
    return new Promise((resolve, reject) => {
      const entry = { ticks: 0, chunk, reject };
      const died = (error: unknown): void =>
        reject(new ProductError(`A worker died in ${battlesOf(chunk)}: ${messageOf(error)}`));
      this.waiting.add(entry);
      this.piscina ??= this.start();
      this.piscina
        .then((piscina) => piscina.run({ ...chunk, ...this.settings }))
        .then(resolve, died)
        .finally(() => this.waiting.delete(entry));
    });
  }

  async close(): Promise<void> {
    const piscina = await this.piscina;
    clearInterval(this.watchdog);
    await piscina?.destroy();
    // A worker may have been stopped while it translated, with the optimiser off.
    if (piscina !== undefined && this.settings.tune) setOptimising(true);
  }

  private tick(): void {
    for (const entry of this.waiting) {
      if (++entry.ticks <= this.timeoutSeconds * TICKS_A_SECOND) continue;
      const advice = "The rule set may be in an endless loop. If its battles really take that long, raise --timeout.";
      this.failAll(
        `A worker gave no answer in ${this.timeoutSeconds} seconds, in ${battlesOf(entry.chunk)}. ${advice}`,
      );
    }
  }

  private failAll(message: string): void {
    for (const { reject } of this.waiting) reject(new ProductError(message));
    this.waiting.clear();
  }
}

function battlesOf({ from, to }: Chunk): string {
  return to - from === 1 ? `battle ${from}` : `battles ${from} to ${to - 1}`;
}
