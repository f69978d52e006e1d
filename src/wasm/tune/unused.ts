// V8 drops arithmetic whose result is unused, but not a load, and it is slow to compile a function with many locals.
import { type Code, effectsOf, type Local, mapParts } from "../code/code.ts";

/** Without the locals that are never read, or only just after they are set. */
export function withoutUnused(body: Code): Code {
  // A local that doesn't vary is read only after it is set, so going backwards finds every read first.
  const read = new Set<Local>();
  function sweep(code: Code): Code {
    const { op, parts } = code;
    if (op === "get") read.add(code.local);
    if (parts.length === 0) return code;
    if (op === "set" && !code.local.varies && !read.has(code.local)) return sweep(effectsOf(parts[0] as Code));
    const [first, second] = parts as [Code, Code];
    if (op === "sequence" && parts.length === 2 && first.op === "set" && second.op === "get")
      if (first.local === second.local && !first.local.varies && !read.has(first.local))
        return sweep(first.parts[0] as Code);
    const swept = parts.slice();
    for (let i = parts.length - 1; i >= 0; i--) swept[i] = sweep(parts[i] as Code);
    return mapParts(code, (_, i) => swept[i] as Code);
  }
  return sweep(body);
}
