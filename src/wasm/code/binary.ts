// The WebAssembly binary format: its numbers, and the frame of a module.
import { Control, WIDTH_BYTE, type Width } from "./instructions.ts";

export interface EncodedFunction {
  name: string;
  parameters: Width[];
  results: Width[];
  locals: Width[];
  bytes: number[];
}

export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): number[] {
  const rest = Math.floor(value / 0x80);
  const low = value - rest * 0x80;
  return rest === (low < 0x40 ? 0 : -1) ? [low] : [low | 0x80, ...signed(rest)];
}

export function constant(value: number, width: Width): number[] {
  if (width !== "f64") return [width === "i32" ? 0x41 : 0x42, ...signed(value + 0)];
  const bytes = new DataView(new ArrayBuffer(8));
  bytes.setFloat64(0, value, true);
  return [0x44, ...new Uint8Array(bytes.buffer)];
}

const sized = (bytes: number[]): number[] => unsigned(bytes.length).concat(bytes);
const list = (items: number[][]): number[] => unsigned(items.length).concat(...items);
const text = (words: string): number[] => sized([...new TextEncoder().encode(words)]);
const widths = (all: Width[]): number[] => sized(all.map((width) => WIDTH_BYTE[width]));
const section = (id: number, bytes: number[]): number[] => [id].concat(sized(bytes));

/** A module that exports its first function as `run`, and its memory as `memory`. */
export function assemble(functions: readonly EncodedFunction[]): Uint8Array {
  const each = (write: (one: EncodedFunction, index: number) => number[]): number[] => list(functions.map(write));
  const signatures = each(({ parameters, results }) => [0x60, ...widths(parameters), ...widths(results)]);
  const bodies = each(({ locals, bytes }) =>
    sized(list(locals.map((width) => [1, WIDTH_BYTE[width]])).concat(bytes, Control.end)),
  );
  const signatureOfEach = each((_, index) => unsigned(index));
  // Profilers show these.
  const names = each(({ name }, index) => [...unsigned(index), ...text(name)]);
  const exported = list([
    [...text("run"), 0, 0],
    [...text("memory"), 2, 0],
  ]);
  return Uint8Array.from(
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
      section(1, signatures),
      section(3, signatureOfEach),
      section(5, list([[0, 1]])),
      section(7, exported),
      section(10, bodies),
      section(0, text("name").concat(section(1, names))),
    ),
  );
}
