// Makes the plotted moves of a simultaneous phase. Ships advance by impulses, each by its share of its own move, and
// every test is made of all ships before any is changed, so that the order of the ships decides nothing.
import { missing } from "../../common/missing.ts";
import { scratchList } from "../../common/scratch.ts";
import { whole } from "../../common/whole.ts";
import { turnedOn, wholeStrides } from "../../geometry/lattice.ts";
import { isOnSea } from "../../helm/sea.ts";
import { endMove } from "./end-move.ts";
import { plottedRun, plottedTurn } from "./plots.ts";
import type { Ship } from "./vocabulary.ts";
import { isOnTable, rangeBetween, type Waters } from "./waters.ts";

/** In an impulse, the fastest ship goes one hex, or this part of a ship's length. */
const IMPULSES_PER_LENGTH = 20;

/** The ships that have met, by index, in pairs. A battle makes no objects, so each phase overwrites the last. */
const met = { count: 0, ships: scratchList() };

/** Every ship's first move is made, then every second one. `collided` waits until all are, since its effects land at once. */
export function advanceTogether(waters: Waters): void {
  const { battle, vocabulary } = waters;
  const { ships } = battle;
  let most = 0;
  for (const ship of ships) most = Math.max(most, ship.plots);
  if (most === 0) return;
  met.count = 0;
  for (let plot = 0; plot < most; plot++) makePlot(waters, plot);
  for (const ship of ships) {
    ship.plots = 0;
    ship.isStopped = false;
  }
  for (let i = 0; i < met.count; i += 2) {
    const one = ships[met.ships[i] ?? missing()] ?? missing();
    const other = ships[met.ships[i + 1] ?? missing()] ?? missing();
    vocabulary.events.collided.fire(one, other);
    vocabulary.events.collided.fire(other, one);
  }
}

function makePlot(waters: Waters, plot: number): void {
  const { lattice, battle } = waters;
  let longest = 0;
  for (const ship of battle.ships) {
    if (ship.isStopped || !ship.fighting) ship.plots = 0;
    ship.made = 0;
    ship.run = plot < ship.plots ? plottedRun(ship, plot) : 0;
    if (plot < ship.plots) ship.course = turnedOn(lattice, ship.course, plottedTurn(ship, plot));
    longest = Math.max(longest, ship.run);
  }
  const step = Math.max(lattice.stride, whole(waters.clearance / IMPULSES_PER_LENGTH));
  const impulses = whole(Math.ceil(longest / step));
  for (let impulse = 0; impulse < impulses; ) {
    // Impulses in which no two ships could meet are taken at once.
    impulse = Math.min(
      impulses,
      impulse + Math.max(1, whole(leastGap(waters, 2 * longest + 4 * step) / (2 * step)) - 1),
    );
    playImpulse(waters, impulse, impulses);
  }
  for (const ship of battle.ships) if (plot < ship.plots) endMove(waters, ship, plottedTurn(ship, plot), ship.made);
}

const isUnderWay = (ship: Ship): boolean => ship.run > 0 && !ship.isStopped;

/** The least room between a ship that is under way and any other, up to `most`. */
function leastGap(waters: Waters, most: number): number {
  const { battle, clearance } = waters;
  let least = most;
  for (const ship of battle.ships) {
    if (!isUnderWay(ship)) continue;
    for (const other of battle.ships) {
      if (other !== ship && isNear(ship.x - other.x, ship.y - other.y, least + clearance) && isOnTable(other))
        least = Math.min(least, rangeBetween(waters, ship, other) - clearance);
    }
  }
  return least;
}

/** A quick test, which every offset that is shorter than `reach` passes. */
function isNear(dx: number, dy: number, reach: number): boolean {
  return Math.abs(dx) < reach && Math.abs(dy) < reach;
}

function playImpulse(waters: Waters, impulse: number, impulses: number): void {
  const { lattice, battle } = waters;
  for (const ship of battle.ships) {
    const made = isUnderWay(ship) ? wholeStrides(lattice, (ship.run * impulse) / impulses) : ship.made;
    // Measured from the move's start, so that rounding doesn't add up.
    ship.nextX = ship.x + lattice.runX(ship.course, made) - lattice.runX(ship.course, ship.made);
    ship.nextY = ship.y + lattice.runY(ship.course, made) - lattice.runY(ship.course, ship.made);
  }
  // A ship that stops may be in the way of the one behind it.
  let isSettled = false;
  while (!isSettled) isSettled = !stopThoseThatMeet(waters);
  for (const ship of battle.ships) {
    if (!isUnderWay(ship)) continue;
    ship.made = wholeStrides(lattice, (ship.run * impulse) / impulses);
    ship.x = ship.nextX;
    ship.y = ship.nextY;
  }
}

function stopThoseThatMeet(waters: Waters): boolean {
  const { ships } = waters.battle;
  const before = met.count;
  for (const ship of ships) {
    for (let index = 0; index < ship.index; index++) {
      if (!wouldMeet(waters, ships[index] ?? missing(), ship)) continue;
      met.ships[met.count] = index;
      met.ships[met.count + 1] = ship.index;
      met.count += 2;
    }
  }
  for (let i = before; i < met.count; i++) {
    const ship = ships[met.ships[i] ?? missing()] ?? missing();
    ship.isStopped = true;
    ship.nextX = ship.x;
    ship.nextY = ship.y;
  }
  return met.count > before;
}

/** Two ships meet if they would come too near, or would exchange hexes. */
function wouldMeet(waters: Waters, ship: Ship, other: Ship): boolean {
  const { lattice, sea, clearance } = waters;
  const dx = other.nextX - ship.nextX;
  const dy = other.nextY - ship.nextY;
  if (!isNear(dx, dy, clearance + 1) || !isOnTable(ship) || !isOnTable(other)) return false;
  if (!isOnSea(sea, ship.nextX, ship.nextY) || !isOnSea(sea, other.nextX, other.nextY)) return false;
  if (dx === ship.x - other.x && dy === ship.y - other.y) return true;
  return lattice.range(dx, dy) < Math.min(clearance, rangeBetween(waters, ship, other));
}
