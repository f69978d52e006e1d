// The order `makeFor`: which place to steer for, and when a ship has arrived.
import { Edge } from "../../ruleset.ts";
import { whole } from "../common/whole.ts";
import { TOUCHING_SLACK } from "./lookout.ts";
import { planPassage } from "./passage.ts";
import type { Bound, Plan, Seamanship, Vessel } from "./seamanship.ts";
import { isTaken } from "./stations.ts";

/** A ship that is leaving steers for a mark this many paces past the edge, so that it doesn't slow down for it. */
const OFFING = 3;

export function makeForEdge<Ship extends Vessel>(game: Seamanship<Ship>, plan: Plan, ship: Ship, edge: number): void {
  const { sea } = game;
  const offing = OFFING * game.paceOf(ship);
  const x = edge === Edge.W ? sea.west - offing : edge === Edge.E ? sea.east + offing : ship.x;
  const y = edge === Edge.N ? sea.north - offing : edge === Edge.S ? sea.south + offing : ship.y;
  plan.exit = edge;
  planPassage(game, plan, ship, x, y, null);
}

export function nearestEdge<Ship extends Vessel>({ sea }: Seamanship<Ship>, { x, y }: Ship): number {
  if (Math.min(x - sea.west, sea.east - x) < Math.min(y - sea.north, sea.south - y))
    return x - sea.west < sea.east - x ? Edge.W : Edge.E;
  return y - sea.north < sea.south - y ? Edge.N : Edge.S;
}

function isZone({ halfWidth, halfHeight, radius }: Bound): boolean {
  return halfWidth > 0 || halfHeight > 0 || radius > 0;
}

/** Where a point is taken, ships gather round it, in a ring that widens as they come. */
export function hasArrived<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, place: Bound): boolean {
  if (isZone(place)) return place.contains(ship.x, ship.y);
  const { lattice, sea } = game;
  const x = within(place.x, sea.west, sea.east);
  const y = within(place.y, sea.north, sea.south);
  const range = lattice.range(x - ship.x, y - ship.y);
  if (range <= TOUCHING_SLACK) return true;
  if (!isTaken(game, ship, x, y)) return false;
  let nearer = 0;
  for (const other of game.ships()) {
    if (game.isOnTable(other) && lattice.range(x - other.x, y - other.y) < range) nearer++;
  }
  return range <= game.clearance() * (1.5 + Math.sqrt(nearer));
}

/** A rectangle is entered where it is nearest, but far enough in to leave room for the next ship. */
export function makeForPlace<Ship extends Vessel>(game: Seamanship<Ship>, plan: Plan, ship: Ship, place: Bound): void {
  const { sea } = game;
  const margin = whole(game.paceOf(ship) / 2);
  const leewayX = place.radius > 0 ? 0 : whole(Math.max(0, place.halfWidth - margin));
  const leewayY = place.radius > 0 ? 0 : whole(Math.max(0, place.halfHeight - margin));
  const x = within(within(ship.x, place.x - leewayX, place.x + leewayX), sea.west, sea.east);
  const y = within(within(ship.y, place.y - leewayY, place.y + leewayY), sea.north, sea.south);
  planPassage(game, plan, ship, x, y, isZone(place) ? place : null);
}

function within(value: number, least: number, most: number): number {
  return whole(Math.max(least, Math.min(most, value)));
}
