import type { Import } from "./code/code.ts";
import { type Mark, sitesOf } from "./code/encode.ts";
import { FIRST_ELEMENT, type Image } from "./heap/image.ts";
import type { Gap } from "./translate/gaps.ts";

interface Memory {
  buffer: ArrayBuffer;
}

type Run = (argument: number) => void;

// Its types come only with those of a browser.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => Memory;
  Instance: new (module: object, imports: { js: object }) => { exports: { run: Run } };
};

const PAGE = 1 << 16;

/** A module, and the memory that its translations take turns with. */
export class Compiled {
  readonly bytes: Uint8Array;
  readonly imports: readonly Import["call"][];
  readonly marks: readonly Mark[];
  private readonly module: object;
  private instance: { run: Run; memory: Memory } | undefined;

  /** V8 compiles the same bytes only once, whichever threads give them. */
  constructor(bytes: Uint8Array, imports: Compiled["imports"], marks: Compiled["marks"]) {
    this.bytes = bytes;
    this.imports = imports;
    this.marks = marks;
    this.module = new WebAssembly.Module(bytes);
  }

  /** A memory is replaced and never grown. Growing one would have V8 check every use of any typed array from then on. */
  withRoomFor(size: number): { run: Run; memory: Memory } {
    if (this.instance !== undefined && this.instance.memory.buffer.byteLength >= size) return this.instance;
    const memory = new WebAssembly.Memory({ initial: 1 + Math.ceil(size / PAGE) });
    const { run } = new WebAssembly.Instance(this.module, { js: { ...this.imports, memory } }).exports;
    this.instance = { run, memory };
    return this.instance;
  }
}

/** A translation as plain data. Things are known by their places in a list that each thread has its own copy of. */
export interface Packed {
  module: Uint8Array;
  imports: number[];
  memory: Uint8Array;
  addresses: (number | undefined)[];
  isTuned: boolean;
}

type Copied = Pick<Image, "bytes" | "addresses">;

/** A function in WebAssembly, with its own copy of the objects that it works on. */
export class Translation {
  /** Throws wherever the function would, and wherever it can't be sure to do just as the function does. */
  readonly run: Run;
  readonly isTuned: boolean;
  private readonly memory: Memory;
  private readonly compiled: Compiled;
  private readonly image: Copied;

  constructor(compiled: Compiled, image: Copied, { isTuned = false, spareBytes = 0 } = {}) {
    this.isTuned = isTuned;
    ({ run: this.run, memory: this.memory } = compiled.withRoomFor(image.bytes.length + spareBytes));
    this.compiled = compiled;
    this.image = image;
  }

  /** Puts the objects back as they were when they were copied. Translations may share a memory, so call it first. */
  load(): void {
    new Uint8Array(this.memory.buffer).set(this.image.bytes);
  }

  /** The memory that follows the objects. */
  spareWords(): Int32Array {
    return new Int32Array(this.memory.buffer, this.image.bytes.length);
  }

  /** Why and where `run` threw this, unless it was at one of the translator's `gaps`. */
  causeOf(error: unknown): Gap | undefined {
    const frames = String((error as Error | undefined)?.stack).matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g);
    const marks = [...frames].map(([, offset]) => this.compiled.marks.find(({ at }) => at === Number(offset)));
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

  /** `named` lists the functions that are called out, and any array that `copyOf` will be asked for. */
  pack(named: readonly unknown[]): Packed {
    const { compiled, image } = this;
    return {
      module: compiled.bytes,
      imports: compiled.imports.map((call) => named.indexOf(call)),
      memory: image.bytes,
      addresses: named.map((thing) => image.addresses.get(thing)),
      isTuned: this.isTuned,
    };
  }

  /** What it gives does as the packed one did, but knows no `causeOf` anything. */
  static unpack({ module, imports, memory, addresses, isTuned }: Packed, named: readonly unknown[]): Translation {
    const calls = imports.map((place) => named[place] as Import["call"]);
    const placed = addresses.flatMap((address, place) =>
      address === undefined ? [] : [[named[place], address] as const],
    );
    return new Translation(new Compiled(module, calls, []), { bytes: memory, addresses: new Map(placed) }, { isTuned });
  }
}
