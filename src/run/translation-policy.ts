// Translating a scenario to WebAssembly takes some tenths of a second, so it is done only where it will pay.
import type { WasmUse } from "../results/job.ts";
import type { Ahead } from "../results/tasks.ts";
import { keepRecent } from "./recent.ts";

/** For so many trials it pays in any game. */
const MANY_TRIALS = 100_000;
const MILLISECONDS = {
  /** It pays if optimised JavaScript would need this long for each arm. */
  ahead: 400,
  /** A study that asks for a little at a time is taken to go on once it has used this much. */
  behind: 1500,
  /** V8 gains speed about evenly for this long. */
  warmingUp: 1500,
  /** The first few trials may take this long in any game. */
  firstTrials: 250,
};
/** Copying more objects takes seconds, at the start and after each battle that is handed back. */
const MOST_OBJECTS = 6000;
const FEWEST_TELLING_TRIALS = 16;
const MOST_REMEMBERED = 64;

export interface Effort {
  jobs: number;
  objects: number;
  /** Both in milliseconds, for each arm. */
  spent: number;
  perTrial: number;
  isTranslated: boolean;
}

/** One thread's judgement. Jobs are known by their generated source, which the points of a sweep share. */
export class TranslationPolicy {
  private readonly efforts = new Map<string, Effort>();

  /** Call it once for each job. */
  effortOf(source: string, objects: number): Effort {
    const { efforts } = this;
    const effort = efforts.get(source) ?? { jobs: 0, objects, spent: 0, perTrial: 0, isTranslated: false };
    effort.jobs++;
    effort.objects = objects;
    return keepRecent(efforts, source, effort, MOST_REMEMBERED);
  }

  record(effort: Effort, arms: number, trials: number, milliseconds: number): void {
    effort.spent += milliseconds / arms;
    const isMostlyWarmingUp = trials < FEWEST_TELLING_TRIALS && milliseconds / arms < MILLISECONDS.firstTrials;
    if (!isMostlyWarmingUp) effort.perTrial = milliseconds / arms / trials;
  }

  shouldTranslate(effort: Effort, use: WasmUse, ahead: Ahead): boolean {
    effort.isTranslated = use === "auto" ? this.pays(effort, ahead) : use === "always";
    return effort.isTranslated;
  }

  private pays({ jobs, objects, spent, perTrial, isTranslated }: Effort, ahead: Ahead): boolean {
    if (objects > MOST_OBJECTS) return false;
    const areJobsAlike = jobs > 1 || this.efforts.size === 1;
    const trials = areJobsAlike ? ahead.inAll : ahead.inJob;
    const expected = trials * perTrial * Math.min(spent / MILLISECONDS.warmingUp, 1);
    return isTranslated || trials >= MANY_TRIALS || expected > MILLISECONDS.ahead || spent > MILLISECONDS.behind;
  }
}
