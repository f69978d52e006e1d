import type { Build } from "../compile/build.ts";

/** The sources of luck in a scenario: its rolls, decks and house rules. Each has a stream of dice for every owner. */
export interface Sources {
  names: string[];
  /** Whether each has a name of the designer's. The others, such as a policy's random choices, may never be rolled. */
  isDeclared: boolean[];
  /** For each stream, which source it belongs to. */
  ofStream: Int32Array;
}

/** A house rule has a stream for each of its parts, and a roll one more for its rerolls. */
const sourceOf = (stream: string): string =>
  stream.replace(/^(house rule .*) \d+$/s, "$1").replace(/^reroll /, "roll ");
const shortName = (source: string): string => source.replace(/^(roll|deck|house rule) /, "");

export function sourcesOf({ streams, fleets }: Build): Sources {
  const all = [
    ...streams.battle,
    ...fleets.sides.flatMap(() => streams.side),
    ...fleets.ships.flatMap(() => streams.ship),
  ].map(sourceOf);
  const sources = [...new Set(all)];
  const isClear = (source: string): boolean =>
    source.startsWith("roll ") || sources.every((other) => other === source || shortName(other) !== shortName(source));
  return {
    names: sources.map((source) => (isClear(source) ? shortName(source) : source)),
    isDeclared: sources.map((source) => shortName(source) !== source),
    ofStream: Int32Array.from(all, (source) => sources.indexOf(source)),
  };
}
