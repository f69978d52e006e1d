// The WebAssembly binary format: its numbers, and the frame of a module.
import { Control, WIDTH_BYTE, type Width } from "./instructions.ts";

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
  bytes: number[];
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
  const bodies = functions.map(({ bytes }, position) =>
    sized((declarations[position] as number[]).concat(bytes, Control.end)),
  );
  const hinted = functions.flatMap(({ hints }, position) => {
    const start = (declarations[position] as number[]).length;
    const entries = hints.map(({ at, isLikely }) => [...unsigned(start + at), 1, Number(isLikely)]);
    return hints.length > 0 ? [indexOf(position).concat(list(entries))] : [];
  });
  const upToNames = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
    section(1, list(signatures)),
    section(2, list([...imported, memory])),
    section(3, list(functions.map((_, position) => indexOf(position)))),
    section(7, list([[...text("run"), 0, ...indexOf(0)]])),
    section(0, text("metadata.code.branch_hint").concat(list(hinted))),
    section(10, list(bodies)),
  );
  let end = bodies.reduce((start, body) => start - body.length, upToNames.length);
  const starts = functions.map(({ bytes }, position) => {
    end += (bodies[position] as number[]).length;
    return end - 1 - bytes.length;
  });
  // Profilers show these.
  const names = list(functions.map(({ name }, position) => [...indexOf(position), ...text(name)]));
  return { bytes: new Uint8Array(upToNames.concat(section(0, text("name").concat(section(1, names))))), starts };
}
