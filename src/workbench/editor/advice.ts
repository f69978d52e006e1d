// What can be written at a place in a scenario's text, and what the word there means.
import { expressionTerms, named } from "./expression-terms.ts";
import type { Lexicon, Written } from "./lexicon.ts";
import type { Term } from "./readable.ts";
import { Forms } from "./schema-walk.ts";
import { type Spot, type Step, spotAt } from "./spot.ts";

export interface Suggestion extends Term {
  /** For a key: whether its value starts on the same line, on the next, or after a dot in a path. */
  leadsTo?: "value" | "block" | "step";
}

/** `from` and `to` bound the word that they would replace. */
export interface Advice {
  from: number;
  to: number;
  suggestions: Suggestion[];
}

/** The schema says only that these are text. */
const EXPRESSIONS =
  /^(if|do|else|add|multiply|set|where|each|target|repeat|highest|lowest|of|given|points|value|arrives|turns|distance)$/;
const MAPS_OF_EXPRESSIONS = /^(let|with|values|rolls|procedures|metrics|params)$/;
const PROSE = /^(about|name|say)$/;
const WORD_BEFORE = /[\p{L}_][\p{L}\p{N}_-]*$/u;
const WORD_AFTER = /^[\p{L}\p{N}_-]*/u;

const plain = (names: Iterable<string>): Term[] => Array.from(names, (name) => ({ name }));

function writtenAt(written: Written | undefined, [step, ...rest]: readonly Step[]): Written | undefined {
  return step === undefined ? written : writtenAt(written?.get(step ?? ""), rest);
}

/** The sides and ships at which a variant's path may start, each with the way to it. */
function shortCuts({ written }: Lexicon): Map<string, string[]> {
  const sides = [...(written.get("sides") ?? [])];
  const ships = sides.flatMap(([side, keys]) =>
    [...(keys.get("ships")?.keys() ?? [])].map((ship) => ["sides", side, "ships", ship]),
  );
  return new Map([...sides.map(([side]) => ["sides", side]), ...ships].map((way) => [way.at(-1) as string, way]));
}

/** Where a map of paths ends: a variant, or a house rule's `sets`. It is -1 outside one. */
function pathsStartAt(path: readonly Step[]): number {
  if (path[0] === "variants") return path.length >= 2 ? 2 : -1;
  return path[0] === "houseRules" && path.includes("sets", 2) ? path.indexOf("sets", 2) + 1 : -1;
}

/** The path from the top of the scenario that a path within a variant stands for. */
function fromTop(lexicon: Lexicon, path: readonly Step[]): Step[] {
  const start = pathsStartAt(path);
  if (start < 0) return [...path];
  const [first, ...rest] = path.slice(start).flatMap((step) => step?.split(".") ?? [null]);
  return first === undefined ? [] : [...(shortCuts(lexicon).get(first ?? "") ?? [first]), ...rest];
}

function keysAt(lexicon: Lexicon, spot: Spot, typed: string): Suggestion[] {
  const isPath = pathsStartAt(spot.path) === spot.path.length;
  const path = fromTop(lexicon, [...spot.path, ...(isPath ? typed.split(".").slice(0, -1) : [])]);
  const forms = new Forms(lexicon.schema).at(path);
  const own =
    path.at(-1) === "mix" ? (lexicon.names.get("mix") ?? []) : plain(writtenAt(lexicon.written, path)?.keys() ?? []);
  const starts = isPath && path.length === 0 ? plain(shortCuts(lexicon).keys()) : [];
  const keys = forms.keys();
  return [...starts, ...keys, ...(keys.length === 0 ? own : [])].map((key) => {
    const isBlock = starts.includes(key) || forms.at([key.name]).isBlock();
    return { ...key, leadsTo: isBlock ? (isPath ? "step" : "block") : "value" };
  });
}

