import { CompiledJob } from "../engine/compiled-job.ts";
import { ProbeJob } from "../engine/probe-job.ts";
import type { ChunkResult, Job, WasmUse } from "../results/job.ts";
import { messageOf } from "../results/problems.ts";
import { loadGame } from "../scenario/games.ts";
import { keepRecent } from "./recent.ts";
import { type Ahead, type Effort, TranslationPolicy } from "./translation-policy.ts";
import { keepHeapsFlat, setOptimising } from "./v8-flags.ts";

export interface Chunk {
  /** The job as JSON, which is also its key among the compiled ones. */
  job: string;
  from: number;
  to: number;
  ahead: Ahead;
  probe?: Int32Array | undefined;
  tune?: boolean;
  wasm?: WasmUse;
}

export type ChunkReply = ChunkResult & { milliseconds: number };

interface Compiled {
  fight: CompiledJob | ProbeJob;
  arms: number;
  effort: Effort;
  isTranslated: boolean;
}

const MOST_KEPT = 4;
const MOST_MILLISECONDS_TRANSLATING = 2000;
const policy = new TranslationPolicy();
const jobs = new Map<string, Compiled>();

async function compile(text: string): Promise<Compiled> {
  const job: Job = JSON.parse(text);
  const fight = new (job.probes ? ProbeJob : CompiledJob)(
    await loadGame(job.arms[0]?.ruleset.id as string, job.plugin),
    job,
  );
  const compiled = jobs.get(text) ?? {
    fight,
    arms: job.arms.length,
    effort: policy.effortOf(fight.source, fight.size),
    isTranslated: false,
  };
  return keepRecent(jobs, text, compiled, MOST_KEPT);
}

/** With many arms it stops early, lest the thread seem to hang. The next chunk goes on with the rest. */
async function translate(compiled: Compiled, { tune, wasm }: Chunk): Promise<void> {
  const { WasmBackend } = await import("./wasm-backend.ts");
  const stopAt = performance.now() + MOST_MILLISECONDS_TRANSLATING;
  // V8 would spend twice as long optimising the translator as running it.
  if (tune) setOptimising(false);
  while (!compiled.isTranslated && performance.now() < stopAt)
    compiled.isTranslated = !compiled.fight.attachBackend(
      (simulation) => new WasmBackend(simulation, wasm === "always"),
    );
  if (tune) setOptimising(true);
}

export default async function fightChunk(chunk: Chunk): Promise<ChunkReply> {
  const { job, from, to, ahead, tune = false, wasm = "never" } = chunk;
  try {
    const compiled = jobs.get(job) ?? (await compile(job));
    const { fight, effort, arms } = compiled;
    // The translator needs the inspector, which a few builds of Node lack.
    if (!compiled.isTranslated && process.features.inspector && policy.shouldTranslate(effort, wasm, ahead))
      await translate(compiled, chunk);
    // Set any earlier, the flags would make each worker start without Node's cache of its own code.
    if (tune) keepHeapsFlat();
    const started = performance.now();
    let milliseconds = 0;
    // Gathering the tally costs the same for any chunk. If it were timed, chunks would shrink to nothing.
    const onFought = (): void => {
      milliseconds = performance.now() - started;
    };
    const result = fight.run(from, to, onFought, chunk.probe);
    policy.record(effort, arms, to - from, milliseconds);
    if ("fault" in result) jobs.delete(job);
    return { ...result, milliseconds };
  } catch (error) {
    return { fault: { arm: 0, trial: from, message: messageOf(error), blame: "code" }, milliseconds: 0 };
  }
}
