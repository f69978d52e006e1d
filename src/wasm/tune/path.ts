// What the specialiser keeps as it goes through one function.
import { type Code, effectsOf, type Label, type Local, type Routine, scoped, set } from "../code/code.ts";
import type { Access, Width } from "../code/instructions.ts";
import type { Range } from "../code/ranges.ts";
import { Flow, merged } from "./flow.ts";
import type { Profile } from "./profile.ts";
import { overlap, within } from "./spans.ts";

/** A version of a routine for some constant arguments, which it no longer takes. */
export interface Version {
  routine: Routine;
  constants: readonly (number | undefined)[];
  returns: Range | undefined;
}

/** What the specialising of one function asks of the whole. */
export interface Specialising {
  profile: Profile;
  addressOf(thing: unknown): number;
  /** What is at an address, if it never changes. */
  constantAt(address: number, access: Access): number | undefined;
  shouldInline(routine: Routine, heat: number): boolean;
  shouldUnroll(loop: Code, passes: number, heat: number): boolean;
  /** The place of an argument that is worth a version for each of its two values, and those. */
  splitOf(routine: Routine, constants: Version["constants"], heat: number): [number, number, number] | undefined;
  versionOf(routine: Routine, constants: Version["constants"], heat: number): Version;
}

/** Where the paths that jump or return to one place are gathered. */
export interface Landing {
  flow: Flow | undefined;
  /** Of the values that are returned. It is null until there is one. */
  span?: Range | undefined | null;
}

/** One copy of a routine: the code that stands for each of its locals, and the new locals that it has made. */
interface Frame {
  values: Map<Local, Code>;
  own: Local[];
}

/** The specialiser's place in the function that it is writing. */
export abstract class Path {
  readonly whole: Specialising;
  /** Undefined where the code can't be reached. */
  flow: Flow | undefined;
  returning: Landing = { flow: undefined, span: null };
  readonly labels: Map<Label, Landing & { label: Label }> = new Map();
  private frame: Frame = { values: new Map(), own: [] };

  constructor(whole: Specialising, heat: number) {
    this.whole = whole;
    this.flow = new Flow(heat);
  }

  abstract rewrite(code: Code): Code;

  land<Place extends Landing>(landing: Place): Place {
    landing.flow = merged(landing.flow, this.flow);
    this.flow = undefined;
    return landing;
  }

  variableFor(original: Local): Local {
    const known = this.frame.values.get(original);
    if (known?.op === "get") return known.local;
    const local = this.newLocal(original.width, true);
    this.frame.values.set(original, { op: "get", local, width: local.width, parts: [] });
    return local;
  }

  read(original: Local): Code {
    if (original.varies) this.variableFor(original);
    return this.refined(this.frame.values.get(original) as Code);
  }

  /** A local that doesn't vary is set before it is read, so it can be a new one each time, or stand for another. */
  assign(original: Local, value: Code): Code {
    if (original.varies) {
      const local = this.variableFor(original);
      if (value.range === undefined) this.flow?.spans.delete(local);
      else this.flow?.spans.set(local, value.range);
      return set(local, value);
    }
    let last = value;
    while (last.op === "sequence") last = last.parts.at(-1) as Code;
    if (last.op === "number" || (last.op === "get" && !last.local.varies)) {
      this.frame.values.set(original, last.range === value.range ? last : { ...last, range: value.range });
      return effectsOf(value);
    }
    const local = this.newLocal(original.width, false);
    const kept: Code = { op: "get", local, width: local.width, range: value.range, parts: [] };
    this.frame.values.set(original, kept);
    return set(local, value);
  }

  refined(code: Code): Code {
    return code.op === "get" ? within(code, overlap(this.flow?.spans.get(code.local), code.range)) : code;
  }

  /** Makes the code of an inlined routine, with locals of its own. */
  inFrame(make: () => Code): Code {
    const outer = this.frame;
    const own: Local[] = [];
    this.frame = { values: new Map(), own };
    const code = make();
    this.frame = outer;
    for (const local of own) this.flow?.spans.delete(local);
    return code.width === undefined ? scoped(own, code) : within(scoped(own, code), code.range);
  }

  private newLocal(width: Width, varies: boolean): Local {
    const local = { width, varies };
    this.frame.own.push(local);
    return local;
  }
}
