import type { Code, Import, Routine } from "./code/code.ts";
import { encodeModule } from "./code/encode.ts";
import type { Access } from "./code/instructions.ts";
import type { Heap } from "./heap/heap.ts";
import { FixedAddresses, type Image } from "./heap/image.ts";
import { Compiled, Translation } from "./translation.ts";
import { Profile } from "./tune/profile.ts";
import { tuned } from "./tune/tune.ts";

const MOST_TRAPS = 50;
/** Each takes some tenths of a second, so objects that keep changing are left to the plain code. */
const MOST_TUNINGS = 6;
/** If more of the constants than this share have changed, the objects have only moved. */
const MOST_VARYING = 0.25;

/** How to try some code out, so that it can be tuned. */
export interface Sampling {
  /** The argument for each run, from 0 on. */
  argumentFor(run: number): number;
  /** The sample ends after so many branches. */
  outcomes: number;
  /** Whether to copy much of the code for each of two objects, as for the ships of a duel. */
  splits: boolean;
}

function visitAddresses(code: Code, seen: Set<Routine>, visit: (thing: unknown) => void): void {
  const { op, parts } = code;
  if (op === "address") visit(code.of);
  else if ((op === "load" || op === "store") && code.from !== undefined) visit(code.from);
  else if (op === "call") seen.add(code.routine);
  for (let i = 0; i < parts.length; i++) visitAddresses(parts[i] as Code, seen, visit);
}

/** Translated code, which is encoded when it is first asked for: as it stands, or tuned. */
export class Written {
  readonly addresses: FixedAddresses = new FixedAddresses();
  /** What a tuning threw, after which there are no more. */
  tuningFault: unknown;
  private entry: Routine | undefined;
  private readonly imports: readonly Import[];
  private plain: Compiled | undefined;
  private tuned: Compiled | undefined;
  private tunings = 0;
  /** What the tuned code takes to be at each of some addresses. One address may be read in more than one width. */
  private readonly reliedOn = new Map<string, [address: number, Access, value: number]>();
  /** The addresses whose contents have turned out to differ from one image to another. */
  private readonly varying = new Set<number>();

  constructor(entry: Routine, imports: readonly Import[], heap: Heap) {
    this.entry = entry;
    this.imports = imports;
    const routines = new Set([entry]);
    for (const { body } of routines) visitAddresses(body, routines, (thing) => this.addresses.addressOf(heap, thing));
  }

  get canTune(): boolean {
    return this.entry !== undefined;
  }

  /** Lets go of all but what has been encoded, which saves some megabytes. */
  compact(): void {
    this.plain ??= this.compile(this.entry as Routine);
    this.entry = undefined;
  }

  /** It is tuned if an earlier tuning holds for these objects, or if there is `sampling` and few of its runs trap. */
  translationFor(image: Image, sampling?: Sampling): Translation {
    this.checkTuned(image);
    if (sampling !== undefined) this.tuned ??= this.tryTuning(image, sampling);
    if (this.tuned !== undefined) return new Translation(this.tuned, image, { isTuned: true });
    this.plain ??= this.compile(this.entry as Routine);
    return new Translation(this.plain, image);
  }

  private checkTuned(image: Image): void {
    const changed: number[] = [];
    for (const [address, access, value] of this.reliedOn.values())
      if (image.constantAt(address, access) !== value) changed.push(address);
    if (changed.length === 0) return;
    if (changed.length <= Math.ceil(MOST_VARYING * this.reliedOn.size))
      for (const address of changed) this.varying.add(address);
    this.reliedOn.clear();
    this.tuned = undefined;
  }

  /** Tuned code is larger, and may pass a limit of V8's or of the stack that the plain code is within. */
  private tryTuning(image: Image, sampling: Sampling): Compiled | undefined {
    try {
      return this.tune(this.entry as Routine, image, sampling);
    } catch (error) {
      this.tuningFault = error;
      this.tunings = MOST_TUNINGS;
      this.reliedOn.clear();
      return undefined;
    }
  }

  private tune(entry: Routine, image: Image, sampling: Sampling): Compiled | undefined {
    const profile = this.tunings++ < MOST_TUNINGS ? this.sample(entry, image, sampling) : undefined;
    if (profile === undefined) return undefined;
    const constantAt = (address: number, access: Access): number | undefined => {
      const value = this.varying.has(address) ? undefined : image.constantAt(address, access);
      if (value !== undefined) this.reliedOn.set(`${address} ${access.shift}`, [address, access, value]);
      return value;
    };
    return this.compile(tuned(entry, { profile, addressOf: this.addressOf, constantAt, splits: sampling.splits }));
  }

  private sample(entry: Routine, image: Image, { argumentFor, outcomes }: Sampling): Profile | undefined {
    const profile = new Profile(entry, image.bytes.length);
    const counting = new Translation(this.compile(profile.counting, new Set()), image, { spareBytes: profile.size });
    let traps = 0;
    counting.load();
    profile.take(counting.spareWords(), outcomes, (run) => {
      try {
        counting.run(argumentFor(run));
      } catch {
        traps++;
        counting.load();
      }
      return traps < MOST_TRAPS;
    });
    return traps < MOST_TRAPS ? profile : undefined;
  }

  private readonly addressOf = (thing: unknown): number => this.addresses.slots.get(thing)?.address as number;

  private compile(entry: Routine, inlined?: Set<Routine>): Compiled {
    const { bytes, marks } = encodeModule(entry, this.imports, this.addressOf, inlined);
    const calls = this.imports.map(({ call }) => call);
    return new Compiled(bytes, calls, marks);
  }
}
