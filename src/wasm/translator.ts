import type { Import } from "./code/code.ts";
import { encodeModule, type Mark, sitesOf } from "./code/encode.ts";
import { Heap } from "./heap/heap.ts";
import { FIRST_ELEMENT, FixedAddresses, Image } from "./heap/image.ts";
import { FRACTION } from "./heap/types.ts";
import { type Gap, Gaps } from "./translate/gaps.ts";
import { type CalledOut, type Closures, type Knowledge, Pass } from "./translate/pass.ts";
import { type Syntax, sourceBefore, syntaxOf } from "./translate/syntax.ts";
import { known } from "./translate/values.ts";

export type { Site } from "./code/code.ts";
export { OUTGROWN } from "./translate/members.ts";
export { type CalledOut, type Closures, type Gap, sourceBefore };

interface Exports {
  run(argument: number): void;
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
}

// Its types come only with those of a browser.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: { js: Import["call"][] }) => { exports: Exports };
};

interface Compiled {
  exports: Exports;
  fixedAddresses: FixedAddresses;
  marks: readonly Mark[];
}

const PAGE = 1 << 16;

/** A function in WebAssembly, with its own copy of the objects that it works on. */
export class Translation {
  /** Throws wherever the function would, and wherever it can't be sure to do just as the function does. */
  readonly run: (argument: number) => void;
  private readonly memory: Exports["memory"];
  private readonly marks: Compiled["marks"];
  private readonly image: Image;

  constructor({ exports, marks }: Compiled, image: Image) {
    this.run = exports.run;
    this.memory = exports.memory;
    this.marks = marks;
    this.image = image;
  }

  /** Puts the objects back as they were when they were copied. Translations may share a memory, so call it first. */
  load(): void {
    const { memory, image } = this;
    const lacking = image.bytes.length - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
    new Uint8Array(memory.buffer).set(image.bytes);
  }

  /** Why and where `run` threw this, unless it was at one of the translator's `gaps`. */
  causeOf(error: unknown): Gap | undefined {
    const frames = String((error as Error | undefined)?.stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
    const marks = [...frames].map(([, offset]) => this.marks.find(({ at }) => at === Number(offset)));
    const what = marks[0]?.why;
    return what === undefined ? undefined : { what, sites: marks.flatMap((mark) => sitesOf(mark?.within)) };
  }

  /**
   * The start of the copy of a typed array, or undefined if the function never uses it. It holds until the next `load`.
   * Change it only if the array is in `extents`, or the function stores in it too: any other is taken for a fixed table.
   */
  copyOf<Typed extends Int32Array | Uint8Array>(array: Typed, length: number): Typed | undefined {
    const address = this.image.addresses.get(array);
    const View = array.constructor as new (buffer: ArrayBuffer, at: number, length: number) => Typed;
    return address === undefined ? undefined : new View(this.memory.buffer, address + FIRST_ELEMENT, length);
  }
}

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
  private compiled: Compiled | undefined;
  private hasFailed = false;

  constructor(entry: (argument: number) => void, closures: Closures, calledOut: CalledOut = new Map()) {
    this.entry = entry;
    this.closures = closures;
    this.knowledge = { heap: new Heap(closures.isProxy, false), closures, calledOut, versions: new Map() };
  }

  /**
   * Says whether to count on the numbers in properties being small, which makes arithmetic quicker. A run that stores a
   * larger one then throws, with `OUTGROWN` as its cause.
   */
  expectSmallNumbers(isExpected: boolean): this {
    if (isExpected === this.knowledge.heap.expectsSmall) return this;
    this.knowledge = { ...this.knowledge, heap: new Heap(this.closures.isProxy, isExpected), versions: new Map() };
    this.compiled = undefined;
    return this;
  }

  /**
   * For the objects as they now stand. Of the typed arrays in `extents`, only so many elements are copied. It gives
   * undefined if there can be no translation at all, as under `node --jitless`, and `gaps` then says why.
   */
  translate(extents: ReadonlyMap<unknown, number> = new Map()): Translation | undefined {
    const { heap } = this.knowledge;
    if (this.hasFailed) return undefined;
    try {
      heap.extents = extents;
      let things = heap.survey();
      if (heap.hasChanged || !this.compiled?.fixedAddresses.stillFit(heap)) [this.compiled, things] = this.compile();
      return new Translation(this.compiled, new Image(heap, this.compiled.fixedAddresses, things));
    } catch (error) {
      this.hasFailed = true;
      this.gaps = [{ what: error instanceof Error ? error.message : String(error), sites: [] }];
      return undefined;
    }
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

  private compile(): [Compiled, ReadonlySet<unknown>] {
    const { heap } = this.knowledge;
    const { pass, routine, things } = this.settle(this.knowledge, false);
    const fixedAddresses = new FixedAddresses();
    const { bytes, marks } = encodeModule(routine, pass.imports, (thing) => fixedAddresses.addressOf(heap, thing));
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), {
      js: pass.imports.map(({ call }) => call),
    });
    this.gaps = pass.gaps.found;
    return [{ exports, fixedAddresses, marks }, things];
  }
}
