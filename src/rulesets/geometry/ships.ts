// How ships on open water lie to one another.
import { missing } from "../common/missing.ts";
import { whole } from "../common/whole.ts";
import { stepX, stepY } from "./compass.ts";
import { Arc, arcOf, distance, INCH, type Position, squaredDistance } from "./plane.ts";

const SQUARE_INCH = INCH * INCH;
/** The root of each number of square inches, rounded up. Looking one up is quicker than working it out. */
const INCHES = Uint8Array.from({ length: 64 * 64 + 1 }, (_, squared) => Math.ceil(Math.sqrt(squared)));
const TABLED = (INCHES.length - 1) * SQUARE_INCH;

/** In whole inches, rounded up. */
export function inchesBetween(ship: Readonly<Position>, other: Readonly<Position>): number {
  const squared = squaredDistance(ship, other);
  if (squared > TABLED) return Math.ceil(distance(ship, other) / INCH);
  return INCHES[whole(whole(squared + SQUARE_INCH - 1) / SQUARE_INCH)] ?? missing();
}

/** The arc of `ship` in which `other` lies. */
export function arcTo(ship: Readonly<Position & { course: number }>, other: Readonly<Position>): number {
  return arcOf(ship.course, other.x - ship.x, other.y - ship.y);
}

/** The nearest enemy that is fighting, or the first if none is. */
export function nearestEnemy<Ship extends Readonly<Position & { fighting: boolean; enemies: readonly Ship[] }>>(
  ship: Ship,
): Ship {
  let nearest = ship.enemies[0] ?? missing();
  for (const enemy of ship.enemies) {
    if (enemy === nearest || !enemy.fighting) continue;
    if (!nearest.fighting || squaredDistance(ship, enemy) < squaredDistance(ship, nearest)) nearest = enemy;
  }
  return nearest;
}

/** False if none of the others that are fighting lies in this arc, which is `port` or `starboard`. It is quicker than `arcTo`. */
export function mayAnyLieIn(
  side: number,
  { x, y, course }: Readonly<Position & { course: number }>,
  others: readonly Readonly<Position & { fighting: boolean }>[],
): boolean {
  const east = stepX(course);
  const south = stepY(course);
  const way = side === Arc.starboard ? 1 : -1;
  for (const other of others) {
    const dx = other.x - x;
    const dy = other.y - y;
    if (way * (east * dy - south * dx) >= Math.abs(east * dx + south * dy) && other.fighting) return true;
  }
  return false;
}
