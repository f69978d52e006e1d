// The numbers along a map's edges. They are those that a scenario gives for a ship's place.
import type { SeaMap } from "../results/replay.ts";
import type { Rectangle } from "./view.ts";

/** Hexes are flat-topped. Hex 0, 0 has its middle at 0, 0, and odd columns lie half a hex to the south. */
export const HEX_COLUMN: number = Math.sqrt(3) / 2;
/** The least room between two numbers, in pixels. */
const ROOM = { cells: 20, open: 56 };

export interface Tick {
  /** In map units. */
  at: number;
  number: number;
}

/** The least of 1, 2, 5, 10, 20… that is at least this. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

export function ticksOf(map: SeaMap, view: Rectangle, pixel: number, axis: "x" | "y"): Tick[] {
  const extent = axis === "x" ? "width" : "height";
  const pitch = map.hexes && axis === "x" ? HEX_COLUMN : 1;
  const step = roundStep(((map.grid || map.hexes ? ROOM.cells : ROOM.open) * pixel) / pitch);
  // A hex map's edge lies beyond its last hex, at the middle of one that isn't there.
  const end = Math.min(map[axis] + map[extent] - (map.hexes ? 0.1 : 0), view[axis] + view[extent]);
  const ticks: Tick[] = [];
  for (let i = Math.ceil(Math.max(map[axis], view[axis]) / pitch / step); i * step * pitch <= end; i++)
    ticks.push({ at: i * step * pitch, number: i * step + 0 });
  return ticks;
}

export interface Hex {
  column: number;
  row: number;
  x: number;
  y: number;
}

/** The map's hexes that can be seen, even in part. */
export function hexesIn(map: SeaMap, view: Rectangle): Hex[] {
  const [columns, rows] = [Math.round(map.width / HEX_COLUMN - 1 / 3), Math.round(map.height - 0.5)];
  const hexes: Hex[] = [];
  const lastColumn = Math.min(columns - 1, (view.x + view.width) / HEX_COLUMN + 1);
  const lastRow = Math.min(rows - 1, view.y + view.height + 1);
  for (let column = Math.max(0, Math.floor(view.x / HEX_COLUMN)); column <= lastColumn; column++)
    for (let row = Math.max(0, Math.floor(view.y) - 1); row <= lastRow; row++)
      hexes.push({ column, row, x: column * HEX_COLUMN, y: row + (column % 2) / 2 });
  return hexes;
}
