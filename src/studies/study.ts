import type { Question } from "../engine/compile/program.ts";
import type { Journal, Resumed, SearchSubject, Subject } from "../results/checkpoint.ts";
import { fingerprint } from "../results/fingerprint.ts";
import { type FightOptions, type Job, type Runner, TrialError } from "../results/job.ts";
import type { StrongPlay } from "../results/play.ts";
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
import { EXPERT_FLAGS, expertHint, expertSeats, NOBODY_SEATED, writeExpertsInto } from "./expert-play.ts";
import type { PlayOptions, SimulationOptions, SplitOptions } from "./options.ts";

/** What a study is handed to fight with. */
export interface Workshop {
  runner: Runner;
  /** Takes up the checkpoint, if there is one. `blanks` has an empty tally for each job. */
  resume(subject: () => Subject, blanks: readonly Tally[]): Promise<Resumed | undefined>;
  resumeSearch(subject: () => SearchSubject): Promise<Journal | undefined>;
  /** Gives a runner that works for a moment after an interruption, to measure what a search had found by then. */
  reprieve(): Runner;
  strongPlayers(study: Study): Promise<StrongPlayers>;
  /** Tells the progress report of more battles to come. */
  expect(battles: number): void;
}

/** An arm, with the flags that make `replay` fight it. */
export interface Contender extends Arm {
  flags: string[];
  /** What sets it apart from the scenario that is being studied. */
  name: string;
  /** The same arm with more paths set. */
  amended(last: readonly Override[]): Contender;
}

/** Gives one study's arms their policies under `--play strong`, and says what a result should tell of that. */
export interface StrongPlayers {
  seat(arms: readonly Contender[]): Promise<Contender[]>;
  readonly plays: StrongPlay[];
  readonly flags: string[];
  readonly warnings: string[];
}

export interface Bout extends FightOptions, Pick<Job, "by" | "records" | "inquires"> {
  seed?: number;
  runner?: Runner;
}

const DEFAULT_CONFIDENCE = 0.95;
const MOST_ENTRANTS = 30;
const BASELINE = "baseline";

const setFlags = (overrides: readonly Override[]): string[] =>
  overrides.flatMap((override) => ["--set", overrideText(override)]);

/** A scenario and the options that it is being studied under. */
export class Study {
  readonly source: LoadedSource;
  readonly options: SimulationOptions & PlayOptions & SplitOptions;
  readonly workshop: Workshop;
  readonly base: Contender;
  readonly variant: string | null;
  readonly seed: number;
  readonly battles: number;
  readonly confidence: number;
  /** Battles fought so far, over all arms. */
  fought = 0;
  /** Whether a search was interrupted, so that what it had found is only measured for a moment. */
  isReprieved = false;
  /** A search's checkpoint, once it has been taken up. */
  journal: Journal | undefined;
  private strong: Promise<StrongPlayers> | undefined;
  private strongPlayers: StrongPlayers | undefined;
  /** One of each kind, since every step of a sweep may be off its scale. */
  private readonly armWarnings = new Map<string, string>();
  private readonly label: string;
  private readonly fromVariant: Override[];
  private readonly fromFlags: Override[];
  private readonly playFlags: readonly string[];

  /** `label` is what the user called the scenario. */
  constructor(
    source: LoadedSource,
    label: string,
    options: SimulationOptions & PlayOptions & SplitOptions,
    workshop: Workshop,
  ) {
    const variant = options.variant === undefined ? undefined : source.variant(options.variant);
    this.source = source;
    this.label = label;
    this.options = options;
    this.workshop = workshop;
    this.variant = variant?.name ?? null;
    this.fromVariant = variant?.overrides ?? [];
    this.fromFlags = source.overrides(options.set);
    const isExpert = options.play === "expert";
    if (isExpert && !writeExpertsInto(source, [...this.fromVariant, ...this.fromFlags]))
      this.armWarnings.set(NOBODY_SEATED, NOBODY_SEATED);
    this.playFlags = isExpert ? EXPERT_FLAGS : [];
    // Variants are checked as written, so not when flags may be what makes the scenario whole.
    const isAsWritten = this.fromFlags.length === 0 && variant === undefined;
    const amended = (last: readonly Override[]): Contender => this.arm({ last });
    this.base = isAsWritten
      ? { ...source.checkAll(), flags: [...this.playFlags], name: BASELINE, amended }
      : this.arm();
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
    const flags = [
      ...this.playFlags,
      ...(this.variant === null ? [] : ["--variant", this.variant]),
      ...setFlags(later),
    ];
    const all = [...this.fromVariant, ...later];
    // A path may have replaced a whole side, and with it the expert that was written there.
    const experts = this.options.play === "expert" ? expertSeats(this.source, all) : [];
    const arm = this.source.resolve([...all, ...experts], question);
    for (const warning of arm.warnings) {
      const kind = warning.replace(/-?\d+ is far off/, "");
      if (!this.armWarnings.has(kind)) this.armWarnings.set(kind, warning);
    }
    return {
      ...arm,
      flags,
      name: [...variant, ...last].map(overrideText).join(", ") || BASELINE,
      amended: (more) => this.arm({ variant, last: [...last, ...more], question }),
    };
  }

