import type { Game } from "../../engine/contract/rule-set.ts";
import type { Backend, Simulation } from "../../engine/simulation.ts";
import { vetPlugIn } from "../../engine/strict/vet.ts";
import type { Job, WasmUse } from "../../results/job.ts";
import { gameKey, type Scenario } from "../../results/scenario.ts";
import type { Reply, Task, TaskKind } from "../../results/tasks.ts";
import type { Sharing } from "../shelf.ts";

export interface BackendOptions {
  /** Whether to throw, instead of leaving all that follows to JavaScript. */
  insists?: boolean;
  sharing?: Sharing | undefined;
  /** Whether `fightFor` will be used. */
  tallies?: boolean;
  collectGarbage?: (() => void) | undefined;
}

/** What a thread needs from the place where it runs. Only `loadGame` changes anything but speed. */
export interface Platform {
  loadGame(id: string, plugin: string | undefined): Promise<Game>;
  /** Absent where battles can't be translated to WebAssembly. */
  loadTranslator?(): Promise<(simulation: Simulation, options: BackendOptions) => Backend>;
  v8?: { setOptimising(isOn: boolean): void; keepHeapsFlat(): void; heedBranchHints(): void; collectGarbage(): void };
}

export interface Tuning {
  /** Whether V8's flags may be set. */
  tune?: boolean;
  wasm?: WasmUse;
  /** Given where several threads fight the same jobs. */
  shelf?: SharedArrayBuffer | undefined;
}

/** Runs a rule set's code, so that it can be stopped if it takes too long. The engine's set-up is left outside it. */
export type Watch = <Value>(fight: () => Value) => Value;

export interface TaskContext extends Tuning {
  platform: Platform;
  watch: Watch;
  warn(message: string): void;
}

export type Performer<Kind extends TaskKind> = (task: Task<Kind>, context: TaskContext) => Promise<Reply<Kind>>;

/** A plug-in must pass its strict battles before anything else is fought. */
export async function openJob(text: string, { platform, watch, warn }: TaskContext): Promise<{ job: Job; game: Game }> {
  const job: Job = JSON.parse(text);
  const game = await platform.loadGame(gameKey((job.arms[0] as Scenario).ruleset), job.plugin);
  if (job.plugin !== undefined) for (const scenario of job.arms) watch(() => vetPlugIn(game, scenario, warn));
  return { job, game };
}
