import { assemble, constant, type EncodedFunction, unsigned } from "./binary.ts";
import { type Code, type Import, type Local, NOTHING, type Routine, type Site } from "./code.ts";
import { chooseInlined } from "./inlining.ts";
import { BULK_MEMORY, Control, INSTRUCTIONS, WIDTH_BYTE, type Width } from "./instructions.ts";

interface Linking {
  inlined: Set<Routine>;
  indexOf(callee: Routine | Import): number;
  addressOf(thing: unknown): number;
}

/** A value that is only tested is never made: the code jumps to `to` if its truth is `when`. */
interface Exit {
  to: object;
  when: boolean;
}

/** The routine being written. One that is inlined returns by jumping to `end`. */
interface Frame {
  locals: Map<Local, number>;
  end: object | undefined;
  exit: Exit | undefined;
}

/** An instruction that may trap or call, and the statements that it is inlined in, outermost first. */
export interface Mark {
  why: string | undefined;
  sites: readonly Site[];
}

const MAY_TRAP = /div|rem|from_f64/;

function whyItTraps(code: Code): string | undefined {
  if (code.op === "trap") return code.why;
  if (code.op !== "apply" || !MAY_TRAP.test(code.instruction)) return undefined;
  return code.instruction.endsWith("from_f64") ? "a number that is too large, or is NaN" : "dividing by 0";
}

/** Whether it costs less to compute than to mispredict a branch round it. */
function isCheap(code: Code, depth = 2): boolean {
  if (code.op !== "apply") return code.op === "get" || code.op === "number" || code.op === "address";
  return depth > 0 && !MAY_TRAP.test(code.instruction) && code.parts.every((part) => isCheap(part, depth - 1));
}

class FunctionWriter {
  readonly bytes: number[] = [];
  readonly locals: Width[] = [];
  /** By their place in `bytes`. */
  readonly marks = new Map<number, Mark>();
  private readonly sites: Site[] = [];
  private readonly spare: Record<Width, number[]> = { i32: [], i64: [], f64: [] };
  private readonly labels: object[] = [];
  private readonly linking: Linking;
  private readonly outputs: Local[];
  private frame: Frame = { locals: new Map(), end: undefined, exit: undefined };

  constructor({ parameters, outputs, body }: Routine, linking: Linking) {
    this.outputs = outputs;
    this.linking = linking;
    for (const parameter of parameters) this.slotOf(parameter);
    this.write(body);
    this.bytes.push(Control.trap);
  }

  private write(code: Code, exit?: Exit): void {
    const { parts } = code;
    const first = parts[0] as Code;
    if (code.op === "sequence") {
      for (let i = 0; i < parts.length; i++) this.write(parts[i] as Code, i === parts.length - 1 ? exit : undefined);
    } else if (code.op === "statement") {
      this.sites.push(code.site);
      this.write(first);
      this.sites.pop();
    } else if (code.op === "expansion") {
      this.writeBody(first, code.width, exit);
    } else if (code.op === "if") {
      const [test, yes, no] = parts as [Code, Code, Code];
      if (exit === undefined && code.width && isCheap(yes) && isCheap(no)) this.select(test, yes, no);
      else this.branch(code, exit);
    } else if (code.op === "call" && this.linking.inlined.has(code.routine)) {
      this.inline(code.routine, parts, exit);
      this.popInto(code.outputs);
    } else if (code.op === "block" || code.op === "loop") {
      this.within(Control[code.op], code.label, undefined, () => this.write(first));
    } else if (code.op === "return" && this.frame.end !== undefined) {
      this.write(first, this.frame.exit);
      this.jump(Control.jump, this.frame.end);
    } else if (exit !== undefined && code.op === "number") {
      if ((code.value !== 0) === exit.when) this.jump(Control.jump, exit.to);
    } else if (exit !== undefined && code.op === "apply" && code.instruction === "i32.eqz") {
      this.write(first, { to: exit.to, when: !exit.when });
    } else {
      for (let i = 0; i < parts.length; i++) this.write(parts[i] as Code);
      this.writeOperation(code);
      if (exit === undefined) return;
      if (!exit.when) this.bytes.push(INSTRUCTIONS["i32.eqz"][0]);
      this.jump(Control.jumpIf, exit.to);
    }
  }

  private writeOperation(code: Code): void {
    const { bytes, linking } = this;
    const why = whyItTraps(code);
    if (why !== undefined || code.op === "call") this.marks.set(bytes.length, { why, sites: [...this.sites] });
    if (code.op === "number") bytes.push(...constant(code.value, code.width as Width));
    else if (code.op === "address") bytes.push(...constant(linking.addressOf(code.of), "i32"));
    else if (code.op === "get" || code.op === "set") this.useLocal(Control[code.op], code.local);
    else if (code.op === "apply") bytes.push(INSTRUCTIONS[code.instruction][0]);
    else if (code.op === "load" || code.op === "store")
      bytes.push(
        code.access[code.op],
        0,
        ...unsigned(code.offset + (code.from === undefined ? 0 : linking.addressOf(code.from))),
      );
    else if (code.op === "jump") this.jump(Control.jump, code.label);
    else if (code.op === "copyBytes" || code.op === "fillBytes") bytes.push(...BULK_MEMORY[code.op]);
    else if (code.op === "callOut") bytes.push(Control.call, ...unsigned(linking.indexOf(code.to)));
    else if (code.op === "call") {
      bytes.push(Control.call, ...unsigned(linking.indexOf(code.routine)));
      this.popInto(code.outputs);
    } else {
      if (code.op === "return") this.push(this.outputs);
      bytes.push(Control[code.op as "drop" | "return" | "trap"]);
    }
  }

