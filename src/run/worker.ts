import { Fight } from "../engine/fight.ts";
import type { ChunkResult, Job } from "../results/job.ts";
import { messageOf } from "../results/problems.ts";
import { loadGame } from "../scenario/games.ts";
import { tuneV8 } from "./threads.ts";

export interface Chunk {
  /** The job as JSON, which is also its key among the compiled ones. */
  job: string;
  from: number;
  to: number;
  tune?: boolean;
}

export type ChunkReply = ChunkResult & { milliseconds: number };

const MOST_KEPT = 4;
const fights = new Map<string, Fight>();

async function fightFor(text: string): Promise<Fight> {
  const known = fights.get(text);
  if (known !== undefined) return known;
  const job: Job = JSON.parse(text);
  const fight = new Fight(await loadGame(job.arms[0]?.ruleset.id as string, job.plugin), job);
  if (fights.set(text, fight).size > MOST_KEPT) fights.delete(fights.keys().next().value as string);
  return fight;
}

export default async function fightChunk({ job, from, to, tune }: Chunk): Promise<ChunkReply> {
  // Set any earlier, the flags would make each worker start without Node's cache of its own code.
  if (tune) tuneV8();
  try {
    const fight = await fightFor(job);
    const started = performance.now();
    let milliseconds = 0;
    // Gathering the tally costs the same for any chunk. If it were timed, chunks would shrink to nothing.
    const result = fight.run(from, to, () => {
      milliseconds = performance.now() - started;
    });
    if ("fault" in result) fights.delete(job);
    return { ...result, milliseconds };
  } catch (error) {
    return { fault: { arm: 0, trial: from, message: messageOf(error), blame: "code" }, milliseconds: 0 };
  }
}
