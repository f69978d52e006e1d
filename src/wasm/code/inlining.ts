// The V8 of Node 20 inlines no WebAssembly, so it is done here.
import type { Code, Routine } from "./code.ts";

/** In nodes. Past these sizes V8 runs out of registers and compiles slowly, and a call costs little. */
const SMALL = 500;
const LARGE = 20_000;
/** A loop within a much larger function has its variables spilled to the stack. */
const LOOPING = 400;

/** A routine's own size, and the routine that each of its calls is to. */
interface Outline {
  size: number;
  hasLoop: boolean;
  calls: Routine[];
  /** Those that it calls `isApart`. */
  apart: Routine[];
}

function addToOutline(outline: Outline, code: Code): void {
  const { op, parts } = code;
  if (op === "get" || op === "number") return;
  if (op === "loop") outline.hasLoop = true;
  if (op === "call") (code.isApart ? outline.apart : outline.calls).push(code.routine);
  else if (op !== "statement") outline.size++;
  for (let i = 0; i < parts.length; i++) addToOutline(outline, parts[i] as Code);
}

/** The routines that are written out wherever they are called: the small ones, and those called from one place. */
export function chooseInlined(entry: Routine): Set<Routine> {
  const callers = new Map<Routine, number>([[entry, 0]]);
  const outlines = new Map<Routine, Outline>();
  for (const routine of callers.keys()) {
    const outline: Outline = { size: 0, hasLoop: false, calls: [], apart: [] };
    addToOutline(outline, routine.body);
    outlines.set(routine, outline);
    for (const callee of outline.calls) callers.set(callee, (callers.get(callee) ?? 0) + 1);
    for (const callee of outline.apart) callers.set(callee, (callers.get(callee) ?? 0) + 1);
  }

  const sizes = new Map<Routine, number>();
  const inlined = new Set<Routine>();
  /** What a call of it adds to its caller. */
  function sizeInPlace(routine: Routine): number {
    if (!sizes.has(routine)) {
      sizes.set(routine, 0);
      const { size: own, hasLoop, calls } = outlines.get(routine) as Outline;
      const size = calls.reduce((total, callee) => total + sizeInPlace(callee), own);
      if (!routine.isRecursive && (!hasLoop || size <= LOOPING) && size <= (callers.get(routine) === 1 ? LARGE : SMALL))
        inlined.add(routine);
      sizes.set(routine, inlined.has(routine) ? size : 0);
    }
    return sizes.get(routine) as number;
  }

  for (const routine of callers.keys()) sizeInPlace(routine);
  return inlined;
}
