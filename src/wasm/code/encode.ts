import { assemble, type EncodedFunction, type Hint, writeConstant, writeUnsigned } from "./binary.ts";
import { type Code, type CodeOf, type Import, type Local, NOTHING, type Routine, type Site } from "./code.ts";
import { chooseInlined } from "./inlining.ts";
import { BULK_MEMORY, Control, INSTRUCTIONS, TRAPS, WIDTH_BYTE, type Width } from "./instructions.ts";

interface Linking {
  inlined: Set<Routine>;
  indexOf(callee: Routine | Import): number;
  addressOf(thing: unknown): number;
}

/** A value that is only tested is never made: the code jumps to `to` if its truth is `when`. */
interface Exit {
  to: object;
  when: boolean;
  /** Whether it nearly always jumps, or nearly never. */
  isLikely?: boolean | undefined;
}

/** The routine being written. One that is inlined returns by jumping to `end`. */
interface Frame {
  locals: Map<Local, number>;
  end: object | undefined;
  exit: Exit | undefined;
}

/** A statement, and the one that it is part of or is inlined in. */
interface Nesting {
  site: Site;
  outer: Nesting | undefined;
}

/** An instruction that may trap or call, so that a stack trace can be turned into places in the source. */
export interface Mark {
  at: number;
  why: string | undefined;
  within: Nesting | undefined;
}

/** Innermost first. */
export const sitesOf = (within: Mark["within"]): Site[] => (within ? [within.site, ...sitesOf(within.outer)] : []);

/** Whether it costs less to compute than to mispredict a branch round it. */
function isCheap(code: Code, depth = 2): boolean {
  if (code.op !== "apply") return code.op === "get" || code.op === "number" || code.op === "address";
  return (
    depth > 0 &&
    !(code.instruction in TRAPS) &&
    code.instruction !== "f64.div" &&
    code.parts.every((part) => isCheap(part, depth - 1))
  );
}

/** V8 moves a side that is this rare out of the way, and keeps its registers for the other. */
const RARE = 0.03;
const isSkipLikely = (odds: number | undefined): boolean | undefined =>
  odds !== undefined && Math.min(odds, 1 - odds) < RARE ? odds < RARE : undefined;

class FunctionWriter {
  readonly bytes: number[] = [];
  readonly locals: Width[] = [];
  readonly marks: Mark[] = [];
  readonly hints: Hint[] = [];
  private within: Nesting | undefined;
  private readonly spare: Record<Width, number[]> = { i32: [], i64: [], f64: [] };
  private readonly labels: object[] = [];
  private readonly linking: Linking;
  private readonly outputs: Local[];
  private frame: Frame = { locals: new Map(), end: undefined, exit: undefined };

  constructor({ parameters, outputs, body }: Routine, linking: Linking) {
    this.outputs = outputs;
    this.linking = linking;
    for (const parameter of parameters) this.newSlot(parameter);
    this.write(body);
    this.bytes.push(Control.trap, Control.end);
  }

