import type { Question } from "../engine/compile/program.ts";
import type { Subject } from "../results/checkpoint.ts";
import { type FightOptions, type Job, type Runner, TrialError } from "../results/job.ts";
import { InputError } from "../results/problems.ts";
import { FORMAT, type Header } from "../results/results.ts";
import { findWord, shellWords, unknown } from "../results/spelling.ts";
import type { MetricInfo, Tally } from "../results/tally.ts";
import type { Answer, TaskKind, TaskRequest } from "../results/tasks.ts";
import { VERSION } from "../results/version.ts";
import type { LoadedSource } from "../scenario/load.ts";
import { type Override, overrideText } from "../scenario/paths.ts";
import type { Arm } from "../scenario/source.ts";
import { trialsOf } from "../stats/add.ts";
import type { SimulationOptions, SplitOptions } from "./options.ts";

/** What a study is handed to fight with. */
export interface Workshop {
  runner: Runner;
  /** Gives a runner that uses the checkpoint, if there is one. `blanks` has an empty tally for each job. */
  resume(subject: () => Subject, blanks: readonly Tally[]): Promise<Runner>;
  /** Tells the progress report of more battles to come. */
  expect(battles: number): void;
}

/** An arm, with the flags that make `replay` fight it. */
export interface Contender extends Arm {
  flags: string[];
}

export interface Bout extends FightOptions, Pick<Job, "by" | "records"> {
  seed?: number;
  runner?: Runner;
}

const DEFAULT_CONFIDENCE = 0.95;

const setFlags = (overrides: readonly Override[]): string[] =>
  overrides.flatMap((override) => ["--set", overrideText(override)]);

/** A scenario and the options that it is being studied under. */
export class Study {
  readonly source: LoadedSource;
  readonly options: SimulationOptions & SplitOptions;
  readonly workshop: Workshop;
  readonly base: Contender;
  readonly variant: string | null;
  readonly seed: number;
  readonly battles: number;
  readonly confidence: number;
  /** Battles fought so far, over all arms. */
  fought = 0;
  private readonly label: string;
  private readonly fromVariant: Override[];
  private readonly fromFlags: Override[];

  /** `label` is what the user called the scenario. */
  constructor(source: LoadedSource, label: string, options: SimulationOptions & SplitOptions, workshop: Workshop) {
    const variant = options.variant === undefined ? undefined : source.variant(options.variant);
    this.source = source;
    this.label = label;
    this.options = options;
    this.workshop = workshop;
    this.variant = variant?.name ?? null;
    this.fromVariant = variant?.overrides ?? [];
    this.fromFlags = source.overrides(options.set);
    // Variants are checked as written, so not when flags may be what makes the scenario whole.
    this.base = this.fromFlags.length === 0 && variant === undefined ? { ...source.checkAll(), flags: [] } : this.arm();
    this.seed = options.seed ?? this.base.settings.seed;
    this.battles = options.battles ?? this.base.settings.battles;
    this.confidence = options.confidence ?? DEFAULT_CONFIDENCE;
  }

  /** The scenario with more paths set. A variant's come before `--set`, and those in `last` after it. */
  arm({
    variant = [],
    last = [],
    question,
  }: {
    variant?: readonly Override[];
    last?: readonly Override[];
    question?: Question & { flag: string };
  } = {}): Contender {
    const later = [...variant, ...this.fromFlags, ...last];
    const flags = [...(this.variant === null ? [] : ["--variant", this.variant]), ...setFlags(later)];
    return { ...this.source.resolve([...this.fromVariant, ...later], question), flags };
  }

  /** Of the game's rules. Battles fought under different revisions must never be added together. */
  get revision(): number {
    return this.source.game.spec.revision ?? 1;
  }

  /** The seed of a search's battles, which so share no dice with those that measure what it found. */
  get searchSeed(): number {
    return (this.seed + 2 ** 52) % Number.MAX_SAFE_INTEGER;
  }

