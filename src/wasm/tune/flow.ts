// What is known at one point of a function, on every path that leads there.
import type { Code, CodeOf, Local } from "../code/code.ts";
import type { Range } from "../code/ranges.ts";
import { hull } from "./spans.ts";

/** More would only be spilled to the stack, and loaded from there. */
const MOST_HELD = 8;

/** A value that is known to be in memory. */
export interface Held {
  cell: object | undefined;
  /** If that is a constant. */
  address: number | undefined;
  value: Code;
}

export class Flow {
  /** Of the locals that vary, and of those that a test has narrowed. */
  readonly spans: Map<Local, Range>;
  /** How often the point is reached, on the scale of `Profile.heatOf`. */
  heat: number;

  /** What has lately been loaded from, or stored in, each of some places. */
  readonly held: Map<string, Held>;

  constructor(heat: number, spans: Map<Local, Range> = new Map(), held: Map<string, Held> = new Map()) {
    this.held = held;
    this.heat = heat;
    this.spans = spans;
  }

  /** For a side that is taken this share of the time. */
  fork(share: number): Flow {
    return new Flow(this.heat * share, new Map(this.spans), new Map(this.held));
  }

  hold(place: string, held: Held): void {
    this.held.set(place, held);
    if (this.held.size > MOST_HELD) this.held.delete(this.held.keys().next().value as string);
  }

  forget(isStale: (held: Held) => boolean): void {
    for (const [place, held] of this.held) if (isStale(held)) this.held.delete(place);
  }
}

/** Where two paths meet. Undefined stands for a path that is never taken. Neither may be used again. */
export function merged(a: Flow | undefined, b: Flow | undefined): Flow | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  for (const [local, span] of a.spans) {
    const both = hull(span, b.spans.get(local));
    if (both === undefined) a.spans.delete(local);
    else if (both !== span) a.spans.set(local, both);
  }
  for (const [place, held] of a.held) if (b.held.get(place) !== held) a.held.delete(place);
  a.heat += b.heat;
  return a;
}

const ids = new WeakMap<Local, number>();
let lastId = 0;

/** The same for two pieces of code only if they give the same value, so that it can name a place in memory. */
export function keyOf(code: Code): string | undefined {
  if (code.op === "number") return String(code.value);
  if (code.op === "sequence") return keyOf(code.parts.at(-1) as Code);
  if (code.op === "get" && !code.local.varies) {
    if (!ids.has(code.local)) ids.set(code.local, ++lastId);
    return `$${ids.get(code.local)}`;
  }
  const keys = code.op === "apply" ? code.parts.map(keyOf) : [undefined];
  return keys.includes(undefined) ? undefined : `${(code as CodeOf<"apply">).instruction}(${keys})`;
}
