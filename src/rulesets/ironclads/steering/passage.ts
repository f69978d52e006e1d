// Steering for a place, rather than by the enemy.
import { Edge } from "../../../ruleset.ts";
import { whole } from "../../common/whole.ts";
import { angleBetween, HEADINGS, stepX, stepY, turned } from "../../geometry/compass.ts";
import { arcOf, INCH } from "../../geometry/plane.ts";
import { shareOfBattery } from "../battery.ts";
import { distanceTo, headingFor, isOpen } from "../edges.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { shoalsOnRun, xOnTable, yOnTable } from "../waters.ts";
import { draughtToHeed, nextTurn, turningOf, xAfter, yAfter } from "./handling.ts";
import { distanceToGoal, firstHeading, SHOAL, setGoal } from "./route.ts";

const { battle, rules } = vocabulary;

/** A ship is at a point when it is this near in x and in y. With eight headings and whole knots, it can't be sure of better. */
const NEAR = INCH / 2;
// Each move gets a cost, as so much further to go.
/** For each eighth of a circle by which it leaves the ship pointing wide. */
const WIDE = INCH / 2;
/** For lying still short of the goal, which gets a ship nowhere and makes it an easy mark. */
const IDLE = 2 * INCH;
/** This near to its goal, a ship may turn where it lies, or it could circle the goal for ever. */
const TURNING_ROOM = 4 * INCH;
const NO_MOVE = 2_000_000_000;

/** It is filled in afresh for each move, so that a battle makes no objects. */
const passage = {
  draught: 0,
  exit: 0,
  /** The heading that the ship wants once it is no further than `settlesWithin` from the goal. */
  facing: 0,
  settlesWithin: 0,
};

export function makeFor(ship: Ship, enemy: Ship, speed: number): void {
  const destination = battle.destinationOf(ship);
  if (destination === null) holdPosition(ship, enemy, speed);
  else if (destination.edge !== Edge.none) {
    if (isOpen(destination.edge)) ship.plottedExit = destination.edge;
    else battle.log?.detail(`${ship.name} can't leave over a bank of the river.`, ship);
    leaveBy(ship, enemy, destination.edge, speed);
  } else {
    const { x, y, halfWidth, halfHeight, radius } = destination;
    const inCircle = whole(radius * Math.SQRT1_2);
    prepare(ship, enemy, Edge.none, restingCourse(ship, enemy), 0);
    setGoal(x, y, wellInside(halfWidth + inCircle), wellInside(halfHeight + inCircle), passage.draught);
    plotPassage(ship, speed);
  }
}

/** The goal lies well inside a zone, so that a ship which is nearly there is in it. */
function wellInside(reach: number): number {
  return Math.max(reach - NEAR, NEAR);
}

export function holdPosition(ship: Ship, enemy: Ship, speed: number): void {
  prepare(ship, enemy, Edge.none, restingCourse(ship, enemy), 0);
  setGoal(ship.x, ship.y, NEAR, NEAR, passage.draught);
  plotPassage(ship, speed);
}

/** Steers to end the move at a point, and on this course if it can get near. */
export function steerInto(ship: Ship, enemy: Ship, x: number, y: number, course: number, speed: number): void {
  prepare(ship, enemy, Edge.none, course, TURNING_ROOM);
  setGoal(xOnTable(x), yOnTable(y), 0, 0, passage.draught);
  plotPassage(ship, speed);
}

export function leaveBy(ship: Ship, enemy: Ship, edge: number, speed: number): void {
  const heading = headingFor(edge);
  const halfWidth = (rules.seaWidth * INCH) / 2;
  const halfHeight = (rules.seaHeight * INCH) / 2;
  prepare(ship, enemy, isOpen(edge) ? edge : Edge.none, heading, 0);
  // The goal is a line just beyond the edge.
  const x = halfWidth + stepX(heading) * (halfWidth + 1);
  const y = halfHeight + stepY(heading) * (halfHeight + 1);
  setGoal(x, y, stepX(heading) === 0 ? halfWidth : 0, stepY(heading) === 0 ? halfHeight : 0, passage.draught);
  plotPassage(ship, speed);
}

function prepare(ship: Ship, enemy: Ship, exit: number, facing: number, settlesWithin: number): void {
  passage.draught = draughtToHeed(ship, enemy);
  passage.exit = exit;
  passage.facing = facing;
  passage.settlesWithin = settlesWithin;
}

/** A ship that is staying where it is stems the current, or else turns its guns to the enemy. */
function restingCourse(ship: Ship, enemy: Ship): number {
  if (rules.current > 0) return turned(rules.currentToward, 4);
  let best = ship.course;
  for (let turn = 1; enemy.fighting && turn <= 4; turn = nextTurn(turn)) {
    const course = turned(ship.course, turn);
    if (shareBearing(ship, enemy, course) > shareBearing(ship, enemy, best)) best = course;
  }
  return best;
}

function shareBearing(ship: Ship, enemy: Ship, course: number): number {
  return shareOfBattery(ship, arcOf(course, enemy.x - ship.x, enemy.y - ship.y));
}

function plotPassage(ship: Ship, speed: number): void {
  if (speed === 0) return;
  let least = NO_MOVE;
  for (let turn = 0; turn <= turningOf(ship); turn = nextTurn(turn)) {
    const course = turned(ship.course, turn);
    for (let way = 0; way <= speed; way++) {
      const cost = costOf(ship, course, way);
      if (cost >= least) continue;
      least = cost;
      ship.plottedCourse = course;
      ship.plottedWay = way;
    }
  }
}

function costOf(ship: Ship, course: number, way: number): number {
  const x = xAfter(ship, course, way);
  const y = yAfter(ship, course, way);
  const risk = SHOAL * shoalsOnRun(ship.x, ship.y, x, y, passage.draught);
  if (passage.exit !== Edge.none && distanceTo(passage.exit, x, y) < 0) {
    // Any move that leaves beats any that doesn't, and the fastest and straightest is best.
    return risk + (angleBetween(course, passage.facing) - HEADINGS) * WIDE - way;
  }
  // A ship that runs into any other edge stops there.
  const overrun = Math.abs(x - xOnTable(x)) + Math.abs(y - yOnTable(y));
  const toGo = distanceToGoal(xOnTable(x), yOnTable(y));
  const wide = angleBetween(course, toGo <= passage.settlesWithin ? passage.facing : firstHeading());
  // Once it is there, no better heading is worth leaving for.
  if (toGo === 0) return risk + 2 * overrun + wide;
  const isIdle = way === 0 && toGo > TURNING_ROOM;
  return risk + toGo + 2 * overrun + wide * WIDE + (isIdle ? IDLE : 0);
}
