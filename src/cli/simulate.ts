import type { Progress, ReplayResult, Result, RunOptions } from "../index.ts";
import { UnsavedResult } from "../library/shell.ts";
import { keepHeapsFlat } from "../node/v8-flags.ts";
import { InputError, messageOf, type Problem } from "../results/problems.ts";
import { grouped } from "../results/spelling.ts";
import { type Arguments, Exit } from "./flags.ts";
import { interruption } from "./host.ts";
import { Output, tell } from "./output.ts";
import { showProgress } from "./progress.ts";

export type Options = Omit<RunOptions, "by" | "onRecords" | "observed">;

const MILLISECONDS_BEFORE_TUNING = 500;

/** What every simulating command does round its study: flags in, progress and Ctrl-C during, and the result out. */
export async function simulate<Made extends Result>(
  args: Arguments,
  kind: Made["kind"],
  study: (options: Options, output: Output) => Promise<Made>,
  typicalBattles?: (result: Made, options: Options) => Promise<ReplayResult[]>,
): Promise<number> {
  let fought = 0;
  const options: Options = {
    battles: args.count("battles"),
    precision: args.fraction("precision"),
    seed: args.count("seed"),
    confidence: args.fraction("confidence"),
    variant: args.text("variant"),
    set: args.list("set"),
    threads: args.count("threads"),
    timeout: args.count("timeout"),
    shard: args.shard(),
    checkpoint: args.text("checkpoint"),
    play: args.text("play") as Options["play"],
    budget: args.count("budget"),
    tuneV8: true,
    signal: interruption,
    wasm: args.text("wasm") as Options["wasm"],
  };
  const output = await Output.prepare(args, kind, options.shard === undefined ? "table" : "json");
  const shown = await showProgress(kind);
  // Workers do this when they first fight, but a large sweep is prepared here for many seconds before that.
  setTimeout(keepHeapsFlat, MILLISECONDS_BEFORE_TUNING).unref();
  const onProgress = (progress: Progress): void => {
    shown.update(progress);
    fought = progress.done;
  };
  const started = performance.now();
  const problems: Problem[] = [];
  const keepProblems = (error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
  };
  const result = await study({ ...options, onProgress }, output)
    .catch((error) => {
      if (!(error instanceof UnsavedResult)) throw error;
      keepProblems(error);
      return error.result as Made;
    })
    .finally(shown.stop);
  const seconds = (performance.now() - started) / 1000;
  const wantsReplays = output.has("html") && !result.partial;
  const replays = await (wantsReplays ? typicalBattles?.(result, options) : undefined)?.catch((error) => {
    tell(`Warning: The page has no typical battles. ${messageOf(error)}`);
    return [];
  });
  await output.write(result, replays).catch(keepProblems);
  if (fought > 0 && kind !== "replay")
    tell(`${grouped(fought)} battles in ${seconds.toFixed(1)} s: ${grouped(Math.round(fought / seconds))} a second.`);
  if (result.partial) tell("Interrupted: the result is partial.");
  if (problems.length > 0) throw new InputError(problems);
  if (result.partial) return Exit.interrupted;
  return result.kind === "check" && result.checks.some(({ verdict }) => verdict !== "pass")
    ? Exit.checkFailed
    : Exit.done;
}