  sideNamed(name: string | undefined): string {
    const sides = this.base.scenario.sides.map((side) => side.name);
    if (name === undefined) throw new InputError(`Name a side with --side: ${sides.join(" or ")}.`);
    return requireName("side", name, sides);
  }

  private jobOf(arms: readonly Contender[], seed: number): Job {
    return { arms: arms.map(({ scenario }) => scenario), seed, plugin: this.source.plugin };
  }

  /** Fights the arms at the same trial numbers. After an interruption, it gives what was done. */
  async fight(arms: readonly Contender[], from: number, to: number, bout: Bout = {}): Promise<Tally | undefined> {
    const { seed = this.seed, runner = this.workshop.runner, by, records, onRecords, beyond, probe } = bout;
    const battlesEach = probe?.battles ?? arms.length;
    const job: Job = { ...this.jobOf(arms, seed), by, records, probes: probe && true };
    this.workshop.expect((to - from) * battlesEach);
    try {
      const tally = await runner.fight(job, from, to, { onRecords, beyond, probe });
      this.fought += trialsOf(tally) * battlesEach;
      return tally;
    } catch (error) {
      throw this.explain(error, arms, seed);
    }
  }

  /** Has a worker do one task, of any kind, on some trials of an arm. An interruption is thrown. */
  async perform<Kind extends TaskKind>(
    arm: Contender,
    request: TaskRequest<Kind>,
    seed: number = this.seed,
  ): Promise<Answer<Kind>> {
    try {
      return await this.workshop.runner.perform<Kind>({ ...request, job: JSON.stringify(this.jobOf([arm], seed)) });
    } catch (error) {
      throw this.explain(error, [arm], seed);
    }
  }

  /** Gives a fault in a trial its place in the scenario. Any other error is left as it is. */
  explain(error: unknown, arms: readonly Contender[], seed: number = this.seed): unknown {
    if (!(error instanceof TrialError)) return error;
    const arm = arms[error.fault.arm] as Contender;
    return arm.explain(error.fault, this.replayFlags(arm, seed));
  }

  /** As `fight`, for a study that has no answer until it is done. An interruption is thrown. */
  async fightAll(arms: readonly Contender[], from: number, to: number, bout?: Bout): Promise<Tally> {
    const tally = await this.fight(arms, from, to, bout);
    this.options.signal?.throwIfAborted();
    return tally as Tally;
  }

  /** Lets an interruption through, in the middle of long work on this thread. */
  async pause(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.options.signal?.throwIfAborted();
  }

  replayFlags({ flags }: Contender, seed: number): string {
    return shellWords([this.label, ...flags, "--seed", String(seed)]);
  }

  header(battles: number, flags: readonly string[] = [], stoppedBy: Header["stoppedBy"] = "battles"): Header {
    const { seed, confidence } = this;
    const partial = stoppedBy === "interrupt";
    return {
      format: FORMAT,
      version: VERSION,
      seed,
      battles,
      confidence,
      stoppedBy,
      partial,
      flags: [...flags, ...this.base.flags],
      warnings: [...this.base.warnings],
    };
  }
}

/** The start of a result. Its format and kind come first, for whoever opens the JSON. */
export function headed<Kind extends string>(kind: Kind, { format, ...rest }: Header): Header & { kind: Kind } {
  return { format, kind, ...rest };
}

export function requireName(what: string, name: string, known: readonly string[]): string {
  const found = findWord(name, known);
  if (found === undefined) throw new InputError(unknown(what, name, known));
  return found;
}

/** Every metric that any of the arms has. */
export function jointCatalogue(arms: readonly Arm[]): MetricInfo[] {
  const all = new Map<string, MetricInfo>();
  for (const info of arms.flatMap(({ catalogue }) => catalogue)) {
    const known = all.get(info.name) ?? info;
    if (known.kind !== info.kind)
      throw new InputError(`The metric "${info.name}" is a rate in one variant and a number in another.`);
    all.set(info.name, known);
  }
  return [...all.values()];
}
