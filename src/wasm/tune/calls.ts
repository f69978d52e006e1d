// Specialises calls: each is inlined, or goes to a version for its constant arguments.
import {
  apply,
  branchLike,
  type Code,
  type CodeOf,
  effectsOf,
  type Local,
  number,
  type Routine,
  sequence,
  set,
} from "../code/code.ts";
import type { Width } from "../code/instructions.ts";
import { rewriteBody } from "./control.ts";
import { type Flow, merged } from "./flow.ts";
import type { Path, Version } from "./path.ts";
import { constant, valueIn, within } from "./spans.ts";

/** Among a call's parts are the effects of its constant arguments, which have no width and no parameter. */
function mapArguments(parts: readonly Code[], change: (value: Code, parameter: number) => Code): Code[] {
  let parameter = 0;
  return parts.map((part) => (part.width === undefined ? part : change(part, parameter++)));
}

export function rewriteCall(path: Path, code: CodeOf<"call">, given: Code[]): Code {
  const { routine } = code;
  const { heat } = path.flow as Flow;
  const constants = given.filter(({ width }) => width).map(({ range }) => valueIn(range));
  const split = path.whole.splitOf(routine, constants, heat);
  if (split !== undefined) return splitCall(path, code, given, ...split);
  if (path.whole.shouldInline(routine, heat)) return inline(path, code, given);
  return callApart(path, code, given, path.whole.versionOf(routine, constants, heat));
}

function outputsOf(path: Path, { outputs }: CodeOf<"call">): Local[] {
  const locals = outputs.map((output) => path.variableFor(output));
  for (const local of locals) path.flow?.spans.delete(local);
  return locals;
}

/** Sets each of a routine's parameters to an argument, in the current frame. */
function bind(path: Path, { parameters }: Routine, given: readonly Code[]): Code {
  return sequence(...mapArguments(given, (value, i) => path.assign(parameters[i] as Local, value)));
}

function inline(path: Path, code: CodeOf<"call">, given: Code[]): Code {
  const { routine } = code;
  const outputs = outputsOf(path, code);
  return path.inFrame(() => {
    const setUp = bind(path, routine, given);
    const value = rewriteBody(path, routine.body, routine.result);
    if (outputs.length === 0) return { ...sequence(setUp, value), range: value.range };
    const kept: Local = { width: value.width as Width };
    const keep = path.assign(kept, value);
    const copies = outputs.map((output, i) => set(output, path.read(routine.outputs[i] as Local)));
    return sequence(setUp, keep, ...copies, path.read(kept));
  });
}

function callApart(path: Path, code: CodeOf<"call">, given: Code[], { routine, constants, returns }: Version): Code {
  path.flow?.held.clear();
  const parts = mapArguments(given, (part, i) => (constants[i] === undefined ? part : effectsOf(part)));
  const made: Code = { op: "call", routine, width: code.width, outputs: outputsOf(path, code), parts, isApart: true };
  return code.width === undefined ? made : within(made, returns);
}

/** Writes the call once for each of two objects that an argument may be, and once more for any other. */
function splitCall(path: Path, code: CodeOf<"call">, given: Code[], place: number, ...objects: number[]): Code {
  const held: Code[] = [];
  const setUp = mapArguments(given, (value) => {
    const local: Local = { width: value.width as Width };
    const keep = path.assign(local, value);
    held.push(path.read(local));
    return keep;
  });
  const before = path.flow as Flow;
  const general = { routine: code.routine, constants: [], returns: undefined };
  path.flow = before.fork(0);
  let made = callApart(path, code, held, general);
  for (const [i, object] of objects.entries()) {
    const others = path.flow;
    path.flow = before.fork(0.5);
    const call = rewriteCall(path, code, held.with(place, constant(object)));
    const test = apply("i32.eq", held[place] as Code, number(object));
    made = branchLike({ op: "if", parts: [], odds: 1 / (i + 1) }, test, call, made);
    path.flow = merged(path.flow, others);
  }
  return sequence(...setUp, made);
}
