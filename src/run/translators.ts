import type { Translator } from "../wasm/translator.ts";
import { keepRecent } from "./recent.ts";

const KEPT = { atFirst: 2, most: 16 };

/**
 * Scenarios that differ only in their numbers, as the points of a sweep do, share one translator. Each takes some
 * megabytes, so more are kept only once a study has come back to code whose translator was let go.
 */
export class Translators {
  private readonly kept = new Map<string, Translator>();
  /** A hash of each source that has been seen. */
  private readonly seen = new Set<number>();
  private room = KEPT.atFirst;

  for(source: string, make: () => Translator): Translator {
    const known = this.kept.get(source);
    if (known === undefined) {
      const { size } = this.seen;
      if (this.seen.add(hashOf(source)).size === size) this.room = Math.min(2 * this.room, KEPT.most);
    }
    return keepRecent(this.kept, source, known ?? make(), this.room);
  }
}

function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}
