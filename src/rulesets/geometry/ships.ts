// How ships on open water lie to one another.
import { arcOf, distance, INCH, type Position, squaredDistance } from "./plane.ts";

/** In whole inches, rounded up. */
export function inchesBetween(ship: Readonly<Position>, other: Readonly<Position>): number {
  return ((distance(ship, other) + INCH - 1) / INCH) | 0;
}

/** The arc of `ship` in which `other` lies. */
export function arcTo(ship: Readonly<Position & { course: number }>, other: Readonly<Position>): number {
  return arcOf(ship.course, other.x - ship.x, other.y - ship.y);
}

/** The nearest enemy that is fighting, or the first if none is. */
export function nearestEnemy<Ship extends Readonly<Position & { fighting: boolean; enemies: readonly Ship[] }>>(
  ship: Ship,
): Ship {
  const { enemies } = ship;
  let nearest = enemies[0] as Ship;
  for (let i = 1; i < enemies.length; i++) {
    const enemy = enemies[i] as Ship;
    if (enemy.fighting && (!nearest.fighting || squaredDistance(ship, enemy) < squaredDistance(ship, nearest)))
      nearest = enemy;
  }
  return nearest;
}
