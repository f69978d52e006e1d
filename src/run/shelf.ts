// Memory that a pool's threads share, where one leaves a translation for the others. Nothing on it is ever overwritten.

const PLACES = 256;
/** Only the pages that are written take up memory. */
const BYTES = 16 << 20;
/** The first word is how many bytes of parcels there are. Each place then has two. */
const Place = { label: 0, parcelAt: 1, size: 2 } as const;
const FIRST_PARCEL = 4 * (1 + PLACES * Place.size);
const AWAITED = 0;
const NOT_COMING = -1;

/** Where the threads that fight one job, which is given as text, share its translations. */
export interface Sharing {
  shelf: SharedArrayBuffer;
  job: string;
}

export function newShelf(): SharedArrayBuffer {
  return new SharedArrayBuffer(BYTES);
}

/** One place on the shelf. The first thread to ask for it must `put` something there, and the rest may `take` that. */
export class ShelfPlace {
  readonly isOurs: boolean;
  private readonly words: Int32Array;
  private readonly parcelWord: number;
  private takenAt = AWAITED;

  private constructor(words: Int32Array, first: number, isOurs: boolean) {
    this.words = words;
    this.parcelWord = first + Place.parcelAt;
    this.isOurs = isOurs;
  }

  /** `label` is any 32 bits but 0. It gives undefined once every place has another. */
  static find(shelf: SharedArrayBuffer, label: number): ShelfPlace | undefined {
    const words = new Int32Array(shelf);
    for (let first = 1; first < FIRST_PARCEL / 4; first += Place.size) {
      const found = Atomics.compareExchange(words, first + Place.label, 0, label);
      if (found === 0 || found === label) return new ShelfPlace(words, first, found === 0);
    }
    return undefined;
  }

  /** Takes the place of any earlier parcel. With none, or no room, the others are told not to wait. */
  put(parcel: Uint8Array | undefined): void {
    const { words, parcelWord } = this;
    const size = 4 + 4 * Math.ceil((parcel?.length ?? Infinity) / 4);
    const hasRoom = (used: number): boolean => FIRST_PARCEL + used + size <= words.byteLength;
    const used = hasRoom(Atomics.load(words, 0)) ? Atomics.add(words, 0, size) : Infinity;
    if (parcel !== undefined && hasRoom(used)) {
      const at = FIRST_PARCEL + used;
      words[at / 4] = parcel.length;
      new Uint8Array(words.buffer, at + 4).set(parcel);
      Atomics.store(words, parcelWord, at);
    } else Atomics.store(words, parcelWord, NOT_COMING);
    Atomics.notify(words, parcelWord);
  }

  /** Whether `take` would give another parcel than it last did. */
  get hasNewParcel(): boolean {
    const at = Atomics.load(this.words, this.parcelWord);
    return at > 0 && at !== this.takenAt;
  }

  /** A copy of the latest parcel. It waits for the first for up to so many milliseconds. */
  take(patience: number): Uint8Array | undefined {
    const { words, parcelWord } = this;
    Atomics.wait(words, parcelWord, AWAITED, patience);
    const at = Atomics.load(words, parcelWord);
    this.takenAt = at;
    return at > 0 ? new Uint8Array(words.buffer, at + 4, words[at / 4]).slice() : undefined;
  }
}
