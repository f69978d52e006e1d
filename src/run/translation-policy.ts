// Translating a scenario to WebAssembly takes some tenths of a second, so it is done only where it will pay.
import type { WasmUse } from "../results/job.ts";
import type { Ahead } from "../results/tasks.ts";
import { keepRecent } from "./recent.ts";

/** For so many battles it pays in any game. */
const MANY_BATTLES = 100_000;
/** About how many battles a trial takes, where a comparison's arms share their code. */
const SHARED_BATTLES = 2.5;
const MILLISECONDS = {
  /** It pays if optimised JavaScript would need this long for each arm. */
  ahead: 400,
  /** A study that asks for a little at a time is taken to go on once it has used this much. */
  behind: 1500,
  /** V8 gains speed about evenly for this long. */
  warmingUp: 1500,
  /** The first few trials may take this long in any game. */
  firstTrials: 250,
  /** Tuning a translation pays if each arm has this long still to go. */
  aheadToTune: 4000,
  /** A translation's speed is not judged until it has run for this long. */
  beforeTuning: 150,
};
/** Copying more objects takes seconds, at the start and after each battle that is handed back. */
const MOST_OBJECTS = 6000;
const FEWEST_TELLING_TRIALS = 16;
const MOST_REMEMBERED = 64;

export interface Effort {
  jobs: number;
  objects: number;
  isShared: boolean;
  /** Both in milliseconds, for each arm. */
  spent: number;
  perTrial: number;
  isTranslated: boolean;
  /** How much of `spent` was since it was translated. */
  spentTranslated: number;
}

/** One thread's judgement. Jobs are known by their generated source, which the points of a sweep share. */
export class TranslationPolicy {
  private readonly efforts = new Map<string, Effort>();
  private jobs = 0;

  /** Call it once for each job. Its code `isShared` if several arms are fought by it. */
  effortOf(source: string, objects: number, isShared = false): Effort {
    const { efforts } = this;
    const effort = efforts.get(source) ?? {
      jobs: 0,
      objects,
      isShared,
      spent: 0,
      perTrial: 0,
      isTranslated: false,
      spentTranslated: 0,
    };
    effort.jobs++;
    this.jobs++;
    effort.objects = objects;
    effort.isShared = isShared;
    return keepRecent(efforts, source, effort, MOST_REMEMBERED);
  }

  record(effort: Effort, arms: number, trials: number, milliseconds: number): void {
    effort.spent += milliseconds / arms;
    if (effort.isTranslated) effort.spentTranslated += milliseconds / arms;
    const isMostlyWarmingUp = trials < FEWEST_TELLING_TRIALS && milliseconds / arms < MILLISECONDS.firstTrials;
    if (!isMostlyWarmingUp) effort.perTrial = milliseconds / arms / trials;
  }

  shouldTranslate(effort: Effort, use: WasmUse, ahead: Ahead): boolean {
    effort.isTranslated = use === "auto" ? this.pays(effort, ahead) : use === "always";
    return effort.isTranslated;
  }

  shouldTune(effort: Effort, ahead: Ahead): boolean {
    // Of the other jobs, as many are taken to have this code as have had it so far.
    const trials = ahead.inJob + ((ahead.inAll - ahead.inJob) * (effort.jobs - 1)) / this.jobs;
    const expected = trials * effort.perTrial;
    return effort.spentTranslated > MILLISECONDS.beforeTuning && expected > MILLISECONDS.aheadToTune;
  }

  private pays(effort: Effort, ahead: Ahead): boolean {
    const { jobs, objects, spent, perTrial, isTranslated } = effort;
    if (objects > MOST_OBJECTS) return false;
    const areJobsAlike = jobs > 1 || this.efforts.size === 1;
    const trials = areJobsAlike ? ahead.inAll : ahead.inJob;
    const expected = trials * perTrial * Math.min(spent / MILLISECONDS.warmingUp, 1);
    const battles = trials * (effort.isShared ? SHARED_BATTLES : 1);
    return isTranslated || battles >= MANY_BATTLES || expected > MILLISECONDS.ahead || spent > MILLISECONDS.behind;
  }
}
