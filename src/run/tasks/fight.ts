import { CompiledJob } from "../../engine/compiled-job.ts";
import { InquiryJob } from "../../engine/explain/inquiry-job.ts";
import { ProbeJob } from "../../engine/probe-job.ts";
import type { Simulation } from "../../engine/simulation.ts";
import { roundTally } from "../../stats/rounding.ts";
import { keepRecent } from "../recent.ts";
import type { Sharing } from "../shelf.ts";
import { type Effort, TranslationPolicy } from "../translation-policy.ts";
import { openJob, type Performer, type TaskContext } from "./context.ts";

interface Kept {
  compiled: CompiledJob | ProbeJob | InquiryJob;
  programs: number;
  effort: Effort;
  isTranslated: boolean;
}

/** A thread is given two tasks at a time. */
const MOST_KEPT = 2;
const MOST_MILLISECONDS_TRANSLATING = 2000;

/** Takes one step for each arm. With many arms it stops early, so that progress shows. The next chunk goes on with the rest. */
function forArms({ platform, tune }: TaskContext, isLeft: () => boolean, step: () => void): void {
  const stopAt = performance.now() + MOST_MILLISECONDS_TRANSLATING;
  // V8 would spend twice as long optimising the translator as running it.
  if (tune) platform.v8?.setOptimising(false);
  while (isLeft() && performance.now() < stopAt) step();
  if (tune) platform.v8?.setOptimising(true);
}

async function translate(kept: Kept, context: TaskContext, sharing?: Sharing): Promise<void> {
  const makeBackend = await context.platform.loadTranslator?.();
  if (makeBackend === undefined) return;
  const insists = context.wasm === "always";
  const collectGarbage = context.tune ? context.platform.v8?.collectGarbage : undefined;
  const attach = (): void => {
    kept.isTranslated = !kept.compiled.attachBackend((simulation: Simulation, tallies = false) =>
      makeBackend(simulation, { insists, sharing, tallies, collectGarbage }),
    );
  };
  forArms(context, () => !kept.isTranslated, attach);
}

function tuneTranslations(job: CompiledJob, context: TaskContext): void {
  if (context.tune) context.platform.v8?.heedBranchHints();
  forArms(
    context,
    () => job.canTune,
    () => job.tuneBackend(),
  );
}

/** Fights chunks. It keeps the last few jobs compiled, and translates those for which that will pay. */
export function chunkFighter(): Performer<"fight"> {
  const policy = new TranslationPolicy();
  const jobs = new Map<string, Kept>();

  async function compile(text: string, context: TaskContext): Promise<Kept> {
    const { job, game } = await openJob(text, context);
    // Another chunk of this job may have come first, while this one waited for the game.
    const known = jobs.get(text);
    if (known !== undefined) return known;
    const compiled = new (job.inquires ? InquiryJob : job.probes ? ProbeJob : CompiledJob)(game, job);
    const programs = compiled instanceof CompiledJob ? compiled.programs : 1;
    const effort = policy.effortOf(compiled.source, compiled.size, job.arms.length > programs);
    return keepRecent(jobs, text, { compiled, programs, effort, isTranslated: false }, MOST_KEPT);
  }

  return async ({ job, from, to, ahead, probe }, context) => {
    const { platform, watch, tune, shelf, wasm = "never" } = context;
    const kept = jobs.get(job) ?? (await compile(job, context));
    // Among many jobs, each thread needs a translator of its own, which then serves them all.
    const sharing = shelf !== undefined && ahead.inJob === ahead.inAll ? { shelf, job } : undefined;
    if (!kept.isTranslated && policy.shouldTranslate(kept.effort, wasm, ahead)) await translate(kept, context, sharing);
    // A search asks for one kind of trial and then another, so no sample would stand for them all.
    if (kept.compiled instanceof CompiledJob && kept.compiled.canTune && policy.shouldTune(kept.effort, ahead))
      tuneTranslations(kept.compiled, context);
    // Set any earlier, the flags would make each worker start without Node's cache of its own code.
    if (tune) platform.v8?.keepHeapsFlat();
    const started = performance.now();
    let milliseconds = 0;
    // Gathering the tally costs the same for any chunk. If it were timed, chunks would shrink to nothing.
    const stopClock = (): void => {
      milliseconds = performance.now() - started;
    };
    const result = watch(() => kept.compiled.run(from, to, stopClock, probe));
    if ("fault" in result) {
      jobs.delete(job);
      return result;
    }
    roundTally(result.tally);
    policy.record(kept.effort, kept.programs, to - from, milliseconds);
    return { ...result, milliseconds };
  };
}
