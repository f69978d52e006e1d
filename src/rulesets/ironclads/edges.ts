// The edges of the table, and leaving by them.
import { Edge } from "../../ruleset.ts";
import { whole } from "../common/whole.ts";
import { angleBetween, Heading, stepX, stepY } from "../geometry/compass.ts";
import { headingTo, INCH } from "../geometry/plane.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { driftX, driftY, xOnTable, yOnTable } from "./waters.ts";
import { Order } from "./words.ts";

const { rules } = vocabulary;

const EDGES = [Edge.N, Edge.E, Edge.S, Edge.W];
const NEVER = 1_000_000_000;

/** A river has only its two ends. */
export function isOpen(edge: number): boolean {
  return !rules.river || edge === Edge.E || edge === Edge.W;
}

/** How far a point is from an edge. Beyond the edge, it is negative. */
export function distanceTo(edge: number, x: number, y: number): number {
  if (edge === Edge.N) return y;
  if (edge === Edge.W) return x;
  return edge === Edge.E ? rules.seaWidth * INCH - x : rules.seaHeight * INCH - y;
}

export function headingFor(edge: number): number {
  if (edge === Edge.N) return Heading.N;
  if (edge === Edge.W) return Heading.W;
  return edge === Edge.E ? Heading.E : Heading.S;
}

export function isLeaving(ship: Ship): boolean {
  return ship.order === Order.withdraw || ship.boundFor !== Edge.none;
}

/** The edge that a ship can reach soonest. One that lies beyond the enemy counts as twice as far. */
export function nearestExit(ship: Ship, enemy: Ship, speed: number): number {
  let nearest: number = Edge.E;
  let soonest = NEVER;
  for (const edge of EDGES) {
    if (!isOpen(edge)) continue;
    const heading = headingFor(edge);
    const run = distanceTo(edge, ship.x, ship.y);
    const isGuarded =
      enemy.fighting && angleBetween(heading, headingTo(ship, enemy)) <= 1 && distanceTo(edge, enemy.x, enemy.y) < run;
    const madeGood = Math.max(1, speed * INCH + stepX(heading) * driftX() + stepY(heading) * driftY());
    // Its first turn of the helm costs no time.
    const stillToTurn = Math.max(0, angleBetween(ship.course, heading) - ship.turning);
    const turns = ((isGuarded ? 2 : 1) * run) / madeGood + stillToTurn / Math.max(ship.turning, 0.01);
    const time = whole(turns * 1000) + angleBetween(ship.course, heading);
    if (time >= soonest) continue;
    soonest = time;
    nearest = edge;
  }
  return nearest;
}

/** The edge by which this turn's move takes a ship out of the battle, or none. At a corner, it is the first crossed. */
export function exitTaken(ship: Ship): number {
  let exit: number = Edge.none;
  if (!isLeaving(ship)) return exit;
  for (const edge of EDGES) {
    const isAllowed = isOpen(edge) && (ship.boundFor === Edge.none || ship.boundFor === edge);
    if (!isAllowed || distanceTo(edge, ship.x, ship.y) >= 0) continue;
    if (exit === Edge.none || shareBefore(ship, edge) < shareBefore(ship, exit)) exit = edge;
  }
  return exit;
}

/** The share of a move over an edge that was made before crossing it. */
function shareBefore(ship: Ship, edge: number): number {
  const before = distanceTo(edge, ship.fromX, ship.fromY);
  return before / (before - distanceTo(edge, ship.x, ship.y));
}

/** For zones, a ship that has escaped is where it crossed the edge. */
export function xOnChart(ship: Ship): number {
  return xOnTable(upToExit(ship, ship.fromX, ship.x));
}

export function yOnChart(ship: Ship): number {
  return yOnTable(upToExit(ship, ship.fromY, ship.y));
}

function upToExit(ship: Ship, from: number, to: number): number {
  return ship.exitEdge === Edge.none ? to : whole(from + Math.round((to - from) * shareBefore(ship, ship.exitEdge)));
}
