import { showValue } from "../../expr/types.ts";
import type { MapArea } from "../../results/replay.ts";
import type { Zone } from "../../results/scenario.ts";
import { Destination } from "../contract/destination.ts";
import type { Telling } from "../log.ts";
import type { SideState } from "../state/entity.ts";
import { counters } from "../state/memory.ts";
import type { Build } from "./build.ts";
import type { OwnState } from "./own-state.ts";

function areaOf(zone: Zone): MapArea {
  const label = zone.name;
  if ("at" in zone) {
    const { at, radius } = zone;
    return { label, x: at[0] - radius, y: at[1] - radius, width: 2 * radius, height: 2 * radius, zone: "circle" };
  }
  const [[x, y], [east, south]] = [zone.from, zone.to];
  const [width, height] = [Math.abs(east - x), Math.abs(south - y)];
  return { label, x: Math.min(x, east), y: Math.min(y, south), width, height, zone: "box" };
}

/** What a replay needs to know of a scenario, beyond its game. */
export function tellingOf(build: Build, own: OwnState): Telling {
  const { notes, tracks, scenario, defined } = build;
  const { chart } = build.game.code;
  return {
    notes,
    tracks,
    zones: (scenario.zones ?? []).map((zone) => chart?.draw?.(new Destination(zone, chart.unit)) ?? areaOf(zone)),
    card: ({ countersAt }) =>
      Object.fromEntries(
        own.fields.map(({ field, type, slot }) => [field.name, showValue(type, counters[countersAt + slot] as number)]),
      ),
    pointsOf: defined.points as ((side: SideState) => number) | undefined,
  };
}
