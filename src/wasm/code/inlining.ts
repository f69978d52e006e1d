// The V8 of Node 20 inlines no WebAssembly, so it is done here.
import type { Code, Routine } from "./code.ts";

/** In nodes. Past these sizes V8 runs out of registers and compiles slowly, and a call costs little. */
const SMALL = 500;
const LARGE = 20_000;
const FREE = new Set<Code["op"]>(["get", "number", "statement"]);

/** The routines that are written out wherever they are called: the small ones, and those called from one place. */
export function chooseInlined(entry: Routine): Set<Routine> {
  const callers = new Map<Routine, number>();
  const sizes = new Map<Routine, number>();
  const inlined = new Set<Routine>();

  function countCalls(code: Code): void {
    for (const part of code.parts) countCalls(part);
    if (code.op !== "call") return;
    const earlier = callers.get(code.routine) ?? 0;
    callers.set(code.routine, earlier + 1);
    if (earlier === 0) countCalls(code.routine.body);
  }

  function sizeInPlace(routine: Routine): number {
    if (!sizes.has(routine)) {
      sizes.set(routine, 0);
      const size = sizeOf(routine.body);
      if (!routine.isRecursive && size <= (callers.get(routine) === 1 ? LARGE : SMALL)) inlined.add(routine);
      sizes.set(routine, inlined.has(routine) ? size : 0);
    }
    return sizes.get(routine) as number;
  }

  function sizeOf(code: Code): number {
    let size = code.op === "call" ? sizeInPlace(code.routine) : FREE.has(code.op) ? 0 : 1;
    for (const part of code.parts) size += sizeOf(part);
    return size;
  }

  countCalls(entry.body);
  sizeOf(entry.body);
  return inlined;
}
