// Each side's ships, with something to tick or write on for all that a battle wears down.
import { wordSetOf } from "../../engine/contract/shapes.ts";
import type { GameSpec } from "../../engine/contract/spec.ts";
import { wordValue } from "../../expr/types.ts";
import type { Roster, RosterEntry, Tracker } from "../../results/briefing.ts";
import { dataInWords } from "../../results/data-words.ts";
import { capitalised, spoken } from "../../results/prose.ts";
import type { Counter, Data, Fields, PartSetup, Scenario, ShipSetup } from "../../results/scenario.ts";
import { fold } from "../../results/spelling.ts";
import { joined } from "../reference/text.ts";

/** With more than this, it is quicker to write what is left. */
const MOST_BOXES = 60;
/** By game: the fields that damage wears down, though no track has their name. */
const ALSO_WORN: Readonly<Record<string, readonly string[]>> = { "ship-turn": ["sailPoints", "masts", "buoyancy"] };
/** The set-up gives these. */
const PLACING = ["at", "heading"];

/** A name of two letters, such as "ac" or "hp", is an abbreviation. */
const labelOf = (name: string): string => (/^[a-z]{2}$/.test(name) ? name.toUpperCase() : capitalised(spoken(name)));

function trackerOf(name: string, value: Data, spec: GameSpec): Tracker | undefined {
  const label = labelOf(name);
  const shape = spec.ship.fields?.[name]?.type.shape;
  const scale = shape?.kind === "integer" ? shape.scale : undefined;
  const level = typeof value === "string" && scale !== undefined ? wordValue(scale, value) : value;
  if (typeof level !== "number") return undefined;
  const boxes = scale === undefined ? level : level - scale.first + 1;
  if (boxes <= 0) return undefined;
  if (boxes > MOST_BOXES) return { label, start: level };
  if (scale === undefined) return { label, boxes };
  return { label, levels: Array.from({ length: boxes }, (_, i) => scale.words[boxes - 1 - i] ?? String(level - i)) };
}

function factsOf(fields: Fields): RosterEntry["facts"] {
  return Object.entries(fields)
    .filter(([, value]) => value !== null && value !== false)
    .map(([name, value]) => [labelOf(name), dataInWords(value)]);
}

function membersOf(parts: readonly PartSetup[]): RosterEntry["parts"][number]["members"] {
  const counts = new Map<string, number>();
  for (const { name, fields } of parts) {
    const facts = factsOf(fields).map(
      ([label, value]) =>
        `${label.length > 2 ? label.toLowerCase() : label} ${/[,;]/.test(value) ? `(${value})` : value}`,
    );
    const text = joined([name ?? false, facts.join(", ")], ": ");
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...counts].map(([text, count]) => ({ count, text }));
}

const counterTrackers = (counters: readonly Counter[], owner: Counter["per"]): Tracker[] =>
  counters.filter(({ per }) => per === owner).map(({ name, start }) => ({ label: labelOf(name), start }));

/** What the rules in play use. */
interface InPlay {
  counters: readonly Counter[];
  /** The names that they change, folded. */
  assigned: ReadonlySet<string>;
}

function entryOf(
  ship: ShipSetup,
  worn: readonly string[],
  { counters, assigned }: InPlay,
  spec: GameSpec,
): RosterEntry {
  const trackers = new Map(
    Object.entries(ship.fields).flatMap(([name, value]): [string, Tracker][] => {
      const tracker = worn.includes(name) ? trackerOf(name, value, spec) : undefined;
      if (tracker !== undefined) return [[name, tracker]];
      return typeof value === "number" && assigned.has(fold(name))
        ? [[name, { label: labelOf(name), start: value }]]
        : [];
    }),
  );
  const others = Object.entries(ship.fields).filter(([name]) => !trackers.has(name) && !PLACING.includes(name));
  return {
    name: ship.name,
    kind: joined([ship.class, ship.cost !== null && `cost ${ship.cost}`, ...ship.tags], ", "),
    facts: factsOf(Object.fromEntries(others)),
    trackers: [...trackers.values(), ...counterTrackers(counters, "ship")],
    parts: Object.entries(ship.parts)
      .filter(([, members]) => members.length > 0)
      .map(([list, members]) => ({ heading: labelOf(list), members: membersOf(members) })),
  };
}

export function rostersOf(scenario: Scenario, spec: GameSpec, inPlay: InPlay): Roster[] {
  const worn = [
    ...wordSetOf(spec.tracks).words,
    ...(ALSO_WORN[spec.id] ?? []),
    ...(scenario.fields ?? []).filter(({ track }) => track).map(({ name }) => name),
  ];
  return scenario.sides.map(({ name, fields, ships }) => {
    const cost = ships.reduce((sum, ship) => sum + (ship.cost ?? 0), 0);
    const isCosted = ships.every((ship) => ship.cost !== null);
    const kind = joined([`${ships.length} ${ships.length === 1 ? "ship" : "ships"}`, isCosted && `cost ${cost}`], ", ");
    return {
      side: { name, kind, facts: factsOf(fields), trackers: counterTrackers(inPlay.counters, "side"), parts: [] },
      ships: ships.map((ship) => entryOf(ship, worn, inPlay, spec)),
    };
  });
}
