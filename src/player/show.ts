// All that the player needs of a replay. It is plain data, so a page can carry it.
import { type Opening, openingOf } from "../report/story/opening.ts";
import type { Chance } from "../results/explanation.ts";
import type { ReplayResult } from "../results/results.ts";
import type { Recording } from "./state.ts";

export interface ShownChance extends Omit<Chance, "intervals"> {
  /** How far a side's true chance may be from its figure, in percentage points. Absent once the result is known. */
  margin?: number;
}

function shownChance({ intervals, ...chance }: Chance): ShownChance {
  const margins = Object.entries(chance.win).flatMap(([side, share]) => {
    const { low, high } = intervals?.[`win.${side}`] ?? {};
    return typeof low === "number" && typeof high === "number" ? [share - low, high - share] : [];
  });
  return { ...chance, ...(margins.length > 0 && { margin: Math.ceil(100 * Math.max(...margins)) }) };
}

export interface Show extends Recording {
  /** With no verdict, the page gives it. */
  opening?: Omit<Opening, "verdict"> & { verdict?: string };
  chances?: readonly ShownChance[];
  /** In a series, the side that won each battle, or -1 for a draw. */
  winners?: readonly number[];
}

export function showOf(result: ReplayResult): Show & { opening: Opening } {
  const { events, scenario, catalogue, chances, values } = result;
  const sides = scenario.sides.map(({ name, ships }) => ({ name, ships: ships.map((ship) => ({ name: ship.name })) }));
  const winners = Array.from({ length: scenario.series }, (_, i) =>
    sides.findIndex(({ name }) => values[`series.${i + 1}.win.${name}`] === 1),
  );
  return {
    events,
    scenario: { sides },
    catalogue: catalogue.flatMap(({ name }) => (name.startsWith(`damageTaken.${sides[0]?.name}.`) ? { name } : [])),
    opening: openingOf(result),
    chances: chances?.map(shownChance),
    ...(scenario.series > 1 && { winners }),
  };
}
