// Fights trials in WebAssembly that is translated from the very code that `Simulation` runs. A trial is a pure function,
// so any that the translation can't finish is simply fought again in JavaScript.
import type { Game } from "../engine/contract/rule-set.ts";
import { WINDOW } from "../engine/count/histograms.ts";
import { countRow, MOST_COLUMNS, rowCounts, uncounted } from "../engine/count/row-counter.ts";
import { liveColumns, type Tallier } from "../engine/count/tallier.ts";
import { heartbeat } from "../engine/heartbeat.ts";
import type { Backend, Simulation } from "../engine/simulation.ts";
import * as memory from "../engine/state/memory.ts";
import type { Translation } from "../wasm/translation.ts";
import { type CalledOut, type Gap, OUTGROWN, type Sampling, Translator } from "../wasm/translator.ts";
import { InspectedClosures } from "./closures.ts";
import { Untranslatable } from "./gap-report.ts";
import { Loan } from "./loan.ts";
import type { BackendOptions } from "./tasks/context.ts";
import { Translators } from "./translators.ts";

const { counts, linesTaken, plans } = memory;

const LEAST_BETWEEN_CHECKS = 500;
/** Past this many, and one in so many trials after that, JavaScript alone is quicker. */
const HAND_BACKS = { atFirst: 50, trialsForEach: 2000 };

const CALLED_OUT: CalledOut = new Map([[heartbeat, "nothing"]]);
/** What a thread has to know by name in a translation that another made. */
const NAMED = [heartbeat, counts, linesTaken, plans, rowCounts, uncounted];
/** A thread that has borrowed a translation makes its own after this many hand-backs. */
const HAND_BACKS_ON_LOAN = 20;
/** Tuning waits for this many times the trials that there had been at the latest hand-back. */
const QUIET = 4;
/** The branches in the sample that a tuning goes by, which take some hundredths of a second. */
const SAMPLED_OUTCOMES = 2_000_000;

const current: { simulation: Simulation | undefined; columns: Int32Array | null } = {
  simulation: undefined,
  columns: null,
};

function fightCurrent(trial: number): void {
  current.simulation?.fight(trial);
  if (current.columns !== null) countRow(current.columns);
}

const translators = new WeakMap<Game, Translators>();
let latest: Translator | undefined;

function translatorFor({ game, program }: Simulation): Translator {
  const known = translators.get(game) ?? new Translators();
  translators.set(game, known);
  const make = (): Translator => new Translator(fightCurrent, new InspectedClosures(), CALLED_OUT);
  return known.for(program.build.source, () => make().expectSmallNumbers(true));
}

/** How much of each of the thread's large arrays a scenario uses. It is rounded up, so that like scenarios agree. */
function extentsOf({ program }: Simulation): Map<unknown, number> {
  const inUse: [array: unknown, length: number][] = [
    [counts, program.layout.size],
    [memory.counters, program.counters.size],
    [memory.numbers, program.build.numbers.length],
    [plans, plans.length],
    [rowCounts, WINDOW * liveColumns(program).length],
    [linesTaken, program.lineLabels.length],
    ...memory.STREAM_ARRAYS.map((array): [unknown, number] => [array, program.streamKeys.length]),
  ];
  return new Map(inUse.map(([array, length]) => [array, 2 ** Math.ceil(Math.log2(Math.max(length, 1024)))]));
}

/** Stands in for a simulation, which must be the active one whenever this is made or used. */
export class WasmBackend implements Backend {
  readonly translator: Translator;
  /** The trials that were fought again in JavaScript. */
  handedBack = 0;
  private readonly simulation: Simulation;
  private readonly insists: boolean;
  /** Why battles were handed back, where that was for no gap in the translation. */
  private readonly traps: Gap[] = [];
  private readonly collectGarbage: BackendOptions["collectGarbage"];
  private readonly loan: Loan | undefined;
  private translation: Translation | undefined;
  private counts: Int32Array = counts;
  private readonly columns: Int32Array | null;
  private uncounted: Int32Array | undefined;
  private tallier: Tallier | undefined;
  private nextTuning = 0;
  private trials = 0;
  private nextCheck = 0;

  constructor(
    simulation: Simulation,
    { insists = false, sharing, tallies = false, collectGarbage }: BackendOptions = {},
  ) {
    this.insists = insists;
    this.collectGarbage = collectGarbage;
    this.simulation = simulation;
    const columns = liveColumns(simulation.program);
    this.columns = tallies && columns.length <= MOST_COLUMNS ? Int32Array.from(columns) : null;
    this.translator = translatorFor(simulation);
    this.loan = sharing && new Loan(simulation, sharing, NAMED);
    this.translate();
  }

