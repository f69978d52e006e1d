import { Heap } from "./heap/heap.ts";
import { Image } from "./heap/image.ts";
import { FRACTION } from "./heap/types.ts";
import { type Gap, Gaps } from "./translate/gaps.ts";
import { type CalledOut, type Closures, type Knowledge, Pass } from "./translate/pass.ts";
import { forgetSyntax, type Syntax, sourceBefore, syntaxOf } from "./translate/syntax.ts";
import { known } from "./translate/values.ts";
import type { Translation } from "./translation.ts";
import { type Sampling, Written } from "./written.ts";

export type { Site } from "./code/code.ts";
export { OUTGROWN } from "./translate/members.ts";
export { type CalledOut, type Closures, type Gap, type Sampling, sourceBefore };

/**
 * Translates a function of one number, and all that it calls, from their JavaScript source. Whatever the code never
 * changes is compiled in as a constant. It is asked again when other objects stand there, and compiles again only if
 * they break what it relied on.
 */
export class Translator {
  /** What has no translation. Code that comes after a gap is not looked at: `allGaps` does that. */
  gaps: readonly Gap[] = [];
  readonly closures: Closures;
  private readonly entry: (argument: number) => void;
  private knowledge: Knowledge;
  private written: Written | undefined;
  private hasFailed = false;

  constructor(entry: (argument: number) => void, closures: Closures, calledOut: CalledOut = new Map()) {
    this.entry = entry;
    this.closures = closures;
    this.knowledge = { heap: new Heap(closures.isProxy, false), closures, calledOut, versions: new Map() };
  }

  /** How many versions of functions it knows. Its memory grows in step, by about 6 kB for each. */
  get size(): number {
    return this.knowledge.versions.size;
  }

  /** What kept it from being tuned, if anything was thrown. */
  get tuningFault(): unknown {
    return this.written?.tuningFault;
  }

  /** Whether it has been asked for a translation. Later ones then cost little. */
  get hasStarted(): boolean {
    return this.size > 0 || this.hasFailed;
  }

  /**
   * Says whether to count on the numbers in properties being small, which makes arithmetic quicker. A run that stores a
   * larger one then throws, with `OUTGROWN` as its cause.
   */
  expectSmallNumbers(isExpected: boolean): this {
    if (isExpected === this.knowledge.heap.expectsSmall) return this;
    this.knowledge = { ...this.knowledge, heap: new Heap(this.closures.isProxy, isExpected), versions: new Map() };
    this.written = undefined;
    return this;
  }

  /**
   * For the objects as they now stand. Of the typed arrays in `extents`, only so many elements are copied. It gives
   * undefined if there can be no translation at all, as under `node --jitless`, and `gaps` then says why. With
   * `sampling` it is tuned, and so are later ones for as long as that tuning holds.
   */
  translate(extents: ReadonlyMap<unknown, number> = new Map(), sampling?: Sampling): Translation | undefined {
    const { heap } = this.knowledge;
    if (this.hasFailed) return undefined;
    try {
      heap.extents = extents;
      let things = heap.survey();
      const isLacking = sampling !== undefined && !this.written?.canTune;
      if (heap.hasChanged || isLacking || !this.written?.addresses.stillFit(heap))
        [this.written, things] = this.write();
      return this.written.translationFor(new Image(heap, this.written.addresses, things), sampling);
    } catch (error) {
      this.hasFailed = true;
      this.gaps = [{ what: error instanceof Error ? error.message : String(error), sites: [] }];
      return undefined;
    }
  }

  /** Saves memory, at the cost of parsing again, and of one more pass if it is later asked to tune. */
  compact(): void {
    this.written?.compact();
    forgetSyntax();
  }

  /** Looks past each gap for more. It takes as long as a first translation, and may give one gap several times. */
  allGaps(): readonly Gap[] {
    if (this.hasFailed) return this.gaps;
    const heap = new Heap(this.closures.isProxy, false);
    heap.extents = this.knowledge.heap.extents;
    return this.settle({ ...this.knowledge, heap, versions: new Map() }, true).pass.gaps.found;
  }

  /** It starts by taking everything for a constant, and goes round until no pass has disproved anything. */
  private settle(knowledge: Knowledge, isExploring: boolean) {
    const { entry } = this;
    const { heap } = knowledge;
    for (;;) {
      heap.hasChanged = false;
      heap.roots.clear();
      const pass = new Pass(knowledge, new Gaps(isExploring));
      const { routine } = pass.translate(entry, syntaxOf(entry) as Syntax, [known(undefined).type, FRACTION]);
      const things = heap.survey();
      if (!heap.hasChanged) return { pass, routine, things };
    }
  }

  private write(): [Written, ReadonlySet<unknown>] {
    const { heap } = this.knowledge;
    const { pass, routine, things } = this.settle(this.knowledge, false);
    this.gaps = pass.gaps.found;
    return [new Written(routine, pass.imports, heap), things];
  }
}
