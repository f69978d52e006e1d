import type { Range } from "./ranges.ts";

/** How WebAssembly holds a value. */
export type Width = "i32" | "i64" | "f64";

export const WIDTH_BYTE: Readonly<Record<Width, number>> = { i32: 0x7f, i64: 0x7e, f64: 0x7c };

/** Each instruction that computes a value from those on the stack: its opcode, and the width of what it gives. */
export const INSTRUCTIONS = {
  "i32.eqz": [0x45, "i32"],
  "i32.eq": [0x46, "i32"],
  "i32.lt": [0x48, "i32"],
  "i32.lt_u": [0x49, "i32"],
  "i32.gt": [0x4a, "i32"],
  "i32.le": [0x4c, "i32"],
  "i32.ge": [0x4e, "i32"],
  "i32.ge_u": [0x4f, "i32"],
  "i64.eq": [0x51, "i32"],
  "i64.lt": [0x53, "i32"],
  "i64.gt": [0x55, "i32"],
  "i64.le": [0x57, "i32"],
  "i64.ge": [0x59, "i32"],
  "i64.ge_u": [0x5a, "i32"],
  "f64.eq": [0x61, "i32"],
  "f64.lt": [0x63, "i32"],
  "f64.gt": [0x64, "i32"],
  "f64.le": [0x65, "i32"],
  "f64.ge": [0x66, "i32"],
  "i32.clz": [0x67, "i32"],
  "i32.add": [0x6a, "i32"],
  "i32.sub": [0x6b, "i32"],
  "i32.mul": [0x6c, "i32"],
  "i32.div": [0x6d, "i32"],
  "i32.div_u": [0x6e, "i32"],
  "i32.rem": [0x6f, "i32"],
  "i32.rem_u": [0x70, "i32"],
  "i32.and": [0x71, "i32"],
  "i32.or": [0x72, "i32"],
  "i32.xor": [0x73, "i32"],
  "i32.shl": [0x74, "i32"],
  "i32.shr": [0x75, "i32"],
  "i32.shr_u": [0x76, "i32"],
  "i64.add": [0x7c, "i64"],
  "i64.sub": [0x7d, "i64"],
  "i64.shr": [0x87, "i64"],
  "i64.mul": [0x7e, "i64"],
  "f64.ceil": [0x9b, "f64"],
  "f64.floor": [0x9c, "f64"],
  "f64.trunc": [0x9d, "f64"],
  "f64.sqrt": [0x9f, "f64"],
  "f64.add": [0xa0, "f64"],
  "f64.sub": [0xa1, "f64"],
  "f64.mul": [0xa2, "f64"],
  "f64.div": [0xa3, "f64"],
  "f64.min": [0xa4, "f64"],
  "f64.max": [0xa5, "f64"],
  "i32.from_i64": [0xa7, "i32"],
  "i64.from_i32": [0xac, "i64"],
  "i64.from_u32": [0xad, "i64"],
  "f64.from_i32": [0xb7, "f64"],
  "f64.from_i64": [0xb9, "f64"],
  "i64.bits_of_f64": [0xbd, "i64"],
} as const;

export type Instruction = keyof typeof INSTRUCTIONS;

/** The instructions that can trap, and when they do. */
export const TRAPS: Readonly<Partial<Record<Instruction, string>>> = {
  "i32.div": "dividing by 0",
  "i32.div_u": "dividing by 0",
  "i32.rem": "dividing by 0",
  "i32.rem_u": "dividing by 0",
};

/** How to read and write one kind of element. It takes 2^`shift` bytes. */
export interface Access {
  load: number;
  store: number;
  shift: number;
  range?: Range;
}

export const WORD: Access = { load: 0x28, store: 0x36, shift: 2 };

export const TYPED_ARRAYS: ReadonlyMap<unknown, Access> = new Map<unknown, Access>([
  [Int32Array, WORD],
  [Int16Array, { load: 0x2e, store: 0x3b, shift: 1, range: [-32768, 32767] }],
  [Uint16Array, { load: 0x2f, store: 0x3b, shift: 1, range: [0, 65535] }],
  [Int8Array, { load: 0x2c, store: 0x3a, shift: 0, range: [-128, 127] }],
  [Uint8Array, { load: 0x2d, store: 0x3a, shift: 0, range: [0, 255] }],
]);

export const BULK_MEMORY = { copyBytes: [0xfc, 0x0a, 0, 0], fillBytes: [0xfc, 0x0b, 0] } as const;

export const Control = {
  trap: 0x00,
  block: 0x02,
  loop: 0x03,
  end: 0x0b,
  jump: 0x0c,
  jumpIf: 0x0d,
  return: 0x0f,
  call: 0x10,
  drop: 0x1a,
  select: 0x1b,
  get: 0x20,
  set: 0x21,
  noResult: 0x40,
} as const;
