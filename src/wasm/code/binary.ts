// The WebAssembly binary format: its numbers, and the frame of a module.
import { WIDTH_BYTE, type Width } from "./instructions.ts";

export interface Signature {
  parameters: Width[];
  results: Width[];
}

/** Whether the conditional jump `at` this place in a function's instructions is nearly always made, or nearly never. */
export interface Hint {
  at: number;
  isLikely: boolean;
}

export interface EncodedFunction extends Signature {
  hints: Hint[];
  name: string;
  locals: Width[];
  /** Its instructions, with their `end`. */
  bytes: Uint8Array;
}

export function writeUnsigned(bytes: number[], value: number): void {
  let rest = value;
  for (; rest >= 0x80; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
  bytes.push(rest);
}

function writeSigned(bytes: number[], value: number): void {
  const rest = Math.floor(value / 0x80);
  const low = (value - rest * 0x80) | 0;
  const isLast = rest === (low < 0x40 ? 0 : -1);
  bytes.push(isLast ? low : low | 0x80);
  if (!isLast) writeSigned(bytes, rest);
}

export function writeConstant(bytes: number[], value: number, width: Width): void {
  if (width === "f64") {
    const double = new DataView(new ArrayBuffer(8));
    double.setFloat64(0, value, true);
    bytes.push(0x44, ...new Uint8Array(double.buffer));
  } else {
    bytes.push(width === "i32" ? 0x41 : 0x42);
    writeSigned(bytes, value);
  }
}

function unsigned(value: number): number[] {
  const bytes: number[] = [];
  writeUnsigned(bytes, value);
  return bytes;
}

const sized = (bytes: number[]): number[] => unsigned(bytes.length).concat(bytes);
const list = (items: number[][]): number[] => unsigned(items.length).concat(...items);
const text = (words: string): number[] => sized([...new TextEncoder().encode(words)]);
const widths = (all: Width[]): number[] => sized(all.map((width) => WIDTH_BYTE[width]));
const section = (id: number, bytes: number[]): number[] => [id].concat(sized(bytes));

/**
 * A module that exports the first of `functions` as `run`. It imports `js.memory`, `js[0]`, `js[1]` and so
 * on. `starts` says where in the module each function's instructions begin.
 */
export function assemble(
  imports: readonly Signature[],
  functions: readonly EncodedFunction[],
): { bytes: Uint8Array; starts: number[] } {
  const indexOf = (position: number): number[] => unsigned(imports.length + position);
  const signatures = [...imports, ...functions].map(({ parameters, results }) => [
    0x60,
    ...widths(parameters),
    ...widths(results),
  ]);
  const imported = imports.map((_, index) => [...text("js"), ...text(String(index)), 0, ...unsigned(index)]);
  const memory = [...text("js"), ...text("memory"), 2, 0, 1];
  const declarations = functions.map(({ locals }) => list(locals.map((width) => [1, WIDTH_BYTE[width]])));
  const heads = functions.map(({ bytes }, position) => {
    const declared = declarations[position] as number[];
    return unsigned(declared.length + bytes.length).concat(declared);
  });
  const count = unsigned(functions.length);
  const codeSize = [count, ...heads, ...functions.map(({ bytes }) => bytes)].reduce(
    (sum, { length }) => sum + length,
    0,
  );
  const hinted = functions.flatMap(({ hints }, position) => {
    const start = (declarations[position] as number[]).length;
    const entries = hints.map(({ at, isLikely }) => [...unsigned(start + at), 1, Number(isLikely)]);
    return hints.length > 0 ? [indexOf(position).concat(list(entries))] : [];
  });
  const beforeCode = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
    section(1, list(signatures)),
    section(2, list([...imported, memory])),
    section(3, list(functions.map((_, position) => indexOf(position)))),
    section(7, list([[...text("run"), 0, ...indexOf(0)]])),
    section(0, text("metadata.code.branch_hint").concat(list(hinted))),
    [10, ...unsigned(codeSize), ...count],
  );
  // Profilers show these.
  const names = list(functions.map(({ name }, position) => [...indexOf(position), ...text(name)]));
  const afterCode = section(0, text("name").concat(section(1, names)));

  // The instructions are copied just once, since each copy as numbers would take megabytes.
  const module = new Uint8Array(beforeCode.length - count.length + codeSize + afterCode.length);
  let end = 0;
  const append = (bytes: ArrayLike<number>): number => {
    module.set(bytes, end);
    end += bytes.length;
    return end - bytes.length;
  };
  append(beforeCode);
  const starts = functions.map(({ bytes }, position) => {
    append(heads[position] as number[]);
    return append(bytes);
  });
  append(afterCode);
  return { bytes: module, starts };
}