function wordsAt(lexicon: Lexicon, path: readonly Step[]): Term[] {
  const forms = new Forms(lexicon.schema).at(path);
  const keys = path.filter((step) => step !== null);
  const names = forms.isDeclared ? lexicon.names.get(keys.at(-1) ?? "") : undefined;
  const about = (word: string) => keys.map((key) => lexicon.options.get(`${key}.${word}`)).find(Boolean);
  return [...(names ?? []), ...forms.words().map((name) => ({ name, about: about(name) }))];
}

function adviceAt(lexicon: Lexicon, text: string, offset: number, spot: Spot): Advice {
  const typed = text.slice(spot.from, offset);
  const keys = spot.role === "value" ? [] : keysAt(lexicon, spot, typed);
  if (spot.role === "key" || (spot.role === "either" && spot.path.at(-1) !== null)) {
    const isPath = pathsStartAt(spot.path) === spot.path.length;
    const after = text.slice(offset, spot.to);
    return isPath
      ? { from: spot.from + typed.lastIndexOf(".") + 1, to: offset + after.search(/\.|$/), suggestions: keys }
      : { from: spot.from, to: spot.to, suggestions: keys };
  }
  const path = fromTop(lexicon, spot.path);
  const [key = "", outer = ""] = path.filter((step) => step !== null).reverse();
  const words = wordsAt(lexicon, path);
  const isWord = words.length > 0 && !/^params\./.test(typed);
  if (isWord || PROSE.test(key) || lexicon.readable === undefined)
    return { from: spot.from, to: spot.to, suggestions: [...words, ...keys] };

  const from = offset - (WORD_BEFORE.exec(typed)?.[0].length ?? 0);
  const before = text.slice(spot.from, from);
  const to = offset + (WORD_AFTER.exec(text.slice(offset, spot.to))?.[0].length ?? 0);
  // The d of 2d6 starts no name.
  if (/\d$/.test(before)) return { from, to, suggestions: [] };
  const terms = expressionTerms(lexicon.readable, lexicon.language, spot, before);
  const isExpression = EXPRESSIONS.test(key) || MAPS_OF_EXPRESSIONS.test(outer) || before.endsWith(".");
  const names = isExpression ? terms : terms.filter(({ name }) => name === "params" && from < offset);
  return { from, to, suggestions: [...(before === "" ? keys : []), ...names] };
}

/** A key that its map already has is left out. `spot` says whether a key needs its colon. */
export function suggestAt(lexicon: Lexicon, text: string, offset: number): (Advice & { spot: Spot }) | undefined {
  const spot = spotAt(text, offset);
  if (spot === undefined) return undefined;
  const advice = adviceAt(lexicon, text, offset, spot);
  const current = spot.hasColon ? text.slice(spot.from, spot.to) : undefined;
  const isTaken = ({ name, leadsTo }: Suggestion): boolean =>
    leadsTo !== undefined && advice.from === spot.from && name !== current && spot.held.keys.has(name);
  const distinct = new Map<string, Suggestion>();
  for (const one of advice.suggestions) if (!distinct.has(one.name) && !isTaken(one)) distinct.set(one.name, one);
  return { ...advice, spot, suggestions: [...distinct.values()] };
}

export interface Help {
  name: string;
  about: string;
  /** Absent if it is for a key further out, since nothing is known of the word itself. */
  range?: { from: number; to: number };
}

export function helpAt(lexicon: Lexicon, text: string, offset: number): Help | undefined {
  const spot = spotAt(text, offset);
  if (spot === undefined) return undefined;
  const { from, to, suggestions } = adviceAt(lexicon, text, offset, spot);
  const word = text.slice(from, to);
  const term = (text[to] === "(" ? named(suggestions, `${word}(`) : undefined) ?? named(suggestions, word);
  if (term?.about) return { name: word, about: term.about, range: { from, to } };
  const path = fromTop(lexicon, spot.path);
  for (let length = path.length; length > 0; length--) {
    const name = path[length - 1];
    const about = name && new Forms(lexicon.schema).at(path.slice(0, length)).about();
    if (about) return { name, about };
  }
  return undefined;
}
