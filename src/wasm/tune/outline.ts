// What some code has in it, which decides whether it is worth copying.
import type { Code, Local } from "../code/code.ts";

export interface Outline {
  /** In nodes, without those of what it calls. */
  size: number;
  /** The same with them, as if all were inlined. */
  fullSize: number;
  loops: Code[];
  /** The locals that vary, and that it sets. */
  assigned: Set<Local>;
}

const outlines = new WeakMap<Code, Outline>();

function add(outline: Outline, code: Code): void {
  const { op, parts } = code;
  if (op === "get" || op === "number" || op === "address") return;
  if (op === "loop") outline.loops.push(code);
  else if (op === "set" && code.local.varies) outline.assigned.add(code.local);
  else if (op === "call") {
    outline.fullSize += code.routine.isRecursive ? Infinity : outlineOf(code.routine.body).fullSize;
    for (const output of code.outputs) outline.assigned.add(output);
  }
  if (op !== "statement" && op !== "sequence") {
    outline.size++;
    outline.fullSize++;
  }
  for (let i = 0; i < parts.length; i++) add(outline, parts[i] as Code);
}

export function outlineOf(code: Code): Outline {
  let outline = outlines.get(code);
  if (outline === undefined) {
    outline = { size: 0, fullSize: 0, loops: [], assigned: new Set() };
    add(outline, code);
    outlines.set(code, outline);
  }
  return outline;
}
