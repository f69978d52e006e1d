// Fights trials in WebAssembly that is translated from the very code that `Simulation` runs. A trial is a pure function,
// so any that the translation can't finish is simply fought again in JavaScript.
import { deserialize, serialize } from "node:v8";
import type { Game } from "../engine/contract/rule-set.ts";
import { heartbeat } from "../engine/heartbeat.ts";
import type { Backend, Simulation } from "../engine/simulation.ts";
import * as memory from "../engine/state/memory.ts";
import { type Packed, Translation } from "../wasm/translation.ts";
import { type CalledOut, type Gap, OUTGROWN, Translator } from "../wasm/translator.ts";
import { InspectedClosures } from "./closures.ts";
import { Untranslatable } from "./gap-report.ts";
import { keepRecent } from "./recent.ts";
import { type Sharing, ShelfPlace } from "./shelf.ts";

const { counts, linesTaken, plans } = memory;

const MOST_TRANSLATORS = 16;
const LEAST_BETWEEN_CHECKS = 500;
/** Past this many, and one in so many trials after that, JavaScript alone is quicker. */
const HAND_BACKS = { atFirst: 50, trialsForEach: 2000 };

const CALLED_OUT: CalledOut = new Map([[heartbeat, "nothing"]]);
/** What a thread has to know by name in a translation that another made. */
const NAMED = [heartbeat, counts, linesTaken, plans];
/** A thread that has borrowed a translation makes its own after this many hand-backs, or if it waits this long. */
const BORROWING = { handBacks: 20, milliseconds: 30_000 };

const current: { simulation: Simulation | undefined } = { simulation: undefined };
const fightCurrent = (trial: number): void => void current.simulation?.fight(trial);

/** Scenarios that differ only in their numbers, as the points of a sweep do, share one translator. */
const translators = new WeakMap<Game, Map<string, Translator>>();

function translatorFor({ game, program }: Simulation): Translator {
  const known = translators.get(game) ?? new Map<string, Translator>();
  const translator =
    known.get(program.build.source) ??
    new Translator(fightCurrent, new InspectedClosures(), CALLED_OUT).expectSmallNumbers(true);
  translators.set(game, known);
  return keepRecent(known, program.build.source, translator, MOST_TRANSLATORS);
}

/** How much of each of the thread's large arrays a scenario uses. It is rounded up, so that like scenarios agree. */
function extentsOf({ program }: Simulation): Map<unknown, number> {
  const inUse: [array: unknown, length: number][] = [
    [counts, program.layout.size],
    [memory.counters, program.counters.size],
    [memory.numbers, program.build.numbers.length],
    [plans, plans.length],
    [linesTaken, program.lineLabels.length],
    ...memory.STREAM_ARRAYS.map((array): [unknown, number] => [array, program.streamKeys.length]),
  ];
  return new Map(inUse.map(([array, length]) => [array, 2 ** Math.ceil(Math.log2(Math.max(length, 1024)))]));
}

/** One simulation's place on the shelf. */
class Loan {
  private readonly key: Buffer;
  private readonly place: ShelfPlace | undefined;

  constructor({ program: { build } }: Simulation, { shelf, job }: Sharing) {
    // Loading it takes some milliseconds, and one thread alone never needs it.
    const { createHash } = process.getBuiltinModule("node:crypto");
    this.key = createHash("sha256").update(job).update(JSON.stringify(build.scenario)).update(build.source).digest();
    this.place = ShelfPlace.find(shelf, this.key.readInt32LE() | 1);
  }

  lend(translation: Translation | undefined): void {
    if (this.place?.isOurs) this.place.put(translation && serialize([this.key, translation.pack(NAMED)]));
  }

  borrow(): Translation | undefined {
    const parcel = this.place?.isOurs === false ? this.place.take(BORROWING.milliseconds) : undefined;
    if (parcel === undefined) return undefined;
    const [key, packed]: [Buffer, Packed] = deserialize(parcel);
    return this.key.equals(key) ? Translation.unpack(packed, NAMED) : undefined;
  }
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
  private readonly loan: Loan | undefined;
  private translation: Translation | undefined;
  private counts: Int32Array = counts;
  private trials = 0;
  private nextCheck = 0;

  /** If it `insists`, it throws instead of leaving all that follows to JavaScript. */
  constructor(simulation: Simulation, insists = false, sharing?: Sharing) {
    this.insists = insists;
    this.simulation = simulation;
    this.translator = translatorFor(simulation);
    this.loan = sharing && new Loan(simulation, sharing);
    this.translate();
  }

  activate(): void {
    this.translation?.load();
    this.linesTaken()?.fill(0);
    this.translation?.copyOf(plans, plans.length)?.set(plans);
    this.counts = this.translation?.copyOf(counts, this.simulation.program.layout.size) ?? counts;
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
    this.activate();
    return result;
  }

  private translate(): void {
    const mayBorrow = !this.translator.hasStarted && this.handedBack < BORROWING.handBacks;
    this.translation = mayBorrow ? this.loan?.borrow() : undefined;
    if (this.translation !== undefined) return;
    current.simulation = this.simulation;
    // No other code of a rule set's runs between scenarios, so no other could have assigned a variable.
    if (this.simulation.game.code.prepare !== undefined) this.translator.closures.refresh();
    this.translation = this.translator.translate(extentsOf(this.simulation));
    if (this.handedBack < BORROWING.handBacks) this.loan?.lend(this.translation);
  }
}
