import type { Runner } from "../results/job.ts";
import { InputError, type Problem } from "../results/problems.ts";
import { withCheckpoint } from "../run/checkpoint.ts";
import { Scheduler } from "../run/scheduler.ts";
import { loadScenario, type ScenarioInput } from "../scenario/load.ts";
import { checkOptions, type SimulationOptions, type SplitOptions } from "../studies/options.ts";
import { Study, type Workshop } from "../studies/study.ts";
import type { Host } from "./host.ts";

const MOST_BATTLES_IN_PLACE = 2000;

/** Opens the scenarios, gives them one executor for the whole of a study, and closes it whatever happens. */
export async function conduct<Result>(
  host: Host,
  inputs: readonly ScenarioInput[],
  options: SimulationOptions & SplitOptions,
  work: (...studies: [Study, ...Study[]]) => Promise<Result>,
): Promise<Result> {
  checkOptions(options);
  options.signal?.throwIfAborted();
  const progress = { done: 0, total: 0 };
  const onFought = (battles: number): void => {
    progress.done += battles;
    options.onProgress?.({ ...progress });
  };
  const studies: Study[] = [];
  const { threads, timeout, tuneV8: tune = false, wasm = "auto" } = options;
  // A plug-in always runs on a worker, where it can be stopped if it hangs.
  const isSmall = (): boolean =>
    wasm !== "always" &&
    progress.total <= MOST_BATTLES_IN_PLACE &&
    studies.every(({ source }) => source.plugin === undefined);
  const runner = new Scheduler(host.startExecutor({ threads, timeout, tune, wasm, isSmall }), options.signal, onFought);
  let outermost: Runner = runner;
  const workshop: Workshop = {
    runner,
    expect(battles) {
      progress.total += battles;
    },
    async resume(identity) {
      if (options.checkpoint !== undefined)
        outermost = await withCheckpoint(runner, host.files, options.checkpoint, identity, (battles) =>
          workshop.expect(-battles),
        );
      return outermost;
    },
  };
  try {
    const problems: Problem[] = [];
    for (const input of inputs) {
      try {
        studies.push(
          new Study(await loadScenario(host, input), typeof input === "string" ? input : "SCENARIO", options, workshop),
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push(...error.problems);
      }
    }
    if (problems.length > 0) throw new InputError(problems);
    return await work(...(studies as [Study, ...Study[]]));
  } finally {
    await outermost.close();
  }
}
