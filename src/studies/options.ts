import { WASM_USES, type WasmUse } from "../results/job.ts";
import { LIMITS } from "../results/limits.ts";
import { InputError } from "../results/problems.ts";
import { grouped, unknown } from "../results/spelling.ts";
import type { Settings } from "../scenario/load.ts";

export interface Progress {
  /** Battles fought, over all variants and points. */
  done: number;
  /** As far as it is known yet. */
  total: number;
}

/** What every function that simulates takes. */
export interface SimulationOptions {
  /** By default, the scenario's. With `precision`, the most to fight. */
  battles?: number;
  /** Fight until the half-width of the win and draw rates, or of their changes, is at most this. 0.001 is 0.1 point. */
  precision?: number;
  seed?: number;
  /** By default 0.95, and 0.99 for `check`. */
  confidence?: number;
  /** One of the scenario's variants, to start from. */
  variant?: string;
  set?: Settings;
  /** By default, the cores that the process may use. */
  threads?: number;
  /** The most seconds of computing for one battle. By default, a battle may go on for as long as its turns do. */
  timeout?: number;
  /** Sets V8 flags that keep memory flat and make a long run start sooner. They affect the whole process. */
  tuneV8?: boolean;
  /** When to translate battles to WebAssembly, which changes only their speed. By default `auto`: when it will pay. */
  wasm?: WasmUse;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** For the studies that can be made under strong play. */
export interface PlayOptions {
  /**
   * With `expert`, every side that names no policy follows the policy of that name. With `strong`, each variant is
   * fought with the best policies that a search can find for both sides.
   */
  play?: "expert" | "strong";
  /** The battles that the search may fight for the scenario itself. Each variant's has half as many. */
  budget?: number;
}

/** For the studies that choose or search for policies themselves, and so can't be made under strong play. */
export interface ExpertOptions {
  /** With `expert`, every side that names no policy follows the policy of that name. */
  play?: "expert";
}

/** For `run`, `compare`, `weights` and `sweep`, whose work can be split and taken up again. */
export interface SplitOptions extends ShardOptions, CheckpointOptions {}

export interface ShardOptions {
  /** Fight only this share of the battles. `index` counts from 1. */
  shard?: { index: number; of: number };
}

export interface CheckpointOptions {
  /** A file in which to save progress, and from which to go on. */
  checkpoint?: string;
}

const PLAYS = ["expert", "strong"];

export function requireWhole(name: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new InputError(`${name} is limited to whole numbers from ${least} to ${grouped(most)}, but it is ${value}.`);
}

export function requireFraction(name: string, value: number | undefined, example: string, least = 0): void {
  if (value === undefined || (value > 0 && value >= least && value < 1)) return;
  throw new InputError(
    `${name} must be a fraction ${least > 0 ? `from ${least}` : "above 0"} and below 1, such as ${example}, but it is ${value}.`,
  );
}

export function checkPlay({ play, budget }: SimulationOptions & PlayOptions): void {
  if (play !== undefined && !PLAYS.includes(play)) throw new InputError(unknown("choice for --play,", play, PLAYS));
  if (play !== "strong" && budget !== undefined) throw new InputError("--budget goes with --play strong.");
}

export function checkOptions(options: SimulationOptions & SplitOptions): void {
  const { shard } = options;
  requireWhole("--battles", options.battles, 1, LIMITS.battles);
  requireWhole("--seed", options.seed, 0, Number.MAX_SAFE_INTEGER);
  requireWhole("--threads", options.threads, 1, LIMITS.threads);
  requireWhole("--timeout", options.timeout, 1, 1_000_000);
  if (options.wasm !== undefined && !WASM_USES.includes(options.wasm))
    throw new InputError(unknown("choice for --wasm,", String(options.wasm), WASM_USES));
  requireFraction("--precision", options.precision, "0.1%");
  requireFraction("--confidence", options.confidence, "95%", 0.5);
  requireWhole("The number of shards in --shard", shard?.of, 1, 1_000_000);
  requireWhole("The shard's number in --shard", shard?.index, 1, shard?.of ?? 1);
  if (shard !== undefined && options.precision !== undefined) {
    throw new InputError(
      "--shard can't be used with --precision: a shard can't know when the others have done enough. Give --battles.",
    );
  }
}