  private push(locals: readonly Local[]): void {
    for (const local of locals) this.useLocal(Control.get, local);
  }

  private popInto(locals: readonly Local[]): void {
    for (const local of locals.toReversed()) this.useLocal(Control.set, local);
  }

  private select(test: Code, yes: Code, no: Code): void {
    // The test may set a local that the choices read, so it runs first.
    const truth: Local = { width: "i32" };
    this.write(test);
    this.useLocal(Control.set, truth);
    this.write(yes);
    this.write(no);
    this.useLocal(Control.get, truth);
    this.bytes.push(Control.select);
  }

  private branch({ parts, width }: Code, exit: Exit | undefined): void {
    const [test, yes, no] = parts as [Code, Code, Code];
    const [end, otherwise] = [{}, {}];
    this.within(Control.block, end, exit ? undefined : width, () => {
      if (no === NOTHING) {
        this.write(test, { to: end, when: false });
        this.write(yes);
        return;
      }
      this.within(Control.block, otherwise, undefined, () => {
        this.write(test, { to: otherwise, when: false });
        this.write(yes, exit);
        this.jump(Control.jump, end);
      });
      this.write(no, exit);
    });
  }

  private inline({ parameters, result, outputs, body }: Routine, given: readonly Code[], exit: Exit | undefined): void {
    for (const part of given) this.write(part);
    const outer = this.frame;
    this.frame = { ...outer, locals: new Map() };
    this.popInto(parameters);
    this.writeBody(body, result, exit);
    this.push(outputs);
    for (const [{ width }, slot] of this.frame.locals) this.spare[width].push(slot);
    this.frame = outer;
  }

  private writeBody(body: Code, result: Width | undefined, exit: Exit | undefined): void {
    const outer = this.frame;
    const end = {};
    this.frame = { locals: outer.locals, end, exit };
    this.within(Control.block, end, exit ? undefined : result, () => {
      this.write(body);
      this.bytes.push(Control.trap);
    });
    this.frame = outer;
  }

  private within(opcode: number, label: object, width: Width | undefined, writeInside: () => void): void {
    this.bytes.push(opcode, width ? WIDTH_BYTE[width] : Control.noResult);
    this.labels.push(label);
    writeInside();
    this.labels.pop();
    this.bytes.push(Control.end);
  }

  private jump(opcode: number, label: object): void {
    this.bytes.push(opcode, ...unsigned(this.labels.length - 1 - this.labels.lastIndexOf(label)));
  }

  private useLocal(opcode: number, local: Local): void {
    this.bytes.push(opcode, ...unsigned(this.slotOf(local)));
  }

  private slotOf(local: Local): number {
    const slot = this.frame.locals.get(local) ?? this.spare[local.width].pop() ?? this.locals.push(local.width) - 1;
    this.frame.locals.set(local, slot);
    return slot;
  }
}

/**
 * A module of `entry` and all that it calls, and its marks by their place in the module. Every routine's body must end by
 * returning or trapping.
 */
export function encodeModule(
  entry: Routine,
  imports: readonly Import[],
  addressOf: Linking["addressOf"],
): { bytes: Uint8Array; marks: Map<number, Mark> } {
  const callees = [...imports, entry];
  const indexOf = (callee: Routine | Import): number =>
    callees.includes(callee) ? callees.indexOf(callee) : callees.push(callee) - 1;
  const linking = { inlined: chooseInlined(entry), indexOf, addressOf };
  const functions: (EncodedFunction & Pick<FunctionWriter, "marks">)[] = [];
  for (const routine of callees) {
    if (!("body" in routine)) continue;
    const { bytes, locals, marks } = new FunctionWriter(routine, linking);
    const parameters = locals.splice(0, routine.parameters.length);
    const results = routine.result ? [routine.result, ...routine.outputs.map(({ width }) => width)] : [];
    functions.push({ name: routine.name, parameters, results, locals, bytes, marks });
  }
  const signatures = imports.map(({ arity, result }) => ({
    parameters: Array<Width>(arity).fill("f64"),
    results: result ? [result] : [],
  }));
  const { bytes, starts } = assemble(signatures, functions);
  const marks = new Map<number, Mark>();
  for (const [index, start] of starts.entries())
    for (const [at, mark] of functions[index]?.marks ?? []) marks.set(start + at, mark);
  return { bytes, marks };
}
