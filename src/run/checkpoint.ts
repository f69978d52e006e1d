import type { Checkpoint } from "../results/checkpoint.ts";
import { fingerprint } from "../results/fingerprint.ts";
import type { FightOptions, Job, Runner } from "../results/job.ts";
import { InputError } from "../results/problems.ts";
import { FORMAT } from "../results/results.ts";
import type { Tally } from "../results/tally.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import type { GuardedFiles } from "./guarded-files.ts";

const LEAST_MILLISECONDS_BETWEEN_SAVES = 500;

/** A runner that saves what it has done, and skips what an earlier run saved. */
export async function withCheckpoint(
  inner: Runner,
  files: GuardedFiles,
  path: string,
  identity: string,
  onSkipped: (battles: number) => void,
): Promise<Runner> {
  files.reserve(path, "--checkpoint");
  const saved: Checkpoint = files.stat(path)
    ? (await import("./saved.ts")).readCheckpoint(files.unguarded, path)
    : { format: FORMAT, kind: "checkpoint", identity, tallies: {} };
  const refuse = (cause: string): never => {
    throw new InputError([{ file: path, message: `This checkpoint ${cause}. Remove it, or name another file.` }]);
  };
  if (saved.identity !== identity) refuse("is from another scenario, seed, shard or command");
  let saveAfter = 0;

  function save(): void {
    const started = performance.now();
    files.write(path, JSON.stringify(saved));
    const now = performance.now();
    saveAfter = now + Math.max(LEAST_MILLISECONDS_BETWEEN_SAVES, 20 * (now - started));
  }

  return {
    async fight(job: Job, from: number, to: number, options?: FightOptions): Promise<Tally | undefined> {
      const key = `${fingerprint(job.arms)} ${from}`;
      const before = saved.tallies[key];
      if (trialsOf(before) > to - from) refuse("already holds more battles than were asked for");
      const onGrowth = (tally: Tally): void => {
        saved.tallies[key] = addTallies(before, tally);
        if (performance.now() >= saveAfter) save();
      };
      onSkipped(trialsOf(before) * job.arms.length);
      const rest = await inner.fight(job, from + trialsOf(before), to, { ...options, onGrowth });
      return rest === undefined ? before : addTallies(before, rest);
    },
    perform: (task) => inner.perform(task),
    async close(): Promise<void> {
      await inner.close();
      if (saveAfter > 0) save();
    },
  };
}
