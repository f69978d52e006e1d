import { CompiledJob } from "../../engine/compiled-job.ts";
import { InquiryJob } from "../../engine/explain/inquiry-job.ts";
import { ProbeJob } from "../../engine/probe-job.ts";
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

const MOST_KEPT = 4;
const MOST_MILLISECONDS_TRANSLATING = 2000;

/** With many arms it stops early, so that progress shows. The next chunk goes on with the rest. */
async function translate(kept: Kept, { platform, tune, wasm }: TaskContext, sharing?: Sharing): Promise<void> {
  const makeBackend = await platform.loadTranslator?.();
  if (makeBackend === undefined) return;
  const stopAt = performance.now() + MOST_MILLISECONDS_TRANSLATING;
  // V8 would spend twice as long optimising the translator as running it.
  if (tune) platform.v8?.setOptimising(false);
  while (!kept.isTranslated && performance.now() < stopAt)
    kept.isTranslated = !kept.compiled.attachBackend((simulation) =>
      makeBackend(simulation, wasm === "always", sharing),
    );
  if (tune) platform.v8?.setOptimising(true);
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
    const effort = policy.effortOf(compiled.source, compiled.size);
    const programs = compiled instanceof CompiledJob ? compiled.programs : 1;
    return keepRecent(jobs, text, { compiled, programs, effort, isTranslated: false }, MOST_KEPT);
  }

  return async ({ job, from, to, ahead, probe }, context) => {
    const { platform, watch, tune, shelf, wasm = "never" } = context;
    const kept = jobs.get(job) ?? (await compile(job, context));
    // Among many jobs, each thread needs a translator of its own, which then serves them all.
    const sharing = shelf !== undefined && ahead.inJob === ahead.inAll ? { shelf, job } : undefined;
    if (!kept.isTranslated && policy.shouldTranslate(kept.effort, wasm, ahead)) await translate(kept, context, sharing);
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
