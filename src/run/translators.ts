import type { Translator } from "../wasm/translator.ts";

const ALWAYS_KEPT = 2;
/** About 20 MB of translators: five for line-of-battle, or thirteen for Fudge. */
const MOST_SIZE = 3300;

/**
 * Scenarios that differ only in their numbers, as the points of a sweep do, share one translator. Each takes some
 * megabytes, so more than two are kept only for a study that keeps coming back to code whose translator was let go.
 */
export class Translators {
  private readonly kept = new Map<string, Translator>();
  /** A hash of each source that has been seen. */
  private readonly seen = new Set<number>();
  private remade = 0;

  for(source: string, make: () => Translator): Translator {
    const known = this.kept.get(source);
    if (known !== undefined) return known;
    const hash = hashOf(source);
    if (this.seen.has(hash)) this.remade++;
    this.seen.add(hash);
    const made = make();
    this.kept.set(source, made);
    for (const oldest of this.kept.keys()) if (this.isOverfull) this.kept.delete(oldest);
    return made;
  }

  private get isOverfull(): boolean {
    if (this.kept.size <= ALWAYS_KEPT) return false;
    const isGoingRound = 3 * this.remade >= 2 * this.seen.size;
    return !isGoingRound || [...this.kept.values()].reduce((sum, { size }) => sum + size, 0) > MOST_SIZE;
  }
}

function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}
