// Writes one function afresh, with what it calls often inlined, short loops unrolled, and all worked out that can be.
import { type Code, effectsOf, jump, type Label, NOTHING, sequence } from "../code/code.ts";
import { INSTRUCTIONS, type Instruction } from "../code/instructions.ts";
import { rewriteCall } from "./calls.ts";
import { rewriteBlock, rewriteBody, rewriteBranch, rewriteLoop } from "./control.ts";
import { isReturn, unreachable, withoutExits } from "./exits.ts";
import { rewriteAccess } from "./memory.ts";
import { type Landing, Path, type Version } from "./path.ts";
import { constant, hull, overlap, spanOfCode, spanOfResult, within } from "./spans.ts";

/** With a dividend that is not negative, these need no correction for its sign. */
const UNSIGNED: Partial<Record<Instruction, Instruction>> = { "i32.div": "i32.div_u", "i32.rem": "i32.rem_u" };

export class Specialiser extends Path {
  /** Fills in the version's routine, which is so far the original. */
  write(version: Version): void {
    const { routine, constants } = version;
    const { parameters, outputs, body } = routine;
    routine.parameters = [];
    const bindings = parameters.map((parameter, i) => {
      if (constants[i] !== undefined) return this.assign(parameter, constant(constants[i], parameter.width));
      const local = { width: parameter.width };
      routine.parameters.push(local);
      return this.assign(parameter, { op: "get", local, width: local.width, parts: [] });
    });
    routine.outputs = outputs.map((output) => this.variableFor(output));
    const code = sequence(...bindings, this.rewrite(body));
    const value = withoutExits([code], isReturn, routine.result);
    routine.body = value === undefined ? code : { op: "return", parts: [value] };
    version.returns = this.returning.span ?? undefined;
  }

  rewrite(code: Code): Code {
    const { op, width } = code;
    if (this.flow === undefined) return unreachable(width);
    if (op === "number") return width === "f64" ? code : constant(code.value, width);
    if (op === "address") return constant(this.whole.addressOf(code.of));
    if (op === "statement") return this.rewrite(code.parts[0] as Code);
    const made = this.rewriteNode(code);
    if (code.range === undefined || width === "f64" || this.flow === undefined) return made;
    return within(made, overlap(made.range, code.range));
  }

  private rewriteNode(code: Code): Code {
    switch (code.op) {
      case "get":
        return this.read(code.local);
      case "sequence":
        return this.inTurn(code);
      case "if":
        return rewriteBranch(this, code);
      case "block":
        return rewriteBlock(this, code);
      case "loop":
        return rewriteLoop(this, code);
      case "expansion":
        return rewriteBody(this, code.parts[0] as Code, code.width);
    }
    const parts = code.parts.map((part) => this.rewrite(part));
    if (this.flow === undefined) return sequence(...parts.map(effectsOf), unreachable(code.width));
    const first = parts[0] as Code;
    switch (code.op) {
      case "set":
        return this.assign(code.local, first);
      case "apply":
        return this.apply(code.instruction, parts);
      case "load":
      case "store":
        return rewriteAccess(this, code, parts);
      case "call":
        return rewriteCall(this, code, parts);
      case "drop":
        return effectsOf(first);
      case "jump":
        return jump(this.land(this.labels.get(code.label) as Landing & { label: Label }).label);
      case "return": {
        const { span } = this.land(this.returning);
        this.returning.span = span === null ? first.range : hull(span, first.range);
        break;
      }
      case "copyBytes":
      case "fillBytes":
        this.flow.held.clear();
        break;
      case "trap":
        this.flow = undefined;
    }
    return { ...code, parts };
  }

  private inTurn({ parts, width }: Code): Code {
    const steps: Code[] = [];
    for (let i = 0; i < parts.length; i++) {
      if (this.flow === undefined && width === undefined) break;
      const step = this.rewrite(parts[i] as Code);
      if (step !== NOTHING) steps.push(step);
    }
    if (steps.length <= 1) return steps[0] ?? NOTHING;
    return { op: "sequence", width, range: steps.at(-1)?.range, parts: steps };
  }

  private apply(instruction: Instruction, parts: Code[]): Code {
    const [a, b] = parts.map(spanOfCode);
    const span = spanOfResult(instruction, a, b);
    const isNatural = a !== undefined && b !== undefined && a[0] >= 0 && b[0] > 0;
    const chosen = (isNatural && UNSIGNED[instruction]) || instruction;
    return within({ op: "apply", instruction: chosen, width: INSTRUCTIONS[chosen][1], parts }, span);
  }
}
