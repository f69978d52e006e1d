import { deserialize, serialize } from "node:v8";
import type { Simulation } from "../engine/simulation.ts";
import { type Packed, Translation } from "../wasm/translation.ts";
import { type Sharing, ShelfPlace } from "./shelf.ts";

/** A thread that waits this long for a translation makes its own. */
const MILLISECONDS_OF_WAITING = 30_000;

/** One simulation's place on the shelf. `named` is as `Translation.pack` takes it. */
export class Loan {
  private readonly key: Buffer;
  private readonly place: ShelfPlace | undefined;
  private readonly named: readonly unknown[];

  constructor({ program: { build } }: Simulation, { shelf, job }: Sharing, named: readonly unknown[]) {
    // Loading it takes some milliseconds, and one thread alone never needs it.
    const { createHash } = process.getBuiltinModule("node:crypto");
    this.key = createHash("sha256").update(job).update(JSON.stringify(build.scenario)).update(build.source).digest();
    this.place = ShelfPlace.find(shelf, this.key.readInt32LE() | 1);
    this.named = named;
  }

  /** Whether something has been lent since the last `borrow`. */
  get hasNews(): boolean {
    return this.place?.isOurs === false && this.place.hasNewParcel;
  }

  lend(translation: Translation | undefined): void {
    if (this.place?.isOurs) this.place.put(translation && serialize([this.key, translation.pack(this.named)]));
  }

  borrow(): Translation | undefined {
    const parcel = this.place?.isOurs === false ? this.place.take(MILLISECONDS_OF_WAITING) : undefined;
    if (parcel === undefined) return undefined;
    const [key, packed]: [Buffer, Packed] = deserialize(parcel);
    return this.key.equals(key) ? Translation.unpack(packed, this.named) : undefined;
  }
}
