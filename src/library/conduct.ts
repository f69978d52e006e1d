import type { Runner } from "../results/job.ts";
import { withCheckpoint } from "../run/checkpoint.ts";
import { Pool } from "../run/pool.ts";
import { Scheduler } from "../run/scheduler.ts";
import { tuneV8, usableCores } from "../run/threads.ts";
import { openScenario, type ScenarioInput } from "../scenario/open.ts";
import { checkOptions, type SimulationOptions, type SplitOptions } from "../studies/options.ts";
import { Study, type Workshop } from "../studies/study.ts";

const DEFAULT_TIMEOUT_SECONDS = 20;

/** Opens the scenarios, gives them one pool for the whole of a study, and closes it whatever happens. */
export async function conduct<Result>(
  inputs: readonly ScenarioInput[],
  options: SimulationOptions & SplitOptions,
  work: (...studies: [Study, ...Study[]]) => Promise<Result>,
): Promise<Result> {
  checkOptions(options);
  options.signal?.throwIfAborted();
  if (options.tuneV8) tuneV8();
  const threads = options.threads ?? usableCores();
  const progress = { done: 0, total: 0 };
  const onFought = (battles: number): void => {
    progress.done += battles;
    options.onProgress?.({ ...progress });
  };
  const runner = new Scheduler(
    new Pool(threads, options.timeout ?? DEFAULT_TIMEOUT_SECONDS),
    threads,
    options.signal,
    onFought,
  );
  let outermost: Runner = runner;
  const workshop: Workshop = {
    runner,
    expect(battles) {
      progress.total += battles;
    },
    async resume(identity) {
      if (options.checkpoint !== undefined)
        outermost = await withCheckpoint(runner, options.checkpoint, identity, (battles) => workshop.expect(-battles));
      return outermost;
    },
  };
  try {
    const studies: Study[] = [];
    for (const input of inputs)
      studies.push(
        new Study(await openScenario(input), typeof input === "string" ? input : "SCENARIO", options, workshop),
      );
    return await work(...(studies as [Study, ...Study[]]));
  } finally {
    await outermost.close();
  }
}
