import { type Checkpoint, identityOf, type Resumed, type Subject } from "../results/checkpoint.ts";
import { fingerprint } from "../results/fingerprint.ts";
import type { FightOptions, Job, Runner } from "../results/job.ts";
import { InputError } from "../results/problems.ts";
import { FORMAT } from "../results/results.ts";
import { shellWords } from "../results/spelling.ts";
import type { Tally } from "../results/tally.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { haveSameMetrics } from "../stats/consistency.ts";
import { mayBeNew, uncountedIn, uncountedWarnings, withoutMetrics } from "../stats/uncounted.ts";
import { mismatchOf } from "./checkpoint-mismatch.ts";
import type { GuardedFiles } from "./guarded-files.ts";

const LEAST_MILLISECONDS_BETWEEN_SAVES = 500;
/** A large checkpoint is saved less often, so that saving takes no more than this share of the time. */
const SHARE_OF_TIME = 1 / 20;

/** A file that saves what a runner has done, so that a later run can skip it. */
export class CheckpointFile {
  /** Why the latest battles are not saved, if they aren't. That is no reason to stop fighting. */
  warning: string | undefined;
  private readonly files: GuardedFiles;
  private readonly path: string;
  private saved: Checkpoint | undefined;
  private isBehind = false;
  private saveAfter = 0;

  constructor(files: GuardedFiles, path: string) {
    this.files = files;
    this.path = path;
    files.reserve(path, "--checkpoint");
  }

  /** Goes on from the file. `blanks` has an empty tally for each of the subject's jobs. */
  async resume(
    inner: Runner,
    asked: Subject,
    blanks: readonly Tally[],
    onSkipped: (battles: number) => void,
  ): Promise<Resumed> {
    const { tallies = {}, uncounted = new Set<string>() } = this.files.stat(this.path)
      ? await this.read(asked, blanks)
      : {};
    const warnings = uncountedWarnings(uncounted, "the checkpoint's earlier battles");
    const subject: Subject = {
      ...asked,
      header: { ...asked.header, warnings: [...asked.header.warnings, ...warnings] },
      catalogue: asked.catalogue.filter(({ name }) => !uncounted.has(name)),
    };
    this.saved = { format: FORMAT, kind: "checkpoint", identity: identityOf(subject), tallies, subject };
    const fight = async (job: Job, from: number, to: number, options?: FightOptions): Promise<Tally | undefined> => {
      const key = `${fingerprint(job.arms)} ${from}`;
      const before = tallies[key];
      if (trialsOf(before) > to - from) this.refuse("it already holds more battles than were asked for");
      const onGrowth = (tally: Tally): void => {
        tallies[key] = addTallies(before, withoutMetrics(tally, uncounted));
        this.isBehind = true;
        if (performance.now() >= this.saveAfter) this.save();
      };
      onSkipped(trialsOf(before) * job.arms.length);
      const rest = await inner.fight(job, from + trialsOf(before), to, { ...options, onGrowth });
      return rest === undefined ? before : addTallies(before, withoutMetrics(rest, uncounted));
    };
    return {
      runner: { fight, perform: (task) => inner.perform(task), close: () => inner.close() },
      uncounted,
      warnings,
    };
  }

  save(): void {
    if (this.saved === undefined || !this.isBehind) return;
    const started = performance.now();
    try {
      this.files.write(this.path, JSON.stringify({ ...this.saved, checksum: fingerprint(this.saved.tallies) }));
      this.isBehind = false;
      this.warning = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.warning = `The checkpoint does not hold all these battles. ${error.message}`;
    }
    const now = performance.now();
    this.saveAfter = now + Math.max(LEAST_MILLISECONDS_BETWEEN_SAVES, (now - started) / SHARE_OF_TIME);
  }

  private async read(
    subject: Subject,
    blanks: readonly Tally[],
  ): Promise<Pick<Checkpoint, "tallies"> & Pick<Resumed, "uncounted">> {
    const { readCheckpoint } = await import("./saved.ts");
    const stored = readCheckpoint(this.files.unguarded, this.path, subject);
    if (stored.identity !== identityOf(subject)) this.refuse(mismatchOf(stored, subject));
    const blankOf = new Map(subject.jobs.map((job, i) => [job, blanks[i]]));
    const ranges = Object.entries(stored.tallies).map(([key, tally]) => ({
      key,
      tally,
      blank: blankOf.get(key.split(" ")[0] as string),
    }));
    const lacking = new Set(ranges.flatMap(({ tally, blank = tally }) => uncountedIn(tally, blank)));
    const uncounted = new Set(
      subject.catalogue.flatMap((info) => (lacking.has(info.name) && mayBeNew(info) ? info.name : [])),
    );
    const tallies: Checkpoint["tallies"] = {};
    for (const { key, tally, blank } of ranges) {
      tallies[key] = withoutMetrics(tally, uncounted);
      if (blank === undefined || !haveSameMetrics(withoutMetrics(blank, uncounted), tallies[key]))
        throw new InputError([
          { file: this.path, message: "This checkpoint is damaged: its metrics are not the scenario's." },
        ]);
    }
    return { tallies, uncounted };
  }

  private refuse(cause: string): never {
    const advice = `Name another file. To see what it holds: broadside report ${shellWords([this.path])}`;
    throw new InputError([{ file: this.path, message: `This checkpoint can't be continued: ${cause}. ${advice}` }]);
  }
}
