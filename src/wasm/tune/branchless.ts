// A branch that the processor often guesses wrong costs more than running both of its sides. So both are run, and only
// the effects of the right one are kept.
import {
  apply,
  block,
  branch,
  type Code,
  type CodeOf,
  get,
  jump,
  type Label,
  type Local,
  mapParts,
  NOTHING,
  not,
  number,
  type Odds,
  scoped,
  sequence,
  set,
} from "../code/code.ts";
import { TRAPS, type Width } from "../code/instructions.ts";
import { isCheck } from "./profile.ts";
import { valueIn } from "./spans.ts";

/** A barrier brings the wrong guess back, and later than before. */
const BARRED = 1.5;
const NEVER_TAKEN: Odds = { taken: 0, missed: 0 };

const select = (test: Code, yes: Code, no: Code): Code => ({ op: "select", width: yes.width, parts: [yes, no, test] });
const isYesOrNo = ({ range, width }: Code): boolean => width === "i32" && !!range && range[0] >= 0 && range[1] <= 1;
/** A side that is not taken may give any number, whatever its range says, so only its lowest bit is let through. */
const orElse = (truth: Code, side: Code): Code => apply("i32.or", truth, apply("i32.and", side, number(1)));

/** Whether it must not run on a side that is not taken. `inside` has the labels, and any expansion, within the side. */
function isBarrier(code: Code, inside: ReadonlySet<unknown>): boolean {
  const { op } = code;
  if (op === "jump") return !inside.has(code.label);
  if (op === "return") return !inside.has(op);
  if (op === "apply") return code.instruction in TRAPS && !((code.parts[1]?.range?.[0] ?? 0) > 0);
  return op === "trap" || op === "loop" || op.startsWith("call") || op === "copyBytes" || op === "fillBytes";
}

const entering = (code: Code, inside: ReadonlySet<unknown>): ReadonlySet<unknown> =>
  code.op === "block" || code.op === "expansion"
    ? new Set(inside).add(code.op === "block" ? code.label : "return")
    : inside;

/** What the slow instructions count as. */
const SLOW: Record<string, number> = { "f64.sqrt": 12, "f64.div": 8, "i32.div": 6, "i32.rem": 6 };

/** The instructions that running a side is likely to take. It stops counting once they cost more than a wrong guess. */
class Estimate {
  work = 0;
  /** The chance of meeting a barrier. */
  barred = 0;
  private readonly missCost: number;

  constructor(missCost: number) {
    this.missCost = missCost;
  }

  /** Gives the chance of going on after the code. */
  add(code: Code, chance: number, inside: ReadonlySet<unknown>): number {
    const { op, parts } = code;
    if (op === "get" || op === "number" || chance === 0 || this.work > this.missCost) return chance;
    if (isBarrier(code, inside)) {
      this.barred += chance;
      return 0;
    }
    if (op === "jump" || op === "return") return 0;
    if (op === "if") {
      const { taken, missed } = code.odds ?? (isCheck(code) ? NEVER_TAKEN : { taken: 0.5, missed: 0.5 });
      const tested = this.add(parts[0] as Code, chance, inside);
      this.work += tested * (1 + missed * this.missCost);
      return (
        this.add(parts[1] as Code, tested * taken, inside) + this.add(parts[2] as Code, tested * (1 - taken), inside)
      );
    }
    let left = chance;
    const barred = this.barred;
    const inner = entering(code, inside);
    for (let i = 0; i < parts.length; i++) left = this.add(parts[i] as Code, left, inner);
    if (op === "apply") this.work += left * (SLOW[code.instruction] ?? 1);
    else if (op === "load" || op === "select") this.work += left * 1.5;
    else if (op === "store") this.work += left * 4;
    else if (op === "set" && code.local.varies) this.work += left * 2;
    return inner === inside ? left : chance - (this.barred - barred);
  }
}

/** One side of a branch, made safe to run when it is not `taken`. At a barrier it then skips the rest. */
class Speculation {
  private readonly taken: Code;
  private readonly end: Label = { isUsed: false };
  private readonly temporaries: Local[];
  /** The locals that it sets, and that outlast it. */
  private readonly assigned = new Set<Local>();

  constructor(taken: Code, temporaries: Local[]) {
    this.taken = taken;
    this.temporaries = temporaries;
  }

  /** Leaves any value in `result`. Locals are left as they were until `keep`, since the other side relies on their ranges. */
  of(side: Code, result?: Local): { run: Code; keep: Code } {
    const safe = this.safe(side, new Set());
    const changes = [...this.assigned].map((local) => ({
      local,
      old: this.newLocal(local.width),
      changed: this.newLocal(local.width),
    }));
    const run = sequence(
      ...changes.map(({ local, old }) => set(old, get(local))),
      block(this.end, result ? set(result, safe) : safe),
      ...changes.flatMap(({ local, old, changed }) => [set(changed, get(local)), set(local, get(old))]),
    );
    const kept = changes.map(({ local, changed }) => set(local, select(this.taken, get(changed), get(local))));
    return { run, keep: sequence(...kept) };
  }