  /** Those of the scenario, and of every arm so far. */
  get warnings(): string[] {
    return [...new Set([...this.base.warnings, ...this.armWarnings.values()])];
  }

  /** For a result's header: that a side fell back on the default policy, where a stronger one exists. */
  get hint(): Pick<Header, "hint"> {
    if (this.options.play !== undefined) return {};
    const hint = expertHint(this.source, [...this.fromVariant, ...this.fromFlags], this.base.scenario);
    return hint === undefined ? {} : { hint };
  }

  /** The arms as they are to be fought: under `--play strong`, with the policies that a search finds for each. */
  async seated(arms: readonly Contender[]): Promise<readonly Contender[]> {
    if (this.options.play !== "strong") return arms;
    this.strong ??= this.workshop.strongPlayers(this);
    this.strongPlayers = await this.strong;
    return this.strongPlayers.seat(arms);
  }

  /** Waits for a search. If that is interrupted, the study goes on for a moment, and its result is marked partial. */
  async untilInterrupted(search: Promise<unknown>): Promise<void> {
    try {
      await search;
    } catch (error) {
      if (!this.options.signal?.aborted || error !== this.options.signal.reason) throw error;
      this.isReprieved = true;
    }
  }

  /** Takes up a search's checkpoint, if there is one. It must match the `flags`, and `more` that the search depends on. */
  async resumeSearch(kind: SearchSubject["outline"]["kind"], flags: readonly string[], more?: unknown): Promise<void> {
    const { scenario, catalogue } = this.base;
    if (this.isReprieved) return;
    this.journal = await this.workshop.resumeSearch(() => ({
      header: this.header(this.battles, flags),
      outline: { kind },
      scenario,
      catalogue,
      revision: this.revision,
      fingerprint: fingerprint([kind, scenario, flags, more]),
    }));
  }

  /**
   * One step of a search, which is skipped if a checkpoint has its answer. That must be plain data, and depend only on
   * what was `asked`. Steps that run at the same time must say how many `battles` they fight.
   */
  async step<Value>(asked: unknown, work: () => Promise<Value>, battles?: number): Promise<Value> {
    const { journal, fought } = this;
    if (journal === undefined) return work();
    const key = fingerprint(asked);
    const known = journal.recall(key);
    this.fought += known?.battles ?? 0;
    if (known !== undefined) return known.value as Value;
    const value = await work();
    journal.keep(key, { battles: battles ?? this.fought - fought, value });
    return value;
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

  private measuringRunner({ runner }: Bout): Runner {
    return this.isReprieved ? this.workshop.reprieve() : (runner ?? this.journal?.runner ?? this.workshop.runner);
  }

  /** Fights the arms at the same trial numbers. After an interruption, it gives what was done. */
  async fight(given: readonly Contender[], from: number, to: number, bout: Bout = {}): Promise<Tally | undefined> {
    const { seed = this.seed, by, records, onRecords, beyond, probe, inquires } = bout;
    const arms = probe === undefined ? await this.seated(given) : given;
    const runner = probe === undefined ? this.measuringRunner(bout) : this.workshop.runner;
    const battlesEach = probe?.battles ?? arms.length;
    const job: Job = {
      ...this.jobOf(arms, seed),
      by,
      records,
      ...(inquires ? { inquires } : { probes: probe && true }),
    };
    this.workshop.expect((to - from) * battlesEach);
    try {
      const tally = await runner.fight(job, from, to, { onRecords, beyond, probe });
      this.fought += trialsOf(tally) * battlesEach;
      return tally;
    } catch (error) {
      if (job.probes && error instanceof TrialError) throw arms[0]?.explain(error.fault, undefined);
      throw this.explain(error, arms, seed);
    }
  }

  /** Has a worker do one task, of any kind, on some trials of an arm. An interruption is thrown. */
  async perform<Kind extends TaskKind>(
    given: Contender,
    request: TaskRequest<Kind>,
    seed: number = this.seed,
  ): Promise<Answer<Kind>> {
    const [arm] = (await this.seated([given])) as [Contender];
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

  header(battles: number, flags: readonly string[] = [], cause: Header["stoppedBy"] = "battles"): Header {
    const { seed, confidence } = this;
    const stoppedBy = this.isReprieved ? "interrupt" : cause;
    const partial = stoppedBy === "interrupt";
    const strong = this.strongPlayers;
    return {
      format: FORMAT,
      version: VERSION,
      seed,
      battles,
      confidence,
      stoppedBy,
      partial,
      flags: [...flags, ...(strong?.flags ?? []), ...this.base.flags],
      warnings: [...this.warnings, ...(strong?.warnings ?? [])],
      ...(strong && { play: strong.plays }),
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

/** The policies or classes that are to be tried against each other, each once. */
export function entrants(what: string, written: readonly string[], known: readonly string[]): string[] {
  const names = [...new Set(written.map((name) => requireName(what, name, known)))];
  if (names.length === 0 || names.length > MOST_ENTRANTS)
    throw new InputError(`A list to try is limited to between 1 and ${MOST_ENTRANTS} entrants.`);
  return names;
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
