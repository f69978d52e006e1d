// Work is kept in the browser's storage as it is edited. That is a safety net: a browser may clear it, so saving means a file.
import { packWork, unpackWork, type Work } from "../../library/work.ts";
import type { Metrics } from "../../results/results.ts";
import type { Conditions } from "../conditions.ts";

const PREFIX = "broadside/draft/";

/** A version of the scenario, with its answer, to measure later versions against. */
export interface Pin {
  work: Work;
  conditions: Conditions;
  sides: string[];
  battles: number;
  metrics: Metrics;
}

export interface Draft {
  id: string;
  title: string;
  /** When it was last changed, in milliseconds. */
  time: number;
  work: Work;
  pin?: Pin;
  /** The fingerprint of the link or the page that it was started from. */
  origin?: string;
}

type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

export function keyOf(id: string): string {
  return PREFIX + id;
}

export class Drafts {
  /** A browser that forbids storage throws as soon as it is asked for it. */
  private readonly store: () => Store;

  constructor(store: () => Store) {
    this.store = store;
  }

  /** The latest first. One that can't be read is left where it is, since a later release may have written it. */
  list(): Draft[] {
    try {
      const store = this.store();
      const keys = Array.from({ length: store.length }, (_, i) => store.key(i) ?? "");
      return keys.flatMap((key) => (key.startsWith(PREFIX) ? this.read(key) : [])).sort((a, b) => b.time - a.time);
    } catch {
      return [];
    }
  }

  /** Gives false if the browser has no room for it, or keeps nothing. */
  keep({ id, work, pin, ...rest }: Draft): boolean {
    try {
      const packed = { ...rest, work: packWork(work), pin: pin && { ...pin, work: packWork(pin.work) } };
      this.store().setItem(keyOf(id), JSON.stringify(packed));
      return true;
    } catch {
      return false;
    }
  }

  /** As it stands, which may be later than when it was listed. */
  find(id: string): Draft | undefined {
    return this.read(keyOf(id))[0];
  }

  remove(id: string): void {
    this.store().removeItem(keyOf(id));
  }

  private read(key: string): Draft[] {
    try {
      const { title, time, work, pin, origin } = JSON.parse(this.store().getItem(key) ?? "");
      const own = unpackWork(work, key);
      const unpackedPin = pin && { ...pin, work: pin.work === work ? own : unpackWork(pin.work, key) };
      const id = key.slice(PREFIX.length);
      return [{ id, title: String(title), time: Number(time), work: own, pin: unpackedPin, origin }];
    } catch {
      return [];
    }
  }
}