  private newLocal(width: Width): Local {
    const local = { width };
    this.temporaries.push(local);
    return local;
  }

  private safe(code: Code, inside: ReadonlySet<unknown>): Code {
    if (isBarrier(code, inside)) return sequence(branch(not(this.taken), jump(this.end)), code);
    const inner = entering(code, inside);
    const made = mapParts(code, (part) => this.safe(part, inner));
    if (made.op === "set" && made.local.varies) this.assigned.add(made.local);
    else if (made.op === "scope") for (const local of made.own) this.assigned.delete(local);
    else if (made.op === "if" && isCheck(code)) return { ...made, odds: NEVER_TAKEN };
    if (made.op !== "store") return made;
    const [base, value] = made.parts as [Code, Code];
    const at = base.op === "number" ? undefined : this.newLocal("i32");
    const stored = this.newLocal("i32");
    const where = at ? get(at) : base;
    const old: Code = { ...made, op: "load", width: "i32", parts: [where] };
    return sequence(at ? set(at, base) : NOTHING, set(stored, value), {
      ...made,
      parts: [where, select(this.taken, get(stored), old)],
    });
  }
}

/** The wrong guesses that would be saved. If the value is `tested` in turn, some of them only move to that test. */
function missesSaved({ odds, parts }: CodeOf<"if">, tested: Odds | undefined): number {
  const { taken, missed } = odds as Odds;
  if (tested === undefined) return missed;
  const [yes, no] = [valueIn(parts[1]?.range), valueIn(parts[2]?.range)];
  if (yes === undefined && no === undefined) return missed;
  const open = yes === undefined ? taken : 1 - taken;
  const unlikeOther = (yes ?? no) === 0 ? tested.taken : 1 - tested.taken;
  const later = Math.max(0, Math.min(unlikeOther, open - unlikeOther, tested.missed));
  return missed + later - tested.missed;
}

function pays(code: CodeOf<"if">, missCost: number, tested: Odds | undefined): boolean {
  if (code.odds === undefined || code.guards) return false;
  if (tested !== undefined && code.parts.every((part, i) => i === 0 || part.op === "number")) return false;
  let gain = missCost * missesSaved(code, tested);
  for (const i of [1, 2]) {
    const estimate = new Estimate(missCost);
    estimate.add(code.parts[i] as Code, 1, new Set());
    const wasted = i === 1 ? 1 - code.odds.taken : code.odds.taken;
    gain -= wasted * estimate.work + estimate.barred * code.odds.missed * missCost * BARRED;
    if (estimate.work > missCost) return false;
  }
  return gain > 0;
}

function withoutBranch(test: Code, yes: Code, no: Code): Code {
  const truth: Local = { width: "i32" };
  const temporaries = [truth];
  const steps = [set(truth, test)];
  const keeping: Code[] = [];
  const [first, second] = [yes, no].map((side, i) => {
    if (side.op === "number" || side === NOTHING) return side;
    const result = side.width && { width: side.width };
    if (result) temporaries.push(result);
    const { run, keep } = new Speculation(i === 0 ? get(truth) : not(get(truth)), temporaries).of(side, result);
    steps.push(run);
    keeping.push(keep);
    return result ? get(result) : NOTHING;
  }) as [Code, Code];
  steps.push(...keeping);
  if (yes.width === undefined) return scoped(temporaries, sequence(...steps));
  let value = select(get(truth), first, second);
  if ([test, yes, no].every(isYesOrNo)) {
    if (no.op === "number") value = no.value ? orElse(not(get(truth)), first) : apply("i32.and", get(truth), first);
    else if (yes.op === "number")
      value = yes.value ? orElse(get(truth), second) : apply("i32.and", not(get(truth)), second);
  }
  return scoped(temporaries, sequence(...steps, value));
}

/** Takes out each branch for which that pays, if a wrong guess costs so many instructions. */
export function branchless(body: Code, missCost: number): Code {
  /** `tested` has the odds of the branch whose test this code gives. */
  function rewrite(code: Code, tested?: Odds): Code {
    const { op, parts } = code;
    if (parts.length === 0) return code;
    if (op === "apply" && code.instruction === "i32.eqz" && tested !== undefined)
      return mapParts(code, (part) => rewrite(part, { taken: 1 - tested.taken, missed: tested.missed }));
    const last = op === "sequence" || op === "scope" ? parts.length - 1 : -1;
    if (op !== "if") return mapParts(code, (part, i) => rewrite(part, i === last ? tested : undefined));
    const made = mapParts(code, (part, i) => (i === 0 ? part : rewrite(part))) as CodeOf<"if">;
    const [test, yes, no] = made.parts as [Code, Code, Code];
    if (!pays(made, missCost, tested)) return { ...made, parts: [rewrite(test, code.odds), yes, no] };
    return { ...withoutBranch({ ...rewrite(test), range: test.range }, yes, no), range: code.range };
  }
  return rewrite(body);
}
