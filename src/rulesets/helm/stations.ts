// Where a ship belongs when it sails in company.
import { missing } from "../common/missing.ts";
import { turnedOn } from "../geometry/lattice.ts";
import type { Position } from "../geometry/plane.ts";
import { isOnSea } from "./sea.ts";
import type { Seamanship, Vessel } from "./seamanship.ts";
import { Helm } from "./words.ts";

function isInLine<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship): boolean {
  return ship.fighting && ship.helm !== Helm.withdraw && game.canBeFollowed(ship);
}

/** A line is its side's ships in the order written, closing up past any that fall out. Null for the leader. */
export function nextAhead<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship): Ship | null {
  for (let index = ship.index - 1; index >= 0; index--) {
    const other = game.ships()[index] ?? missing();
    if (other.side !== ship.side) break;
    if (isInLine(game, other)) return other;
  }
  return null;
}

/** Whether any of the first `count` ships that keep the line astern of its leader has yet to come to its course. */
export function isWheeling<Ship extends Vessel>(game: Seamanship<Ship>, leader: Ship, count: number): boolean {
  let left = count;
  for (const other of game.ships()) {
    if (other.index <= leader.index || other.side !== leader.side || other.helm !== Helm.keepLine) continue;
    if (isInLine(game, other) && left-- > 0 && other.course !== leader.course) return true;
  }
  return false;
}

export function markAstern<Ship extends Vessel>(game: Seamanship<Ship>, mark: Position, leader: Ship): void {
  mark.x = leader.x - game.lattice.runX(leader.course, game.spacing());
  mark.y = leader.y - game.lattice.runY(leader.course, game.spacing());
}

/** Whether a ship other than this one lies too near (x, y) for it to get there. */
export function isTaken<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, x: number, y: number): boolean {
  for (const other of game.ships()) {
    if (other !== ship && game.isOnTable(other) && game.lattice.range(other.x - x, other.y - y) < game.clearance())
      return true;
  }
  return false;
}

/** The nearest free station from a friend's beam round to its stern. None is ahead, where it would be in the way. */
export function markNearestStation<Ship extends Vessel>(
  game: Seamanship<Ship>,
  mark: Position,
  ship: Ship,
  friend: Ship,
): void {
  const { lattice } = game;
  markAstern(game, mark, friend);
  let least = -1;
  for (let steps = 2; steps <= lattice.headings - 2; steps++) {
    const bearing = turnedOn(lattice, friend.course, steps);
    const x = friend.x + lattice.runX(bearing, game.spacing());
    const y = friend.y + lattice.runY(bearing, game.spacing());
    const range = lattice.range(x - ship.x, y - ship.y);
    if ((least >= 0 && range >= least) || !isOnSea(game.sea, x, y) || isTaken(game, ship, x, y)) continue;
    least = range;
    mark.x = x;
    mark.y = y;
  }
}