  get canTune(): boolean {
    if (this.translation === undefined || this.translation.isTuned || this.trials < this.nextTuning) return false;
    return !this.mayBorrow || this.loan?.hasNews === true;
  }

  tune(): void {
    const { simulation, mayBorrow } = this;
    const argumentFor = (run: number): number => simulation.orderOf(run);
    const { fleets, branches } = simulation.program.build;
    // With look-ahead, a copy for each ship takes 35 MB more to make, and is no faster.
    this.translate({ argumentFor, outcomes: SAMPLED_OUTCOMES, splits: fleets.ships.length === 2 && !branches });
    if (!mayBorrow && !this.translation?.isTuned) this.putOffTuning();
  }

  activate(): void {
    this.translation?.load();
    this.linesTaken()?.fill(0);
    this.translation?.copyOf(plans, plans.length)?.set(plans);
    this.counts = this.translation?.copyOf(counts, this.simulation.program.layout.size) ?? counts;
    this.uncounted = this.columns === null ? undefined : this.translation?.copyOf(uncounted, uncounted.length);
  }

  fightFor(tallier: Tallier, trial: number): Int32Array {
    this.tallier = tallier;
    const row = this.fight(trial);
    if (row === this.counts && this.uncounted !== undefined) tallier.addRest(trial, row, this.uncounted);
    else tallier.add(trial, row);
    return row;
  }

  fight(trial: number): Int32Array {
    this.trials++;
    if (this.translation === undefined) return this.fightUntranslated(trial);
    try {
      this.translation.run(trial);
      return this.counts;
    } catch (error) {
      const cause = this.translation.causeOf(error);
      if (cause?.what === OUTGROWN) this.translator.expectSmallNumbers(false);
      else if (cause !== undefined && this.insists) this.traps.push(cause);
      return this.handBack(trial);
    }
  }

  spotCheck(trial: number): void {
    if (this.trials < this.nextCheck) return;
    this.nextCheck = this.trials + LEAST_BETWEEN_CHECKS;
    const columns = this.simulation.resultColumns();
    const [fast, plain] = [this, this.simulation].map((backend) => {
      const row = backend.fight(trial);
      return columns.map((column) => row[column]).join();
    });
    if (fast === plain) return;
    const advice =
      "A plug-in may be keeping something from one battle to the next. To use no translation: --wasm never.";
    throw new Error(`It and its translation to WebAssembly fought this battle differently. ${advice}`);
  }

  finish(): void {
    for (const [line, isTaken] of this.linesTaken()?.entries() ?? []) (linesTaken[line] as number) |= isTaken;
    const counted = this.columns && this.translation?.copyOf(rowCounts, WINDOW * this.columns.length);
    if (counted) this.tallier?.takeOver(counted);
  }

  /** An array that grows spoils a tuning, so that waits until none has for most of the run so far. */
  private putOffTuning(): void {
    this.nextTuning = 1 + QUIET * this.trials;
  }

  private get mayBorrow(): boolean {
    return !this.translator.hasStarted && this.handedBack < HAND_BACKS_ON_LOAN;
  }

  private linesTaken(): Uint8Array | undefined {
    return this.translation?.copyOf(linesTaken, this.simulation.program.lineLabels.length);
  }

  private fightUntranslated(trial: number): Int32Array {
    if (!this.insists) return this.simulation.fight(trial);
    const gaps = [...this.translator.allGaps(), ...this.traps];
    throw new Untranslatable(this.simulation.program.build.scenario.ruleset.id, gaps);
  }

  private handBack(trial: number): Int32Array {
    this.finish();
    const result = this.simulation.fight(trial);
    // The usual cause is an array that had to grow. It now has, so the objects are copied afresh.
    if (++this.handedBack > HAND_BACKS.atFirst + this.trials / HAND_BACKS.trialsForEach) this.translation = undefined;
    else this.translate();
    this.putOffTuning();
    this.activate();
    return result;
  }

  private translate(sampling?: Sampling): void {
    this.translation = this.mayBorrow ? this.loan?.borrow() : undefined;
    if (this.translation !== undefined) return;
    if (latest !== undefined && latest !== this.translator) {
      latest.compact();
      if (!this.translator.hasStarted || sampling !== undefined) this.collectGarbage?.();
    }
    latest = this.translator;
    current.simulation = this.simulation;
    current.columns = this.columns;
    // No other code of a rule set's runs between scenarios, so no other could have assigned a variable.
    if (this.simulation.game.code.prepare !== undefined) this.translator.closures.refresh();
    this.translation = this.translator.translate(extentsOf(this.simulation), sampling);
    if (this.handedBack < HAND_BACKS_ON_LOAN) this.loan?.lend(this.translation);
  }
}
