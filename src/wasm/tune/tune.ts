// Rewrites translated code for speed, by what it was seen to do and what its objects hold. These are the choices of
// what is worth rewriting, and none of them can change a result.
import type { Code, Routine } from "../code/code.ts";
import { outlineOf } from "./outline.ts";
import type { Specialising, Version } from "./path.ts";
import type { Profile } from "./profile.ts";
import { Specialiser } from "./specialise.ts";
import { withoutUnused } from "./unused.ts";

// A heat is how often some code runs, for each branch that is taken anywhere. Sizes are in nodes.
/** Code that is colder than this is left as it is. */
const COLD = 2e-5;
/** A call is inlined if its heat times this is at least the size of what it calls. */
const INLINING = 1.5e6;
const TINY = 12;
/** A routine that is larger than this is inlined only where it gets most of its calls, or the caches would overflow. */
const COPIED = 600;
const MOST_CALLS = 0.6;
/** A loop of this many passes keeps its variables in registers only in a function of its own, unless it is small. */
const LONG_LOOP = { passes: 3, size: 400 };
const UNROLLED = 2000;
const MOST_VERSIONS = 4;
const SPLIT = { heat: 1e-3, size: 400 };

export type Tuning = Pick<Specialising, "profile" | "addressOf" | "constantAt"> & {
  splits: boolean;
};

class Tuner implements Specialising {
  readonly profile: Profile;
  readonly addressOf: Specialising["addressOf"];
  readonly constantAt: Specialising["constantAt"];
  private readonly splits: boolean;
  private readonly versions = new Map<Routine, Map<string, Version>>();

  constructor({ profile, addressOf, constantAt, splits }: Tuning) {
    this.profile = profile;
    this.addressOf = addressOf;
    this.constantAt = constantAt;
    this.splits = splits;
  }

  shouldInline(routine: Routine, heat: number): boolean {
    const { size, fullSize, loops } = outlineOf(routine.body);
    const isLong = (loop: Code): boolean => this.profile.passesOf(loop) >= LONG_LOOP.passes;
    if (routine.isRecursive || (fullSize > LONG_LOOP.size && loops.some(isLong))) return false;
    const mayCopy = this.splits || fullSize <= COPIED || heat >= MOST_CALLS * this.profile.heatOf(routine);
    return fullSize <= TINY || (mayCopy && size <= heat * INLINING);
  }

  shouldUnroll(loop: Code, passes: number, heat: number): boolean {
    const { size, fullSize } = outlineOf(loop);
    return passes <= 1 || (heat >= COLD && (this.splits && passes === 2 ? size : fullSize) * passes <= UNROLLED);
  }

  splitOf(routine: Routine, constants: Version["constants"], heat: number): [number, number, number] | undefined {
    if (!this.splits || heat < SPLIT.heat || outlineOf(routine.body).fullSize <= SPLIT.size) return undefined;
    for (const [place, parameter] of routine.parameters.entries()) {
      const pair = constants[place] === undefined ? this.profile.pairIn(parameter) : undefined;
      if (pair !== undefined) return [place, ...pair];
    }
    return undefined;
  }

  versionOf(original: Routine, given: Version["constants"], heat: number): Version {
    const known = this.versions.get(original) ?? new Map<string, Version>();
    this.versions.set(original, known);
    // A cold path that gives some ship would otherwise hide from the hot one which ship it has.
    const isWorthKnowing = this.splits && original.returnsReference && given.some((value) => value !== undefined);
    const isNew = !known.has(given.join());
    if (heat < COLD && isNew && !isWorthKnowing) return { routine: original, constants: [], returns: undefined };
    const constants = isNew && known.size >= MOST_VERSIONS ? given.map(() => undefined) : given;
    const found = known.get(constants.join());
    if (found !== undefined) return found;
    const version = { routine: { ...original }, constants, returns: undefined };
    known.set(constants.join(), version);
    new Specialiser(this, Math.max(heat, this.profile.heatOf(original) / 2)).write(version);
    version.routine.body = withoutUnused(version.routine.body);
    return version;
  }
}

export function tuned(entry: Routine, tuning: Tuning): Routine {
  const constants = entry.parameters.map(() => undefined);
  return new Tuner(tuning).versionOf(entry, constants, Math.max(tuning.profile.heatOf(entry), COLD)).routine;
}
