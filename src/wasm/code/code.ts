// WebAssembly as a tree. A node with a `width` leaves one value on the stack, and any other leaves none.
import { type Access, INSTRUCTIONS, type Instruction, TRAPS, type Width } from "./instructions.ts";
import type { Range } from "./ranges.ts";

export interface Local {
  width: Width;
  /** Whether it is assigned more than once. */
  varies?: boolean;
  isReference?: boolean;
}

export interface Label {
  isUsed: boolean;
}

export interface Routine {
  name: string;
  parameters: Local[];
  result: Width | undefined;
  /** The fields of the record or tuple that it returns, which follow its result on the stack. */
  outputs: Local[];
  body: Code;
  isRecursive: boolean;
  returnsReference?: boolean;
}

/** A JavaScript function that the module calls out to. It takes doubles, and gives one or nothing. */
export interface Import {
  call: (...numbers: number[]) => unknown;
  arity: number;
  result: Width | undefined;
}

/** A place in a function's source: how many characters it is from the start of what acorn parsed. */
export interface Site {
  callee: object;
  offset: number;
}

export type Code = { width?: Width | undefined; range?: Range | undefined; parts: readonly Code[] } & (
  | { op: "number"; value: number }
  | { op: "address"; of: unknown }
  | { op: "get" | "set"; local: Local }
  | { op: "apply"; instruction: Instruction }
  | { op: "load" | "store"; access: Access; offset: number; from: unknown; cell: object | undefined }
  | { op: "block" | "loop" | "jump"; label: Label }
  | { op: "call"; routine: Routine; outputs: Local[]; isApart?: boolean }
  // Its `odds` are the share of times that its test held, in some sample runs.
  | { op: "if"; odds?: number | undefined }
  // The `own` locals are used nowhere outside it.
  | { op: "scope"; own: readonly Local[] }
  | { op: "callOut"; to: Import }
  | { op: "statement"; site: Site }
  | { op: "trap"; why?: string | undefined }
  // An `expansion` is the body of a function that shares its caller's locals. A `return` inside it leaves only that.
  | { op: "sequence" | "drop" | "return" | "expansion" | "copyBytes" | "fillBytes" }
);

export type CodeOf<Op extends Code["op"]> = Code & { op: Op };

const NONE: readonly Code[] = [];

export const NOTHING: Code = { op: "sequence", parts: NONE };
export const TRAP: Code = { op: "trap", parts: NONE };

export const number = (value: number, width: Width = "i32"): Code => ({ op: "number", value, width, parts: NONE });
export const address = (of: unknown): Code => ({ op: "address", of, width: "i32", parts: NONE });
export const get = (local: Local): Code => ({ op: "get", local, width: local.width, parts: NONE });
export const set = (local: Local, value: Code): Code => ({ op: "set", local, parts: [value] });
export const loop = (label: Label, body: Code): Code => ({ op: "loop", label, parts: [body] });
export const block = (label: Label, body: Code): Code => (label.isUsed ? { op: "block", label, parts: [body] } : body);

export function jump(label: Label): Code {
  label.isUsed = true;
  return { op: "jump", label, parts: NONE };
}

export function apply(instruction: Instruction, ...parts: Code[]): Code {
  return { op: "apply", instruction, width: INSTRUCTIONS[instruction][1], parts };
}

/** A place in memory: the address of the object `from`, if there is one, plus `base`, plus `offset`. */
export interface Location {
  from?: unknown;
  base: Code;
  offset: number;
  /** Places with different cells never overlap. */
  cell?: object;
}

export function load(access: Access, { from, base, offset, cell }: Location): Code {
  return { op: "load", access, from, offset, cell, width: "i32", parts: [base] };
}

export function store(access: Access, { from, base, offset, cell }: Location, value: Code): Code {
  return { op: "store", access, from, offset, cell, parts: [base, value] };
}

/** Only the last step may leave a value. */
export function sequence(...steps: Code[]): Code {
  const parts = steps.filter((step) => step !== NOTHING);
  return parts.length > 1 ? { op: "sequence", width: parts.at(-1)?.width, parts } : (parts[0] ?? NOTHING);
}

export function branch(test: Code, yes: Code, no: Code = NOTHING): Code {
  if (yes === NOTHING && no === NOTHING) return effectsOf(test);
  return { op: "if", width: yes.width ?? no.width, parts: [test, yes, no] };
}

/** A branch that takes the place of `original`. */
export function branchLike(original: CodeOf<"if">, test: Code, yes: Code, no: Code): Code {
  if (yes === NOTHING && no === NOTHING) return effectsOf(test);
  return { op: "if", width: yes.width ?? no.width, parts: [test, yes, no], odds: original.odds };
}

export function scoped(own: readonly Local[], code: Code): Code {
  return own.length === 0 || code === NOTHING ? code : { op: "scope", own, width: code.width, parts: [code] };
}

/** The same node with each part changed. It is the node itself if none was. */
export function mapParts(code: Code, change: (part: Code, index: number) => Code): Code {
  let parts: Code[] | undefined;
  for (let i = 0; i < code.parts.length; i++) {
    const part = change(code.parts[i] as Code, i);
    if (part === code.parts[i]) continue;
    parts ??= code.parts.slice();
    parts[i] = part;
  }
  return parts === undefined ? code : { ...code, parts };
}

export const not = (test: Code): Code => apply("i32.eqz", test);
/** `why` is told to a user who insists on WebAssembly. It is left out where JavaScript would throw too. */
export const trapIf = (test: Code, why?: string): Code => branch(test, { op: "trap", why, parts: NONE });

/** What is left of some code when its value isn't wanted. */
export function effectsOf(code: Code): Code {
  if (code.width === undefined) return code;
  const mayTrap = code.op === "apply" && code.instruction in TRAPS;
  if (mayTrap || code.op === "call" || code.op === "callOut" || code.op === "expansion")
    return { op: "drop", parts: [code] };
  if (code.op === "scope") return scoped(code.own, effectsOf(code.parts[0] as Code));
  if (code.op !== "if") return sequence(...code.parts.map(effectsOf));
  const [test, yes, no] = code.parts as [Code, Code, Code];
  return branchLike(code, test, effectsOf(yes), effectsOf(no));
}

/** Runs `code` once, and gives a way to read its value any number of times. */
export function keep(code: Code): [setUp: Code, kept: Code] {
  if (code.op === "number" || code.op === "address" || (code.op === "get" && !code.local.varies))
    return [NOTHING, code];
  const local = { width: code.width as Width };
  return [set(local, code), get(local)];
}

export function reusing(code: Code, use: (kept: Code) => Code): Code {
  const [setUp, kept] = keep(code);
  return sequence(setUp, use(kept));
}
