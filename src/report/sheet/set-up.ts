// Where the ships start, and whether that is the same in every battle.
import { HEX_COLUMN } from "../../player/coordinates.ts";
import { type BattleState, setUpOf } from "../../player/state.ts";
import type { Briefing } from "../../results/briefing.ts";
import type { Place, SeaMap } from "../../results/replay.ts";
import { type Block, table, text } from "../page.ts";
import { listed } from "../text.ts";

const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

const bearing = (degrees: number): string => COMPASS[(((degrees % 360) + 360) % 360) / 45] ?? `${Math.round(degrees)}°`;

/** In the numbers along the map's edges. */
function coordinates({ x, y }: Place, { hexes }: SeaMap): string {
  const column = Math.round(x / HEX_COLUMN);
  const pair = hexes ? [column, y - (column % 2) / 2] : [x, y];
  return pair.map((number) => Number(number.toFixed(1))).join(", ");
}

/** The first battle's, or nothing in a game with no map. */
export function shownSetUp({ openings: [events], scenario }: Briefing): (BattleState & { map: SeaMap }) | undefined {
  const state = events && setUpOf({ events, scenario });
  return state?.map ? { ...state, map: state.map } : undefined;
}

function randomParts({ openings, scenario }: Briefing): string[] {
  const states = openings.map((events) => setUpOf({ events, scenario }));
  const parts: Record<string, (state: BattleState) => unknown> = {
    "the ships' places": ({ ships }) => ships.map(({ place }) => place),
    "the wind": ({ map }) => map?.wind,
    "the terrain": ({ map }) => map?.areas,
  };
  return Object.entries(parts)
    .filter(([, read]) => new Set(states.map((state) => JSON.stringify(read(state)))).size > 1)
    .map(([name]) => name);
}

export function setUpBlocks(briefing: Briefing): Block[] {
  const state = shownSetUp(briefing);
  if (state === undefined) return [];
  const { map, ships, sides } = state;
  const random = randomParts(briefing);
  const notes = [
    ...(random.length === 0
      ? []
      : [`The set-up is random: dice decide ${listed(random)}. This is one way that it can fall.`]),
    ...(map.wind === undefined || !random.includes("the wind") ? [] : [`Here the wind is from ${bearing(map.wind)}.`]),
    "A place is counted east and then south.",
  ];
  const rows = ships.flatMap(({ name, side, place }) =>
    place === null ? [] : [[name, sides[side] as string, coordinates(place, map), bearing(place.heading)]],
  );
  return [text(notes.join(" ")), ...table(["Ship", "Side", "Place", "Heading"], rows)];
}
