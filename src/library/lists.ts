// npm's PowerShell shim hands on `a,b` as "a b". So a space parts the names of a list, unless it is within a name.
import { fold } from "../results/spelling.ts";
import { entriesOf, type Node } from "../scenario/document.ts";
import type { Study } from "../studies/study.ts";

function keysWithin(node: Node): string[] {
  if (node.kind === "list") return node.items.flatMap(keysWithin);
  return entriesOf(node).flatMap(({ key, value }) => [...key.split("."), ...keysWithin(value)]);
}

/** Every name with a space in it that a list for these studies could hold. */
function spacedNames(studies: readonly Study[]): string[] {
  const names = studies.flatMap(({ source, base }) => [
    ...keysWithin(source.layers.document),
    ...keysWithin(source.layers.builtIns),
    ...base.catalogue.map(({ name }) => name),
  ]);
  return [...new Set(names.filter((name) => name.includes(" ")).map(fold))];
}

/** Whether some words are one name, which may be a step of a path, or end in a `*` that stands for the rest of it. */
function areOneName(words: readonly string[], names: readonly string[]): boolean {
  const text = fold(words.join(" "));
  const spaced = text.split(".").filter((step) => step.includes(" "));
  const isKnown = (step: string): boolean =>
    step.includes("*")
      ? names.some((name) => step.split("*").every((piece) => name.includes(piece)))
      : names.some((name) => name.split(".").includes(step));
  return spaced.every(isKnown);
}

/** Parts each item into the longest names that it can. */
export function splitAtSpaces(
  items: readonly string[] | undefined,
  studies: readonly Study[],
): readonly string[] | undefined {
  if (!items?.some((item) => item.includes(" "))) return items;
  const names = spacedNames(studies);
  return items.flatMap((item) => {
    const words = item.trim().split(" ");
    const parts: string[] = [];
    while (words.length > 0) {
      const last = words.findLastIndex((_, i) => areOneName(words.slice(0, i + 1), names));
      parts.push(words.splice(0, last + 1).join(" "));
    }
    return parts.filter((part) => part !== "");
  });
}
