// What can be written next in an expression.
import type { Readable, Term } from "./readable.ts";
import type { Spot } from "./spot.ts";

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]*`;
const CHAIN = String.raw`${NAME}(?:\.${NAME}|\[['"][^'"]*['"]\])*`;
const BEFORE_DOT = new RegExp(String.raw`(${CHAIN})\.$`, "u");
const COMPARED = new RegExp(String.raw`(${CHAIN})\s*(?:[=!<>]=|[=<>]|in\s*[[(][^\])]*)\s*$`, "u");
const LOOPED_OVER = new RegExp(String.raw`\b(?:count|sum|any|all)\(\s*(${CHAIN})`, "gu");
const STEP = new RegExp(`['"]([^'"]*)['"]|${NAME}`, "gu");

export function named(terms: readonly Term[], name: string): Term | undefined {
  return (
    terms.find((term) => term.name === name) ?? terms.find((term) => term.name.toLowerCase() === name.toLowerCase())
  );
}

/** The names of the point that a house rule attaches to, or of the decision that a policy answers. */
function atPoint({ atPoints, elsewhere }: Readable, { path, holders }: Spot): Term[] {
  if (path[0] === "metrics") return elsewhere.end;
  if (path[0] === "victory") return elsewhere.side;
  const kinds = { on: "on", modify: "modify", reroll: "modify", option: "decision" };
  const attached = holders.flatMap(({ keys }) =>
    Object.entries(kinds).map(([key, kind]) => `${kind} ${keys.get(key)?.text}`),
  );
  const answered = path.includes("policy") || path[0] === "policies" ? path.map((step) => `decision ${step}`) : [];
  return (
    [...attached, ...answered].flatMap((point) => [atPoints.get(point.toLowerCase())]).findLast(Boolean) ??
    elsewhere.ship
  );
}

/** `before` is the expression up to the word that is being typed. `language` is its functions and keywords. */
export function expressionTerms(readable: Readable, language: Term[], spot: Spot, before: string): Term[] {
  const { groups } = readable;
  const lets = spot.holders.flatMap(({ keys }) => [...(keys.get("let")?.keys ?? [])]);
  const bare: Term[] = [...lets.map(([name, { text }]) => ({ name, about: text })), ...atPoint(readable, spot)];
  const membersOf = (term: Term | undefined): Term[] => groups[term?.members ?? -1] ?? [];
  const follow = (chain = ""): Term | undefined =>
    Array.from(chain.matchAll(STEP), ([name, quoted]) => quoted ?? name).reduce<Term | undefined>(
      (term, name, i) => named(i === 0 ? bare : membersOf(term), name),
      undefined,
    );

  const effects = spot.path[0] === "turn" ? spot.holders.slice(3) : spot.holders;
  const loop =
    [...before.matchAll(LOOPED_OVER)].at(-1)?.[1] ??
    effects.findLast(({ keys }) => keys.has("each"))?.keys.get("each")?.text;
  const members = follow(loop)?.each ?? (spot.path.includes("where") ? named(bare, "self")?.members : undefined);
  if (members !== undefined) bare.unshift({ name: "it", about: "Each member of the group in turn.", members });

  if (before.endsWith(".") && !before.endsWith("..")) return membersOf(follow(BEFORE_DOT.exec(before)?.[1]));
  const words = follow(COMPARED.exec(before)?.[1])?.words ?? [];
  // A name with a space in it must be quoted, so it is offered as a word only.
  const isName = ({ name }: Term): boolean => !/\s/.test(name);
  return [
    ...words.map((word) => ({ name: /\s/.test(word) ? `'${word}'` : word })),
    ...bare.filter(isName),
    ...language,
  ];
}
