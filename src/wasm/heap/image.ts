// The objects that translated code can reach, copied into flat memory.
import { type Access, TYPED_ARRAYS, WORD } from "../code/instructions.ts";
import type { Heap } from "./heap.ts";
import { CONTENTS, ELEMENTS, RESIZED } from "./objects.ts";
import { NULL_WORD, UNDEFINED_WORD } from "./types.ts";

/** An array's elements follow its length. */
export const FIRST_ELEMENT = 4;
const ROOM_TO_GROW = 1024;

function sizeOf(heap: Heap, thing: unknown): number {
  const { form, size, cells } = heap.groupOf(thing);
  if (form === "object" || form === "mixed") return size;
  if (!cells.has(ELEMENTS)) return FIRST_ELEMENT;
  const bytes = (cells.has(RESIZED) ? heap.capacity : heap.lengthOf(thing)) << (form === "array" ? WORD : form).shift;
  return FIRST_ELEMENT + ((bytes + 3) & ~3);
}

/** The addresses that are written into the code, and so must stay the same until it is compiled again. */
export class FixedAddresses {
  readonly slots = new Map<unknown, { address: number; room: number }>();
  end = 0;

  addressOf(heap: Heap, thing: unknown): number {
    const size = sizeOf(heap, thing);
    const slot = this.slots.get(thing) ?? {
      address: this.end,
      room: Array.isArray(thing) ? size + ROOM_TO_GROW : size,
    };
    this.slots.set(thing, slot);
    this.end = Math.max(this.end, slot.address + slot.room);
    return slot.address;
  }

  stillFit(heap: Heap): boolean {
    return [...this.slots].every(([thing, { room }]) => sizeOf(heap, thing) <= room);
  }
}

export class Image {
  readonly bytes: Uint8Array;
  readonly addresses = new Map<unknown, number>();
  private readonly words: Int32Array;
  /** 1 for each word that nothing changes. */
  private readonly isFixed: Uint8Array;
  private readonly buffers = new Set<ArrayBufferLike>();

  constructor(heap: Heap, fixedAddresses: FixedAddresses, things: ReadonlySet<unknown>) {
    let { end } = fixedAddresses;
    for (const thing of things) {
      const fixed = fixedAddresses.slots.get(thing)?.address;
      this.addresses.set(thing, fixed ?? end);
      if (fixed === undefined) end += sizeOf(heap, thing);
    }
    this.bytes = new Uint8Array(end);
    this.words = new Int32Array(this.bytes.buffer);
    this.isFixed = new Uint8Array(this.words.length);
    for (const [thing, address] of this.addresses) this.copy(heap, thing, address);
  }

  /** What is at an address, unless translated code or its caller may change that. */
  constantAt(address: number, access: Access): number | undefined {
    if (this.isFixed[address >> 2] !== 1 || address % (1 << access.shift) !== 0) return undefined;
    if (access === WORD) return this.words[address >> 2];
    const [View] = [...TYPED_ARRAYS].find(([, one]) => one === access) as [typeof Int32Array, Access];
    return new View(this.bytes.buffer as ArrayBuffer, address, 1)[0];
  }

  private copy(heap: Heap, thing: unknown, address: number): void {
    const { form, cells } = heap.groupOf(thing);
    for (const [key, { offset, isStored }] of cells) {
      // Elements have no room once their array shares a group with something else.
      if (offset === undefined || (key === ELEMENTS && form !== "array")) continue;
      let at = (address + offset) >> 2;
      // An array may grow in JavaScript wherever an element is stored, but here only where it is resized.
      const isFixed = key === "length" && form !== "object" ? !cells.get(RESIZED)?.isStored : !isStored;
      for (const value of heap.valuesAt(thing, key)) {
        this.isFixed[at] = Number(isFixed);
        this.words[at++] = this.wordOf(value);
      }
    }
    if (typeof form === "string" || !cells.has(ELEMENTS)) return;
    const { buffer, byteOffset } = thing as Int32Array;
    if (this.buffers.has(buffer)) throw new TypeError("two typed arrays that share a buffer");
    this.buffers.add(buffer);
    const contents = new Uint8Array(buffer, byteOffset, heap.lengthOf(thing) << form.shift);
    const first = address + FIRST_ELEMENT;
    this.bytes.set(contents, first);
    if (!cells.get(CONTENTS)?.isStored && !heap.extents.has(thing))
      this.isFixed.fill(1, first >> 2, (first + contents.length + 3) >> 2);
  }

  private wordOf(value: unknown): number {
    if (value === null || value === undefined) return value === null ? NULL_WORD : UNDEFINED_WORD;
    return typeof value === "number" || typeof value === "boolean" ? Number(value) : (this.addresses.get(value) ?? 0);
  }
}
