import { InputError, type Problem } from "../results/problems.ts";
import type { Result } from "../results/results.ts";
import { CheckpointFile } from "../run/checkpoint.ts";
import { Scheduler } from "../run/scheduler.ts";
import { loadScenario, type ScenarioInput } from "../scenario/load.ts";
import { checkOptions, type SimulationOptions, type SplitOptions } from "../studies/options.ts";
import { Study, type Workshop } from "../studies/study.ts";
import type { Host } from "./host.ts";
import { watchingPlugIns } from "./watched-games.ts";

type Options = SimulationOptions & SplitOptions;

const MOST_BATTLES_IN_PLACE = 2000;
const REPRIEVE_MILLISECONDS = 700;

/** Throws the problems of all the scenarios together. */
async function openStudies(
  host: Host,
  inputs: readonly ScenarioInput[],
  options: Options,
  workshop: Workshop,
): Promise<Study[]> {
  const studies: Study[] = [];
  const problems: Problem[] = [];
  const watched = watchingPlugIns(host, workshop.runner, options.timeout);
  for (const input of inputs) {
    try {
      const label = typeof input === "string" ? input : "SCENARIO";
      studies.push(new Study(await loadScenario(watched, input, options.set), label, options, workshop));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return studies;
}

/**
 * Opens the scenarios, gives them one executor for the whole of a study, and closes it whatever happens.
 * `warnings` are added to the result's.
 */
export async function conduct<Made extends Result>(
  host: Host,
  inputs: readonly ScenarioInput[],
  { options, warnings }: { options: Options; warnings: readonly string[] },
  work: (...studies: [Study, ...Study[]]) => Promise<Made>,
): Promise<Made> {
  checkOptions(options);
  options.signal?.throwIfAborted();
  const { threads, timeout, tuneV8: tune = false, wasm = "auto" } = options;
  let checkpoint: CheckpointFile | undefined;
  const progress = { done: 0, total: 0 };
  let studies: Study[] = [];
  // A plug-in always runs on a worker, where it can be stopped if it hangs.
  const isSmall = (): boolean =>
    wasm !== "always" &&
    progress.total <= MOST_BATTLES_IN_PLACE &&
    studies.every(({ source }) => source.plugin === undefined);
  const executor = host.startExecutor({ threads, timeout, tune, wasm, isSmall });
  const onFought = (battles: number): void => {
    progress.done += battles;
    checkpoint?.saveIfDue();
    options.onProgress?.({ ...progress });
  };
  const runner = new Scheduler(executor, options.signal, onFought);
  let reprieved: Scheduler | undefined;
  const workshop: Workshop = {
    runner,
    strongPlayers: async (study) => new (await import("../studies/strong-play.ts")).SearchingPlayers(study),
    reprieve() {
      reprieved ??= new Scheduler(executor, AbortSignal.timeout(REPRIEVE_MILLISECONDS), onFought);
      return reprieved;
    },
    expect(battles) {
      progress.total += battles;
    },
    resume: async (subject, blanks) => checkpoint?.resume(subject(), blanks),
    resumeSearch: async (subject) => checkpoint?.resumeSearch(subject()),
  };
  let result: Made;
  try {
    if (options.checkpoint !== undefined)
      checkpoint = new CheckpointFile(host.files, options.checkpoint, runner, (battles) => workshop.expect(-battles));
    studies = await openStudies(host, inputs, options, workshop);
    result = await work(...(studies as [Study, ...Study[]]));
  } finally {
    await runner.close();
    checkpoint?.save();
  }
  result.warnings.push(...[...runner.warnings].sort(), ...warnings);
  checkpoint?.finish(result);
  if (checkpoint?.warning !== undefined) result.warnings.push(checkpoint.warning);
  return result;
}
