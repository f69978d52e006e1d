// The shortest way round the shoals to a goal. It runs from one shoal's corner to another, so those are its only waypoints.
import { missing } from "../../common/missing.ts";
import { headingOf, INCH } from "../../geometry/plane.ts";
import { MOST_SHOALS } from "../vocabulary/parameters.ts";
import { vocabulary } from "../vocabulary.ts";
import { isOnTable, isShoal, shoalsOnRun } from "../waters.ts";
import { lengthOf } from "./handling.ts";

const { rules } = vocabulary;

/** Crossing a shoal counts as this far, so a route crosses one only if there is no way round. */
export const SHOAL: number = 5000 * INCH;
/** How far outside a shoal's corner its waypoint lies. */
const BERTH = INCH / 2;
const NOT_CHARTED = -1;

/** The goal is a rectangle. It is all filled in afresh for each move, so that a battle makes no objects. */
const route = { west: 0, north: 0, east: 0, south: 0, draught: 0, waypoints: NOT_CHARTED, heading: 0 };
const waypoints = Array.from({ length: 4 * MOST_SHOALS }, () => ({ x: 0, y: 0, toGo: 0, isSettled: false }));

export function setGoal(x: number, y: number, halfWidth: number, halfHeight: number, draught: number): void {
  route.west = x - halfWidth;
  route.east = x + halfWidth;
  route.north = y - halfHeight;
  route.south = y + halfHeight;
  route.draught = draught;
  route.waypoints = NOT_CHARTED;
}

/** The length of the best route from a point to the goal. `firstHeading` then says how that route starts. */
export function distanceToGoal(x: number, y: number): number {
  let least = directly(x, y);
  route.heading = headingOf(goalX(x) - x, goalY(y) - y);
  if (least < SHOAL) return least;
  if (route.waypoints === NOT_CHARTED) chart();
  for (let i = 0; i < route.waypoints; i++) {
    const waypoint = waypoints[i] ?? missing();
    const length = lengthOf(waypoint.x - x, waypoint.y - y);
    // A waypoint that is reached already says nothing of where to steer next.
    if (length === 0 || length + waypoint.toGo >= least) continue;
    const toGo = legBetween(x, y, waypoint.x, waypoint.y) + waypoint.toGo;
    if (toGo >= least) continue;
    least = toGo;
    route.heading = headingOf(waypoint.x - x, waypoint.y - y);
  }
  return least;
}

export function firstHeading(): number {
  return route.heading;
}

function goalX(x: number): number {
  return Math.max(route.west, Math.min(x, route.east));
}

function goalY(y: number): number {
  return Math.max(route.north, Math.min(y, route.south));
}

function directly(x: number, y: number): number {
  return legBetween(x, y, goalX(x), goalY(y));
}

function legBetween(x1: number, y1: number, x2: number, y2: number): number {
  return lengthOf(x2 - x1, y2 - y1) + SHOAL * shoalsOnRun(x1, y1, x2, y2, route.draught);
}

/** Dijkstra's algorithm, outward from the goal. */
function chart(): void {
  route.waypoints = 0;
  for (const { x, y, width, height, depth } of rules.shoals) {
    if (depth >= route.draught) continue;
    addWaypoint(x * INCH - BERTH, y * INCH - BERTH);
    addWaypoint((x + width) * INCH + BERTH, y * INCH - BERTH);
    addWaypoint(x * INCH - BERTH, (y + height) * INCH + BERTH);
    addWaypoint((x + width) * INCH + BERTH, (y + height) * INCH + BERTH);
  }
  for (let settled = 0; settled < route.waypoints; settled++) settleNearest();
}

function addWaypoint(x: number, y: number): void {
  if (!isOnTable(x, y) || isShoal(x, y, route.draught)) return;
  const waypoint = waypoints[route.waypoints++] ?? missing();
  waypoint.x = x;
  waypoint.y = y;
  waypoint.toGo = directly(x, y);
  waypoint.isSettled = false;
}

function settleNearest(): void {
  let nearest = waypoints[0] ?? missing();
  for (let i = 1; i < route.waypoints; i++) {
    const waypoint = waypoints[i] ?? missing();
    if (!waypoint.isSettled && (nearest.isSettled || waypoint.toGo < nearest.toGo)) nearest = waypoint;
  }
  nearest.isSettled = true;
  for (let i = 0; i < route.waypoints; i++) {
    const waypoint = waypoints[i] ?? missing();
    if (nearest.toGo + lengthOf(nearest.x - waypoint.x, nearest.y - waypoint.y) >= waypoint.toGo) continue;
    waypoint.toGo = Math.min(waypoint.toGo, nearest.toGo + legBetween(waypoint.x, waypoint.y, nearest.x, nearest.y));
  }
}
