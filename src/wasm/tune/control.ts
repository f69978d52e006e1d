// Specialises branches and loops: a side that is never taken is left out, and a short loop is unrolled.
import {
  block,
  branchLike,
  type Code,
  type CodeOf,
  effectsOf,
  type Label,
  loop,
  NOTHING,
  sequence,
  TRAP,
} from "../code/code.ts";
import type { Width } from "../code/instructions.ts";
import { isReturn, unreachable, withoutExits } from "./exits.ts";
import { type Flow, merged } from "./flow.ts";
import { outlineOf } from "./outline.ts";
import type { Landing, Path } from "./path.ts";
import { isCheck } from "./profile.ts";
import { hull, shownBy, valueIn, within } from "./spans.ts";

interface Side {
  code: Code;
  flow: Flow | undefined;
}

function learn(path: Path, test: Code, holds: boolean): void {
  const { spans } = path.flow as Flow;
  let last = test;
  while (last.op === "sequence" || last.op === "scope") last = last.parts.at(-1) as Code;
  const shown = shownBy(last, holds);
  if (shown !== undefined) spans.set(shown[0], shown[1]);
}

export function rewriteBranch(path: Path, code: CodeOf<"if">): Code {
  const [written, ...sides] = code.parts as [Code, Code, Code];
  const test = path.rewrite(written);
  const before = path.flow;
  const known = valueIn(test.range);
  if (before === undefined) return sequence(effectsOf(test), unreachable(code.width));
  if (known !== undefined) {
    const side = path.rewrite(sides[known === 0 ? 1 : 0]);
    const effects = effectsOf(test);
    return effects === NOTHING ? side : { ...sequence(effects, side), range: side.range };
  }
  if (isCheck(code) && sides[1] === NOTHING) {
    learn(path, test, false);
    return { op: "if", parts: [test, sides[0], NOTHING] };
  }
  const odds = path.whole.profile.oddsOf(code);
  const taken = odds ?? 0.5;
  const [yes, no] = sides.map((side, i) => {
    path.flow = before.fork(i === 0 ? taken : 1 - taken);
    learn(path, test, i === 0);
    return { code: path.rewrite(side), flow: path.flow as Flow | undefined };
  }) as [Side, Side];
  path.flow = merged(yes.flow, no.flow);
  const made = branchLike({ ...code, odds }, test, yes.code, no.code);
  if (code.width === undefined || code.width === "f64" || path.flow === undefined) return made;
  return within(made, yes.flow && no.flow ? hull(yes.code.range, no.code.range) : (yes.flow ? yes : no).code.range);
}

export function rewriteBlock(path: Path, code: Code & { label: Label }): Code {
  const landing = { flow: undefined, label: { isUsed: false } };
  path.labels.set(code.label, landing);
  const body = path.rewrite(code.parts[0] as Code);
  path.flow = merged(landing.flow, path.flow);
  if (!landing.label.isUsed) return body;
  const isExit = (step: Code): boolean => step.op === "jump" && step.label === landing.label;
  return withoutExits([body], isExit) ?? block(landing.label, body);
}

/** The body of a loop ends by jumping to its top, and nothing else in it does. */
export function rewriteLoop(path: Path, code: Code & { label: Label }): Code {
  const body = code.parts[0] as Code;
  const steps: Code[] = [];
  const passes = path.whole.profile.passesOf(code);
  const { heat } = path.flow as Flow;
  const known = passesOf(path, body);
  const unrolled = known !== undefined && path.whole.shouldUnroll(code, known, heat) ? known : 0;
  for (let pass = 0; pass < unrolled && path.flow !== undefined; pass++) {
    const top = { flow: undefined, label: { isUsed: false } };
    path.labels.set(code.label, top);
    const once = path.rewrite(body);
    const isExit = (step: Code): boolean => step.op === "jump" && step.label === top.label;
    steps.push(withoutExits([once], isExit) ?? block(top.label, once));
    path.flow = top.flow;
  }
  if (path.flow === undefined) return sequence(...steps, TRAP);
  for (const original of outlineOf(body).assigned) path.flow.spans.delete(path.variableFor(original));
  path.flow.held.clear();
  path.flow.heat *= Math.max(passes, 1);
  const top = { flow: undefined, label: { isUsed: false } };
  path.labels.set(code.label, top);
  return sequence(...steps, loop(top.label, path.rewrite(body)), TRAP);
}

/** The most passes of a loop that counts by ones to a constant. It is only a guess, so nothing may rest on it. */
function passesOf(path: Path, body: Code): number | undefined {
  const test = body.parts.at(-2)?.parts[0];
  if (test?.op !== "apply" || outlineOf(test).size !== outlineOf(test).fullSize || outlineOf(test).assigned.size > 0)
    return undefined;
  const extra = { "i32.lt": 0, "i32.le": 1 }[test.instruction as string];
  const flow = path.flow;
  path.flow = flow?.fork(0);
  const [from, to] = test.parts.map((part) => valueIn(path.rewrite(part).range));
  path.flow = flow;
  return extra === undefined || from === undefined || to === undefined ? undefined : to - from + extra;
}

/** Code that `return` leaves. */
export function rewriteBody(path: Path, code: Code, width: Width | undefined): Code {
  const outer = path.returning;
  const landing: Landing = { flow: undefined, span: null };
  path.returning = landing;
  const body = path.rewrite(code);
  path.returning = outer;
  path.flow = landing.flow;
  const value = withoutExits([body], isReturn, width);
  const made: Code = value ?? { op: "expansion", width, parts: [body] };
  return width === undefined ? made : within(made, landing.span ?? undefined);
}