  // Half of a translation's time goes here, and V8 doesn't optimise it, so it reads each property once and makes no arrays.
  private write(code: Code, exit?: Exit): void {
    const { op, parts } = code;
    if (op === "get" && exit === undefined) this.useLocal(Control.get, code.local);
    else if (op === "sequence") {
      for (let i = 0, last = parts.length - 1; i <= last; i++)
        this.write(parts[i] as Code, i === last ? exit : undefined);
    } else if (op === "if") {
      if (exit === undefined && code.width && isCheap(parts[1] as Code) && isCheap(parts[2] as Code)) this.select(code);
      else this.branch(code, exit);
    } else if (op === "statement") {
      const outer = this.within;
      this.within = { site: code.site, outer };
      this.write(parts[0] as Code);
      this.within = outer;
    } else if (op === "call" && !code.isApart && this.linking.inlined.has(code.routine)) {
      this.inline(code.routine, parts, exit);
      this.popInto(code.outputs);
    } else if (op === "scope") {
      this.write(parts[0] as Code, exit);
      this.release(code.own);
    } else if (op === "expansion") {
      this.writeBody(parts[0] as Code, code.width, exit);
    } else if (op === "block" || op === "loop") {
      this.open(Control[op], code.label);
      this.write(parts[0] as Code);
      this.close();
    } else if (op === "return" && this.frame.end !== undefined) {
      this.write(parts[0] as Code, this.frame.exit);
      this.jump(Control.jump, this.frame.end);
    } else if (exit !== undefined && op === "number") {
      if ((code.value !== 0) === exit.when) this.jump(Control.jump, exit.to);
    } else if (exit !== undefined && op === "apply" && code.instruction === "i32.eqz") {
      this.write(parts[0] as Code, { to: exit.to, when: !exit.when, isLikely: exit.isLikely });
    } else {
      for (let i = 0; i < parts.length; i++) this.write(parts[i] as Code);
      this.writeOperation(code);
      if (exit === undefined) return;
      if (!exit.when) this.bytes.push(INSTRUCTIONS["i32.eqz"][0]);
      if (exit.isLikely !== undefined) this.hints.push({ at: this.bytes.length, isLikely: exit.isLikely });
      this.jump(Control.jumpIf, exit.to);
    }
  }

  private writeOperation(code: Code): void {
    const { bytes, linking } = this;
    const { op } = code;
    if (op === "apply") {
      const { instruction } = code;
      if (TRAPS[instruction] !== undefined) this.mark(TRAPS[instruction]);
      bytes.push(INSTRUCTIONS[instruction][0]);
    } else if (op === "number") writeConstant(bytes, code.value, code.width as Width);
    else if (op === "get" || op === "set") this.useLocal(Control[op], code.local);
    else if (op === "load" || op === "store") {
      bytes.push(code.access[op], 0);
      writeUnsigned(bytes, code.offset + (code.from === undefined ? 0 : linking.addressOf(code.from)));
    } else if (op === "address") writeConstant(bytes, linking.addressOf(code.of), "i32");
    else if (op === "jump") this.jump(Control.jump, code.label);
    else if (op === "copyBytes" || op === "fillBytes") bytes.push(...BULK_MEMORY[op]);
    else if (op === "callOut") this.instruct(Control.call, linking.indexOf(code.to));
    else if (op === "call") {
      this.mark(undefined);
      this.instruct(Control.call, linking.indexOf(code.routine));
      this.popInto(code.outputs);
    } else {
      if (op === "trap") this.mark(code.why);
      if (op === "return") this.push(this.outputs);
      bytes.push(Control[op as "drop" | "return" | "trap"]);
    }
  }

  private mark(why: string | undefined): void {
    this.marks.push({ at: this.bytes.length, why, within: this.within });
  }

  private instruct(opcode: number, operand: number): void {
    this.bytes.push(opcode);
    writeUnsigned(this.bytes, operand);
  }

  private push(locals: readonly Local[]): void {
    for (const local of locals) this.useLocal(Control.get, local);
  }

  private popInto(locals: readonly Local[]): void {
    for (let i = locals.length - 1; i >= 0; i--) this.useLocal(Control.set, locals[i] as Local);
  }

  private select({ parts }: Code): void {
    const [test, yes, no] = parts as [Code, Code, Code];
    // The test may set a local that the choices read, so it runs first.
    const truth: Local = { width: "i32" };
    this.write(test);
    this.useLocal(Control.set, truth);
    this.write(yes);
    this.write(no);
    this.useLocal(Control.get, truth);
    this.bytes.push(Control.select);
  }

