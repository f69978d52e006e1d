// Keeps track of where in the source the translator is, and notes what has no translation there.
import type { Node } from "acorn";
import type { Site } from "../code/code.ts";
import { HandBack, isUnknown, UNKNOWN, type Value } from "./values.ts";

/** A reason why battles are handed back. */
export interface Gap {
  what: string;
  /** Where it is, and then the calls that lead there. */
  sites: readonly Site[];
}

export class Gaps {
  readonly found: Gap[] = [];
  /** Whether to go on past a gap, in order to find them all. The code that is then made is of no use. */
  readonly isExploring: boolean;
  /** One for each function that is being translated, outermost first. The translator's own have none. */
  private readonly trail: (Site | undefined)[] = [];
  private unknownsMet = 0;

  constructor(isExploring: boolean) {
    this.isExploring = isExploring;
  }

  get site(): Site | undefined {
    const site = this.trail.at(-1);
    return site && { ...site };
  }

  inFunction<Made>(site: Site | undefined, make: () => Made): Made {
    this.trail.push(site);
    try {
      return make();
    } finally {
      this.trail.pop();
    }
  }

  /** Gives the offset that it moved from. */
  moveTo(offset: number): number {
    const site = this.trail[this.trail.length - 1];
    if (site === undefined) return offset;
    const before = site.offset;
    site.offset = offset;
    return before;
  }

  /** Translates an expression. If that throws, the trail is left pointing at it. */
  at(node: Node, make: () => Value): Value {
    const before = this.moveTo(placeOf(node));
    const value = this.isExploring ? this.explore(make) : make();
    this.moveTo(before);
    return value;
  }

  /** Throws, unless it is exploring. */
  goPast(error: HandBack): Value {
    if (!this.isExploring) throw error;
    this.note(error);
    return UNKNOWN;
  }

  note({ what }: HandBack): void {
    if (what === undefined) return;
    const sites = this.trail.flatMap((site) => (site ? [{ ...site }] : [])).reverse();
    this.found.push({ what, sites });
  }

  private explore(make: () => Value): Value {
    const { unknownsMet } = this;
    let value = UNKNOWN;
    try {
      value = make();
    } catch (error) {
      if (!(error instanceof HandBack)) throw error;
      // What fails for want of an earlier value is not a gap of its own.
      if (this.unknownsMet === unknownsMet) this.note(error);
      if (this.unknownsMet === unknownsMet && error.what === undefined) throw error;
    }
    if (isUnknown(value)) this.unknownsMet++;
    return value;
  }
}

/** In a chain of calls that runs over several lines, each is on the line of its own name. */
function placeOf(node: Node): number {
  const { callee = node } = node as { callee?: Node };
  return ((callee as { property?: Node }).property ?? node).start;
}
