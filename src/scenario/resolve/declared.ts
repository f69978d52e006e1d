import { isPlainName } from "../../expr/tokens.ts";
import { LIMITS } from "../../results/limits.ts";
import { findWord, fold, quote } from "../../results/spelling.ts";
import { child, type Entry, entriesOf, type Mapping } from "../document.ts";
import type { Reader } from "./reader.ts";

/** The scenario's own entries under a key, then each house rule's, on or off. */
export function declared(reader: Reader, document: Mapping, key: string): Entry[] {
  const owners = [document, ...entriesOf(child(document, "houseRules")).map(({ value }) => value)];
  const seen = new Set<string>();
  return owners
    .flatMap((owner) => reader.entries(child(owner, key), key))
    .filter((entry) => {
      const isRepeat = seen.has(fold(entry.key));
      if (isRepeat)
        reader.complain(
          entry.at,
          `"${entry.key}" is declared twice. To share it between rules, put it under "${key}" at the top.`,
        );
      seen.add(fold(entry.key));
      return !isRepeat;
    });
}

/** As `declared`, for things whose names become keys and words. Those with a name that can't be, or is `taken`, are left out. */
export function declaredNames(reader: Reader, document: Mapping, key: string, taken: readonly string[] = []): Entry[] {
  const entries = declared(reader, document, key);
  const excess = entries[LIMITS.ownNames];
  if (excess !== undefined) reader.complain(excess.at, `A scenario is limited to ${LIMITS.ownNames} ${key}.`);
  return entries.slice(0, LIMITS.ownNames).filter(({ key: name, at }) => {
    const problem =
      !isPlainName(name) || name in Object.prototype
        ? `${quote(name)} can't be a name. Use letters, digits and hyphens, and no word that JavaScript's objects have.`
        : findWord(name, taken) && `The name "${name}" already means something in this game. Choose another.`;
    if (problem) reader.complain(at, problem);
    return !problem;
  });
}