  private branch({ parts, width, odds }: CodeOf<"if">, exit: Exit | undefined): void {
    const no = parts[2] as Code;
    const end = {};
    const otherwise = no === NOTHING ? end : {};
    this.open(Control.block, end, exit ? undefined : width);
    if (no !== NOTHING) this.open(Control.block, otherwise);
    this.write(parts[0] as Code, { to: otherwise, when: false, isLikely: isSkipLikely(odds) });
    this.write(parts[1] as Code, no === NOTHING ? undefined : exit);
    if (no !== NOTHING) {
      this.jump(Control.jump, end);
      this.close();
      this.write(no, exit);
    }
    this.close();
  }

  private inline({ parameters, result, outputs, body }: Routine, given: readonly Code[], exit: Exit | undefined): void {
    for (const part of given) this.write(part);
    const outer = this.frame;
    this.frame = { ...outer, locals: new Map() };
    this.popInto(parameters);
    this.writeBody(body, result, exit);
    this.push(outputs);
    this.release(this.frame.locals.keys());
    this.frame = outer;
  }

  private release(done: Iterable<Local>): void {
    const { locals } = this.frame;
    for (const local of done) {
      if (locals.has(local)) this.spare[local.width].push(locals.get(local) as number);
      locals.delete(local);
    }
  }

  private writeBody(body: Code, result: Width | undefined, exit: Exit | undefined): void {
    const outer = this.frame;
    const end = {};
    this.frame = { locals: outer.locals, end, exit };
    this.open(Control.block, end, exit ? undefined : result);
    this.write(body);
    this.bytes.push(Control.trap);
    this.close();
    this.frame = outer;
  }

  private open(opcode: number, label: object, width?: Width): void {
    this.bytes.push(opcode, width ? WIDTH_BYTE[width] : Control.noResult);
    this.labels.push(label);
  }

  private close(): void {
    this.labels.pop();
    this.bytes.push(Control.end);
  }

  private jump(opcode: number, label: object): void {
    this.instruct(opcode, this.labels.length - 1 - this.labels.lastIndexOf(label));
  }

  private useLocal(opcode: number, local: Local): void {
    this.instruct(opcode, this.frame.locals.get(local) ?? this.newSlot(local));
  }

  private newSlot(local: Local): number {
    // A record's field may first be set deep in a loop, and must then outlast what earlier code does on the next pass.
    const slot = (local.varies ? undefined : this.spare[local.width].pop()) ?? this.locals.push(local.width) - 1;
    this.frame.locals.set(local, slot);
    return slot;
  }
}

/**
 * A module of `entry` and all that it calls. Every routine's body must end by
 * returning or trapping.
 */
export function encodeModule(
  entry: Routine,
  imports: readonly Import[],
  addressOf: Linking["addressOf"],
  inlined: Set<Routine> = chooseInlined(entry),
): { bytes: Uint8Array; marks: Mark[] } {
  const callees = [...imports, entry];
  const indexes = new Map(callees.map((callee, index) => [callee, index]));
  const indexOf = (callee: Routine | Import): number => {
    if (!indexes.has(callee)) indexes.set(callee, callees.push(callee) - 1);
    return indexes.get(callee) as number;
  };
  const linking = { inlined, indexOf, addressOf };
  const functions: (EncodedFunction & Pick<FunctionWriter, "marks">)[] = [];
  for (const routine of callees) {
    if (!("body" in routine)) continue;
    const { bytes, locals, marks, hints } = new FunctionWriter(routine, linking);
    const parameters = locals.splice(0, routine.parameters.length);
    const results = routine.result ? [routine.result, ...routine.outputs.map(({ width }) => width)] : [];
    functions.push({ name: routine.name, parameters, results, locals, bytes: new Uint8Array(bytes), marks, hints });
  }
  const signatures = imports.map(({ arity, result }) => ({
    parameters: Array<Width>(arity).fill("f64"),
    results: result ? [result] : [],
  }));
  const { bytes, starts } = assemble(signatures, functions);
  for (const [index, start] of starts.entries()) for (const mark of functions[index]?.marks ?? []) mark.at += start;
  return { bytes, marks: functions.flatMap(({ marks }) => marks) };
}
