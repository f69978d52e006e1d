import { whole } from "../../common/whole.ts";
import type { Ship } from "./vocabulary.ts";
import type { Waters } from "./waters.ts";
import { PointOfSail } from "./words.ts";

/** From 0 to 180. */
export function degreesOffWind({ board, battle }: Waters, heading: number): number {
  const oneWay = Math.abs(board.degreesOf(heading) - board.degreesOf(battle.wind));
  return Math.min(oneWay, 360 - oneWay);
}

/** To the nearest 45°. With no wind, every heading is alike. */
export function pointOfSail(waters: Waters, heading: number): number {
  return waters.battle.hasWind ? whole((degreesOffWind(waters, heading) + 22) / 45) : PointOfSail.beam;
}

/** The heading at a bearing in degrees. If that lies between two, `lean` picks: 1 the clockwise one, and −1 the other. */
export function headingAt({ lattice }: Waters, degrees: number, lean: number): number {
  const steps = (degrees * lattice.headings) / 360;
  return whole(lean > 0 ? Math.ceil(steps) : Math.floor(steps)) % lattice.headings;
}

export function isToWindward(waters: Waters, ship: Ship, other: Ship): boolean {
  const { lattice, board, battle } = waters;
  const degrees = board.degreesOf(battle.wind);
  const dx = ship.x - other.x;
  const dy = ship.y - other.y;
  const upwind =
    lattice.aheadBy(headingAt(waters, degrees, 1), dx, dy) + lattice.aheadBy(headingAt(waters, degrees, -1), dx, dy);
  return battle.hasWind && upwind > 0;
}
