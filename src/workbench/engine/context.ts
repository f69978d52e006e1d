import type { Host } from "../../library/host.ts";
import type { Work } from "../../library/work.ts";
import type { RunResult } from "../../results/results.ts";
import type { Progress } from "../../studies/options.ts";

export interface Answer {
  result: RunResult;
  sentence: string;
}

/** What a call tells the page before it has finished. */
export interface News {
  progress?: Progress;
  /** Of the battles so far. */
  interim?: Answer;
}

/** The first argument of every call. */
export interface CallContext {
  /** Has the work's files and the bundled scenarios, and fights on the page's workers. Each use gives a fresh one. */
  host(otherFiles?: Work["files"]): Host;
  work: Work | undefined;
  /** The scenario's path. */
  main: string;
  signal: AbortSignal;
  tell(news: News): void;
}
