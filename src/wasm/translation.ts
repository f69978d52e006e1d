import type { Import } from "./code/code.ts";
import { type Mark, sitesOf } from "./code/encode.ts";
import { FIRST_ELEMENT, type Image } from "./heap/image.ts";
import type { Gap } from "./translate/gaps.ts";

interface Exports {
  run(argument: number): void;
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
}

// Its types come only with those of a browser.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: { js: readonly Import["call"][] }) => { exports: Exports };
};

export interface Compiled {
  bytes: Uint8Array;
  imports: readonly Import["call"][];
  marks: readonly Mark[];
  exports: Exports;
}

/** V8 compiles the same bytes only once, whichever threads give them. */
export function instantiate(bytes: Uint8Array, imports: Compiled["imports"], marks: Compiled["marks"]): Compiled {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { js: imports });
  return { bytes, imports, marks, exports };
}

/** A translation as plain data. Things are known by their places in a list that each thread has its own copy of. */
export interface Packed {
  module: Uint8Array;
  imports: number[];
  memory: Uint8Array;
  addresses: (number | undefined)[];
}

type Copied = Pick<Image, "bytes" | "addresses">;

const PAGE = 1 << 16;

/** A function in WebAssembly, with its own copy of the objects that it works on. */
export class Translation {
  /** Throws wherever the function would, and wherever it can't be sure to do just as the function does. */
  readonly run: (argument: number) => void;
  private readonly memory: Exports["memory"];
  private readonly compiled: Compiled;
  private readonly image: Copied;

  constructor(compiled: Compiled, image: Copied) {
    this.run = compiled.exports.run;
    this.memory = compiled.exports.memory;
    this.compiled = compiled;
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
    };
  }

  /** What it gives does as the packed one did, but knows no `causeOf` anything. */
  static unpack({ module, imports, memory, addresses }: Packed, named: readonly unknown[]): Translation {
    const calls = imports.map((place) => named[place] as Import["call"]);
    const placed = addresses.flatMap((address, place) =>
      address === undefined ? [] : [[named[place], address] as const],
    );
    return new Translation(instantiate(module, calls, []), { bytes: memory, addresses: new Map(placed) });
  }
}
