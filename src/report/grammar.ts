// English round a side's name, which may be one thing ("Red"), several ("Pirates") or a people ("British").
import { isPeople, theSide } from "../results/prose.ts";

const PLURAL = /([^\s\dsui']s|[^aeiouy\s]men|brethren|people|folk)$/i;
/** Places and ships that only look plural. */
const SINGULAR =
  /^(mars|wales|thames|naples|athens|texas|kansas|arkansas|chaos|rhodes|algiers|ares|achilles|hercules|hermes|carmen)$/i;
const IRREGULAR: Record<string, string> = { are: "is", have: "has", do: "does" };

/** The word that a verb agrees with: "Brethren" in "Brethren of the Coast". */
function headOf(name: string): string {
  return (
    name
      .replace(/ (of|in|at|from) .*| \(.*\)$/i, "")
      .split(" ")
      .at(-1) ?? ""
  );
}

export function isPlural(name: string): boolean {
  const head = headOf(name);
  // An abbreviation such as "US" is one thing.
  if (SINGULAR.test(head) || /^[A-Z]{1,4}$/.test(head)) return false;
  return isPeople(head) || PLURAL.test(head);
}

/** A side and its verb, which is given in the plural: "Red wins", "Pirates win", "Red is". */
export function sideDoes(side: string, verb: string): string {
  return `${side} ${isPlural(side) ? verb : (IRREGULAR[verb] ?? `${verb}s`)}`;
}

/** As `sideDoes`, within a sentence: "the British win". */
export function theSideDoes(side: string, verb: string): string {
  return sideDoes(theSide(side), verb);
}

/** At the start of a sentence: "The British", but a name of the user's keeps its case. */
export function asStart(words: string): string {
  return words.replace(/^the /, "The ");
}

/** "Red's", "Pirates'", or "the British". */
export function possessive(name: string): string {
  if (isPeople(name)) return theSide(name);
  return name.endsWith("s") && isPlural(name) ? `${name}'` : `${name}'s`;
}

/** As a heading or a label: "Red's edge", or "British edge". */
export function sideLabel(side: string, thing: string): string {
  return `${isPeople(side) ? side : possessive(side)} ${thing}`;
}
