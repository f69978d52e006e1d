import { encodeModule } from "./code/encode.ts";
import { Heap } from "./heap/heap.ts";
import { FIRST_ELEMENT, Image, Places } from "./heap/image.ts";
import { FRACTION } from "./heap/types.ts";
import { type Closures, Pass, type Versions } from "./translate/pass.ts";
import { type Syntax, syntaxOf } from "./translate/syntax.ts";
import { known } from "./translate/values.ts";

export type { Closures };

interface Exports {
  run(argument: number): void;
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
}

// Its types come only with those of a browser.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

const PAGE = 1 << 16;

/** A function in WebAssembly, with its own copy of the objects that it works on. */
export class Translation {
  /** Throws wherever the function would, and wherever it can't be sure to do just as the function does. */
  readonly run: (argument: number) => void;
  private readonly memory: Exports["memory"];
  private readonly image: Image;

  constructor({ run, memory }: Exports, image: Image) {
    this.run = run;
    this.memory = memory;
    this.image = image;
  }

  /** Puts the objects back as they were when they were copied. Translations may share a memory, so call it first. */
  load(): void {
    const { memory, image } = this;
    const lacking = image.bytes.length - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
    new Uint8Array(memory.buffer).set(image.bytes);
  }

  /** The start of the copy of a typed array, or undefined if the function never uses it. It holds until the next `load`. */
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
  /** What has no translation, by function. */
  gaps: string[] = [];
  readonly closures: Closures;
  private readonly entry: (argument: number) => void;
  private readonly heap: Heap;
  private readonly versions: Versions = new Map();
  private compiled: { exports: Exports; places: Places } | undefined;
  private hasFailed = false;

  constructor(entry: (argument: number) => void, closures: Closures) {
    this.entry = entry;
    this.closures = closures;
    this.heap = new Heap(closures.isProxy);
  }

  /**
   * For the objects as they now stand. Of the typed arrays in `extents`, only so many elements are copied. It gives
   * undefined if there can be no translation at all, as under `node --jitless`, and `gaps` then says why.
   */
  translate(extents: ReadonlyMap<unknown, number> = new Map()): Translation | undefined {
    const { heap } = this;
    if (this.hasFailed) return undefined;
    try {
      heap.extents = extents;
      let things = heap.survey();
      if (heap.hasChanged || !this.compiled?.places.stillFit(heap)) [this.compiled, things] = this.compile();
      return new Translation(this.compiled.exports, new Image(heap, this.compiled.places, things));
    } catch (error) {
      this.hasFailed = true;
      this.gaps = [String(error)];
      return undefined;
    }
  }

  /** It starts by taking everything for a constant, and goes round until no pass has disproved anything. */
  private compile(): [{ exports: Exports; places: Places }, ReadonlySet<unknown>] {
    const { heap, entry } = this;
    for (;;) {
      heap.hasChanged = false;
      heap.roots.clear();
      const pass = new Pass(heap, this.closures, this.versions);
      const { routine } = pass.translate(entry, syntaxOf(entry) as Syntax, [known(undefined).type, FRACTION]);
      const things = heap.survey();
      if (heap.hasChanged) continue;
      const places = new Places();
      const bytes = encodeModule(routine, (thing) => places.addressOf(heap, thing));
      this.gaps = [...pass.gaps];
      return [{ exports: new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports, places }, things];
    }
  }
}
