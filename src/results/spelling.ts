import { distance } from "fastest-levenshtein";

const MOST_LISTED = 14;

/** The form in which words are compared: letter case and surrounding spaces don't count. */
export function fold(word: string): string {
  const trimmed = word.trim();
  return (/[^ -~]/.test(trimmed) ? trimmed.normalize("NFC") : trimmed).toLowerCase();
}

export function findWord(word: string, known: Iterable<string>): string | undefined {
  const wanted = fold(word);
  for (const candidate of known) if (fold(candidate) === wanted) return candidate;
  return undefined;
}

export function nearest(word: string, known: Iterable<string>): string | undefined {
  const wanted = fold(word).slice(0, 100);
  let best: string | undefined;
  let least = Math.max(2, Math.ceil(wanted.length / 3)) + 1;
  for (const candidate of known) {
    const other = fold(candidate);
    const edits = distance(wanted, other);
    const isStem = Math.min(wanted.length, other.length) >= 4 && (other.startsWith(wanted) || wanted.startsWith(other));
    const score = isStem ? Math.min(edits, 2) : edits;
    if (score < least && edits < Math.max(wanted.length, other.length)) [best, least] = [candidate, score];
  }
  return best;
}

/** What tells the members of a series apart, as in "A2", "Sloop B", "Hawk II" and "sunkA". */
const SERIAL = /[\s_+-]*\d+|[\s_-]+(?:[A-Za-z]|[IVX]+)$|(?<=[a-z])[A-Z]$/g;

/** Stricter than `nearest`, for a name that would be valid as it stands. */
export function isTypoOf(word: string, meant: string): boolean {
  const [a, b] = [word, meant].map((name) => fold(name).replace(/[\s_-]/g, "")) as [string, string];
  if (a === b) return true;
  const length = Math.max(a.length, b.length);
  if (length < 3 || fold(word.replace(SERIAL, "")) === fold(meant.replace(SERIAL, ""))) return false;
  const edits = distance(a, b);
  const isShuffled = [...a].sort().join() === [...b].sort().join();
  return edits <= (length >= 8 || isShuffled ? 2 : 1);
}

/** "Unknown option "bord". Did you mean "board"?", or the choices when nothing is near. */
export function unknown(what: string, word: string, known: Iterable<string>): string {
  return `Unknown ${what} ${quote(word)}.${suggest(word, known)}`;
}

export function suggest(word: string, known: Iterable<string>): string {
  const choices = [...new Set(known)];
  const near = nearest(word, choices);
  if (near !== undefined) return ` Did you mean "${near}"?`;
  if (choices.length === 0) return "";
  return ` Choose from: ${choices.slice(0, MOST_LISTED).join(", ")}${choices.length > MOST_LISTED ? ", …" : "."}`;
}

export function quote(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`;
}

/** Thousands with commas, whatever the machine's locale. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Arguments as they would be typed at a shell. */
export function shellWords(words: readonly string[]): string {
  return words.map((word) => (/^[\w./=,:%+@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
