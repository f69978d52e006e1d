// Specialises loads and stores: a constant is not loaded at all, nor is a value that is still at hand.
import { type Code, type CodeOf, effectsOf, type Local, sequence, set } from "../code/code.ts";
import { type Flow, keyOf } from "./flow.ts";
import type { Path } from "./path.ts";
import { exactly, valueIn, within } from "./spans.ts";

export function rewriteAccess(path: Path, code: CodeOf<"load" | "store">, parts: Code[]): Code {
  const { cell, access } = code;
  const flow = path.flow as Flow;
  const offset = code.offset + (code.from === undefined ? 0 : path.whole.addressOf(code.from));
  const [base, stored] = parts as [Code, Code | undefined];
  const made: Code = { ...code, from: undefined, offset, range: undefined, parts };
  const at = valueIn(base.range);
  const address = at === undefined ? undefined : at + offset;
  const fixed = stored === undefined && address !== undefined ? path.whole.constantAt(address, access) : undefined;
  if (fixed !== undefined) return within(made, exactly(fixed));
  const key = address ?? keyOf(base);
  const place = key === undefined ? undefined : address === undefined ? `${key}+${offset}` : String(address);
  if (stored !== undefined)
    flow.forget(
      (held) => held.cell === cell && (address === undefined || held.address === undefined || held.address === address),
    );
  if (place === undefined || (stored !== undefined && access.shift !== 2)) return made;
  const held = flow.held.get(place);
  if (held?.cell === cell && held !== undefined) {
    const value = path.refined(held.value);
    return { ...sequence(effectsOf(base), value), range: value.range };
  }
  const kept = stored ?? { ...made, range: code.range };
  const local: Local = { width: "i32" };
  const value: Code = kept.op === "number" ? kept : { op: "get", local, width: "i32", range: kept.range, parts: [] };
  flow.hold(place, { cell, address, value });
  if (value === kept) return made;
  const keeping: Code = { op: "sequence", width: "i32", range: kept.range, parts: [set(local, kept), value] };
  return stored === undefined ? keeping : { ...made, parts: [base, keeping] };
}
