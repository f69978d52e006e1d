import {
  type Checkpoint,
  checksumOf,
  identityOf,
  type Journal,
  type Resumed,
  type SearchSubject,
  type Subject,
} from "../results/checkpoint.ts";
import { fingerprint } from "../results/fingerprint.ts";
import type { FightOptions, Job, Runner } from "../results/job.ts";
import { InputError } from "../results/problems.ts";
import { FORMAT, type Result } from "../results/results.ts";
import { shellWords } from "../results/spelling.ts";
import type { Tally } from "../results/tally.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { haveSameMetrics } from "../stats/consistency.ts";
import { mayBeNew, uncountedIn, uncountedWarnings, withoutMetrics } from "../stats/uncounted.ts";
import { mismatchOf } from "./checkpoint-mismatch.ts";
import type { GuardedFiles } from "./guarded-files.ts";
import type { Scheduler } from "./scheduler.ts";

const LEAST_MILLISECONDS_BETWEEN_SAVES = 500;
/** A large checkpoint is saved less often, so that saving takes no more than this share of the time. */
const SHARE_OF_TIME = 1 / 20;

/** A file that saves what a scheduler has done, so that a later run can skip it. */
export class CheckpointFile {
  /** Why the latest battles are not saved, if they aren't. That is no reason to stop fighting. */
  warning: string | undefined;
  private readonly files: GuardedFiles;
  private readonly path: string;
  private readonly scheduler: Scheduler;
  private readonly onSkipped: (battles: number) => void;
  private saved: Checkpoint | undefined;
  private isBehind = false;
  private saveAfter = 0;

  constructor(files: GuardedFiles, path: string, scheduler: Scheduler, onSkipped: (battles: number) => void) {
    this.files = files;
    this.path = path;
    this.scheduler = scheduler;
    this.onSkipped = onSkipped;
    files.reserve(path, "--checkpoint");
  }

  /** Goes on from the file. `blanks` has an empty tally for each of the subject's jobs. */
  async resume(asked: Subject, blanks: readonly Tally[]): Promise<Resumed> {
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
    return { runner: this.skipping(tallies, uncounted), uncounted, warnings };
  }

  /** Goes on from the file of a search. */
  async resumeSearch(subject: SearchSubject): Promise<Journal> {
    const stored = this.files.stat(this.path) ? await this.open(subject) : undefined;
    const { steps = {}, subject: earlier } = stored?.search ?? {};
    // After an upgrade that adds a metric, only the search itself is kept.
    const hasSameMetrics = earlier !== undefined && fingerprint(earlier.catalogue) === fingerprint(subject.catalogue);
    const tallies = hasSameMetrics ? (stored as Checkpoint).tallies : {};
    const search = { subject, steps };
    this.saved = { format: FORMAT, kind: "checkpoint", identity: identityOf(subject), tallies, search };
    return {
      runner: this.skipping(tallies, new Set()),
      recall: (key) => steps[key],
      keep: (key, step) => {
        steps[key] = step;
        this.noteGrowth();
      },
    };
  }

  /** A search's result can't be made from its counts, so it is kept for `report`. */
  finish(result: Result): void {
    if (this.saved?.search === undefined || result.partial) return;
    this.saved.search.result = result;
    this.isBehind = true;
    this.save();
  }

  saveIfDue(): void {
    if (performance.now() >= this.saveAfter) this.save();
  }

  save(): void {
    if (this.saved === undefined || !this.isBehind) return;
    const started = performance.now();
    const { warnings } = this.scheduler;
    const plugInWarnings = warnings.size > 0 ? [...warnings] : undefined;
    try {
      this.files.write(this.path, JSON.stringify({ ...this.saved, plugInWarnings, checksum: checksumOf(this.saved) }));
      this.isBehind = false;
      this.warning = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.warning = `The checkpoint does not hold all these battles. ${error.message}`;
    }
    const now = performance.now();
    this.saveAfter = now + Math.max(LEAST_MILLISECONDS_BETWEEN_SAVES, (now - started) / SHARE_OF_TIME);
  }

  private noteGrowth(): void {
    this.isBehind = true;
    this.saveIfDue();
  }

  /** A runner that skips the battles in `tallies`, and adds the rest to them. */
  private skipping(tallies: Checkpoint["tallies"], uncounted: ReadonlySet<string>): Runner {
    const { scheduler } = this;
    const fight = async (job: Job, from: number, to: number, options?: FightOptions): Promise<Tally | undefined> => {
      const key = `${fingerprint(job.arms)} ${from}`;
      const before = tallies[key];
      if (trialsOf(before) > to - from) this.refuse("it already holds more battles than were asked for");
      const onGrowth = (tally: Tally): void => {
        tallies[key] = addTallies(before, withoutMetrics(tally, uncounted));
        this.noteGrowth();
      };
      this.onSkipped(trialsOf(before) * job.arms.length);
      const rest = await scheduler.fight(job, from + trialsOf(before), to, { ...options, onGrowth });
      return rest === undefined ? before : addTallies(before, withoutMetrics(rest, uncounted));
    };
    return { fight, perform: (task) => scheduler.perform(task), close: () => scheduler.close() };
  }

  private async open(subject: Subject | SearchSubject): Promise<Checkpoint> {
    const { readCheckpoint } = await import("./saved.ts");
    const stored = readCheckpoint(this.files.unguarded, this.path, subject);
    if (stored.identity !== identityOf(subject)) this.refuse(mismatchOf(stored, subject));
    for (const warning of stored.plugInWarnings ?? []) this.scheduler.warnings.add(warning);
    return stored;
  }

  private async read(
    subject: Subject,
    blanks: readonly Tally[],
  ): Promise<Pick<Checkpoint, "tallies"> & Pick<Resumed, "uncounted">> {
    const stored = await this.open(subject);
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
