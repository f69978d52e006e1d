// `if (a) return b; return c;` is `a ? b : c`, and the same goes for `continue`. In that form it needs no block.
import { branchLike, type Code, NOTHING, number, sequence, TRAP } from "../code/code.ts";
import type { Width } from "../code/instructions.ts";

type IsExit = (code: Code) => boolean;

export const isReturn: IsExit = ({ op }) => op === "return";

/** Only statements can leave, so expressions are not looked into. */
function mayLeave(code: Code, isExit: IsExit): boolean {
  const { op, parts } = code;
  if (op === "if") return mayLeave(parts[1] as Code, isExit) || mayLeave(parts[2] as Code, isExit);
  if (op === "sequence" || op === "block" || op === "loop") return parts.some((part) => mayLeave(part, isExit));
  return isExit(code);
}

function neverGoesOn(code: Code): boolean {
  const { op, parts } = code;
  if (op === "if") return neverGoesOn(parts[1] as Code) && neverGoesOn(parts[2] as Code);
  if (op === "sequence") return parts.length > 0 && neverGoesOn(parts.at(-1) as Code);
  return op === "return" || op === "jump" || op === "trap";
}

/** WebAssembly asks for a value even on a path that traps. */
export const unreachable = (width: Width | undefined): Code => (width ? sequence(TRAP, number(0, width)) : TRAP);

/** Code that ends where `steps` would leave, with the value of this width that they would return. Undefined if there is none. */
export function withoutExits(steps: readonly Code[], isExit: IsExit, width?: Width): Code | undefined {
  const at = steps.findIndex((step) => mayLeave(step, isExit));
  if (at < 0) return sequence(...steps, width ? unreachable(width) : NOTHING);
  const step = steps[at] as Code;
  const after = steps.slice(at + 1);
  let rest: Code | undefined;
  if (isExit(step)) rest = step.parts[0] ?? NOTHING;
  else if (step.op === "sequence") rest = withoutExits([...step.parts, ...after], isExit, width);
  else if (step.op === "if") {
    const [test, ...sides] = step.parts as [Code, Code, Code];
    if (after.length > 0 && !sides.some(neverGoesOn)) return undefined;
    const [yes, no] = sides.map((side) => withoutExits(neverGoesOn(side) ? [side] : [side, ...after], isExit, width));
    rest = yes && no && branchLike(step, test, yes, no);
  }
  return rest && sequence(...steps.slice(0, at), rest);
}
