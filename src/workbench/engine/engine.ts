import type { Work } from "../../library/work.ts";
import { InputError, ProductError } from "../../results/problems.ts";
import type { Asked, CallName, Given } from "./calls.ts";
import type { News } from "./context.ts";
import { Crew } from "./crew.ts";
import type { FromConductor, ToWorker } from "./messages.ts";

/** A stopped search still measures what it had found. A call that takes longer than this to stop is cut off. */
const MILLISECONDS_TO_STOP = 3000;
const MOST_IDLE_CONDUCTORS = 3;

export interface CallOptions {
  /** Stops the call. One that has a partial result still gives it, and any other throws the signal's reason. */
  signal?: AbortSignal;
  onNews?: (news: News) => void;
  /** The seconds that it may go without news or a finished task, before it fails with `TooSlow`. */
  patience?: number;
  /** Lets other calls fight first. */
  isInBackground?: boolean;
}

export class TooSlow extends Error {
  constructor(seconds: number) {
    super(`It gave no answer in ${seconds} seconds, and was stopped.`);
  }
}

/** The library, on workers. Each call has one to conduct it, so that nothing in a scenario can hold up the page. */
export class Engine {
  private readonly startWorker: () => Worker;
  private readonly crew: Crew;
  private readonly idle: Worker[] = [];

  constructor(threads: number, startWorker: () => Worker) {
    this.startWorker = startWorker;
    this.crew = new Crew(threads, startWorker);
  }

  call<Name extends CallName>(
    name: Name,
    work: Work | undefined,
    asked: Asked<Name>,
    { signal, onNews, patience, isInBackground = false }: CallOptions = {},
  ): Promise<Given<Name>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const worker = this.idle.pop() ?? this.startWorker();
      const post = (message: ToWorker): void => worker.postMessage(message);
      const owner = { isInBackground };
      let isOver = false;
      let timer: ReturnType<typeof setTimeout> | undefined;

      const end = (isSound: boolean): void => {
        isOver = true;
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
        this.crew.dismiss(owner);
        worker.onmessage = worker.onerror = null;
        if (isSound && this.idle.length < MOST_IDLE_CONDUCTORS) this.idle.push(worker);
        else worker.terminate();
      };
      const cutOff = (error: unknown): void => {
        end(false);
        reject(error);
      };
      const after = (milliseconds: number, act: () => void): void => {
        clearTimeout(timer);
        timer = setTimeout(act, milliseconds);
      };
      const stop = (): void => {
        post({ kind: "stop" });
        after(MILLISECONDS_TO_STOP, () => cutOff(signal?.reason));
      };
      const renewPatience = (): void => {
        if (patience === undefined || signal?.aborted) return;
        after(1000 * patience, () =>
          this.crew.isKeptWaiting(owner) ? renewPatience() : cutOff(new TooSlow(patience)),
        );
      };

      worker.onmessage = ({ data }: MessageEvent<FromConductor>) => {
        if (data.kind === "task") {
          this.crew.add({
            task: data.task,
            owner,
            answer(reply) {
              if (isOver) return;
              renewPatience();
              post({ kind: "reply", id: data.id, reply });
            },
          });
        } else if (data.kind === "news") {
          renewPatience();
          onNews?.(data.news);
        } else {
          end(true);
          if (data.kind === "given") resolve(data.value as Given<Name>);
          else if (signal?.aborted) reject(signal.reason);
          else reject(data.problems ? new InputError(data.problems) : new ProductError(data.message));
        }
      };
      worker.onerror = ({ message }) =>
        cutOff(new ProductError(`A worker died: ${message ?? "the browser gave no reason"}`));
      signal?.addEventListener("abort", stop);
      renewPatience();
      post({ kind: "call", name, work, asked, threads: this.crew.size });
    });
  }
}
