// Lists what expressions can read, by asking the compiler's own scopes.
import type { Program } from "../../engine/compile/program.ts";
import { type PointSpec, SCENARIO_EVENTS } from "../../engine/contract/spec.ts";
import type { Meaning, Names } from "../../expr/scope.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import { wordsOf } from "../../expr/types.ts";
import { fold } from "../../results/spelling.ts";
import type { Glossary } from "./glossary.ts";

export interface Term {
  name: string;
  about?: string;
  /** What can follow it after a dot, as a place in `groups`. */
  members?: number;
  /** For a fleet or a list of parts: the members of `it`. */
  each?: number;
  /** The words that it can be. */
  words?: readonly string[];
}

export interface Readable {
  groups: Term[][];
  /** What can be read at each of the game's points, by its folded name, such as `on hit` or `decision action`. */
  atPoints: Map<string, Term[]>;
  /** What can be read by a ship, by a side, and at a battle's end. */
  elsewhere: Record<"ship" | "side" | "end", Term[]>;
}

const NO_DICE = { refusal: "" };

function meaningIn(names: Names, name: string): Meaning | undefined {
  try {
    return names.find(name, 0);
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

export function readableIn({ build, scopes, metrics }: Program, glossary: Glossary): Readable {
  const { spec, events } = build.game;
  const groups: Term[][] = [];
  const places = new Map<string, number>();

  /** `owner` is what the reference writes before these names: `self`, `side`, `params` or a part's name. */
  function explain(owner: string, name: string): string | undefined {
    if (owner === "rules") return glossary.meaning(name, "Parameters");
    const counted = glossary.meaning(name, "Counters");
    return (
      glossary.meaning(`${owner}.${name}`, "Facts", "Params") ??
      (counted && `A counter. ${counted}`) ??
      (owner === "self" || owner === "start" ? glossary.meaning(name, "A ship's fields") : undefined) ??
      glossary.meaning(name, "Facts", ...(owner === "" ? ["Values", "Rolls", "Tables"] : []))
    );
  }

  function groupOf({ members, owner }: Meaning, called: string): number | undefined {
    if (members === undefined) return undefined;
    const key = members.all().join();
    if (!places.has(key)) {
      // It has its place before it is filled, since a ship has a side, and a side has ships.
      const place = groups.push([]) - 1;
      places.set(key, place);
      const part = Object.values(spec.parts ?? {}).find(({ one }) => members.has("named") && hasFactsOf(one, members));
      groups[place] = termsOf(members, owner?.kind === "ship" ? "self" : (owner?.kind ?? part?.one ?? called));
    }
    return places.get(key);
  }

  function hasFactsOf(part: string, members: Names): boolean {
    const facts = glossary.names("Facts").filter((name) => name.startsWith(`${part}.`));
    return facts.every((name) => members.has(name.slice(part.length + 1)));
  }

  function termOf(name: string, meaning: Meaning, about: string | undefined): Term {
    const each = meaning.fleet && groupOf(meaning.fleet.item("it"), name);
    return { name, about, members: groupOf(meaning, name), each, words: wordsOf(meaning.value?.type)?.words };
  }

  function termsOf(names: Names, owner: string): Term[] {
    return [...new Set(names.all())].flatMap((name) => {
      const meaning = meaningIn(names, name);
      return meaning && meaning.refusal === undefined ? [termOf(name, meaning, explain(owner, name))] : [];
    });
  }

  /** What belongs to the point comes first. */
  function at(point: Pick<PointSpec, "who" | "inputs"> & { about?: string }): Term[] {
    const terms = termsOf(scopes.at(point, NO_DICE).names, "");
    const actors = ["self", "target"].map((name) => ({ name, about: point.about }));
    const own = [...actors, ...(point.inputs ?? [])].flatMap(({ name, about }) =>
      terms.filter((term) => term.name === name).map((term) => ({ ...term, about: about ?? term.about })),
    );
    return [...own, ...terms.filter(({ name }) => own.every((term) => term.name !== name))];
  }

  const atPoints = new Map<string, Term[]>();
  const points = { modify: { ...spec.rolls, ...spec.values }, on: { ...events, ...SCENARIO_EVENTS } };
  for (const [kind, all] of Object.entries(points))
    for (const [name, point] of Object.entries<PointSpec>(all)) atPoints.set(fold(`${kind} ${name}`), at(point));
  for (const [name, point] of Object.entries(build.decisions)) {
    const isPick = point.kind === "pick";
    const terms = at(isPick && point.among === "ships" ? { ...point, who: "pair" } : point);
    const called = isPick ? (point.as ?? spec.parts?.[point.among]?.one) : undefined;
    if (isPick && called !== undefined) {
      const { facts } = scopes;
      const candidate = point.among === "ships" ? facts.ship("it", true) : facts.part(point.among, "it", true);
      terms.unshift(termOf(called, candidate, "Each candidate in turn."));
    }
    atPoints.set(fold(`decision ${name}`), terms);
  }
  const elsewhere = { ship: at({ who: "pair" }), side: at({ who: "side" }), end: termsOf(metrics.scope().names, "") };
  return { groups, atPoints, elsewhere };
}
