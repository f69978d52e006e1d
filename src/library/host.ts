import type { WasmUse } from "../results/job.ts";
import type { Executor } from "../run/executor.ts";
import type { GuardedFiles } from "../run/guarded-files.ts";
import type { ScenarioHost } from "../scenario/host.ts";

export interface ExecutorSettings {
  threads: number | undefined;
  timeout: number | undefined;
  tune: boolean;
  wasm: WasmUse;
  /** Whether the work known of so far may be done sooner without starting threads. */
  isSmall(): boolean;
}

/** All that the library needs from the place where it runs. A host serves one command. */
export interface Host extends ScenarioHost {
  files: GuardedFiles;
  startExecutor(settings: ExecutorSettings): Executor;
  /** Runs code on this thread, and gives false if it had to be stopped. A host with no plug-ins needs none. */
  endsWithin?(seconds: number, call: () => void): boolean;
  /** For a warning from a function whose result has no `warnings`. */
  warn(message: string): void;
}
